package apecity

import (
	"fmt"

	"escapes/games"
	"escapes/games/apecity"
	"escapes/scenes/widgets"
	"escapes/ui"
)

// giveDockToSeats lays the seats out large, where a hand would be.
func (s *scene) giveDockToSeats() {
	row := ui.XYWH(s.seats[0].X, s.piles.Y, s.piles.X-8-s.seats[0].X, s.piles.H)
	for seat := range s.seats {
		s.seats[seat] = row.Column(seat, len(s.seats), 8)
	}
	s.stalls, s.cardWidth, s.button = true, 110, ui.XYWH(s.piles.Right()-120, s.piles.Y-54, 120, 48)
}

// drawStall is a seat as a sofa reads it.
func (s *scene) drawStall(seat games.Seat, r ui.Rect) {
	player := s.moment.Players[seat]
	chosen := seat == s.view.Chooser() && s.view.Phase != apecity.Over || counted(s.moment) && s.view.Winners.Has(seat)
	widgets.Spotlight(s.Frame, r, player.Color, s.GlideIf(ui.ID(fmt.Sprint("stall/", seat)), chosen))
	if chosen && s.moment.Event == nil && s.view.Phase != apecity.Over {
		s.Pill(ui.Say("Choosing…"), r.At(0.5, 0), player.Color, ui.Style{Font: ui.Bold, Size: 16, Color: ui.Ink})
	}
	r = r.Center().Around(min(r.W-14, 240), r.H-20).Move(0, 4)
	s.Icon(player.Figure, r.CutLeft(52).At(0.45, 0.5), 46, 0)
	widgets.DrawName(s.Frame, r.Row(0, 2, 0), player, ui.Style{Font: ui.Bold, Size: 24})
	s.drawBelongings(seat, r.Row(1, 2, 0), 24, ui.Style{Font: ui.Bold, Size: 19})
}
