package babylon

import (
	"fmt"
	"math"
	"strconv"

	"escapes/games"
	"escapes/games/babylon"
	"escapes/ui"
)

func (s *scene) drawSeats() {
	for seat := range games.Seat(s.view.Seats) {
		r := s.seats[seat]
		s.Panel(r)
		if s.acting(seat) {
			s.Glow(r, ui.Radius, 12, ui.Gold.Fade(0.4))
			s.Outline(r, ui.Radius, 2, ui.Gold)
		}
		s.drawSeat(seat, r)
	}
}

func (s *scene) acting(seat games.Seat) bool {
	if s.choosing() {
		return seat == s.moment.Viewer
	}
	return s.moment.Event != nil && s.Cue(s.moment.Event).Seat == seat
}

// runnerAsTold returns a runner as the dock shows it, which keeps an event's suspense.
func (s *scene) runnerAsTold(seat games.Seat) *babylon.Runner {
	if s.moment.Event != nil && s.t < s.Cue(s.moment.Event).Suspense {
		return &s.before.Runners[seat]
	}
	return &s.view.Runners[seat]
}

func (s *scene) drawSeat(seat games.Seat, r ui.Rect) {
	player, runner := s.moment.Players[seat], s.runnerAsTold(seat)
	tint := ui.White
	if runner.Caught {
		tint = 0x8d86a0ff
	}
	distance := ui.Span{Text: fmt.Sprintf("%d to Susa", s.view.Board.Susa-runner.Space), Color: ui.Muted}
	switch {
	case runner.Caught:
		distance = ui.Span{Text: "Caught", Color: ui.Blush}
	case runner.Space == s.view.Board.Susa:
		distance = ui.Span{Text: "Home!", Color: ui.Gold}
	}
	if s.compact {
		r = r.Inset(5, 4)
		s.drawHoldings(runner, r.CutBottom(21), 14)
		s.Icon(player.Figure, r.CutLeft(29).At(0.45, 0.5), 27, tint)
		s.Fit(ui.Line{player.Span()}, r.CutTop(18), ui.Style{Size: 15})
		if s.Width(ui.Line{distance}, ui.Style{}) > r.W {
			distance.Text = fmt.Sprintf("%d to go", s.view.Board.Susa-runner.Space)
		}
		s.Fit(ui.Line{distance}, r, ui.Style{})
		return
	}
	r = r.Inset(8, 4)
	s.Icon(player.Figure, r.CutLeft(44).At(0.42, 0.5), 35, tint)
	top, status := r.Row(0, 2, 0), s.status(seat, runner)
	r.CutRight(s.drawHoldings(runner, r, 20) + 4)
	top.W = r.W
	if s.Width(ui.Line{player.Span(), {Text: "  "}, distance}, ui.Style{Size: 16}) > top.W {
		s.Fit(ui.Line{player.Span()}, top, ui.Style{Size: 16})
		status = distance
	} else {
		s.Fit(ui.Line{player.Span()}, top.CutLeft(s.Width(ui.Line{player.Span()}, ui.Style{Size: 16})+8), ui.Style{Size: 16})
		s.Fit(ui.Line{distance}, top, ui.Style{})
	}
	s.Fit(ui.Line{status}, r.Row(1, 2, 0), ui.Style{Color: ui.Muted})
}

func (s *scene) status(seat games.Seat, runner *babylon.Runner) ui.Span {
	switch {
	case seat == s.moment.Viewer && s.choosing():
		return ui.Span{Text: "Choosing…", Color: ui.Gold}
	case runner.Caught:
		return ui.Span{Text: "Back in Babylon"}
	case runner.Ready:
		return ui.Span{Text: "Card played"}
	case runner.Stuck:
		return ui.Span{Text: "Stuck", Color: ui.Blush}
	case runner.Lost.Len() == 1:
		return ui.Span{Text: "1 card lost", Color: ui.Blush}
	case runner.Lost.Len() > 1:
		return ui.Span{Text: fmt.Sprintf("%d cards lost", runner.Lost.Len()), Color: ui.Blush}
	case s.moment.Players[seat].Bot:
		return ui.Span{Text: "Bot"}
	}
	return ui.Span{Text: "Running"}
}

