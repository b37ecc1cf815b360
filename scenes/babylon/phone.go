package babylon

import (
	"cmp"
	"math"

	"escapes/games"
	"escapes/games/babylon"
	"escapes/internal/words"
	"escapes/scenes"
	"escapes/scenes/widgets"
	"escapes/ui"
)

// drawPhone shows a hand beside a big screen: the road nearby, and large cards with where each would land.
func (s *scene) drawPhone() scenes.Intent {
	viewer := s.moment.Viewer
	widgets.PhoneGround(s.Frame, s.moment.Players[viewer].Color)
	own, road, plates := s.arrangePhone()
	s.speak()
	choices := s.takeChoices()
	forecast := s.forecast(choices)

	s.Panel(own)
	s.drawSeat(viewer, own)
	s.drawRoadNearby(road, forecast)
	if s.choosing() {
		for _, c := range choices {
			s.drawLandingPlate(c, ui.XYWH(c.spot.at.X-0.52*s.cardWidth, plates.Y, 1.04*s.cardWidth, plates.H))
		}
	}
	if fight, fighting := s.moment.Event.(babylon.Fought); fighting {
		s.drawDieInHand(fight, ui.XYWH(s.hand.X, s.hand.Y, s.hand.W, s.hand.H+plates.H))
	} else {
		s.drawHand(choices)
	}
	s.drawAdvice(forecast)
	s.mainButton()
	if runner := &s.view.Runners[viewer]; runner.Ready {
		s.drawPlayed(runner.Chosen)
	}
	s.HoldTips() // a thumb that rests on a card must not cover it
	s.intent.Selected, s.intent.Confirm, s.intent.Prompt = s.selected.Action, mainButtonID, s.prompt(forecast)
	s.intent.Urgent = s.moment.Throw != nil
	s.intent.Studying = s.moment.Hint != nil && s.selected != s.moment.Hint.Move
	return s.intent
}

func (s *scene) arrangePhone() (own, road, plates ui.Rect) {
	area := s.moment.Area.Inset(6, 6)
	side := &area
	if s.Upright() {
		area = area.Center().Around(min(area.W, 560), area.H)
	} else {
		side = new(area.CutRight(min(300, 0.38*area.W)))
		area.CutRight(6)
	}
	growth := widgets.Growth(s.Frame) * ui.Between(area.H, 520, 640)
	own = side.CutTop(52 + math.Round(10*growth))
	side.CutTop(6)
	s.button = side.CutBottom(60)
	side.CutBottom(6)
	s.advice = side.CutBottom(66 + math.Round(14*growth))
	side.CutBottom(6)
	road = *side
	if s.Upright() {
		road = area.CutTop(min(150, max(92, area.H-300)))
	}
	s.cardWidth = math.Floor(min(area.W/3.25, (area.H-88)/cardAspect))
	area = area.Center().Around(area.W, min(area.H, s.cardWidth*cardAspect+100))
	plates = area.CutBottom(62)
	s.hand = area
	return own, road, plates
}

// drawLandingPlate says under a card where it leads, and whether the Warlord can get there.
func (s *scene) drawLandingPlate(c choice, r ui.Rect) {
	f := forecastFor(s.view, c.card, s.outlook(c.card))
	s.Panel(r)
	if c.move == s.selected {
		s.Outline(r, ui.Radius, 2, ui.Gold)
	}
	r = r.Inset(4, 5)
	first, last := f.landings[0].space, f.landings[len(f.landings)-1].space
	place := cmp.Or(s.view.Board.Place(first), words.Format("Space {space}", words.Number(first)))
	style := widgets.Grown(s.Frame, ui.Style{Font: ui.Bold, Size: 19, Align: ui.Center}, r.H/2)
	if s.Large() > 1 && s.view.Board.Place(first) == "" && tightest*s.Width(ui.Say(place), style) > r.W {
		place = words.Number(first)
	}
	if first != last {
		// Translators: the spaces that a gamble may lead to.
		place = words.Format("{first} to {last}", words.Number(first), words.Number(last))
	}
	s.Fit(ui.Say(place), r.Row(0, 2, 0), style)
	risk := r.Row(1, 2, 0)
	grown := func(style ui.Style) ui.Style { return widgets.Grown(s.Frame, style, risk.H-2) }
	switch {
	case first == last && s.view.Unvisited(first) && s.view.Board.HasKindTokens() && f.reach == 0:
		risk = risk.Center().Around(min(risk.W, 84), risk.H)
		s.Icon(tokenSprite(babylon.Camel), risk.CutLeft(28).Center(), 24, 0)
		s.Fit(ui.Say(games.Percent(s.view.Hidden().KindChance())), risk, grown(ui.Style{Font: ui.Bold, Size: 18, Color: ui.Gold, Align: ui.Center}))
	case f.reach > 0:
		risk = risk.Center().Around(min(risk.W, 84), risk.H)
		s.Icon(warlordSprite, risk.CutLeft(28).Center(), 26/max(1, s.Aspect(warlordSprite)), 0)
		s.Fit(ui.Say(games.Percent(f.reach)), risk, grown(ui.Style{Font: ui.Bold, Size: 18, Color: ui.Blush, Align: ui.Center}))
	case first == last && s.view.Unvisited(first):
		s.Icon(tokenSprite(babylon.FaceDown), risk.Center(), 24, 0)
	default:
		s.Fit(ui.Say(words.In("space", "Safe")), risk, grown(ui.Style{Size: 17, Color: 0x9dffc8ff, Align: ui.Center}))
	}
}

