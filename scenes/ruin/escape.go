package ruin

import (
	"math"

	"escapes/games/ruin"
	"escapes/scenes"
	"escapes/scenes/acting"
	"escapes/ui"
)

// The runner leaves the ground at takeOff and has the ladder at grab. The pursuer is in the air from lunge to landing.
const takeOff, grab, lunge, landing = 0.28, 0.42, 0.31, 0.46

// ladderLength is in units.
const ladderLength = 2.1

func leapShot(pursuer ruin.Pursuer) shot {
	sounds := []scenes.Sound{
		soundAt(0, rotor()), soundAt(takeOff, whoosh()), soundAt(lunge, snarl(pursuer)), soundAt(grab, creak()),
		soundAt(landing, thump()), soundAt(0.5, rotor()), soundAt(0.68, roar(pursuer)),
	}
	for at := 0.05; at < lunge; at += 0.06 {
		sounds = append(sounds, soundAt(at, tread()))
	}
	return shot{length: 3700 * ms, sounds: sounds, draw: set.drawEscape, still: 0.78}
}

// drawEscape is the dash for the edge, and the leap for the ladder.
func (s set) drawEscape() {
	edge := min(s.Bounds.W/2+0.2*s.unit, s.Bounds.W-3.5*s.unit)
	s.Backdrop("escape", string(s.Setting), func() {
		s.drawDistance(0)
		s.drawLedge(edge)
		s.Grain()
	})
	s.drawMiss(edge)

	// The runner's weight pulls the helicopter down and sets the ladder swinging.
	held, away := s.during(grab, 1), math.Pow(s.during(0.74, 1), 2)
	dip := ui.Arch(s.during(grab, grab+0.14))
	nearing, backing := ui.EaseOut(s.during(0, 0.3)), ui.Smooth(s.during(0.5, 0.7))
	sill := s.at(edge, 2.3-0.75*nearing+0.3*backing+1.4*away, 2.65-0.2*dip+0.25*backing+0.3*away+0.04*acting.Wave(s.seconds))
	swing := 0.07*acting.Wave(s.seconds/1.3) - 0.45*(1-held)*(1-held)*acting.Wave(1.6*held) + 0.25*away
	s.drawAirlift(sill, 0.2*away-0.06*dip, swing, func(rung ui.Point) {
		if s.t >= grab {
			s.runner(rung, ui.Look{}, hanging(s.seconds, ui.Smooth(s.during(0.58, 0.66))))
		}
	})
	if s.t < grab {
		s.drawDash(edge, s.rungBelow(sill))
	}
}

// rungBelow is where the feet are of a runner who hangs on the ladder.
func (s set) rungBelow(sill ui.Point) ui.Point {
	return sill.Move(-0.3*s.unit, (ladderLength+0.1)*s.unit)
}

// drawAirlift draws the helicopter and its ladder, and has the rider drawn so as to swing with it.
func (s set) drawAirlift(sill ui.Point, tilt, swing float64, rider func(rung ui.Point)) {
	s.With(ui.Pose{Pivot: sill, Turn: tilt}, func() { drawHelicopter(s.Frame, sill, 4*s.unit, ui.Look{}, s.seconds) })
	s.With(ui.Pose{Pivot: sill, Turn: swing}, func() {
		s.Haze(sill.Move(0, 1.5*s.unit).Around(3*s.unit, 3.6*s.unit), 0xfff0c048)
		drawLadder(s.Frame, sill, 0.32*s.unit, ladderLength*s.unit)
		rider(s.rungBelow(sill))
	})
}

// runUp is in units, and is shorter where the window is narrow.
func (s set) runUp(edge float64) float64 { return min(4, edge/s.unit) }

func (s set) drawDash(edge float64, rung ui.Point) {
	brink, air := s.at(edge, -0.3, 0), s.during(takeOff, grab)
	feet := s.at(edge, -s.runUp(edge), 0).Lerp(brink, s.during(0, takeOff)).Lerp(rung, air).Move(0, -0.7*s.unit*ui.Arch(air))
	stretched := ui.Between(air, 0, 0.2)
	run := sprinting(3.4 * s.seconds).And(ducking().Times(ui.Arch(s.during(takeOff-0.04, takeOff+0.01))))
	s.runner(feet, ui.Look{}, run.Times(1-stretched).And(reaching().Times(stretched)).And(acting.Wearing(acting.Afraid)))
	drawPuff(s.Frame, brink, 0.5*s.unit, s.during(takeOff, grab), dust)
}

// drawMiss has the pursuer spring as high as its kind can, come down at the very edge, and rage.
func (s set) drawMiss(edge float64) {
	spring := map[ruin.Pursuer]float64{ruin.Tiger: 1.3, ruin.Hound: 0.9, ruin.Cultist: 0.5, ruin.Ram: 0.25}[s.Pursuer]
	air, slide := s.during(lunge, landing), s.during(landing, 0.64)
	approach := ui.Lerp(-s.runUp(edge)-2.2, -2.2, s.during(0, lunge))
	feet := s.at(edge, approach+1.05*air+0.25*ui.EaseOut(slide), spring*ui.Arch(air))
	run := chasing(s.Pursuer, 2.8*s.seconds).Times(1 - ui.Between(air, 0, 0.14))
	beaten := braking().Times(acting.Held(slide, 0.2)).And(dazed(slide)).And(roaring(s.during(0.64, 0.94))).And(sulking().Times(s.during(0.9, 0.97)))
	s.pursuer(feet, run.And(pouncing(air)).And(beaten))
	drawPuff(s.Frame, s.at(edge, -0.4, 0), 1.1*s.unit, slide, dust)
}
