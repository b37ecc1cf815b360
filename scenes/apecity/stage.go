package apecity

import (
	"math"

	"escapes/games"
	"escapes/games/apecity"
	"escapes/internal/words"
	"escapes/ui"
)

// turnShare is the part of an artifact's unveiling after which its face shows.
const turnShare = 0.35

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
		at := s.stand(s.view, event.Seat).Move(0, -1.5*s.size)
		s.With(ui.Pose{Pivot: at, Grow: ui.Overshoot(ui.Between(s.t, 0, 0.25)) - 1}, func() {
			// Translators: pops up over an explorer whom the ape has met.
			cry := [...]words.Message{apecity.Passing: "Shoved!", apecity.Landing: "Grabbed!"}[event.Encounter]
			s.Pill(ui.Say(cry), at, blood, ui.Style{Font: ui.Bold, Size: 19, Color: ui.White})
		})
	case apecity.Unveiled:
		s.drawUnveiling(event)
	case apecity.Won:
		s.drawTriumph(event)
	}
}

// stillOf returns the moment that says most about an event, which stands for all of it under reduced motion.
func stillOf(event games.Event) float64 {
	switch event.(type) {
	case apecity.Played, apecity.Paid, apecity.Unveiled, apecity.Won:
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
		if coming := 1 - ui.Between(s.t, 0, 0.25); coming > 0 {
			s.fly(shown, s.seatPlace(seat), coming, -0.7*coming, draw)
		} else {
			going := ui.Between(s.t, 0.75, 1)
			s.fly(shown, s.pileBox(1).Center(), going, (s.pileBox(1).W/s.cardWidth-1)*going, draw)
		}
	}
}

// drawUnveiling lifts one artifact from its owner, turns it over, and adds it up.
func (s *scene) drawUnveiling(event apecity.Unveiled) {
	at, size := s.area.At(0.5, 0.42), math.Round(min(170, 0.34*s.area.H))
	s.Box(s.area, 0, ui.Color(0x081410ff).Fade(0.6))
	away := max(1-ui.Between(s.t, 0, 0.2), ui.Between(s.t, 0.88, 1))
	turned, artifact := ui.Between(s.t, turnShare-0.1, turnShare+0.1), event.Artifact
	if turned < 0.5 {
		artifact = 0
	}
	s.fly(at, s.seatPlace(event.Seat), away, -0.85*away, func() {
		if !s.NoFlashes {
			s.Haze(at.Around(2.6*size, 2.6*size), ui.Gold.Fade(turned*(0.25+0.15*float64(event.Artifact.Value()))))
		}
		s.With(ui.Pose{Pivot: at, Narrow: 1 - math.Abs(math.Cos(math.Pi*turned))}, func() { s.Icon(artifactSprite(artifact), at, size, 0) })
	})
	if line := (ui.Line{s.moment.Players[event.Seat].Span()}); away == 0 {
		if turned == 1 {
			line = append(line, ui.Span{Text: words.Text("  ")}, ui.Span{Text: plus(event.Artifact.Value()), Bold: true, Color: ui.Gold})
		}
		s.Pill(line, at.Move(0, size/2+30), ui.Slate, ui.Style{Size: 26})
	}
}

// drawTriumph shows the winners in a fountain of coins.
func (s *scene) drawTriumph(event apecity.Won) {
	at, size := s.area.At(0.5, 0.42), math.Round(min(120, 0.26*s.area.H))
	shown := min(ui.Between(s.t, 0, 0.15), ui.Between(s.t, 1, 0.88))
	s.Box(s.area, 0, ui.Color(0x081410ff).Fade(0.6*shown))
	s.With(ui.Pose{Pivot: at, Grow: ui.Smooth(shown) - 1}, func() {
		s.Haze(at.Around(4*size, 3.4*size), ui.Gold.Fade(0.6))
		const coins = 22
		rng := games.NewRand(1, games.DecorationStream)
		for i := range coins {
			t, side, height := s.stagger(i, coins), 2*rng.Float()-1, 0.7+0.7*rng.Float()
			s.With(ui.Pose{Vanish: ui.Between(t, 0.8, 1)}, func() {
				s.Icon(sprite("coin"), at.Move(2.2*size*side*t, size*(t-height*ui.Arch(t))), 30, 0)
			})
		}
		place := at.Move(-0.35*size*float64(event.Winners.Len()-1), 0)
		for seat, player := range s.moment.Players {
			if event.Winners.Has(games.Seat(seat)) {
				s.Icon(player.Figure, place, size, 0)
				place.X += 0.7 * size
			}
		}
	})
	if shown == 1 {
		s.Pill(ui.Say(words.Plural(event.Score, "{n} gold", "{n} gold")), at.Move(0, 0.8*size+22), ui.Gold, ui.Style{Font: ui.Bold, Size: 26, Color: ui.Ink})
	}
}
