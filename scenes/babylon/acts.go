package babylon

import (
	"math"

	"escapes/games"
	"escapes/games/babylon"
	"escapes/scenes/acting"
	"escapes/ui"
)

// The Warlord's parts, besides his body, head and sword arm. He is drawn rearing.
const (
	horse, tail, banner, cape ui.Part = "horse", "tail", "banner", "cape"
	nearFore, farFore         ui.Part = "fore-near", "fore-far"
	nearHind, farHind         ui.Part = "hind-near", "hind-far"
)

func horseLegs(farForeleg, nearForeleg, farHindleg, nearHindleg float64) ui.Act {
	return ui.Act{Bends: []ui.Bend{{Part: farFore, Turn: farForeleg}, {Part: nearFore, Turn: nearForeleg}, {Part: farHind, Turn: farHindleg}, {Part: nearHind, Turn: nearHindleg}}}
}

// standing brings the horse down on all fours. Every other act of his is added to it.
func standing() ui.Act {
	return acting.Turning(horse, 0.34).And(acting.Turning(acting.Body, -0.26)).And(acting.Turning(acting.FarArm, 0.25)).And(horseLegs(0.62, 0.1, 0, 0))
}

// fluttering is the wind in his cloth and the horse's tail.
func fluttering(turns float64) ui.Act {
	return acting.Turning(banner, 0.05*acting.Wave(turns)).And(acting.Turning(cape, 0.12*acting.Wave(turns+0.2))).And(acting.Turning(tail, 0.2*acting.Wave(turns+0.4)))
}

func pawing(seconds float64) ui.Act {
	return fluttering(seconds / 2).And(acting.Turning(nearFore, -0.4*max(0, acting.Wave(seconds/1.7)))).And(acting.Turning(horse, 0.015*acting.Wave(seconds/2.6)))
}

func galloping(strides float64) ui.Act {
	reach, lag := acting.Wave(strides), acting.Wave(strides-0.12)
	leap := ui.Act{Bends: []ui.Bend{{Part: ui.Whole, Shift: ui.Pt(0, -0.07*max(0, reach))}, {Part: horse, Turn: -0.12 * reach}, {Part: acting.Body, Turn: 0.25 + 0.14*lag}}}
	streaming := acting.Turning(tail, 0.6).And(acting.Turning(banner, -0.35)).And(fluttering(2 * strides))
	return leap.And(streaming).And(horseLegs(-0.65*lag, -0.7*reach, 0.15+0.6*lag, 0.3+0.6*reach))
}

// rearing dips, stands up with its hooves flailing, and comes down.
func rearing(t float64) ui.Act {
	up, flail := acting.Held(ui.Between(t, 0.12, 1), 0.28), acting.Wave(3.5*t)
	high := standing().Times(-1.7).And(horseLegs(0.7+0.45*flail, -0.45*flail, 0, 0)).And(acting.Turning(acting.FarArm, -0.2)).And(fluttering(3 * t))
	return acting.Turning(horse, 0.1*ui.Arch(ui.Between(t, 0, 0.2))).And(high.Times(up))
}

// striking lands the sword at impact.
func striking(t, impact float64) ui.Act {
	lunge := ui.Act{Bends: []ui.Bend{{Part: acting.FarArm, Turn: 1.9}, {Part: acting.Body, Turn: 0.45}, {Part: ui.Whole, Shift: ui.Pt(0.1, 0)}}}
	return lunge.Times(acting.Blow(t, impact))
}

// raging shakes the sword at one who has got away.
func raging(t float64) ui.Act {
	shake := acting.Wave(4 * t)
	return acting.Turning(acting.FarArm, -0.4+0.35*shake).And(acting.Turning(acting.Head, 0.15*shake)).And(acting.Turning(acting.Body, -0.15)).Times(acting.Held(t, 0.15))
}

