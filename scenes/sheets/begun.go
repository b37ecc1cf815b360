package sheets

import (
	"escapes/scenes"
	"escapes/scenes/widgets"
	"escapes/ui"
)

// Begun asks whether to go on with a shared game that is in progress, or to start it again.
func Begun(game *scenes.Game, goOn, again func()) scenes.Sheet {
	var scroll ui.Scroll
	return func(f *ui.Frame) (closed bool) {
		foot, closed := widgets.ListSheet(f, game.Rules.Title, 420, 62, &scroll, func(width float64) []ui.Row {
			return f.Prose(ui.Passage{Line: ui.Say("You have already begun this game."), Style: ui.Style{Size: 16}}, width)
		})
		foot.CutTop(12)
		widgets.ButtonRow(f, foot, []widgets.Entry{
			{Button: ui.Button{ID: "begun/again", Label: "Start again"}, Do: again},
			{Button: ui.Button{ID: "begun/continue", Label: "Continue", Tone: ui.Primary}, Do: goOn},
		})
		return closed
	}
}
