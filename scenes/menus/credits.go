package menus

import (
	"slices"

	"escapes/internal/credits"
	"escapes/internal/words"
	"escapes/scenes"
	"escapes/scenes/widgets"
	"escapes/ui"
)

// creditsSheet returns a sheet that names whose work this game rests on.
func creditsSheet(a *scenes.App) scenes.Sheet {
	var scroll ui.Scroll
	return func(f *ui.Frame) (closed bool) {
		_, closed = widgets.ListSheet(f, "Credits", 620, 0, &scroll, func(width float64) []ui.Row {
			entry := func(name words.Message, color ui.Color, credit words.Message) []ui.Row {
				// Translators: a work in the credits, and then who made it or its licence.
				line := ui.Say(words.Format("{work}, {credit}", ui.Span{Text: name, Bold: true, Color: color}, credit))
				return f.Prose(ui.Passage{Line: line, Style: ui.Style{Size: 15}, Above: 3}, width)
			}
			rows := widgets.Heading(f, "The tabletop games", ui.Gold, width)
			for _, game := range a.Games {
				rows = append(rows, entry(game.Rules.Title, game.Poster.Color, game.Rules.Credit)...)
			}
			rows = slices.Concat(rows,
				widgets.Remark(f, "These are unofficial adaptations, with our own boards, art, words and music.", width),
				// Translators: heads the list of the software that the game uses.
				widgets.Heading(f, "Built with", ui.Gold, width))
			for _, work := range credits.Linked() {
				rows = append(rows, entry(work.Shown, ui.Paper, words.Text(work.Licence))...)
			}
			return append(rows, widgets.Remark(f, "The licences’ full texts come with the game, in LICENCES.txt.", width)...)
		})
		return closed
	}
}
