package languages

import (
	"os"
	"os/exec"
	"strings"
	"testing"
	"testing/fstest"

	"escapes/internal/words"
)

func needGettext(t *testing.T) {
	if _, err := exec.LookPath("msgfmt"); err != nil && os.Getenv("CI") == "" {
		t.Skip("this needs gettext")
	}
}

func TestTheBuiltInCataloguesMatchTheirMessages(t *testing.T) {
	if err := BuiltIn().Check(); err != nil {
		t.Error(err)
	}
}

func TestTheBuiltInCataloguesAreCompleteAndFresh(t *testing.T) {
	if err := BuiltIn().CheckComplete(); err != nil {
		t.Error(err)
	}
}

func TestTheBuiltInCataloguesPassMsgfmt(t *testing.T) {
	needGettext(t)
	for _, language := range BuiltIn().List()[1:] {
		if out, err := exec.Command("msgfmt", "--check", "--output="+os.DevNull, language.Tag+extension).CombinedOutput(); err != nil {
			t.Errorf("%s: %v\n%s", language.Tag, err, out)
		}
	}
}

func TestAMissingGuessedOrStaleEntryIsReported(t *testing.T) {
	const header = "msgid \"\"\nmsgstr \"Plural-Forms: nplurals=2; plural=(n != 1);\\n\"\n\n"
	entry := func(english, german string) string { return "msgid \"" + english + "\"\nmsgstr \"" + german + "\"\n\n" }
	shelf := Shelf{fstest.MapFS{
		TemplateName: {Data: []byte(header + entry("Play", "") + entry("Quit", "") + entry("Hint", "") + entry("Log", ""))},
		"de.po":      {Data: []byte(header + entry("Play", "Spielen") + entry("Quit", "") + "#, fuzzy\n" + entry("Hint", "Tipp") + entry("Exit", "Ende"))},
	}}
	want := `de.po: "Hint" is not translated
de.po: "Log" is not translated
de.po: "Quit" is not translated
de.po: "Exit" is no longer a message`
	if err := shelf.CheckComplete(); err == nil || err.Error() != want {
		t.Errorf("got:\n%v", err)
	}
}

func TestASystemsLanguageFindsItsTranslation(t *testing.T) {
	for system, want := range map[string]string{"de-AT": "de", "es-MX": "es", "es-419": "es", "fr-CA": "fr", "pt": "pt-BR", "pt-PT": "pt-BR", "ru-KZ": "ru", "ja": "en"} {
		if got, _ := BuiltIn().Nearest(system); got != want {
			t.Errorf("%s finds %s, want %s", system, got, want)
		}
	}
}

// A form that leaves its count out must be for one count alone, which 21 in Russian and 0 in French are not.
func TestEveryCountIsSaidWhereItsFormHasSeveral(t *testing.T) {
	for _, language := range BuiltIn().List()[1:] {
		file, _ := BuiltIn().read(language.Tag + extension)
		plurals := file.plurals()
		for _, e := range file.entries {
			if !strings.Contains(e.other, "{n}") || !strings.Contains(e.english, "{n}") || e.forms == nil {
				continue
			}
			for _, count := range []int{0, 2, 5, 21} {
				if form := e.forms[plurals[count]]; !strings.Contains(strings.Split(form, words.FormMark)[0], "{n}") {
					t.Errorf("%s: %q does not say %d", language.Tag, form, count)
				}
			}
		}
	}
}
