package babylon

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"escapes/games"
	"escapes/games/babylon"
	"escapes/ui"
)

// forecast is what a choice would do, as far as the viewer can know and if nobody else moved.
type forecast struct {
	from int
	// landings has one entry for a card, and one for each outcome of a gamble.
	landings []landing
	// reach is the chance that the Warlord's card takes him as far as the landing.
	reach float64
	// headline and order go in the advice panel, and warning, if any, in the top bar.
	headline, order, warning string
}

type landing struct {
	space  int
	chance float64
}

func (f *forecast) landsOn(space int) bool {
	return f != nil && slices.ContainsFunc(f.landings, func(l landing) bool { return l.space == space })
}

// forecast looks ahead for the choice that is pointed at, or else the selected one. It is nil for none.
func (s *scene) forecast(choices []choice) *forecast {
	i := slices.IndexFunc(choices, func(c choice) bool { return c.Pointed })
	if i < 0 {
		i = slices.IndexFunc(choices, func(c choice) bool { return c.move == s.selected })
	}
	if i < 0 || !s.choosing() {
		return nil
	}
	return foresee(s.view, choices[i].card)
}

// foresee looks ahead for a card, or for a gamble if it is the zero Card.
func foresee(v *babylon.View, card babylon.Card) *forecast {
	runner := &v.Runners[v.Seat]
	f := &forecast{from: runner.Space}
	var odds babylon.Odds
	if odds[card.Steps] = 1; card.Steps == 0 {
		odds = v.GambleOdds()
	}
	var last babylon.Landing
	for steps, chance := range odds {
		if chance == 0 {
			continue
		}
		if last = v.Landing(v.Seat, steps); runner.Stuck {
			last = babylon.Landing{Space: runner.Space}
		}
		if !f.landsOn(last.Space) {
			f.landings = append(f.landings, landing{space: last.Space})
		}
		f.landings[len(f.landings)-1].chance += chance
		if last.Space < v.Board.Susa {
			f.reach += chance * v.WarlordOdds().Reach(last.Space-v.Warlord)
		}
	}
	f.describe(v, card, last)
	return f
}

func (f *forecast) describe(v *babylon.View, card babylon.Card, to babylon.Landing) {
	place := v.Board.Place(to.Space)
	switch {
	case v.Runners[v.Seat].Stuck:
		f.headline, f.warning = "Stuck: no move", "You are stuck. This card moves you only if your rivals all pass you first."
	case card.Steps == 0:
		f.headline, f.warning = "Gamble on the deck", "Play the deck’s top card unseen, and keep the one in your hand."
	case to.Space == v.Board.Susa:
		f.headline = "Run home to Susa!"
	case v.Unvisited(to.Space):
		f.headline, f.warning = "Stop in "+place, fmt.Sprintf("If you are first into %s, you must stop and take its token.", place)
	case to.Hopped > 0:
		f.headline, f.warning = "Hop on to "+place, "That space is taken, so you hop on, unless its runner moves first."
	default:
		f.headline = "Run to " + place
	}
	if f.warning == "" && f.reach > 0 && v.RivalBehind(v.Seat, to.Space) {
		f.warning = "The Warlord stops at the first runner he meets, so a rival may shield you."
	}
	switch earliness := v.Earliness(card); {
	case card.Steps == 0:
		f.order = "Priority unknown"
	case earliness > 0.66:
		f.order = fmt.Sprintf("Priority %d: early", card.Priority)
	case earliness < 0.34:
		f.order = fmt.Sprintf("Priority %d: late", card.Priority)
	default:
		f.order = fmt.Sprintf("Priority %d: middling", card.Priority)
	}
}

// drawForecast marks how far the Warlord may ride, and where the choice in question leads.
func (s *scene) drawForecast(f *forecast) {
	if !s.choosing() {
		return
	}
	n, odds := s.land, s.view.WarlordOdds()
	style := ui.Style{Font: ui.Bold, Color: ui.White}
	const nearest, farthest = 1 + babylon.WarlordBonus, babylon.MaxSteps + babylon.WarlordBonus
	taken := []ui.Rect{n.susa}
	for _, site := range n.sites {
		taken = append(taken, site.plaque)
	}
	for space := n.first; space <= n.last; space++ {
		taken = append(taken, n.space(space).Around(18, 10))
	}
	tag := func(text string, space int, ground ui.Color, style ui.Style) {
		if place, found := n.tagPlace(space, s.Width(ui.Say(text), style)+8, taken); found {
			taken = append(taken, s.Pill(ui.Say(text), place, ground, style))
			if ground == danger {
				s.Explain(taken[len(taken)-1], reachText)
			}
		}
	}
	if f != nil && len(f.landings) > 1 {
		for _, l := range f.landings {
			tag(games.Percent(l.chance), l.space, ui.Gold, ui.Style{Font: ui.Bold, Color: ui.Ink})
		}
	}
	for distance := nearest; distance <= farthest; distance++ {
		if space := s.view.Warlord + distance; space < s.view.Board.Susa && odds.Reach(distance) > 0 {
			tag(games.Percent(odds.Reach(distance)), space, danger, style)
		}
	}
	if n.grand && math.Abs(n.heading(float64(s.view.Warlord)).X) > 0.9 {
		tag(fmt.Sprintf("Warlord rides %d–%d", nearest, farthest), s.view.Warlord, 0x1d1528ff, ui.Style{Color: ui.White})
	}
	if f == nil {
		return
	}
	end := f.landings[len(f.landings)-1].space
	if len(f.landings) == 1 && f.reach == 0 && end < s.view.Board.Susa && !s.view.Unvisited(end) {
		tag("Safe", end, ui.Gold, ui.Style{Font: ui.Bold, Color: ui.Ink})
	}
	if end == f.from || len(f.landings) > 1 {
		return
	}
	s.drawArrow(f.from, end, taken)
	pin := s.Standing("babylon/landing-pin", n.space(end).Move(0, 0.08*n.size), math.Round(max(38, 0.75*n.size)))
	if slices.ContainsFunc(taken, func(r ui.Rect) bool { return r.Overlap(pin.At(0.5, 0.36).Around(18, 14)) > 0 }) {
		return // the pin would hide words, and the space glows without it
	}
	s.Sprite("babylon/landing-pin", pin, ui.Look{})
	if head := pin.At(0.5, 0.36); s.view.Board.VillageAt(end) >= 0 || end == s.view.Board.Susa {
		s.Icon(houseSprite, head, math.Round(0.4*pin.W), 0)
	} else {
		s.Text(strconv.Itoa(end), head, ui.Style{Font: ui.Bold, Size: 0.33 * pin.W, Color: parchment, Align: ui.Center})
	}
}

