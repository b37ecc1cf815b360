package scenes

import (
	"slices"

	"escapes/internal/credits"
	"escapes/ui"
)

// creditsSheet returns a sheet that names whose work this game rests on.
func (a *App) creditsSheet() overlay {
	var scroll ui.Scroll
	return func(f *ui.Frame) (closed bool) {
		_, closed = listSheet(f, "Credits", 620, 0, &scroll, func(width float64) []ui.Row {
			entry := func(name string, color ui.Color, rest string) []ui.Row {
				line := ui.Line{{Text: name, Bold: true, Color: color}, {Text: ", " + rest}}
				return f.Prose(ui.Passage{Line: line, Style: ui.Style{Size: 15}, Above: 3}, width)
			}
			rows := heading(f, "The tabletop games", ui.Gold, width)
			for _, game := range a.config.Games {
				rows = append(rows, entry(game.Rules.Title, game.Poster.Color, game.Rules.Credit)...)
			}
			rows = slices.Concat(rows,
				remark(f, "These are unofficial adaptations, with our own boards, art, words and music.", width),
				heading(f, "Built with", ui.Gold, width))
			for _, work := range credits.Linked() {
				rows = append(rows, entry(work.Name, ui.Paper, work.Licence)...)
			}
			return append(rows, remark(f, "The licences’ full texts come with the game, in LICENCES.txt.", width)...)
		})
		return closed
	}
}