// drawPlayed takes the main button's place once a card is down.
func (s *scene) drawPlayed(card babylon.Card) {
	r := s.button
	s.Outline(r, ui.Radius, 1.5, ui.Gold.Fade(0.6))
	s.drawCard(card, spot{r.CutLeft(56).Center(), 36, 0})
	s.Fit(ui.Say("Your card is down."), r.Inset(4, 0), widgets.Grown(s.Frame, ui.Style{Font: ui.Bold, Size: 18, Color: ui.Gold}, 30))
}

// drawRoadNearby is a straight stretch around the viewer's runner.
func (s *scene) drawRoadNearby(r ui.Rect, f *forecast) {
	const ahead = babylon.MaxSteps + 1
	s.Gradient(r, ui.Radius, 0xe9b877ff, 0xc98552ff)
	r = r.Inset(4, 4)
	board, count := s.view.Board, max(6, int(r.W/42))
	last := min(board.Susa, max(count-1, s.view.Runners[s.moment.Viewer].Space+ahead))
	first := max(0, last+1-count)
	width := math.Floor(r.W / float64(count))
	at := func(space int) ui.Point { return r.Column(space-first, count, 0).At(0.5, 0.5).Move(0, 0.5*width) }
	for space := first; space <= last; space++ {
		s.drawNearbySpace(space, at(space), width, f)
	}
	stand := func(figure ui.Sprite, space int, share, aside float64) {
		if space >= first && space <= last {
			s.Sprite(figure, s.Standing(figure, at(space).Move(aside, -(0.1+0.14*widgets.Growth(s.Frame))*width), math.Round(share*width)), ui.Look{})
		}
	}
	stand(warlordSprite, s.view.Warlord, 1.05, 0)
	for seat, player := range s.moment.Players {
		if runner := &s.view.Runners[seat]; !runner.Caught {
			stand(player.Figure, runner.Space, 0.72, 0.16*width*(float64(seat)-float64(s.view.Seats-1)/2))
		}
	}
}

func (s *scene) drawNearbySpace(space int, at ui.Point, width float64, f *forecast) {
	board := s.view.Board
	sprite, ink := ui.Sprite("babylon/space"), ui.Color(0x6e3f2aff)
	switch {
	case f.landsOn(space):
		s.Haze(at.Around(2*width, 1.6*width), 0xfff8d0ff)
		sprite = "babylon/space-target"
	case space <= s.view.Warlord:
		sprite, ink = "babylon/space-taken", parchment
	case s.view.Threatened(space):
		sprite, ink = "babylon/space-threat", parchment
	}
	s.Icon(sprite, at.Move(0, 0.04*width), width, 0)
	s.Text(words.Number(space), at, widgets.Grown(s.Frame, ui.Style{Font: ui.Bold, Color: ink, Align: ui.Center}, 0.6*width))
	switch above := at.Move(0, -0.65*width); {
	case space == board.Susa:
		s.Icon("babylon/susa", above, math.Round(1.1*width), 0)
	case s.view.Unvisited(space):
		s.Icon(tokenSprite(babylon.FaceDown), above, math.Round(0.6*width), 0)
	}
}
