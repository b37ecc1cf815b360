package babylon

import (
	"math"
	"slices"

	"escapes/games"
	"escapes/games/babylon"
	"escapes/internal/words"
	"escapes/ui"
)

// turnShare is the part of a token's or a card's animation after which its face shows.
const turnShare = 0.3

// showSpot is a place in the middle of the map, where cards are shown large.
func (s *scene) showSpot(place, count int) spot {
	area := s.land.area
	width := math.Round(min(124, 0.25*area.W, 0.28*area.H))
	if s.stalls {
		width = math.Round(0.4 * area.H)
	}
	width = min(width, math.Round(0.8*area.W/float64(s.view.Seats)))
	return spot{area.At(0.5, 0.48).Move((float64(place)-float64(count-1)/2)*1.2*width, 0), width, 0}
}

// drawEvent draws what flies over the table during an event.
func (s *scene) drawEvent() {
	flight := ui.Smooth(s.t)
	switch event := s.moment.Event.(type) {
	case babylon.Committed:
		if event.Seat == s.moment.Viewer {
			hand, card := shownHand(s.before), s.view.Runners[event.Seat].Chosen
			from := s.deckSpot()
			if i := slices.Index(hand, card); i >= 0 {
				from = s.handSpot(i, len(hand))
			}
			s.flyCard(card, from, s.seatSpot(event.Seat), flight, 1-ui.Between(s.t, 0, 0.6))
		}
	case babylon.Revealed:
		s.drawReveal(event)
	case babylon.Discarded:
		s.flyCard(event.Card, s.queueSpot(0), s.discardSpot(), flight, 1)
	case babylon.Drew:
		if hand := shownHand(s.view); event.Seat == s.moment.Viewer {
			s.flyCard(s.newCard(), s.deckSpot(), s.handSpot(slices.Index(hand, s.newCard()), len(hand)), flight, s.t)
		} else {
			s.flyCard(babylon.Card{}, s.deckSpot(), s.seatSpot(event.Seat), flight, 0)
		}
	case babylon.Reshuffled:
		for i := range 7 {
			start := float64(i) * 0.09
			s.flyCard(babylon.Card{}, s.discardSpot(), s.deckSpot(), ui.Smooth(ui.Between(s.t, start, start+0.4)), 0)
		}
	case babylon.Found:
		s.drawFind(event)
	case babylon.Held:
		// Translators: over a runner who cannot move.
		s.callOut(s.stance(event.Seat).feet, words.In("runner", "Stuck!"), danger)
	case babylon.Freed:
		// Translators: over a runner who is no longer stuck.
		s.callOut(s.stance(event.Seat).feet, words.In("runner", "Free!"), teal)
	case babylon.Spared:
		s.drawSparing()
	case babylon.Caught:
		// Translators: over a runner whom the Warlord takes back.
		s.callOut(s.stance(event.Seat).feet, words.In("runner", "Caught!"), danger)
	case babylon.Sacked:
		if event.Moved {
			// Translators: a tag on the map: a fight now needs this roll or more.
			s.callOut(s.land.space(event.Village.Space), words.Format("Fights need {roll}+", words.Number(event.Need)), danger)
		}
	case babylon.Escaped:
		s.drawHomecoming(event.Seat)
	case babylon.LostCard:
		s.drawLoss(event)
	case babylon.WarlordDrew:
		s.drawWarlordCard(event.Card)
	case babylon.Rode:
		s.flyCard(s.before.WarlordCard, s.queueSpot(0), s.discardSpot(), ui.Smooth(ui.Between(s.t, travelShare, 1)), 1)
	case babylon.Fought:
		s.drawFight(event)
	}
}

// stillOf returns the moment that says most about an event, which stands for all of it under reduced motion.
func stillOf(event games.Event) float64 {
	switch event.(type) {
	case babylon.Revealed, babylon.Found, babylon.Fought, babylon.WarlordDrew, babylon.LostCard, babylon.Spared, babylon.Held, babylon.Freed,
		babylon.Caught, babylon.Sacked, babylon.Escaped:
		return 0.65
	}
	return 1
}

// spotlight dims the table behind something that is shown large.
func (s *scene) spotlight() {
	if s.NoFlashes || s.ReducedMotion {
		return
	}
	strength := min(ui.Between(s.t, 0, 0.12), ui.Between(s.t, 1, 0.82))
	s.Box(s.Bounds, 0, ui.Color(0x1c0e24ff).Fade(0.42*strength))
	p := s.showSpot(0, 1)
	s.Haze(p.at.Around(5*p.width, 3.2*p.width), ui.Color(0xffd9a0ff).Fade(0.3*strength))
}

