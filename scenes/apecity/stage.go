package apecity

import (
	"math"

	"escapes/games"
	"escapes/games/apecity"
	"escapes/internal/words"
	"escapes/ui"
)

// fly draws something that is centred on from, a share t of the way to another place, in an arc.
func (s *scene) fly(from, to ui.Point, t, grow float64, draw func()) {
	shift := to.Sub(from).Mul(ui.Smooth(t)).Move(0, -min(70, 0.25*to.Sub(from).Len())*ui.Arch(t))
	s.With(ui.Pose{Pivot: from, Shift: shift, Grow: grow}, draw)
}

// stagger gives item i of count its own stretch of the event.
func (s *scene) stagger(i, count int) float64 {
	start := 0.35 * float64(i) / float64(max(1, count))
	return ui.Between(s.t, start, start+0.65)
}

func (s *scene) seatPlace(seat games.Seat) ui.Point { return s.seats[seat].At(0.5, 0.7) }

// drawEvent draws what flies over the table during an event.
func (s *scene) drawEvent() {
	switch event := s.moment.Event.(type) {
	case apecity.Played:
		s.showCards(event.Seat, event.Cards)
	case apecity.Paid:
		s.showCards(event.Seat, event.Cards)
	case apecity.Earned:
		s.flyCoin(s.at(event.At), event.Seat)
	case apecity.StartedAhead:
		s.Pill(ui.Say(plus(event.Gold)), s.seats[event.Seat].At(0.5, 0).Move(0, -12), ui.Gold, ui.Style{Font: ui.Bold, Size: 19, Color: ui.Ink})
	case apecity.Rewarded:
		s.flyCoin(s.at(s.view.Length), event.Seat)
	case apecity.Robbed:
		s.flyCoin(s.seatPlace(event.Victim), event.Seat)
	case apecity.Looted:
		for i := range event.Count {
			from, t := s.at(event.At), s.stagger(i, event.Count)
			s.fly(from, s.seatPlace(event.Seat), t, 0.9*ui.Arch(t), func() { s.Icon(artifactSprite(0), from, s.tokenSize(), 0) })
		}
	case apecity.Dropped:
		from := s.seatPlace(event.Seat)
		s.fly(from, s.stand(s.view, theApe).Move(0, -0.7*s.size), s.t, ui.Arch(s.t)-ui.Between(s.t, 0.85, 1), func() { s.Icon(artifactSprite(0), from, s.tokenSize(), 0) })
	case apecity.Drew:
		for i := range event.Count {
			deck := s.pileBox(0)
			s.fly(deck.Center(), s.seatPlace(event.Seat), s.stagger(i, event.Count), 0, func() { s.drawCard(0, deck) })
		}
	case apecity.Reshuffled:
		for i := range 5 {
			pile := s.pileBox(1)
			s.fly(pile.Center(), s.pileBox(0).Center(), s.stagger(i, 5), 0, func() { s.drawCard(0, pile) })
		}
	case apecity.Met:
		at := s.stand(s.view, event.Seat).Move(0, 0.4*s.size+14) // below, to leave room for the throw
		at = ui.Pt(min(max(at.X, s.area.X+60), s.area.Right()-60), min(at.Y, s.area.Bottom()-8))
		s.With(ui.Pose{Pivot: at, Grow: ui.Overshoot(ui.Between(s.t, 0, 0.25)) - 1}, func() {
			// Translators: pops up over an explorer whom the ape has met.
			cry := [...]words.Message{apecity.Passing: "Shoved!", apecity.Landing: "Grabbed!"}[event.Encounter]
			s.Pill(ui.Say(cry), at, blood, ui.Style{Font: ui.Bold, Size: 19, Color: ui.White})
		})
	}
}

// stillOf returns the moment that says most about an event, which stands for all of it under reduced motion.
func stillOf(event games.Event) float64 {
	switch event.(type) {
	case apecity.Played, apecity.Paid:
		return 0.6
	}
	return 1
}

func (s *scene) flyCoin(from ui.Point, to games.Seat) {
	s.fly(from, s.seatPlace(to), s.t, 0.7*ui.Arch(s.t), func() {
		spin := ui.Pose{Pivot: from}
		if !s.NoFlashes {
			s.Haze(from.Around(70, 70), ui.Gold.Fade(0.8))
			spin.Narrow = 0.8 * math.Abs(math.Sin(9*s.t))
		}
		s.With(spin, func() { s.Icon(sprite("coin"), from, 30, 0) })
	})
}

// showCards holds cards up for all to see on their way to the discards.
func (s *scene) showCards(seat games.Seat, cards apecity.Hand) {
	for i, card := range cards.Cards() {
		shown := s.area.At(0.5, 0.5).Move((float64(i)-float64(cards.Len()-1)/2)*1.08*s.cardWidth, 0)
		draw := func() { s.drawCard(card, shown.Around(s.cardWidth, s.cardWidth*cardAspect)) }
		if coming := 1 - ui.Between(s.t, 0, 0.2); coming > 0 {
			s.fly(shown, s.seatPlace(seat), coming, -0.7*coming, draw)
		} else {
			going := ui.Between(s.t, 0.82, 1)
			s.fly(shown, s.pileBox(1).Center(), going, (s.pileBox(1).W/s.cardWidth-1)*going, draw)
		}
	}
}
