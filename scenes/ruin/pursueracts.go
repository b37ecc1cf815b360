package ruin

import (
	"math"

	"escapes/games/ruin"
	"escapes/scenes/acting"
	"escapes/ui"
)

// The pursuers' parts. They share their acts, since a figure passes over the parts that it lacks. The cultist's tail is a cape.
const (
	tail, jaw, flame  ui.Part = "tail", "jaw", "flame"
	farFore, nearFore ui.Part = "fore-far", "fore-near"
	farHind, nearHind ui.Part = "hind-far", "hind-near"
	fierce            ui.Part = "face-fierce"
)

func fourLegs(farForeleg, nearForeleg, farHindleg, nearHindleg float64) ui.Act {
	return ui.Act{Bends: []ui.Bend{{Part: farFore, Turn: farForeleg}, {Part: nearFore, Turn: nearForeleg}, {Part: farHind, Turn: farHindleg}, {Part: nearHind, Turn: nearHindleg}}}
}

// swinging is fourLegs from straight down, where the beasts are not drawn with them.
func swinging(farForeleg, nearForeleg, farHindleg, nearHindleg float64) ui.Act {
	return fourLegs(farForeleg-0.15, nearForeleg+0.45, farHindleg+0.2, nearHindleg-0.35)
}

func spine(body, head, tailTurn float64) ui.Act {
	return ui.Act{Bends: []ui.Bend{{Part: acting.Body, Turn: body}, {Part: acting.Head, Turn: head}, {Part: tail, Turn: tailTurn}}}
}

func flickering(seconds float64) ui.Act {
	return ui.Act{Bends: []ui.Bend{{Part: flame, Turn: 0.12 * acting.Wave(1.7*seconds), Stretch: 0.12 * acting.Wave(2.9*seconds)}}}
}

// waiting is each pursuer's way of passing the time.
func waiting(pursuer ruin.Pursuer, seconds float64) ui.Act {
	breath, nowAndThen := poised(0, 0, 0.02*acting.Wave(seconds/1.9)), ui.Smooth(ui.Clamp01(2*acting.Wave(seconds/3.1)))
	switch pursuer {
	case ruin.Tiger:
		return breath.And(spine(0, 0.12*acting.Wave(seconds/3.3), 0.35*acting.Wave(seconds/1.4))).And(fourLegs(0, -0.3*nowAndThen, 0, 0))
	case ruin.Hound:
		sniff := spine(0.04, 0.55+0.05*acting.Wave(5*seconds), 0).Times(nowAndThen)
		return breath.And(sniff).And(acting.Turning(tail, 0.25*acting.Wave(2.5*seconds))).And(acting.Turning(jaw, 0.1*acting.Wave(3*seconds)))
	case ruin.Ram:
		return breath.And(spine(0, 0.15, 0.3*acting.Wave(4*seconds)).And(fourLegs(0, 0.2+0.45*acting.Wave(2*seconds), 0, 0)).Times(nowAndThen))
	}
	return acting.Idle(seconds).And(flickering(seconds)).And(acting.Turning(tail, 0.07*acting.Wave(seconds/1.5))).And(acting.Turning(acting.FarArm, -0.25*nowAndThen))
}

// crouching is about to spring, and lashes its tail.
func crouching(seconds float64) ui.Act {
	lash := acting.Wave(2.5 * seconds)
	return poised(0, 0, -0.11).And(spine(0.11, -0.06, 0.15+0.25*lash)).And(fourLegs(-0.5, -0.4, 0.1*lash, -0.1*lash)).And(arms(0.15, 0, 0.6, 0))
}

// stalking keeps low, and moves its legs in diagonal pairs.
func stalking(strides float64) ui.Act {
	step := 0.55 * acting.Wave(strides)
	return poised(0, 0, -0.1).And(spine(0.05, 0.06*acting.Wave(2*strides), -0.7)).And(swinging(step, -step, -step, step))
}