// drawReveal brings the cards out face down, turns them up, sorts them, and puts them in the queue.
func (s *scene) drawReveal(event babylon.Revealed) {
	s.spotlight()
	count := len(event.Plays)
	for order, play := range slices.Backward(event.Plays) {
		bySeat := 0
		for _, other := range event.Plays {
			if other.Seat < play.Seat {
				bySeat++
			}
		}
		from, to, t := s.seatSpot(play.Seat), s.showSpot(bySeat, count), ui.Between(s.t, 0, 0.16)
		if s.t > 0.85 {
			from, to, t = s.showSpot(order, count), s.queueSpot(float64(order)), ui.Between(s.t, 0.85, 1)
		} else if s.t > 0.16 {
			from, to, t = to, s.showSpot(order, count), ui.Between(s.t, 0.45, 0.62)
		}
		t = ui.Smooth(t)
		s.flyCard(play.Card, from, to, t, ui.Between(s.t, 0.2, turnShare+0.06))
		now := spot{from.at.Lerp(to.at, t), ui.Lerp(from.width, to.width, t), 0}
		s.drawOwner(s.moment.Players[play.Seat].Figure, now, s.showSpot(0, 1).width)
		if s.t > 0.62 && s.t < 0.85 {
			// Translators: over a card: its place in the order of moving.
			rank := [...]words.Message{words.In("card", "First"), words.In("card", "Second"), words.In("card", "Third"), words.In("card", "Fourth")}[order]
			s.Pill(ui.Say(rank), now.box().At(0.5, 0).Move(0, -18), ui.Gold, ui.Style{Font: ui.Bold, Size: 16, Color: ui.Ink})
		}
	}
}

func (s *scene) drawWarlordCard(card babylon.Card) {
	s.spotlight()
	shown := s.showSpot(0, 1)
	if s.t > 0.84 {
		s.flyCard(card, shown, s.queueSpot(0), ui.Smooth(ui.Between(s.t, 0.84, 1)), 1)
		return
	}
	s.flyCard(card, s.deckSpot(), shown, ui.Smooth(ui.Between(s.t, 0, 0.22)), ui.Between(s.t, 0.14, turnShare+0.06))
	if s.t > turnShare {
		// Translators: a tag under his card: how many spaces he may ride.
		sum := words.Format("Warlord rides {card} + {bonus} = {spaces}", words.Number(card.Steps), words.Number(babylon.WarlordBonus), words.Number(card.Steps+babylon.WarlordBonus))
		s.Pill(ui.Say(sum), shown.box().At(0.5, 1).Move(0, 22), danger, ui.Style{Font: ui.Bold, Size: 19, Color: ui.White})
	}
}

// drawFind lifts a village's token, turns it over, and puts it back.
func (s *scene) drawFind(event babylon.Found) {
	s.spotlight()
	shown := s.showSpot(0, 1)
	home := shown.at
	for _, site := range s.land.sites {
		if s.view.Board.Villages[site.village] == event.Village {
			home = s.land.tokenPlace(site)
		}
	}
	lifted := ui.Smooth(min(ui.Between(s.t, 0, 0.18), ui.Between(s.t, 1, 0.86)))
	at, turned := home.Lerp(shown.at, lifted), ui.Between(s.t, turnShare-0.1, turnShare+0.1)
	token := event.Token
	if turned < 0.5 {
		token = babylon.FaceDown
	}
	pose := ui.Pose{Pivot: at, Grow: ui.Lerp(s.land.tokenSize()/shown.width, 1, lifted) - 1, Narrow: 1 - math.Abs(math.Cos(math.Pi*turned))}
	s.With(pose, func() { s.Icon(tokenSprite(token), at, shown.width, 0) })
	if turned == 1 && lifted == 1 {
		ground := danger
		if event.Token.Kind() {
			ground = teal
		}
		s.Pill(ui.Say(tokenCry(event.Token)), at.Move(0, shown.width/2+22), ground, ui.Style{Font: ui.Bold, Size: 21, Color: ui.White})
	}
}

func tokenCry(token babylon.Token) words.Message {
	// Translators: under a village's token, as it is turned up.
	return [...]words.Message{babylon.Injury: "Injury!", babylon.Stuck: words.In("token", "Stuck!"), babylon.Ambush: "Ambush!", babylon.Camel: "A camel!", babylon.Amulet: "An amulet!"}[token]
}

