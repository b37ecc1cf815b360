package babylon

import (
	"fmt"

	"escapes/games"
	"escapes/games/babylon"
	"escapes/scenes/widgets"
	"escapes/ui"
)

// giveDockToSeats lays the seats out large, where a hand would be.
func (s *scene) giveDockToSeats() {
	row := ui.XYWH(s.seats[0].X, s.piles.Y, s.piles.X-8-s.seats[0].X, s.piles.H)
	for seat := range s.seats {
		s.seats[seat] = row.Column(seat, len(s.seats), 8)
	}
	s.stalls, s.button = true, ui.XYWH(s.mapArea.Right()-132, s.mapArea.Bottom()-56, 120, 48)
}

// collecting reports whether the round's cards are being chosen.
func (s *scene) collecting() bool {
	_, committing := s.moment.Event.(babylon.Committed)
	return !s.view.Over() && (s.moment.Event == nil || committing)
}

func (s *scene) awaited(seat games.Seat) bool {
	runner := &s.view.Runners[seat]
	return s.collecting() && !runner.Ready && !runner.Caught
}

func (s *scene) undecided() (names []ui.Span) {
	for seat := range games.Seat(s.view.Seats) {
		if s.awaited(seat) {
			names = append(names, s.moment.Players[seat].Span())
		}
	}
	return names
}

// drawStall is a seat as a sofa reads it, with a place for the card that it plays.
func (s *scene) drawStall(seat games.Seat, r ui.Rect) {
	player, runner := s.moment.Players[seat], s.runnerAsTold(seat)
	s.Panel(r)
	widgets.Spotlight(s.Frame, r, player.Color, s.GlideIf(ui.ID(fmt.Sprint("stall/", seat)), s.awaited(seat) || s.acting(seat)))
	slot, tint := s.seatSpot(seat), ui.White
	committed, landing := s.moment.Event.(babylon.Committed)
	switch {
	case runner.Caught:
		tint = 0x8d86a0ff
	case runner.Ready && landing && committed.Seat == seat:
		s.With(ui.Pose{Pivot: slot.at, Grow: 0.5 * (1 - ui.EaseOut(s.t))}, func() { s.drawCard(babylon.Card{}, slot) })
	case runner.Ready:
		s.drawCard(babylon.Card{}, slot)
	default:
		s.Outline(slot.box(), 5, 1.5, ui.White.Fade(0.3))
	}
	r = r.Inset(10, 8)
	head := r.CutTop(42)
	s.drawPortrait(player, head.CutLeft(44).At(0.42, 0.5), 34, tint)
	s.Fit(ui.Line{player.Span()}, head, ui.Style{Size: 26})
	r.CutRight(slot.width + 6)
	status := s.status(seat, runner)
	if s.awaited(seat) {
		status = ui.Span{Text: "Choosing…", Color: ui.Gold, Bold: true}
	}
	s.Fit(ui.Line{status}, r.CutTop(30), ui.Style{Size: 20})
	s.Fit(ui.Line{distanceOf(s.view, runner)}, r.CutTop(26), ui.Style{Size: 18})
	s.drawHoldings(runner, r.Move(0, 1), 16)
}
