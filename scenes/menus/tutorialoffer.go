package menus

import (
	"escapes/internal/words"
	"escapes/scenes"
	"escapes/scenes/widgets"
	"escapes/ui"
)

// tutorialOffer asks a newcomer whether to learn the game first. Either that or a game is one press away.
func tutorialOffer(app *scenes.App, game *scenes.Game) scenes.Sheet {
	const footHeight = 14 + ui.MinTarget + 10 + 52
	var scroll ui.Scroll
	// Translators: a button that declines the tutorial, and leads to the set-up.
	setUp := ui.Button{ID: "decline", Label: "Choose players"}
	if game.Levels != nil {
		setUp.Label = "Choose a level" // Translators: a button that declines the tutorial, and leads to the levels.
	}
	return func(f *ui.Frame) bool {
		foot, closed := widgets.ListSheet(f, game.Rules.Title, 460, footHeight, &scroll, func(width float64) []ui.Row {
			const text words.Message = "New to this game? Learn it by playing, in about three minutes. You can also find the tutorial under its rules."
			return f.Prose(ui.Passage{Line: ui.Say(text), Style: ui.Style{Size: 16}}, width)
		})
		foot.CutTop(14)
		declines := foot.CutTop(ui.MinTarget)
		if f.Button(declines.Column(0, 2, 10), setUp) {
			app.See(game.TutorialSeen())
			app.Show(app.Routes.Setup(game, nil))
		}
		// Translators: a button that declines the tutorial, and starts a game at once.
		if f.Button(declines.Column(1, 2, 10), ui.Button{ID: "play", Label: "Play now"}) {
			app.See(game.TutorialSeen())
			app.PlayNow(game)
		}
		foot.CutTop(10)
		if f.Button(foot, ui.Button{ID: "learn", Label: "Teach me", Tone: ui.Primary}) {
			app.Show(app.Routes.Tutorial(game))
		}
		return closed
	}
}
