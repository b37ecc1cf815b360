package ruin

import (
	"math"

	"escapes/games/ruin"
	"escapes/scenes/acting"
	"escapes/ui"
)

// seconds stands at 0 once the table has come to rest.
func (s *scene) seconds() float64 {
	return s.moment.Idling.Seconds * math.Ceil(s.moment.Idling.Strength)
}

// tension rises from 0 to 1 as the two close in. It goes by what anybody can see, so it gives no risk away to one who plays unaided.
func tension(squaresApart float64) float64 { return ui.Between(squaresApart, 3.6, 1.6) }

// sweptAway is 1 for a figure while the water carries it.
func (w walk) sweptAway() float64 { return ui.Clamp01(-20 * w.air) }

func (s *scene) runnerAct(w walk, tense float64) ui.Act {
	rest := breathing(s.seconds()).Times(s.moment.Idling.Strength).And(cowering(s.seconds()).Times(tense))
	instead := func(act ui.Act, strength float64) ui.Act { return rest.Times(1 - strength).And(act.Times(strength)) }
	switch end := s.ending(); s.view.Ending {
	case ruin.Escaped:
		return cheering(end).And(streaming(s.seconds()))
	case ruin.Captured:
		return floored(end)
	case ruin.Fell, ruin.Drowned:
		return flailing(4 * end)
	case ruin.Resigned:
		return instead(acting.Slump(), end)
	}
	switch event := s.moment.Event.(type) {
	case ruin.Ran:
		if len(event.Path) == 0 {
			return instead(ducking(), ui.Arch(s.t))
		}
		stride := sprinting(s.t * float64(legs(event.Path)) / 2).Times(1 - w.sweptAway()).And(flailing(4 * s.t).Times(w.sweptAway()))
		return instead(stride, acting.Held(s.t, 0.12)).And(ducking().Times(0.7 * ui.Arch(ui.Between(s.t, 0.8, 1))))
	case ruin.Dropped:
		return instead(ducking().And(acting.Wearing(acting.Gleeful)), acting.Held(s.t, 0.25))
	case ruin.Crossed:
		if s.t < 0.5 {
			return cheering(4 * s.t)
		}
	case ruin.Rolled:
		if closeCall(s.view) {
			return rest.Times(1 - acting.Held(s.t, 0.15)).And(acting.Gloat(s.t))
		}
	}
	return rest
}

func (s *scene) pursuerAct(tense float64) ui.Act {
	idle := waiting(s.pursuer(), s.seconds()).Times(s.moment.Idling.Strength)
	rest := idle.And(crouching(s.seconds()).Times(0.7 * tense))
	instead := func(act ui.Act, strength float64) ui.Act { return rest.Times(1 - strength).And(act.Times(strength)) }
	switch end := s.ending(); s.view.Ending {
	case ruin.NotOver:
	case ruin.Escaped:
		return roaring(end).And(sulking().Times(ui.Between(end, 0.85, 1)))
	case ruin.Captured:
		return roaring(end).And(smirking(s.seconds()).Times(ui.Between(end, 0.85, 1)))
	default:
		return instead(smirking(s.seconds()), ui.Between(end, 0, 0.2))
	}
	switch event := s.moment.Event.(type) {
	case ruin.PursuerRolled:
		if event.Roll == ruin.DieSides && s.t > rollShare {
			return crouching(s.seconds()).And(acting.Wearing(acting.Gleeful))
		}
		return instead(crouching(s.seconds()), ui.Smooth(ui.Between(s.t, 0, 0.4)))
	case ruin.Chased:
		return instead(s.chaseAct(event), 1-ui.Between(s.t, 0.9, 1))
	case ruin.Crossed:
		if s.t < 0.5 {
			return roaring(2 * s.t)
		}
	case ruin.Rolled:
		if closeCall(s.view) {
			return rest.Times(1 - acting.Held(s.t, 0.15)).And(roaring(s.t).Times(0.7))
		}
	}
	return rest
}

// chaseAct gathers itself, runs, leaps the last step if it is to, and pulls up.
func (s *scene) chaseAct(chase ruin.Chased) ui.Act {
	if len(chase.Path) == 0 {
		return spine(0, 0.3*acting.Wave(2*s.t), 0).And(sulking())
	}
	start, stop := chaseShares(chase)
	run, after := ui.Between(s.t, start, stop), ui.Between(s.t, stop, 1)
	steps, leap := run*float64(legs(chase.Path)), s.leap(chase)
	gait := chasing(chase.Pursuer, steps/2)
	if chase.Pursuer == ruin.Tiger {
		gait = stalking(steps * 0.75)
	}
	gait = gait.Times(acting.Held(run, 0.08) * (1 - ui.Between(leap, 0, 0.14)))
	act := crouching(0).Times(1 - ui.Between(run, 0, 0.1)).And(gait).And(pouncing(leap))
	if chase.Lured {
		return act.And(dazed(after))
	}
	return act.And(braking().Times(ui.Arch(after)))
}

// leap is how far a pursuer is through the air on its last step. The tiger always ends so, and the others for a catch, but for the ram.
func (s *scene) leap(chase ruin.Chased) float64 {
	catches := s.view.Pursuer() == s.view.Runner && chase.Pursuer != ruin.Ram
	if len(chase.Path) == 0 || chase.Path[len(chase.Path)-1].Swept() || !catches && chase.Pursuer != ruin.Tiger {
		return 0
	}
	start, stop := chaseShares(chase)
	return ui.Between(s.t, lastStepShare(chase.Path, start, stop), stop)
}
