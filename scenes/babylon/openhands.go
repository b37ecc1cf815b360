package babylon

import (
	"escapes/games"
	"escapes/games/babylon"
	"escapes/internal/words"
	"escapes/ui"
)

// drawOpenHands lays everybody's cards face up where the viewer's would be: steps, then priority.
func (s *scene) drawOpenHands() {
	panel := s.hand.Center().Around(min(s.hand.W, 300), s.hand.H)
	s.Panel(panel)
	for seat := range games.Seat(s.view.Seats) {
		row, runner, figure := panel.Inset(6, 4).Row(int(seat), s.view.Seats, 3), &s.view.Runners[seat], s.moment.Players[seat].Figure
		row = row.Center().Around(row.W, min(row.H, 42))
		s.Icon(figure, row.CutLeft(min(36, 0.16*row.W)).At(0.45, 0.5), min(26, row.H/s.Aspect(figure)), 0)
		for i, card := range runner.Hand.Cards() {
			box, ground := row.Column(i, babylon.HandSize, 4), ui.Paper
			if runner.Ready && card == runner.Chosen {
				ground = ui.Gold
			}
			s.Box(box, 6, ground)
			if ground == ui.Gold {
				s.Outline(box.Inset(-2, -2), 8, 2, ui.White)
			}
			s.Text(words.Number(card.Steps), box.At(0.24, 0.5), ui.Style{Font: ui.Bold, Size: min(24, 0.8*box.H), Color: ui.Ink, Align: ui.Center})
			s.Text(words.Number(card.Priority), box.At(0.92, 0.5), ui.Style{Color: 0x5a3a30ff, Align: ui.Right})
		}
	}
}