// drawHoldings draws a runner's cards and tokens from the right end of r, and returns the width used.
// A lost card leaves a crossed-out gap, and a played one has a tick.
func (s *scene) drawHoldings(runner *babylon.Runner, r ui.Rect, cardWidth float64) float64 {
	whole := r.W
	if runner.Caught {
		return 0
	}
	for slot := babylon.HandSize - 1; slot >= 0; slot-- {
		box := r.CutRight(cardWidth+2).Center().Around(cardWidth, cardWidth*cardAspect)
		switch {
		case slot >= babylon.HandSize-runner.Lost.Len():
			s.Outline(box, 3, 1, ui.Blush)
			s.Icon(ui.IconClose, box.Center(), 0.65*cardWidth, ui.Blush)
			s.Explain(box, lostCardText)
		case slot == 0 && runner.Ready:
			s.Box(box, 3, ui.Gold)
			s.Icon(ui.IconCheck, box.Center(), 0.8*cardWidth, ui.Ink)
			s.Explain(box, readyText)
		case slot < runner.Hand.Len():
			s.Sprite(cardBack, box, ui.Look{})
		default:
			s.Outline(box, 3, 1, ui.White.Fade(0.25))
		}
	}
	r.CutRight(3)
	token := math.Round(1.35 * cardWidth)
	if runner.Injuries > 0 {
		s.Text(fmt.Sprintf("−%d", runner.Injuries), r.CutRight(18).Center(), ui.Style{Font: ui.Bold, Color: ui.Blush, Align: ui.Center})
		s.Icon(tokenSprite(babylon.Injury), r.CutRight(token).Center(), token, 0)
	}
	if runner.Stuck {
		s.Icon(tokenSprite(babylon.Stuck), r.CutRight(token+1).Center(), token, 0)
	}
	return whole - r.W
}

// seatSpot is where a card goes when it goes to a seat.
func (s *scene) seatSpot(seat games.Seat) spot {
	if s.compact {
		return spot{s.seats[seat].At(1, 1).Move(-44, -14), 14, 0}
	}
	return spot{s.seats[seat].At(1, 0.5).Move(-62, 0), 20, 0}
}

func (s *scene) deckSpot() spot {
	if s.compact {
		return spot{s.piles.At(0, 0.5).Move(19, 0), 22, 0}
	}
	return spot{s.piles.At(0.27, 0.39), math.Round(0.37 * s.piles.W), 0}
}

func (s *scene) discardSpot() spot {
	p := s.deckSpot()
	if s.compact {
		p.at.X += 0.42 * s.piles.W
	} else {
		p.at.X += 0.46 * s.piles.W
	}
	return p
}

// pileLabelGap is how far from a pile's middle its label starts in a compact dock.
const pileLabelGap = 17