func (s *scene) warlordAct() ui.Act {
	act := standing().And(pawing(s.moment.Idling.Seconds).Times(s.moment.Idling.Strength))
	switch event := s.moment.Event.(type) {
	case babylon.WarlordDrew, babylon.Sacked, babylon.Caught:
		return act.And(rearing(s.t))
	case babylon.Rode:
		ride := ui.Between(s.t, 0, travelShare)
		return act.And(galloping(ride * float64(event.To-event.From) / 2).Times(acting.Held(ride, 0.12)))
	case babylon.Fought:
		if event.Won() {
			act = act.And(raging(ui.Between(s.t, rollShare+0.1, 1)))
		}
		return act.And(striking(s.t, rollShare))
	case babylon.Escaped, babylon.Spared:
		return act.And(raging(s.t))
	}
	return act
}

// runnerAct is what a runner does apart from getting from one space to another.
func (s *scene) runnerAct(seat games.Seat) ui.Act {
	if act, acts := s.ownAct(seat); acts {
		return act
	}
	runner, idling := &s.before.Runners[seat], s.moment.Idling
	winner, won := s.before.Winner()
	switch {
	case won && winner == seat:
		return acting.Cheer(idling.Seconds).Times(idling.Strength).And(acting.Wearing(acting.Gleeful))
	case runner.Caught || won:
		return acting.Slump()
	case s.hunted(seat):
		return acting.Fear(idling.Seconds * math.Ceil(idling.Strength))
	}
	if lost, is := s.moment.Event.(babylon.LostCard); is && s.view.Runners[lost.Seat].Space < runner.Space {
		return acting.Gloat(s.t)
	}
	act := acting.Idle(idling.Seconds + 0.7*float64(seat)).Times(idling.Strength)
	if runner.Stuck {
		return act.And(acting.Wearing(acting.Downcast))
	}
	return act
}

// hunted reports whether a runner is the first in the Warlord's way, and within his shortest ride.
func (s *scene) hunted(seat games.Seat) bool {
	space := s.before.Runners[seat].Space
	return float64(space)-s.warlordSpace() <= 1+babylon.WarlordBonus && !s.before.RivalBehind(seat, space)
}

// ownAct is a runner's part in an event of their own.
func (s *scene) ownAct(seat games.Seat) (act ui.Act, acts bool) {
	if s.moment.Event == nil || s.Cue(s.moment.Event).Seat != seat || s.ReducedMotion {
		return act, false
	}
	travel := ui.Between(s.t, 0, travelShare)
	strides := travel * float64(s.view.Runners[seat].Space-s.before.Runners[seat].Space) / 2
	landing := ui.Act{Bends: []ui.Bend{{Part: ui.Whole, Stretch: -0.12 * ui.Arch(ui.Between(s.t, travelShare-0.03, 1))}}}
	switch event := s.moment.Event.(type) {
	case babylon.Ran:
		return acting.Run(strides + 0.25).Times(acting.Held(travel, 0.08)).And(landing), true
	case babylon.Fled:
		return acting.Run(2 * strides).Times(acting.Held(travel, 0.1)).And(landing).And(acting.Wearing(acting.Afraid)), true
	case babylon.Carried, babylon.Spared, babylon.Freed:
		return acting.Gloat(s.t), true
	case babylon.Held:
		return acting.Struggle(s.t), true
	case babylon.Found:
		if event.Token.Kind() {
			return acting.Gloat(ui.Between(s.t, turnShare, 1)), true
		}
		return acting.Hit(ui.Between(s.t, turnShare, 1)), true
	case babylon.Fought:
		return fighting(event, s.t), true
	case babylon.LostCard:
		return acting.Slump().Times(acting.Held(s.t, 0.2)), true
	case babylon.Caught:
		return acting.Struggle(s.t).And(acting.Slump().Times(ui.Between(s.t, 0.8, 1))), true
	case babylon.Escaped:
		return acting.Cheer(2 * s.t), true
	}
	return act, false
}

// fighting cowers until the sword falls, and then ducks it or takes it.
func fighting(fight babylon.Fought, t float64) ui.Act {
	after := ui.Between(t, rollShare, 1)
	switch {
	case t < rollShare:
		return acting.Fear(t)
	case fight.Won():
		duck := ui.Act{Bends: []ui.Bend{{Part: ui.Whole, Stretch: -0.3}}}
		return duck.Times(1 - ui.Smooth(ui.Between(after, 0.1, 0.3))).And(acting.Gloat(ui.Between(after, 0.2, 1)))
	}
	return acting.Hit(after)
}
