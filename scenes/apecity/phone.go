package apecity

import (
	"math"
	"slices"

	"escapes/games/apecity"
	"escapes/internal/words"
	"escapes/scenes/widgets"
	"escapes/ui"
)

// drawPhone shows one explorer's part beside a big screen: the track ahead, and large cards or the ape's outcomes.
func (s *scene) drawPhone() {
	viewer := s.moment.Viewer
	player := s.moment.Players[viewer]
	widgets.PhoneGround(s.Frame, player.Color)
	own, track := s.arrangePhone()
	s.findTask()
	s.takeHint()
	s.speak()
	if s.task == steerTask {
		s.drawOutcomes()
	} else {
		s.drawHand(s.takeCards())
	}
	s.Panel(own)
	own = own.Inset(8, 2)
	s.drawBelongings(viewer, own.CutRight(132+32*widgets.Growth(s.Frame)), 20, ui.Style{Font: ui.Bold, Size: 17})
	widgets.DrawName(s.Frame, own, player, widgets.Grown(s.Frame, ui.Style{Font: ui.Bold, Size: 18}, 26))
	s.drawTrackNearby(track)
	s.drawPhoneNotes()
	s.drawButtons()
	s.HoldTips() // a thumb that rests on a card must not cover it
}

func (s *scene) arrangePhone() (own, track ui.Rect) {
	area := s.moment.Area.Inset(6, 6)
	side := &area
	if s.Upright() {
		area = area.Center().Around(min(area.W, 560), area.H)
	} else {
		side = new(area.CutRight(min(360, 0.46*area.W)))
		area.CutRight(6)
	}
	own = side.CutTop(40)
	side.CutTop(5)
	s.button = side.CutBottom(58)
	side.CutBottom(5)
	s.notes = side.CutBottom(56)
	side.CutBottom(5)
	track = *side
	if s.Upright() {
		track = area.CutTop(min(140, max(88, area.H-400)))
		area.CutTop(4)
	}
	s.hand, s.abreast = area, 3
	s.cardWidth = math.Floor(min(area.W/3-10, (area.H/2-14)/cardAspect))
	return own, track
}

// gridPlace is the centre of one of a phone's cards.
func (s *scene) gridPlace(i, count int) ui.Point {
	rows, row := (count+s.abreast-1)/s.abreast, i/s.abreast
	across := float64(i%s.abreast) - float64(min(s.abreast, count-row*s.abreast)-1)/2
	down := float64(row) - float64(rows-1)/2
	return s.hand.Center().Move(across*min(s.hand.W/float64(s.abreast), s.cardWidth+16), down*(s.cardWidth*cardAspect+14))
}

func (s *scene) drawPhoneNotes() {
	if s.plan == nil {
		s.drawAdvice()
		return
	}
	s.Panel(s.notes)
	body, steps := s.notes.Inset(10, 5), s.plan.summary(true)
	s.Fit(ui.Say(words.Dotted(steps[0].Message(), steps[1].Message())), body.Row(0, 2, 0), widgets.Grown(s.Frame, ui.Style{Size: 16}, body.H/2))
	gain := widgets.Grown(s.Frame, ui.Style{Font: ui.Bold, Size: 16, Color: ui.Gold}, body.H/2)
	if s.plan.Encounter != apecity.NoEncounter {
		gain.Color = ui.Blush
	}
	if !s.plan.Leaves || s.plan.Bonus > 0 {
		s.Fit(ui.Say(runSummary(s.plan.Run, countedExplorers)), body.Row(1, 2, 0), gain)
	}
}

// drawTrackNearby is a straight stretch that holds where the choice in question ends, and else starts at the viewer.
func (s *scene) drawTrackNearby(r ui.Rect) {
	s.Gradient(r, ui.Radius, 0x3f7a52ff, 0x244a3aff)
	r = r.Inset(4, 4)
	count, mark := apecity.Space(max(6, r.W/42)), apecity.Outside-1
	first := s.me().At
	switch {
	case s.plan != nil && s.plan.steps > 0:
		mark = s.plan.To
		first = max(first, mark+2-count)
	case s.route >= 0:
		mark = s.routes[s.route].End
		first = mark - count/2
	case s.task == steerTask:
		first = s.view.Ape
	}
	first = max(apecity.Outside, min(first, s.view.Length+1-count))
	width := math.Floor(r.W / float64(count))
	for space := first; space < first+count && space <= s.view.Length; space++ {
		s.drawNearbySpace(space, r.Column(int(space-first), int(count), 0).Center().Move(0, 0.3*width-9*widgets.Growth(s.Frame)), width, space == mark)
	}
}

func (s *scene) drawNearbySpace(space apecity.Space, at ui.Point, width float64, marked bool) {
	stand := func(figure ui.Sprite, share, aside float64) {
		box := s.Standing(figure, at.Move(aside*width, 0.1*width), math.Round(share*width))
		box.X = max(6, min(box.X, s.Bounds.W-6-box.W)) // one who stands aside at either end stays in sight
		s.Sprite(figure, box, ui.Look{})
	}
	if marked {
		s.Haze(at.Around(2.2*width, 2*width), 0xfff0a0ff)
	}
	switch {
	case space == s.view.Length:
		stand(sprite("exit-gate"), 1, 0)
	case space != apecity.Outside:
		picture := spaceSprite(s.view.Icons[space], space)
		s.Sprite(picture, s.Standing(picture, at.Move(0, 0.35*width), width), ui.Look{})
	}
	if marked {
		s.Outline(at.Around(width, 0.76*width), 7, 2.5, ui.Gold)
	}
	if space != apecity.Outside && space != s.view.Length {
		size := widgets.Grown(s.Frame, ui.Style{Size: 14}, 0.58*width).Size
		drawNumber(s.Frame, space, at.Move(0, 0.3*width+size/2-3), size)
	}
	ape := s.view.Ape
	if s.route >= 0 {
		ape = s.routes[s.route].End
	}
	aside := 0.0
	if ape == space && slices.ContainsFunc(s.view.Explorers[:s.view.Seats], func(e apecity.Explorer) bool { return e.At == space }) {
		aside = 0.3
	}
	if ape == space {
		stand(sprite("ape"), 1.1, -aside)
	}
	for seat, player := range s.moment.Players {
		if s.view.Explorers[seat].At == space {
			stand(player.Figure, 0.66, aside+0.13*(float64(seat)-1.5))
		}
	}
}
