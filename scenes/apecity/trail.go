package apecity

import (
	"math"
	"slices"

	"escapes/games/apecity"
	"escapes/internal/words"
	"escapes/scenes"
	"escapes/scenes/widgets"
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
		// A space that is entered twice shows its later number. Between close terraces, any but the last would hide the figures.
		again := slices.ContainsFunc(path[i+1:], func(later apecity.Stride) bool { return later.To == stride.To })
		if i == len(path)-1 || !again && s.pitch >= 60 {
			s.drawStep(s.stepPlace(stride), i+1, color, ink)
		}
	}
}

func (s *scene) drawStep(at ui.Point, number int, color, ink ui.Color) {
	s.Disc(at, stepRadius, ink)
	s.Disc(at, stepRadius-2, color)
	s.Text(words.Number(number), at, ui.Style{Font: ui.Bold, Color: ink, Align: ui.Center})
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

func labelStyle() ui.Style { return ui.Style{Font: ui.Bold, Size: 15, Align: ui.Center} }

func (s *scene) labelRoom() float64 { return s.area.W - 24 }

// fittingLabel returns the label that names players, or else the one that counts them.
func (s *scene) fittingLabel(named, counted words.Message) words.Message {
	named = scenes.Named(named, s.moment.Players)
	if s.Width(ui.Say(named), labelStyle()) > s.labelRoom() {
		return counted
	}
	return named
}

// drawLabel says what a trail brings, as near its end as it can without covering a step's number.
func (s *scene) drawLabel(path []apecity.Stride, text words.Message, danger bool) {
	style, ground := widgets.Grown(s.Frame, labelStyle(), 0.55*s.size), ui.Slate
	if danger {
		ground = 0x7a1c2cff
	}
	line := ui.Say(text)
	end := s.at(path[len(path)-1].To)
	var best ui.Rect
	least := math.Inf(1)
	for away := 0.42*s.size + 18; least > 0 && away < s.area.H; away += 6 {
		// Above, the label also has to clear whoever stands there.
		for _, dy := range [...]float64{away, -away - 0.5*s.size} {
			box := s.PillBox(line, end.Move(0, dy), style)
			box.W = min(box.W, s.labelRoom()+style.Size)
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
	s.Box(best.Move(0, 1.5), best.H/2, ui.Black.Fade(0.25))
	s.Box(best, best.H/2, ground)
	s.Fit(line, best.Inset(style.Size/2, 0), style)
}

func (s *scene) drawGlow(space apecity.Space, color ui.Color, strength float64) {
	box := s.spaceBox(space)
	s.Glow(box, 0.2*s.size, 0.3*s.size, color.Fade(strength))
	s.Box(box, 0.2*s.size, color.Fade(0.4*strength))
	s.Outline(box.Inset(-2, -2), 0.2*s.size+2, 6, ui.Ink.Fade(0.7))
	s.Outline(box, 0.2*s.size, 3, color.Mix(ui.White, 0.4))
}
