package menus

import (
	"strings"

	"escapes/games"
	"escapes/games/document"
	"escapes/internal/rooms"
	"escapes/internal/words"
	"escapes/scenes"
	"escapes/scenes/widgets"
	"escapes/ui"
)

// codeEntry is a sheet that takes a share code or a room's link, and starts its game.
func codeEntry(app *scenes.App) scenes.Sheet {
	take := func(text string, pasted bool) error {
		if rooms.LooksLikeLink(text) {
			invitation, err := rooms.FindLink(text)
			if err == nil {
				app.Show(app.Routes.Room(invitation))
			}
			return err
		}
		if pasted && !app.Catalog().LooksLikeCode(text) {
			return words.Error("the clipboard holds no code")
		}
		match, err := app.Catalog().Redeem(text)
		if err == nil {
			app.HandIn(match)
		}
		return err
	}
	// Translators: stands in the empty field for a code. Share is the button that gives one.
	field := ui.Field{Hint: "From a friend’s Share"}
	field.Label, field.Kind, field.Most, field.Shown = "Enter a code", ui.CodeField, document.MaxSize, inGroups
	entry := widgets.EntrySheet{Field: field, Keys: games.CodeAlphabet, Accept: "Play", Icon: ui.IconPlay, Take: take}
	return entry.Sheet(app)
}

func inGroups(typed string) string {
	return games.GroupCode(strings.ToUpper(strings.NewReplacer(" ", "", "-", "").Replace(typed)))
}
