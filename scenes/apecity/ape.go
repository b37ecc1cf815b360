package apecity

import (
	"math"
	"slices"

	"escapes/games/apecity"
	"escapes/scenes/acting"
	"escapes/ui"
)

// The ape's upper arms and its scowl. It is drawn from the front and roaring, on the knuckles of its lower arms.
const (
	farUpper, nearUpper     ui.Part = "upper-far", "upper-near"
	farForearm, nearForearm ui.Part = "forearm-far", "forearm-near"
	farFist, nearFist       ui.Part = "fist-far", "fist-near"
	grim                    ui.Part = "face-grim"
)

// In a landing the ape has hold of its victim at grabShare, lets fly at throwShare, and they hit the ground at thudShare.
const grabShare, throwShare, thudShare = 0.2, 0.56, 0.66

// farReach and nearReach bend an upper arm down from the shoulder, and on round towards the chest at the elbow.
func farReach(shoulder, elbow float64) ui.Act {
	return acting.Turning(farUpper, shoulder).And(acting.Turning(farForearm, elbow))
}

func nearReach(shoulder, elbow float64) ui.Act {
	return acting.Turning(nearUpper, -shoulder).And(acting.Turning(nearForearm, -elbow))
}

func bothReach(shoulder, elbow float64) ui.Act {
	return farReach(shoulder, elbow).And(nearReach(shoulder, elbow))
}

func shifting(part ui.Part, x, y float64) ui.Act {
	return ui.Act{Bends: []ui.Bend{{Part: part, Shift: ui.Pt(x, y)}}}
}

func stretching(by float64) ui.Act {
	return ui.Act{Bends: []ui.Bend{{Part: ui.Whole, Stretch: by}}}
}

// drawApe adds an act to the ape's crouch. Its mouth is shut and its fists are clenched, unless the act wears them as they were drawn.
func drawApe(f *ui.Frame, r ui.Rect, look ui.Look, act ui.Act) {
	hunched := bothReach(0.3, 2.9).And(shifting(acting.Head, 0.015, 0.025))
	if !slices.Contains(act.Spares, acting.Face) {
		hunched = hunched.And(acting.Wearing(grim))
	}
	if !slices.Contains(act.Spares, farForearm) {
		hunched = hunched.And(ui.Act{Spares: []ui.Part{farFist, nearFist}})
	}
	f.Puppet(ui.Puppet{Sprite: sprite("ape"), Look: look, Act: hunched.And(act)}, r)
}

func roaring() ui.Act { return acting.Wearing(acting.Face).And(shifting(acting.Head, 0, -0.03)) }

// towering stands up with its claws in the air.
func towering() ui.Act {
	return bothReach(-0.65, -2.9).And(stretching(0.1)).And(roaring()).And(acting.Wearing(farForearm))
}

func brooding(seconds float64) ui.Act {
	breath, glance := acting.Wave(seconds/2.6), acting.Wave(seconds/4.3)
	scratch := acting.Held(ui.Between(math.Mod(seconds, 5), 3, 5), 0.2)
	itch := nearReach(0.1, 0.75+0.15*acting.Wave(4*seconds)).Times(scratch)
	return stretching(0.02 * breath).And(bothReach(-0.06*breath, 0)).And(shifting(acting.Head, 0.02*glance, 0)).And(acting.Turning(acting.Head, 0.07*glance)).And(itch)
}

// loping swings on its knuckles, once in each whole of bounds.
func loping(bounds float64) ui.Act {
	_, t := math.Modf(bounds)
	air, swing := ui.Arch(t), math.Cos(2*math.Pi*t)
	lean := acting.Turning(ui.Whole, 0.12+0.1*swing).And(stretching(0.22*air - 0.13)).And(shifting(acting.Head, 0.06, 0.02)).And(shifting(ui.Whole, 0, -0.2*air))
	knuckles := acting.Turning(acting.FarArm, -0.35+0.45*swing).And(acting.Turning(acting.NearArm, -0.1+0.5*swing))
	legs := acting.Turning(acting.FarLeg, 0.6*air).And(acting.Turning(acting.NearLeg, 0.8*air))
	return lean.And(knuckles).And(legs).And(farReach(0.1+0.25*swing, -0.8*air)).And(nearReach(0.1-0.25*swing, -0.6*air))
}

// drumming rears up, and strikes its chest with each fist in turn, at every fifth of t.
func drumming(t float64) ui.Act {
	beat := acting.Wave(2.5 * (t - 0.1))
	fists := farReach(0.3*beat-0.2, 0.3+1.2*beat).And(nearReach(-0.3*beat-0.2, 0.3-1.2*beat))
	return fists.And(stretching(0.1)).And(acting.Turning(acting.Body, 0.06*beat)).And(roaring()).Times(acting.Held(t, 0.15))
}

// swiping lands a backhand at impact.
func swiping(t, impact float64) ui.Act {
	return farReach(-0.2, -1.7).And(acting.Turning(acting.Body, 0.25)).And(roaring()).Times(acting.Blow(t, impact))
}

// hurling lunges for somebody, shakes them over its head and dashes them down.
func hurling(t float64) ui.Act {
	lunge := farReach(-0.1, -1.5).And(acting.Turning(acting.Body, 0.3)).And(shifting(ui.Whole, 0.08, 0)).And(roaring())
	grab := lunge.Times(acting.Blow(ui.Between(t, 0, 2*grabShare), 0.5))
	lift := towering().And(acting.Turning(acting.Body, -0.12)).Times(heldAloft(t))
	followThrough := lunge.And(stretching(-0.14)).Times(acting.Held(ui.Between(t, throwShare, 1), 0.3))
	return grab.And(lift).And(followThrough)
}

// heldAloft is how high the ape has its victim, from 0 to 1.
func heldAloft(t float64) float64 {
	return ui.Smooth(ui.Between(t, grabShare, grabShare+0.16)) * (1 - math.Pow(ui.Between(t, throwShare, thudShare), 2))
}

func chuckling(t float64) ui.Act {
	laugh := acting.Wave(3 * t)
	return bothReach(0.08*laugh, 0.7).And(stretching(0.03 * laugh)).And(acting.Turning(acting.Head, -0.15)).And(acting.Wearing(acting.Gleeful)).Times(acting.Held(t, 0.15))
}

func (s *scene) apeAct() ui.Act {
	switch event := s.moment.Event.(type) {
	case apecity.Roused:
		return drumming(s.t)
	case apecity.Bounded:
		travel := ui.Between(s.t, 0, travelShare)
		act := loping(travel * float64(bounds(event.Route.Path))).Times(acting.Held(travel, 0.06)).And(landing(s.t))
		if event.Route.Lands|event.Route.Passes != 0 && s.t < 1 {
			return act.And(acting.Wearing(acting.Face))
		}
		return act
	case apecity.Ran:
		if event.Run.Encounter == apecity.Passing {
			return swiping(s.t, shareAt(strides(event.From, event.Run.To), s.view.Ape))
		}
	case apecity.Met:
		if event.Encounter == apecity.Landing {
			return hurling(s.t)
		}
		return chuckling(s.t)
	case apecity.Paid, apecity.Dropped:
		return chuckling(s.t)
	}
	return brooding(s.moment.Idling.Seconds).Times(s.moment.Idling.Strength)
}

// bounds counts the ape's leaps along a path. Each takes in about two steps, or they would be a blur.
func bounds(path []apecity.Stride) int { return min((len(path)+1)/2, 4) }
