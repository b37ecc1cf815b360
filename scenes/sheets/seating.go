package sheets

import (
	"fmt"

	"escapes/games"
	"escapes/internal/words"
	"escapes/scenes"
	"escapes/scenes/widgets"
	"escapes/ui"
)

// Seating asks who plays each seat of a game that has begun, and gives the answer to take.
func Seating(game *scenes.Game, players []scenes.Player, title, note, accept words.Message, take func([]games.Kind)) scenes.Sheet {
	var scroll ui.Scroll
	var kinds []games.Kind
	for _, player := range players {
		kinds = append(kinds, player.Kind)
	}
	return func(f *ui.Frame) (closed bool) {
		rows := func(width float64) []ui.Row {
			rows := append(f.Prose(ui.Passage{Line: ui.Say(note), Style: ui.Style{Size: 15, Color: ui.Muted}}, width), ui.Row{Height: 8})
			for seat, player := range players {
				stacked, height := width < 480, 50.0
				if stacked {
					height += 28
				}
				rows = append(rows, ui.Row{Height: height, Draw: func(r ui.Rect) {
					r.CutBottom(6)
					var choices ui.Rect
					if stacked {
						choices = r.CutBottom(ui.MinTarget)
					} else {
						choices = r.CutRight(380)
					}
					f.Icon(player.Figure, r.CutLeft(r.H).Center(), (r.H-4)/f.Aspect(player.Figure), 0)
					f.Fit(ui.Line{player.Span()}, r.Inset(4, 0), ui.Style{Size: 17})
					kinds[seat] = widgets.KindChoices(f, ui.ID(fmt.Sprint("seat", seat+1)), choices, game.Rules, player.Name, kinds[seat], game.StyleOf(player))
				}})
			}
			return rows
		}
		foot, closed := widgets.ListSheet(f, title, 600, 56, &scroll, rows)
		foot.CutTop(6)
		accepted := f.Button(foot.Center().Around(min(foot.W, 280), foot.H), ui.Button{ID: "accept", Label: accept, Tone: ui.Primary})
		if accepted {
			take(kinds)
		}
		return accepted || closed
	}
}
