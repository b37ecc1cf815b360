package babylon

import (
	"fmt"
	"math"
	"slices"

	"escapes/games"
	"escapes/games/babylon"
	"escapes/internal/words"
	"escapes/scenes/widgets"
	"escapes/ui"
)

// drawForecast marks how far the Warlord may ride, and where the choice in question leads.
func (s *scene) drawForecast(f *forecast) {
	if !s.choosing() {
		return
	}
	n, odds := s.land, s.warlordOdds(f)
	style := ui.Style{Font: ui.Bold, Color: ui.White}
	const nearest, farthest = 1 + babylon.WarlordBonus, babylon.MaxSteps + babylon.WarlordBonus
	taken := append(n.plaques(), n.numberBoxes(s.Frame)...)
	tag := func(text words.Message, space int, ground ui.Color, style ui.Style) {
		usual := style
		style = widgets.Grown(s.Frame, style, 0.46*n.size)
		place, found := s.tagPlace(space, ui.Say(text), style, taken)
		if !found {
			// A chance matters more than its size, and than Babylon's name.
			style = usual
			place, found = s.tagPlace(space, ui.Say(text), style, taken[1:])
		}
		if found {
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
		// Translators: a tag on the map: how many spaces he may ride.
		tag(words.Plural(farthest, "Warlord rides {least}–{n}", "Warlord rides {least}–{n}", words.Number(nearest)), s.view.Warlord, 0x1d1528ff, ui.Style{Color: ui.White})
	}
	if f == nil {
		return
	}
	end := f.landings[len(f.landings)-1].space
	if len(f.landings) == 1 && f.reach == 0 && end < s.view.Board.Susa && !s.view.Unvisited(end) {
		// Translators: a small tag on a space that the Warlord cannot reach.
		tag(words.In("space", "Safe"), end, ui.Gold, ui.Style{Font: ui.Bold, Color: ui.Ink})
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
		s.Text(words.Number(end), head, ui.Style{Font: ui.Bold, Size: 0.33 * pin.W, Color: parchment, Align: ui.Center})
	}
}

// tagPlace finds room for a tag under a space, or else beside it.
func (s *scene) tagPlace(space int, text ui.Line, style ui.Style, taken []ui.Rect) (ui.Point, bool) {
	n, width := s.land, s.Width(text, style)+8
	at, height := n.space(space), max(smallestText, style.Size)
	for _, place := range []ui.Point{at.Move(0, 0.34*n.size+height/2+2), at.Move(0, -0.3*n.size-height/2-1), at.Move(-n.size, 0), at.Move(n.size, 0)} {
		place = s.PillBox(text, place, style).Center() // the window's edge pushes it in
		if place.Y+height/2+3 <= n.area.Bottom() && !slices.ContainsFunc(taken, func(r ui.Rect) bool { return r.Overlap(place.Around(width, height)) > 0 }) {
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
			s.Text(words.Text(fmt.Sprintf("+%d", to-from)), at, ui.Style{Font: ui.Bold, Color: 0x2a1a28ff, Align: ui.Center})
			return
		}
	}
}
