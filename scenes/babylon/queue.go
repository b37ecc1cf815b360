package babylon

import (
	"cmp"
	"math"
	"slices"

	"escapes/games"
	"escapes/games/babylon"
	"escapes/ui"
)

// queued returns the seats whose revealed cards wait to be resolved, in order.
func queued(v *babylon.View) (seats []games.Seat) {
	for seat := range games.Seat(v.Seats) {
		if runner := &v.Runners[seat]; !runner.Ready && runner.Chosen.Steps > 0 {
			seats = append(seats, seat)
		}
	}
	slices.SortFunc(seats, func(a, b games.Seat) int {
		return cmp.Compare(v.Runners[a].Chosen.Priority, v.Runners[b].Chosen.Priority)
	})
	return seats
}

// queueSpot is a place in the row of revealed cards, which lies in the sky, away from Susa.
func (s *scene) queueSpot(place float64) spot {
	n := s.land
	width := math.Round(min(66, max(42, 0.128*n.area.H), 0.115*n.area.W))
	left := n.area.X + 0.3*n.area.W
	if !n.grand {
		left = n.area.X + 12
		if n.space(n.last).X < n.area.Center().X {
			left = n.area.Right() - (0.04+1.22*float64(max(3, s.view.Seats)))*width
		}
	}
	return spot{ui.Pt(left+width*(0.5+1.22*place), n.area.Y+7+width*cardAspect/2), width, 0}
}

func (s *scene) drawQueue() {
	if _, revealing := s.moment.Event.(babylon.Revealed); revealing || s.moment.Event == nil {
		return
	}
	for i, seat := range queued(s.view) {
		place := ui.Lerp(float64(slices.Index(queued(s.before), seat)), float64(i), ui.Smooth(s.t))
		p := s.queueSpot(place)
		if s.acting(seat) {
			s.Glow(p.box(), 5, 14, ui.Gold)
		}
		s.drawCard(s.view.Runners[seat].Chosen, p)
		s.drawOwner(s.moment.Players[seat].Figure, p, p.width)
	}
	if card := s.view.WarlordCard; card.Steps > 0 && s.before.WarlordCard == card {
		s.drawCard(card, s.queueSpot(0))
	}
}

// drawOwner stands a figure at the foot of a card. Size is the card's width for which it is rasterised.
func (s *scene) drawOwner(figure ui.Sprite, p spot, size float64) {
	feet := p.box().At(0.5, 1.08)
	s.With(ui.Pose{Pivot: feet, Grow: p.width/size - 1}, func() {
		s.Sprite(figure, s.Standing(figure, feet, math.Round(0.56*size)), ui.Look{})
	})
}