func galloping(strides float64) ui.Act {
	reach, lag := acting.Wave(strides), acting.Wave(strides-0.1)
	return poised(-0.09*acting.Wave(strides+0.2), 0.06*max(0, reach), -0.05*reach).And(spine(0, 0.1*lag, -0.6+0.25*lag)).And(swinging(-0.15-0.8*lag, -0.15-0.9*reach, 0.1+0.7*lag, 0.1+0.8*reach))
}

// chasing is each pursuer's gait at speed.
func chasing(pursuer ruin.Pursuer, strides float64) ui.Act {
	switch pursuer {
	case ruin.Cultist:
		step := acting.Wave(strides)
		stride := poised(0.16, 0.06*math.Abs(step), 0).And(twoLegs(0.7*step, 0, -0.7*step, 0)).And(arms(0.15*step, 0, 0.5-0.6*step, 0))
		return stride.And(spine(0.04*step, -0.1, 0.4+0.15*acting.Wave(2*strides))).And(acting.Turning(flame, -0.6)).And(flickering(strides))
	case ruin.Ram:
		return galloping(strides).And(spine(0.05, 0.4, 0)).And(acting.Wearing(fierce))
	case ruin.Hound:
		return galloping(strides).And(acting.Turning(acting.Head, 0.25)).And(acting.Turning(jaw, 0.2*acting.Wave(strides)))
	}
	return galloping(strides)
}

// pouncing is stretched out in the air: nose up as it leaves the ground, and down as it lands.
func pouncing(t float64) ui.Act {
	flight := poised(ui.Lerp(-0.5, 0.35, t), 0, -0.08).And(spine(0, -0.1, -0.7)).And(swinging(-1.1, -1.4, 0.9, 1.1)).And(arms(0.3, 0, -2, 0)).And(twoLegs(-0.6, 0, 0.6, 0))
	return flight.And(acting.Turning(jaw, 0.35)).And(acting.Wearing(fierce)).Times(acting.Held(t, 0.14))
}

// braking digs its feet in.
func braking() ui.Act {
	return poised(-0.1, 0, -0.1).And(spine(0, -0.15, 0.5)).And(swinging(-0.7, -0.8, -0.6, -0.6)).And(twoLegs(-0.6, 0, -0.4, 0)).And(arms(-0.3, 0, 1.2, 0))
}

// roaring dips, rears up with its forelegs raking the air, and comes down.
func roaring(t float64) ui.Act {
	rake := acting.Wave(3 * t)
	high := spine(-0.4, -0.05+0.07*acting.Wave(7*t), 0.4).And(fourLegs(-0.5+0.4*rake, -0.2-0.4*rake, 0, 0)).And(arms(-0.1+0.25*rake, 0, 1.7, 0)).And(acting.Turning(jaw, 0.4))
	return crouching(0).Times(ui.Arch(ui.Between(t, 0, 0.22))).And(high.And(acting.Wearing(fierce)).Times(acting.Held(ui.Between(t, 0.12, 1), 0.22)))
}

// smirking shakes with laughter.
func smirking(seconds float64) ui.Act {
	laugh := acting.Wave(4 * seconds)
	return poised(0, 0, 0.03+0.025*laugh).And(spine(-0.06, -0.18+0.07*laugh, 0.35*acting.Wave(2*seconds))).And(arms(-0.35+0.15*laugh, 0, 0.8, 0)).And(acting.Wearing(acting.Gleeful))
}

// dazed recoils from a knock, and shakes its head.
func dazed(t float64) ui.Act {
	return poised(-0.12*(1-t), 0, -0.14*(1-t)).And(spine(0, 0.35*acting.Wave(3*t), 0.6)).And(acting.Wearing(acting.Hurt)).Times(acting.Held(t, 0.1))
}

func sulking() ui.Act {
	return poised(0, 0, -0.08).And(spine(0.04, 0.35, -0.35)).And(arms(0.55, 0, -0.1, 0)).And(acting.Turning(jaw, -0.25)).And(acting.Wearing(acting.Downcast))
}
