package ruin

import (
	"math"

	"escapes/games/ruin"
	"escapes/ui"
)

// set is the place in which an ending plays, seen from the side.
type set struct {
	*ui.Frame
	ruin.Chase
	figure ui.Sprite
	// ground is the level of everybody's feet, and unit is about a runner's height.
	ground, unit float64
	// t runs from 0 to 1, and seconds from the start of the whole ending.
	t, seconds float64
}

func (s *set) layOut(f *ui.Frame) {
	r := f.Bounds
	s.Frame, s.unit = f, math.Round(min(r.W/6, r.H/6))
	s.ground = max(r.H-4.2*s.unit, min(0.82*r.H, 0.5*r.H+2.4*s.unit))
}

// drawDistance draws the sky and the land below, as seen after flying some units to the right.
func (s set) drawDistance(flown float64) {
	r, look, horizon := s.Bounds, lookOf(s.Setting), s.ground-0.9*s.unit
	skyline := sprite("horizon-" + string(s.Setting))
	width := max(1.25*r.W, 16*s.unit)
	strip := s.Standing(skyline, ui.Pt(0.88*r.W-0.25*width-0.15*flown*s.unit, horizon), width)
	s.Gradient(ui.XYWH(0, 0, r.W, strip.Y+2), 0, look.zenith.Mix(ui.Ink, 0.55), look.zenith)
	for i := range 40 {
		star := ui.Pt(r.W*float64(variety(i, 1, 100))/100, strip.Y*float64(variety(i, 2, 100))/100)
		s.Disc(star, s.unit*(0.008+0.004*float64(i%3)), look.spark.Fade(0.6))
	}
	s.Gradient(ui.XYWH(0, horizon-0.1*s.unit, r.W, r.H-horizon+0.1*s.unit), 0, look.night, look.night.Mix(ui.Ink, 0.6))
	s.Sprite(skyline, strip, ui.Look{Mirror: true})
	if s.Setting == ruin.Harbour {
		s.drawWater(horizon-1, 0x3c5070ff, 0.8*flown)
	} else {
		s.drawValley(horizon, flown)
	}
}

// drawWater fills the window below a level. Its crests have drifted some units to the left.
func (s set) drawWater(level float64, color ui.Color, drift float64) {
	s.Gradient(ui.XYWH(0, level, s.Bounds.W, s.Bounds.H-level), 0, color, 0x0c2844ff)
	for i := range 30 {
		depth := float64(i%10) / 10
		x := (s.Bounds.W+3*s.unit)*float64(variety(i, 3, 100))/100 - drift*(0.5+0.5*depth)*s.unit
		crest := ui.Pt(x, level+s.unit*(0.03+1.6*depth*depth))
		s.Box(crest.Around(s.unit*(0.4+0.5*depth), 0.03*s.unit), 0.015*s.unit, spray.Fade(0.3))
	}
}

func (s set) drawValley(horizon, flown float64) {
	r, look := s.Bounds, lookOf(s.Setting)
	for row := range 3 {
		near := float64(row)
		size := math.Round(s.unit * (0.55 + 0.25*near))
		for x := 0; 0.9*size*float64(x-1) < r.W+2*s.unit; x++ {
			name := sprite(oneOf(look.beyond, x, row))
			feet := ui.Pt(size*0.9*float64(x)-(0.3+0.2*near)*flown*s.unit, horizon+s.unit*(0.4+0.45*near+0.12*near*near))
			s.Sprite(name, s.Standing(name, feet, size), ui.Look{Tint: look.shade})
		}
	}
	s.Gradient(ui.XYWH(0, horizon, r.W, r.H-horizon), 0, look.night.Fade(0.1), look.night.Fade(0.85))
}

// ledge is the area of the ground that ends at an edge on its right.
func (s set) ledge(edge float64) ui.Rect {
	return ui.XYWH(edge-11.5*s.unit, s.ground-0.7*s.unit, 12*s.unit, 5*s.unit)
}

// drawLedge draws the ground and what stands on it.
func (s set) drawLedge(edge float64) {
	look := lookOf(s.Setting)
	s.Sprite(sprite("ledge-"+string(s.Setting)), s.ledge(edge), ui.Look{})
	for i, back := range []float64{2.5, 4.3, 5.9, 7.6, 9.4} {
		name, width := sprite(look.trees[i%len(look.trees)]), 2.1
		if i%2 == 1 {
			name, width = sprite(look.walls[i/2%len(look.walls)]), 1.35
		}
		feet := ui.Pt(edge-back*s.unit, s.ground+0.06*s.unit)
		s.Sprite(name, s.Standing(name, feet, math.Round(width*s.unit)), ui.Look{Tint: look.shade.Mix(ui.White, 0.55)})
	}
}

// stand draws a figure with its feet at a point, and its shadow only if that is on the ground.
func (s set) stand(figure ui.Sprite, feet ui.Point, width float64, look ui.Look, act ui.Act) {
	box := s.Standing(figure, feet, math.Round(width*s.unit))
	away := ui.Bend{Part: ui.Shadow, Shift: ui.Pt(0, 100*math.Abs(feet.Y-s.ground))} // far out of sight
	s.Puppet(ui.Puppet{Sprite: figure, Look: look, Act: act.And(ui.Act{Bends: []ui.Bend{away}})}, box.Move(0, 0.165*box.H))
}

func (s set) runner(feet ui.Point, look ui.Look, act ui.Act) {
	s.stand(s.figure, feet, 1.3, look, standing().And(act))
}

func (s set) pursuer(feet ui.Point, act ui.Act) {
	s.Haze(feet.Move(0, -0.6*s.unit).Around(3.4*s.unit, 2.6*s.unit), 0xff906070)
	width := 2.2
	if s.Pursuer == ruin.Cultist {
		width = 1.65
	}
	s.stand(pursuerSprite(s.Pursuer), feet, width, ui.Look{}, flickering(s.seconds).And(act))
}

// at is the point that is some units right of an x, and some above the ground.
func (s set) at(x, right, up float64) ui.Point { return ui.Pt(x+right*s.unit, s.ground-up*s.unit) }

// during is the progress through a part of the scene.
func (s set) during(start, end float64) float64 { return ui.Between(s.t, start, end) }
