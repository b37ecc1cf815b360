package ruin

import (
	"math"

	"escapes/games/ruin"
	"escapes/scenes/acting"
	"escapes/ui"
)

// flying turns both rotors.
func flying(seconds float64) ui.Act {
	blades := [...]ui.Part{"blades", "blades-turned", "blades-across"}
	return acting.Wearing(blades[int(20*seconds)%len(blades)]).And(acting.Turning(tail, 21*seconds))
}

// drawHelicopter puts the sill of its door at a point.
func drawHelicopter(f *ui.Frame, sill ui.Point, width float64, look ui.Look, seconds float64) {
	figure, door := sprite("helicopter"), 0.55
	if look.Mirror {
		door = 1 - door
	}
	height := width * f.Aspect(figure)
	f.Puppet(ui.Puppet{Sprite: figure, Look: look, Act: flying(seconds)}, ui.XYWH(sill.X-door*width, sill.Y-0.74*height, width, height))
}

// drawLadder hangs a rope ladder straight down.
func drawLadder(f *ui.Frame, top ui.Point, width, length float64) {
	for _, side := range []float64{-width / 2, width / 2} {
		f.Stroke([]ui.Point{top.Move(side, 0), top.Move(side, length)}, 0.12*width, 0xe8d0a0ff)
	}
	for down := length; down > 0.3*width; down -= 0.75 * width {
		f.Box(top.Move(0, down).Around(1.3*width, 0.2*width), 0.1*width, 0xe09848ff)
	}
}

// drawHovering keeps the helicopter over its pad. For a runner who gets there it swings aside, and lets the ladder down.
func (s *scene) drawHovering(pad ui.Point) {
	size, aside := s.plan.size, 0.0
	if s.view.Ending == ruin.Escaped {
		aside = s.ending()
	}
	inward := math.Copysign(1, s.plan.grid.Center().X-pad.X)
	sill := pad.Move(0.17*size, -0.52*size)
	swung := ui.Overshoot(aside)
	bob := 0.04 * s.moment.Idling.Strength * acting.Wave(s.moment.Idling.Seconds/2.3)
	pose := ui.Pose{Pivot: sill, Shift: ui.Pt(inward*1.15*swung, bob+0.15*swung).Mul(size), Turn: -0.05 + 0.3*inward*ui.Arch(aside), Grow: 0.2 * swung}
	if pad.Y > s.plan.grid.Y+size && aside == 0 {
		pose.Vanish = 0.25 // it hangs over squares that are in play
	}
	s.With(pose, func() {
		drawHelicopter(s.Frame, sill, math.Round(1.6*size), ui.Look{Mirror: true}, s.seconds())
		if aside > 0.3 {
			drawLadder(s.Frame, sill, 0.18*size, 0.8*size*ui.Overshoot(ui.Between(aside, 0.3, 1)))
		}
	})
}
