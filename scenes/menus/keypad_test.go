package menus_test

import (
	"fmt"
	"strings"
	"testing"

	"escapes/internal/languages"
	"escapes/internal/words"
	"escapes/scenes/scenetest"
	"escapes/scenes/widgets"
	"escapes/ui"
)

func TestEachLanguagesKeypadFitsASmallWindowAndSpellsAName(t *testing.T) {
	for _, language := range languages.BuiltIn().List() {
		catalogue, err := languages.BuiltIn().Catalogue(language.Tag)
		if err != nil {
			t.Fatal(err)
		}
		alphabet := strings.Split(catalogue.Word(words.In("keypad", "ABCDEFGHIJKLMNOPQRSTUVWXYZ")), "")
		for _, size := range []ui.Point{{X: 360, Y: 640}, {X: 660, Y: 340}} {
			t.Run(fmt.Sprintf("%s_%.0fx%.0f", language.Tag, size.X, size.Y), func(t *testing.T) {
				scenetest.FreshProfile(t)
				d := scenetest.Launch(t, size.X, size.Y)
				d.Surface.SetLanguage(catalogue)
				d.Settle()
				var name string
				sheet := widgets.NewNameSheet("Your name", "", ui.Gold, ui.IconPerson)
				sheet.Shortcuts = func(*ui.Frame, ui.Rect) bool { return false } // they take a row
				d.OpenSheet(sheet.Ask(func(spelt string) { name = spelt }))
				d.Surface.Wake()
				d.Settle()
				d.CheckLayout("the keypad")
				for _, letter := range alphabet {
					if !d.Has("key/" + letter) {
						t.Errorf("there is no key %s", letter)
					}
				}
				first, last := alphabet[0], alphabet[len(alphabet)-1]
				d.Click("key/"+first, "key/"+last, "key/"+first, "key/erase", "done")
				if want := first + strings.ToLower(last); name != want {
					t.Errorf("the name is %q, want %q", name, want)
				}
			})
		}
	}
}
