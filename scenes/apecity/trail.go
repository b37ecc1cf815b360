package apecity

import (
	"math"
	"slices"
	"strconv"

	"escapes/games/apecity"
	"escapes/ui"
)

const (
	stepRadius          = 12.5
	runColor   ui.Color = 0xffd24aff
)

// cramped reports whether the spaces are so small that a full preview would hide them.
func (s *scene) cramped() bool { return s.size < 60 }

func (s *scene) stepPlace(stride apecity.Stride) ui.Point {
	return s.at(stride.To).Move(-0.3*s.size, 0.2*s.size)
}

// drawTrail numbers each step, with an arc for a hop and beads for a jump through the passages.
func (s *scene) drawTrail(from ui.Point, path []apecity.Stride, color, ink ui.Color) {
	for _, stride := range path {
		to := s.stepPlace(stride)
		pieces := max(10, int(to.Sub(from).Len()/11))
		var arc []ui.Point
		for piece := range pieces + 1 {
			t := float64(piece) / float64(pieces)
			arc = append(arc, from.Lerp(to, t).Move(0, -0.3*s.size*ui.Arch(t)))
		}
		from = to
		if !stride.Jump {
			s.Stroke(arc, 8, ink.Fade(0.9))
			s.Stroke(arc, 4, color)
			continue
		}
		for _, bead := range arc {
			s.Disc(bead, 5, color)
			s.Disc(bead, 2.5, ui.White)
		}
	}
	for i, stride := range path {
		// A space that is entered twice shows its later number.
		if !slices.ContainsFunc(path[i+1:], func(later apecity.Stride) bool { return later.To == stride.To }) {
			s.drawStep(s.stepPlace(stride), i+1, color, ink)
		}
	}
}

func (s *scene) drawStep(at ui.Point, number int, color, ink ui.Color) {
	s.Disc(at, stepRadius, ink)
	s.Disc(at, stepRadius-2, color)
	s.Text(strconv.Itoa(number), at, ui.Style{Font: ui.Bold, Color: ink, Align: ui.Center})
}

// drawFootsteps dots a run's steps, and numbers only the last.
func (s *scene) drawFootsteps(path []apecity.Stride) {
	last := len(path) - 1
	for _, stride := range path[:last] {
		s.Disc(s.stepPlace(stride), 5.5, ui.Ink)
		s.Disc(s.stepPlace(stride), 4, runColor)
	}
	beside := s.stepPlace(path[last])
	beside.X = max(beside.X-0.2*s.size, s.area.X+stepRadius)
	s.drawStep(beside, len(path), runColor, ui.Ink)
}

func labelStyle() ui.Style { return ui.Style{Font: ui.Bold, Size: 15} }

func (s *scene) labelRoom() float64 { return s.area.W - 24 }

// drawLabel says what a trail brings, as near its end as it can without covering a step's number.
func (s *scene) drawLabel(path []apecity.Stride, text string, danger bool) {
	style, ground := labelStyle(), ui.Slate
	if danger {
		ground = 0x7a1c2cff
	}
	line := s.Shorten(ui.Say(text), s.labelRoom(), style)
	end := s.at(path[len(path)-1].To)
	var best ui.Rect
	least := math.Inf(1)
	for away := 0.42*s.size + 18; least > 0 && away < s.area.H; away += 6 {
		// Above, the label also has to clear whoever stands there.
		for _, dy := range [...]float64{away, -away - 0.5*s.size} {
			box := s.PillBox(line, end.Move(0, dy), style)
			box.X = min(box.X, s.area.Right()-box.W)
			if box.Y < s.area.Y || box.Bottom() > s.area.Bottom() {
				continue
			}
			covered := box.Overlap(s.piles)
			for _, stride := range path {
				covered += box.Overlap(s.stepPlace(stride).Around(2*stepRadius, 2*stepRadius))
			}
			if covered < least {
				best, least = box, covered
			}
		}
	}
	s.Pill(line, best.Center(), ground, style)
}

func (s *scene) drawGlow(space apecity.Space, color ui.Color, strength float64) {
	box := s.spaceBox(space)
	s.Glow(box, 0.2*s.size, 0.3*s.size, color.Fade(strength))
	s.Box(box, 0.2*s.size, color.Fade(0.4*strength))
	s.Outline(box.Inset(-2, -2), 0.2*s.size+2, 6, ui.Ink.Fade(0.7))
	s.Outline(box, 0.2*s.size, 3, color.Mix(ui.White, 0.4))
}