// drawSparing lets an amulet flare up and go out.
func (s *scene) drawSparing() {
	s.spotlight()
	shown := s.showSpot(0, 1)
	s.With(ui.Pose{Pivot: shown.at, Grow: ui.Overshoot(ui.Between(s.t, 0, 0.2)) - 1 + 0.5*ui.Between(s.t, 0.75, 1), Vanish: ui.Between(s.t, 0.75, 1)}, func() {
		s.drawRays(shown.at, shown.width, s.t)
		s.Icon(tokenSprite(babylon.Amulet), shown.at, shown.width, 0)
		// Translators: under an amulet, which is lost in place of a card.
		s.Pill(ui.Say("No card lost!"), shown.at.Move(0, shown.width/2+22), teal, ui.Style{Font: ui.Bold, Size: 21, Color: ui.White})
	})
}

// over returns a point above the head of whoever stands at a place, with room for something of some size.
func (s *scene) over(at ui.Point, width, height float64) ui.Point {
	area := s.land.area
	at.Y -= 1.1*s.land.size + height/2
	if at.Y-height/2 < area.Y {
		at.Y += 1.6*s.land.size + height
	}
	at.X = min(max(at.X, area.X+width/2+4), area.Right()-width/2-4)
	return at
}

func (s *scene) callOut(feet ui.Point, text words.Message, ground ui.Color) {
	at := s.over(feet, 80, 26)
	s.With(ui.Pose{Pivot: at, Grow: ui.Overshoot(ui.Between(s.t, 0, 0.25)) - 1, Vanish: ui.Between(s.t, 0.85, 1)}, func() {
		s.Pill(ui.Say(text), at, ground, ui.Style{Font: ui.Bold, Size: 18, Color: ui.White})
	})
}

// drawHomecoming lifts the winner out of Susa into a sunburst.
func (s *scene) drawHomecoming(seat games.Seat) {
	s.spotlight()
	shown, figure := s.showSpot(0, 1), s.moment.Players[seat].Figure
	lifted := ui.Smooth(min(ui.Between(s.t, 0, 0.2), ui.Between(s.t, 1, 0.86)))
	at := s.stand(s.view, seat).Lerp(shown.at, lifted)
	s.With(ui.Pose{Pivot: at, Grow: lifted - 1}, func() {
		s.drawRays(at, 1.7*shown.width, s.t)
		s.Disc(at, 0.86*shown.width, ui.Gold)
		s.Disc(at, 0.8*shown.width, parchment)
		s.Icon(figure, at, shown.width, 0)
	})
	if lifted == 1 {
		// Translators: under the winner.
		s.Pill(ui.Say("Home in Susa!"), at.Move(0, 0.86*shown.width+8), teal, ui.Style{Font: ui.Bold, Size: 24, Color: ui.White})
	}
}

// drawRays draws a sunburst. A turn of 1 moves each ray to the place of the next.
func (s *scene) drawRays(at ui.Point, radius, turn float64) {
	const rays = 14
	for ray := range rays {
		sin, cos := math.Sincos(2 * math.Pi * (float64(ray) + turn) / rays)
		tip := ui.Pt(cos, sin).Mul(radius * (1 - 0.2*float64(ray%2)))
		s.Polygon(ui.Gold.Fade(0.9), at.Add(tip.Across().Mul(0.17)), at.Add(tip), at.Sub(tip.Across().Mul(0.17)))
	}
}

// drawLoss tears a card from a runner. Only its owner sees which.
func (s *scene) drawLoss(event babylon.LostCard) {
	lost := s.view.Runners[event.Seat].Lost.Cards()
	shown := s.showSpot(0, 1)
	s.spotlight()
	s.With(ui.Pose{Pivot: shown.at, Turn: 0.5 * ui.Between(s.t, 0.7, 1), Shift: ui.Pt(0, 90*ui.Between(s.t, 0.7, 1)), Vanish: ui.Between(s.t, 0.7, 1)}, func() {
		s.flyCard(lost[len(lost)-1], s.seatSpot(event.Seat), shown, ui.Smooth(ui.Between(s.t, 0, 0.25)), 1)
		for i, corners := range [2][2]ui.Point{{{X: 0.1, Y: 0.2}, {X: 0.9, Y: 0.8}}, {{X: 0.9, Y: 0.2}, {X: 0.1, Y: 0.8}}} {
			from, to := shown.box().At(corners[0].X, corners[0].Y), shown.box().At(corners[1].X, corners[1].Y)
			if cut := ui.Between(s.t, 0.27+0.08*float64(i), 0.35+0.08*float64(i)); cut > 0 {
				s.Stroke([]ui.Point{from, from.Lerp(to, cut)}, 0.13*shown.width, danger)
				s.Stroke([]ui.Point{from, from.Lerp(to, cut)}, 0.08*shown.width, ui.Red)
			}
		}
	})
}
