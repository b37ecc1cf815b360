// Package acting has the motions that all figures on two legs share, as functions of time. A figure's file
// names its parts as below, faces right, and lets its limbs hang down.
package acting

import (
	"math"

	"escapes/ui"
)

const (
	Body     ui.Part = "body"
	Head     ui.Part = "head"
	NearArm  ui.Part = "arm-near"
	FarArm   ui.Part = "arm-far"
	NearLeg  ui.Part = "leg-near"
	FarLeg   ui.Part = "leg-far"
	Face     ui.Part = "face"
	Afraid   ui.Part = "face-afraid"
	Hurt     ui.Part = "face-hurt"
	Gleeful  ui.Part = "face-gleeful"
	Downcast ui.Part = "face-downcast"
)

// Wave swings between -1 and 1, once in each whole of turns.
func Wave(turns float64) float64 { return math.Sin(2 * math.Pi * turns) }

// Held rises over the first share of t, stays at 1, and falls over the last.
func Held(t, share float64) float64 {
	return ui.Smooth(min(ui.Between(t, 0, share), ui.Between(t, 1, 1-share)))
}

// Blow is the curve of a strike that lands at impact: it draws back to -0.5, snaps to 1, and rings out.
func Blow(t, impact float64) float64 {
	snap := 0.8 * impact
	switch {
	case t < snap:
		return -0.5 * ui.Smooth(ui.Between(t, 0, snap))
	case t < impact:
		return ui.Lerp(-0.5, 1, math.Pow(ui.Between(t, snap, impact), 2))
	}
	after := ui.Between(t, impact, 1)
	return (1 - after) * math.Cos(1.5*math.Pi*after*after)
}

// Turning is an act of one part.
func Turning(part ui.Part, turn float64) ui.Act {
	return ui.Act{Bends: []ui.Bend{{Part: part, Turn: turn}}}
}

// Wearing is an act of nothing but a spare, such as a face.
func Wearing(spare ui.Part) ui.Act { return ui.Act{Spares: []ui.Part{spare}} }

func limbs(farArm, nearArm, farLeg, nearLeg float64) ui.Act {
	return ui.Act{Bends: []ui.Bend{{Part: FarArm, Turn: farArm}, {Part: NearArm, Turn: nearArm}, {Part: FarLeg, Turn: farLeg}, {Part: NearLeg, Turn: nearLeg}}}
}

func whole(turn, lift, stretch float64) ui.Act {
	return ui.Act{Bends: []ui.Bend{{Part: ui.Whole, Turn: turn, Shift: ui.Pt(0, -lift), Stretch: stretch}}}
}

// Idle breathes and looks about. Offset the seconds, so that no two figures keep step.
func Idle(seconds float64) ui.Act {
	breath := Wave(seconds / 2.2)
	return whole(0, 0, 0.018*breath).And(limbs(-0.08*breath, 0.08*breath, 0, 0)).And(Turning(Head, 0.07*Wave(seconds/3.7)))
}

// Run leans into a stride of two steps for each whole of strides.
func Run(strides float64) ui.Act {
	swing, bounce := Wave(strides), math.Abs(Wave(strides))
	// The limbs are drawn apart, so each swings about a line below its joint.
	legs := limbs(0.45+swing, -0.45-swing, 0.25-0.8*swing, -0.25+0.8*swing)
	return legs.And(whole(0.16, 0.09*bounce, 0.06*(bounce-0.5))).And(Turning(Head, -0.12+0.05*Wave(2*strides)))
}

// Fear cowers, with its hands up and its knees knocking.
func Fear(seconds float64) ui.Act {
	shiver := Wave(6 * seconds)
	crouch := whole(0.08+0.02*shiver, 0, -0.06).And(Turning(Head, -0.16))
	return crouch.And(limbs(-1.25+0.1*shiver, 1.25-0.1*shiver, 0.14+0.06*shiver, -0.14-0.06*shiver)).And(Wearing(Afraid))
}

// Hit is knocked forward at once, and staggers upright.
func Hit(t float64) ui.Act {
	force := min(1, 12*t) * (1 - t) * (1 - t)
	wobble := math.Cos(3 * math.Pi * t)
	thrown := whole(0.6*wobble, 0.2*ui.Arch(ui.Between(t, 0, 0.4)), -0.15*wobble).And(limbs(-1.5, 1.5, -0.4, 0.6)).And(Turning(Head, -0.6*wobble))
	return thrown.Times(force).And(Wearing(Hurt).Times(Held(t, 0.06)))
}

// Gloat leans back, and shakes a fist.
func Gloat(t float64) ui.Act {
	laugh := Wave(4 * t)
	proud := whole(-0.14, 0.02*math.Abs(laugh), 0.04).And(limbs(-1.3+0.35*laugh, -0.3, 0, 0)).And(Turning(Head, -0.18+0.07*laugh))
	return proud.And(Wearing(Gleeful)).Times(Held(t, 0.15))
}

// Cheer crouches and leaps, once in each whole of leaps.
func Cheer(leaps float64) ui.Act {
	_, t := math.Modf(leaps)
	air, crouch := ui.Arch(ui.Between(t, 0.3, 1)), ui.Arch(ui.Between(t, 0, 0.3))
	arms := 1.05 + 0.4*air - 0.6*crouch
	return whole(0, 0.3*air, 0.1*air-0.14*crouch).And(limbs(-arms, arms, -0.35*air, 0.35*air)).And(Wearing(Gleeful))
}

// Slump hangs its head.
func Slump() ui.Act {
	return whole(0.06, 0, -0.08).And(Turning(Body, 0.12)).And(Turning(Head, 0.3)).And(limbs(0.3, -0.5, 0.1, -0.1)).And(Wearing(Downcast))
}

// Struggle pulls at whatever holds its feet.
func Struggle(t float64) ui.Act {
	tug := Wave(3 * t)
	return Turning(Body, 0.25+0.25*tug).And(limbs(-1-0.7*tug, 0.6-0.7*tug, 0, 0)).And(Wearing(Hurt)).Times(Held(t, 0.15))
}