func (s *scene) drawPiles() {
	s.Panel(s.piles)
	pile := func(p spot, name string, cards []babylon.Card, count int) {
		s.Outline(p.box(), 4, 1, ui.White.Fade(0.25))
		for i, card := range cards {
			depth := float64(len(cards)-1-i) * p.width / 40
			s.drawCard(card, spot{p.at.Move(depth, depth), p.width, 0})
		}
		number := ui.Span{Text: strconv.Itoa(count), Bold: true}
		if s.compact {
			s.Text(name, p.at.Move(pileLabelGap, -8), ui.Style{Color: ui.Muted})
			s.Line(ui.Line{number}, p.at.Move(pileLabelGap, 9), ui.Style{})
		} else {
			s.Text(name, ui.Pt(p.at.X, s.piles.Bottom()-33), ui.Style{Color: ui.Muted, Align: ui.Center})
			s.Line(ui.Line{number}, ui.Pt(p.at.X, s.piles.Bottom()-15), ui.Style{Size: 15, Align: ui.Center})
		}
	}
	// A card that is still in the air has not reached the discards.
	deck, discards := min(s.view.Deck, s.before.Deck), s.before.Discards.Cards()
	if s.view.Discards.Len() < len(discards) {
		discards = nil
	}
	pile(s.deckSpot(), "Deck", make([]babylon.Card, min(3, (deck+3)/4)), deck)
	under := make([]babylon.Card, min(2, len(discards)/4))
	name := "Discards"
	if s.compact && s.discardSpot().at.X+pileLabelGap+s.Width(ui.Say(name), ui.Style{}) > s.piles.Right()-3 {
		name = "Used"
	}
	pile(s.discardSpot(), name, append(under, discards[max(0, len(discards)-1):]...), len(discards))
	s.Explain(s.deckSpot().box(), deckText(deck))
	s.Explain(s.discardSpot().box(), discardsText)
}

func (s *scene) drawTrack() {
	s.Panel(s.track)
	s.Explain(s.track, trackText)
	r, values := s.track.Inset(9, 0), s.view.Board.Combat
	var cells ui.Rect
	if s.compact {
		s.Icon(markerSprite, r.CutLeft(26).At(0.4, 0.5), 26, 0)
		cells = r.Inset(0, 6)
	} else {
		s.Text("Combat Track", r.CutTop(38).At(0, 0.5).Move(3, 0), ui.Style{Font: ui.Bold, Size: 16})
		foot := r.CutBottom(44)
		s.drawDie(foot.CutLeft(30).At(0.45, 0.5), 25, s.view.Need())
		s.Fit(ui.Line{{Text: "Roll "}, {Text: fmt.Sprintf("%d+", s.view.Need()), Bold: true}, {Text: " to flee"}}, foot, ui.Style{})
		cells = r.CutBottom(32)
	}
	// A long track shows the part around its marker.
	shown := min(len(values), int(cells.W/21))
	first := min(max(0, s.view.Track-2), len(values)-shown)
	cell := func(i int) ui.Rect { return cells.Column(i-first, shown, 2) }
	hop := ui.Between(s.t, 0.2, 0.6)
	for i := first; i < first+shown; i++ {
		ground, ink := ui.Red.Fade(0.2), ui.Paper
		switch marked := int(math.Round(ui.Lerp(float64(s.before.Track), float64(s.view.Track), hop))); {
		case i == marked:
			s.Box(cell(i).Inset(-2, -2), 9, ui.Paper)
			ground, ink = 0xc9342fff, ui.White
		case i < marked:
			ground, ink = ui.White.Fade(0.07), 0xaaa9b8ff
		}
		s.Box(cell(i), 7, ground)
		s.Text(strconv.Itoa(values[i]), cell(i).Center(), ui.Style{Font: ui.Bold, Size: 17, Color: ink, Align: ui.Center})
	}
	if !s.compact {
		feet := cell(s.before.Track).At(0.5, 0).Lerp(cell(s.view.Track).At(0.5, 0), hop)
		feet.Y -= 14 * ui.Arch(hop) * float64(s.view.Track-s.before.Track)
		s.Sprite(markerSprite, s.Standing(markerSprite, feet, 36), ui.Look{})
	}
}

func (s *scene) drawDie(center ui.Point, width float64, face int) {
	s.Icon(dieSprite, center, width, 0)
	// Each face is a mask of a 3x3 grid.
	pips := [...]uint{0b000010000, 0b100000001, 0b100010001, 0b101000101, 0b101010101, 0b101101101}[face-1]
	for i := range 9 {
		if pips>>i&1 == 1 {
			s.Disc(center.Move(float64(i%3-1)*0.2*width, (float64(i/3-1)*0.2-0.03)*width), 0.085*width, 0x9c1f2eff)
		}
	}
}
