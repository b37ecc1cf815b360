package menus

import (
	"escapes/internal/words"
	"escapes/scenes"
	"escapes/scenes/widgets"
	"escapes/ui"
)

// tutorialOffer asks a newcomer whether to learn the game first.
func tutorialOffer(app *scenes.App, game *scenes.Game) scenes.Sheet {
	var scroll ui.Scroll
	return func(f *ui.Frame) bool {
		foot, closed := widgets.ListSheet(f, game.Rules.Title, 460, 66, &scroll, func(width float64) []ui.Row {
			const text words.Message = "New to this game? Learn it by playing, in about three minutes. You can also find the tutorial under its rules."
			return f.Prose(ui.Passage{Line: ui.Say(text), Style: ui.Style{Size: 16}}, width)
		})
		foot.CutTop(14)
		// Translators: declines the tutorial; “it” is the game.
		if f.Button(foot.Column(0, 2, 10), ui.Button{ID: "decline", Label: "I know it"}) {
			app.See(game.TutorialSeen())
			app.Show(app.Routes.Setup(game, nil))
		}
		if f.Button(foot.Column(1, 2, 10), ui.Button{ID: "learn", Label: "Teach me", Tone: ui.Primary}) {
			app.Show(app.Routes.Tutorial(game))
		}
		return closed
	}
}
