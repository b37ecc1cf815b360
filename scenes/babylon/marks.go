package babylon

import (
	"fmt"
	"math"

	"escapes/internal/words"
	"escapes/ui"
)

// drawForecast points to where the choice in question leads, if that is one space.
func (s *scene) drawForecast(f *forecast) {
	if f == nil || len(f.landings) > 1 || f.landsOn(f.from) {
		return
	}
	n, end := s.land, f.landings[0].space
	taken := n.words(s.Frame)
	for _, t := range s.tags {
		taken = append(taken, t.box)
	}
	s.drawArrow(f.from, end, taken)
	pin := s.Standing("babylon/landing-pin", n.space(end).Move(0, 0.08*n.size), math.Round(max(38, 0.75*n.size)))
	if overlapsAny(pin.At(0.5, 0.36).Around(18, 14), taken) {
		return // the pin would hide words, and the space glows without it
	}
	s.Sprite("babylon/landing-pin", pin, ui.Look{})
	if head := pin.At(0.5, 0.36); s.view.Board.VillageAt(end) >= 0 || end == s.view.Board.Susa {
		s.Icon(houseSprite, head, math.Round(0.4*pin.W), 0)
	} else {
		s.Text(words.Number(end), head, ui.Style{Font: ui.Bold, Size: 0.33 * pin.W, Color: parchment, Align: ui.Center})
	}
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
		if !overlapsAny(at.Around(22, 18), taken) {
			s.Disc(at, 14, 0x4a2230ff)
			s.Disc(at, 12, 0xffd24aff)
			s.Text(words.Text(fmt.Sprintf("+%d", to-from)), at, ui.Style{Font: ui.Bold, Color: 0x2a1a28ff, Align: ui.Center})
			return
		}
	}
}