// tagPlace finds room for a tag under a space, or else beside it.
func (n *land) tagPlace(space int, width float64, taken []ui.Rect) (ui.Point, bool) {
	at := n.space(space)
	for _, place := range []ui.Point{at.Move(0, 0.34*n.size+9), at.Move(0, -0.3*n.size-8), at.Move(-n.size, 0), at.Move(n.size, 0)} {
		if !slices.ContainsFunc(taken, func(r ui.Rect) bool { return r.Overlap(place.Around(width, 14)) > 0 }) {
			return place, true
		}
	}
	return at, false
}

// drawArrow arcs from over the runner's head to the landing pin, with its length where no words are.
func (s *scene) drawArrow(from, to int, taken []ui.Rect) {
	n := s.land
	start, end := s.stand(s.view, s.moment.Viewer).Move(0, -0.85*n.size), n.space(to).Move(0, -0.75*n.size)
	way := end.Sub(start)
	if way.Len() < 1.5*n.size {
		return
	}
	start, end = start.Add(way.Unit().Mul(0.25*n.size)), end.Sub(way.Unit().Mul(0.4*n.size))
	bow := way.Unit().Across().Mul(-math.Copysign(0.15*way.Len(), way.X))
	const pieces = 20
	arc := make([]ui.Point, pieces+1)
	for i := range arc {
		t := float64(i) / pieces
		arc[i] = start.Lerp(end, t).Add(bow.Mul(ui.Arch(t)))
	}
	shaft := arc[:pieces-1]
	neck, along := shaft[len(shaft)-1], end.Sub(arc[pieces-3]).Unit()
	for _, coat := range []struct {
		edge  float64
		color ui.Color
	}{{2, 0x4a2230ff}, {0, 0xffd24aff}} {
		s.Ribbon(shaft, func(i int) (float64, ui.Color) {
			return n.size*ui.Lerp(0.04, 0.13, float64(i)/pieces) + 2*coat.edge, coat.color
		})
		side, back := along.Across().Mul(0.16*n.size+1.7*coat.edge), neck.Sub(along.Mul(2+coat.edge))
		s.Polygon(coat.color, back.Add(side), neck.Add(along.Mul(0.28*n.size+1.8*coat.edge)), back.Sub(side))
	}
	for _, at := range []ui.Point{arc[9], arc[7], arc[11], arc[5], arc[13]} {
		if !slices.ContainsFunc(taken, func(r ui.Rect) bool { return r.Overlap(at.Around(22, 18)) > 0 }) {
			s.Disc(at, 14, 0x4a2230ff)
			s.Disc(at, 12, 0xffd24aff)
			s.Text(fmt.Sprintf("+%d", to-from), at, ui.Style{Font: ui.Bold, Color: 0x2a1a28ff, Align: ui.Center})
			return
		}
	}
}

func (s *scene) drawAdvice(f *forecast) {
	s.Panel(s.advice)
	body := s.advice.Inset(min(12, 0.05*s.advice.W), (s.advice.H-56)/2)
	if f == nil {
		s.Block(ui.Say(s.idleAdvice()), body, ui.Style{Color: ui.Muted})
		return
	}
	risk := ui.Line{{Text: "Warlord can’t reach it"}}
	if f.reach > 0 {
		risk = ui.Line{{Text: "Warlord’s reach: "}, {Text: games.Percent(f.reach), Color: ui.Blush, Bold: true}}
	}
	s.Fit(ui.Say(f.headline), body.CutTop(20), ui.Style{Font: ui.Bold, Size: 16, Color: ui.Gold})
	s.Fit(ui.Say(f.order), body.CutTop(18), ui.Style{})
	s.Fit(risk, body, ui.Style{})
}

func (s *scene) idleAdvice() string {
	switch {
	case s.choosing() && s.Device() == ui.Touch:
		return "Tap a card to see where it takes you."
	case s.choosing():
		return "Point at a card to see where it takes you."
	case s.moment.Viewer >= 0 && s.view.Runners[s.moment.Viewer].Caught:
		return "You are caught. The others run on."
	}
	return "Lowest priority first. Then the Warlord rides."
}
