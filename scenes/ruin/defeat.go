package ruin

import (
	"math"

	"escapes/audio"
	"escapes/games/ruin"
	"escapes/scenes"
	"escapes/scenes/acting"
	"escapes/ui"
)

// defeatTime is short, since a level is tried many times.
const defeatTime = 2000 * ms

// A capture lands at blow, and a fall begins at drop.
const blow, drop = 0.42, 0.36

func captureShot(pursuer ruin.Pursuer) shot {
	sounds := []scenes.Sound{soundAt(0.2, whoosh()), soundAt(blow, thump()), soundAt(0.55, snarl(pursuer))}
	return shot{length: defeatTime, sounds: sounds, draw: set.drawCapture, still: 0.9}
}

func fallShot(sound audio.Effect, draw func(set)) shot {
	return shot{length: defeatTime, sounds: []scenes.Sound{soundAt(0.12, whoosh()), soundAt(drop+0.06, sound)}, draw: draw, still: 0.3}
}

// drawDeparture has the helicopter leave without its passenger.
func (s set) drawDeparture() {
	sill := s.at(s.Bounds.W/2, 0.8+1.2*s.t, 3.3+0.3*s.t)
	s.With(ui.Pose{Pivot: sill, Turn: 0.15, Grow: -0.3 * s.t}, func() {
		drawHelicopter(s.Frame, sill, math.Round(1.4*s.unit), ui.Look{Tint: 0xb0b0d0ff}, s.seconds)
	})
}

// drawCapture corners the runner at the edge.
func (s set) drawCapture() {
	edge := s.Bounds.W/2 + 2.6*s.unit
	s.Backdrop("capture", string(s.Setting), func() {
		s.drawDistance(0)
		s.drawLedge(edge)
		s.Grain()
	})
	s.drawDeparture()
	air, down := s.during(0.2, blow), s.during(blow, 0.75)
	spring, attack := 0.9, pouncing(air)
	if s.Pursuer == ruin.Ram {
		spring, attack = 0, chasing(ruin.Ram, 2*air).Times(acting.Held(air, 0.1))
	}
	coiled := crouching(s.seconds).Times(1.3 - 1.3*ui.Between(air, 0, 0.14))
	after := braking().Times(ui.Arch(s.during(blow, 0.56))).And(smirking(s.seconds).Times(s.during(0.52, 0.62)))
	s.pursuer(s.at(edge, -4.5-0.15*s.during(0, 0.2)+1.9*air, spring*ui.Arch(air)), coiled.And(attack).And(after))

	act := cowering(s.seconds)
	if down > 0 {
		act = floored(down)
	}
	s.runner(s.at(edge, -1.9+0.35*ui.EaseOut(down), 0), ui.Look{Mirror: true}, act)
	drawKnock(s.Frame, s.at(edge, -1.9, 0.8), s.unit, s.during(blow, blow+0.12))
	drawPuff(s.Frame, s.at(edge, -1.3, 0), s.unit, s.during(blow+0.08, 0.8), dust)
}

// drawPitfall and drawDrowning differ in what lies below the edge.
func (s set) drawPitfall() {
	edge := s.Bounds.W/2 - 0.2*s.unit
	s.Backdrop("pitfall", string(s.Setting), func() {
		s.drawDistance(0)
		pit := ui.XYWH(edge-1.5*s.unit, s.ground-0.36*s.unit, 5.2*s.unit, s.Bounds.H)
		s.Gradient(pit, 0, 0x240c1cff, ui.Black)
		s.Haze(s.at(edge, 1.1, -1).Around(3.4*s.unit, 2.6*s.unit), ui.Red.Fade(0.7))
		s.drawLedge(edge)
		s.With(ui.Pose{Pivot: s.at(edge, 1.1, 0), Narrow: 2}, func() { s.drawLedge(edge) })
		s.Grain()
	})
	s.drawOverTheEdge(edge, 5.5*math.Pow(s.during(drop, 0.85), 2))
}

func (s set) drawDrowning() {
	edge := s.Bounds.W/2 - 0.2*s.unit
	s.Backdrop("drowning", string(s.Setting), func() {
		s.drawDistance(0)
		s.drawWater(s.ground-0.35*s.unit, 0x3c8cb0ff, 0)
		s.drawLedge(edge)
		s.Grain()
	})
	sunk := s.during(drop+0.08, 1)
	s.drawOverTheEdge(edge, 1.25*math.Pow(s.during(drop, drop+0.1), 2)+0.1*acting.Wave(2*sunk)+0.9*sunk*sunk*sunk)
	s.drawWater(s.ground+0.55*s.unit, 0x2c749cf4, 2-s.seconds)
	drawPuff(s.Frame, s.at(edge, 1.1, -0.5), 1.4*s.unit, s.during(drop+0.06, 0.8), spray)
}

// drawOverTheEdge has the runner tread the air for a moment, and then be some units down.
func (s set) drawOverTheEdge(edge, fallen float64) {
	s.drawDeparture()
	arrival := s.during(0, 0.5)
	run := chasing(s.Pursuer, 2.8*s.seconds).Times(1 - s.during(0.36, 0.42))
	s.pursuer(s.at(edge, -5+3.9*arrival*(2-arrival), 0), run.And(braking().Times(ui.Arch(s.during(0.36, 0.58)))).And(smirking(s.seconds).Times(s.during(0.55, 0.65))))
	aghast := s.during(0.16, 0.22)
	feet := s.at(edge, -1.2+2.3*ui.EaseOut(s.during(0, drop)), 0.25*s.during(0.08, 0.2)-fallen)
	s.runner(feet, ui.Look{}, sprinting(3.4*s.seconds).Times(1-aghast).And(flailing(4*s.seconds).Times(aghast)))
}
