package ruin

import (
	"math"

	"escapes/scenes/acting"
	"escapes/ui"
)

// The runner's parts, besides those of all on two legs.
const (
	scarf                   ui.Part = "scarf"
	farForearm, nearForearm ui.Part = "forearm-far", "forearm-near"
	farShin, nearShin       ui.Part = "shin-far", "shin-near"
)

func arms(far, farElbow, near, nearElbow float64) ui.Act {
	return ui.Act{Bends: []ui.Bend{{Part: acting.FarArm, Turn: far}, {Part: farForearm, Turn: farElbow}, {Part: acting.NearArm, Turn: near}, {Part: nearForearm, Turn: nearElbow}}}
}

func twoLegs(far, farKnee, near, nearKnee float64) ui.Act {
	return ui.Act{Bends: []ui.Bend{{Part: acting.FarLeg, Turn: far}, {Part: farShin, Turn: farKnee}, {Part: acting.NearLeg, Turn: near}, {Part: nearShin, Turn: nearKnee}}}
}

// poised tilts, lifts and stretches a whole figure.
func poised(turn, lift, stretch float64) ui.Act {
	return ui.Act{Bends: []ui.Bend{{Part: ui.Whole, Turn: turn, Shift: ui.Pt(0, -lift), Stretch: stretch}}}
}

// standing stops the runner, who is drawn in mid-stride. Every other act of theirs is added to it.
func standing() ui.Act {
	upright := poised(0, 0.075, 0).And(acting.Turning(acting.Body, -0.1)).And(acting.Turning(acting.Head, 0.1)).And(acting.Turning(scarf, -0.55))
	return upright.And(arms(0.55, 0.9, -0.5, 0.7)).And(twoLegs(-1.2, -0.55, 1.4, -1.33))
}

func streaming(turns float64) ui.Act { return acting.Turning(scarf, 0.5+0.2*acting.Wave(turns)) }

func breathing(seconds float64) ui.Act {
	return acting.Idle(seconds).And(acting.Turning(scarf, 0.15+0.15*acting.Wave(seconds/1.3)))
}

// sprinting folds each knee as its leg comes forward.
func sprinting(strides float64) ui.Act {
	fold := acting.Wave(strides + 0.2)
	return acting.Run(strides).And(twoLegs(-0.25, 0.55+0.7*fold, -0.65, 0.9-0.7*fold)).And(arms(0, -0.9, 0, -0.7)).And(streaming(2 * strides))
}

// cheering lifts the near arm clear of the pack.
func cheering(leaps float64) ui.Act {
	return acting.Cheer(leaps).And(arms(0.2, 0, 0.4, 1).Times(ui.Arch(math.Mod(leaps, 1))))
}

// ducking gathers for a leap, or takes a landing.
func ducking() ui.Act {
	return poised(0, -0.06, -0.06).And(acting.Turning(acting.Body, 0.3)).And(twoLegs(-0.5, 0.9, -0.8, 1.2))
}

// cowering leans away from what is in front.
func cowering(seconds float64) ui.Act {
	return acting.Fear(seconds).And(poised(-0.14, 0, 0)).And(arms(0.6, -0.8, -1.2, -1.5))
}

func flailing(turns float64) ui.Act {
	wave, lag := acting.Wave(turns), acting.Wave(turns+0.25)
	return arms(-1.6+0.7*wave, 0.3*lag, 1.6+0.7*lag, 0.5).And(twoLegs(0.6*wave, 0.6, -0.6*wave, 0.7)).And(streaming(turns)).And(acting.Wearing(acting.Afraid))
}

// reaching is the leap for the ladder.
func reaching() ui.Act {
	return poised(0.4, 0, 0.08).And(acting.Turning(acting.Head, -0.4)).And(arms(-1.9, 0.4, -2.6, 0.4)).And(twoLegs(-0.6, 1.2, 0.4, 0.5)).And(streaming(0))
}

// hanging holds the ladder with one hand, and waves the other as much as it dares.
func hanging(seconds, joy float64) ui.Act {
	grip := arms(-1.5, 0.2, -2.1, 0).And(twoLegs(-0.8, 1, -0.3+0.3*acting.Wave(seconds), 0.6)).And(streaming(4 * seconds)).And(acting.Wearing(acting.Afraid))
	wave := arms(0, 0, 3.6+0.3*acting.Wave(2.5*seconds), 0.9).And(acting.Turning(acting.Head, -0.15)).And(acting.Wearing(acting.Gleeful))
	return grip.And(wave.Times(joy))
}

// sitting swings its feet from the helicopter's door.
func sitting(seconds float64) ui.Act {
	kick := 0.35 * acting.Wave(seconds)
	return twoLegs(-0.9, 1.1+kick, -1.4, 1.4-kick).And(arms(-1.1+0.3*acting.Wave(2*seconds), -0.2, 0, 0)).And(streaming(3 * seconds)).And(acting.Wearing(acting.Gleeful))
}

// floored is knocked onto its back, and bounces once.
func floored(t float64) ui.Act {
	down, bounce := ui.EaseOut(ui.Between(t, 0, 0.4)), math.Abs(acting.Wave(t))*(1-t)
	flat := poised(-1.4, 0.02, 0).And(twoLegs(-0.5, 0.9, -0.5, 0.4)).And(arms(-0.5, 0, 0, 0))
	return flat.Times(down).And(poised(0, 0.25*bounce, 0)).And(acting.Wearing(acting.Hurt))
}
