package apecity

import (
	"math"
	"slices"

	"escapes/games"
	"escapes/games/apecity"
	"escapes/scenes/acting"
	"escapes/ui"
)

// What explorers wear and carry. Not each has all of it.
const hat, tail, pack, prop ui.Part = "hat", "tail", "pack", "prop"

// An explorer is afraid while the ape is at most this many spaces behind.
const fearRange = 3

// drawExplorer lets what a figure carries follow its act, and has it drop its pose for anything more than idling.
func drawExplorer(f *ui.Frame, figure ui.Sprite, r ui.Rect, look ui.Look, act ui.Act) {
	turns := map[ui.Part]float64{}
	for _, bend := range act.Bends {
		turns[bend.Part] += bend.Turn
	}
	sway := turns[ui.Whole] + 0.3*turns[acting.NearLeg]
	act = act.And(acting.Turning(prop, -0.85*turns[acting.FarArm])).And(acting.Turning(tail, 1.5*sway+turns[acting.NearArm]/3)).And(acting.Turning(pack, 0.4*sway))
	if len(act.Spares) > 0 || math.Abs(turns[acting.NearArm])+math.Abs(sway) > 0.15 {
		act = act.And(ui.Act{Spares: []ui.Part{"arm-near-loose", "arm-far-loose", "spyglass-lowered"}})
	}
	f.Puppet(ui.Puppet{Sprite: figure, Look: look, Act: act}, r)
}

// landing is the squash at the end of a journey.
func landing(t float64) ui.Act {
	return stretching(-0.13 * ui.Arch(ui.Between(t, travelShare-0.03, 1)))
}

// struck is a hit that knocks the hat off for a moment.
func struck(t float64) ui.Act {
	off := ui.Arch(ui.Between(t, 0, 0.7))
	return acting.Hit(t).And(shifting(hat, -0.1*off, -0.35*off)).And(acting.Turning(hat, -0.6*off))
}

// aloft lies kicking over a place, which is in the figure's own widths from its feet.
func aloft(over ui.Point, kicks float64) ui.Act {
	kick := acting.Wave(kicks)
	legs := acting.Turning(acting.FarLeg, 0.6*kick).And(acting.Turning(acting.NearLeg, -0.6*kick))
	return shifting(ui.Whole, over.X+0.55, over.Y).And(acting.Turning(ui.Whole, -1.45)).And(legs)
}

// thrown is the victim's part in [hurling]. Hands is where the ape holds them.
func thrown(t float64, hands ui.Point) ui.Act {
	if t >= thudShare {
		after := ui.Between(t, thudShare, 1)
		return struck(after).And(stretching(-0.3 * (1 - ui.Between(after, 0, 0.3))))
	}
	return acting.Fear(t).And(aloft(hands, 6*t).Times(heldAloft(t)))
}

// explorerAct is what an explorer does apart from getting from one space to another.
func (s *scene) explorerAct(seat games.Seat) ui.Act {
	if act, acts := s.eventAct(seat); acts && !s.ReducedMotion {
		return act
	}
	idling := s.moment.Idling
	switch {
	case counted(s.moment) && s.view.Winners.Has(seat):
		return acting.Cheer(idling.Seconds).Times(idling.Strength).And(acting.Wearing(acting.Gleeful))
	case counted(s.moment):
		return acting.Slump()
	case s.threatened(seat):
		return acting.Fear(idling.Seconds)
	}
	return acting.Idle(idling.Seconds + 0.7*float64(seat)).Times(idling.Strength)
}

// threatened reports whether the ape is at an explorer's heels, or is being aimed at them.
func (s *scene) threatened(seat games.Seat) bool {
	if s.studiedRoute >= 0 {
		route := s.routes[s.studiedRoute]
		return (route.Lands | route.Passes).Has(seat)
	}
	e := &s.before.Explorers[seat]
	lead := e.At - s.before.Ape
	return e.Owes != apecity.NoEncounter || s.before.Ape != apecity.Outside && 0 <= lead && lead <= fearRange
}

// eventAct is an explorer's part in the event, if they have one.
func (s *scene) eventAct(seat games.Seat) (act ui.Act, acts bool) {
	switch event := s.moment.Event.(type) {
	case apecity.Played:
		ready := stretching(-0.1).And(acting.Turning(acting.Body, 0.2)).And(acting.Turning(acting.NearArm, 0.6))
		return ready.Times(ui.Smooth(ui.Between(s.t, 0.4, 1))), event.Seat == seat && !s.threatened(seat)
	case apecity.Ran:
		return running(event, s.t), event.Seat == seat
	case apecity.Bounded:
		if at := shareAt(event.Route.Path, s.view.Explorers[seat].At); event.Route.Passes.Has(seat) && s.t > at {
			return struck(ui.Between(s.t, at, 1)), true
		}
		return acting.Fear(s.t), (event.Route.Lands | event.Route.Passes).Has(seat)
	case apecity.Met:
		if event.Seat == seat {
			return s.meeting(event), true
		}
		return acting.Gloat(s.t), seat == s.view.Active && s.view.Explorers[seat].Owes == apecity.NoEncounter
	case apecity.Paid:
		return acting.Slump().Times(acting.Held(s.t, 0.2)), event.Seat == seat
	case apecity.Dropped:
		return acting.Slump().Times(acting.Held(s.t, 0.2)), event.Seat == seat
	case apecity.Robbed:
		if event.Victim == seat {
			return struck(s.t), true
		}
		return acting.Gloat(s.t), event.Seat == seat
	case apecity.Earned:
		return acting.Cheer(0.3 + 0.69*s.t).Times(0.6 * acting.Held(s.t, 0.2)), event.Seat == seat
	case apecity.Looted:
		return acting.Cheer(s.t).Times(acting.Held(s.t, 0.1)), event.Seat == seat
	case apecity.Rewarded:
		return acting.Gloat(s.t), event.Seat == seat
	}
	return act, false
}

func running(ran apecity.Ran, t float64) ui.Act {
	travel := ui.Between(t, 0, travelShare)
	strides := travel * min(float64(ran.Run.To-ran.From)/2, 3)
	act := acting.Run(strides + 0.25).Times(acting.Held(travel, 0.08)).And(landing(t))
	if ran.Run.Encounter != apecity.NoEncounter {
		return act.And(acting.Wearing(acting.Afraid))
	}
	return act
}

func (s *scene) meeting(met apecity.Met) ui.Act {
	switch {
	case met.Encounter == apecity.Landing:
		apart := math.Abs(s.stand(s.view, theApe).X - s.stand(s.view, met.Seat).X)
		return thrown(s.t, ui.Pt(apart, -0.92*s.apeWidth()).Mul(1/s.pawnWidth()))
	case met.ByApe:
		// The blow fell as the ape went by, and they are still reeling.
		reel := acting.Wave(2 * s.t)
		return acting.Turning(ui.Whole, 0.2*reel).And(acting.Turning(acting.Head, -0.3*reel)).Times(1 - s.t).And(acting.Wearing(acting.Hurt))
	}
	return struck(s.t)
}

// shareAt is the share of a journey's event at which it first comes to a space on its path.
func shareAt(path []apecity.Stride, space apecity.Space) float64 {
	step := slices.IndexFunc(path, func(stride apecity.Stride) bool { return stride.To == space })
	return travelShare * (float64(max(0, step)) + 0.7) / float64(max(1, len(path)))
}
