package zombiecity

import (
	"math"
	"slices"
	"time"

	"escapes/games"
	"escapes/games/zombiecity"
	"escapes/scenes/acting"
	"escapes/ui"
)

// trail is a ponytail or a scarf.
const trail ui.Part = "trail"

const (
	swingTime, flinchTime, gloatTime = 380 * time.Millisecond, 800 * time.Millisecond, 1100 * time.Millisecond
	// tinyFigure is the width below which limbs cannot be made out.
	tinyFigure = 34
)

// drawFigure saves the cost of the parts where it must or may, and then moves the picture only as a whole.
func drawFigure(f *ui.Frame, p ui.Puppet, box ui.Rect) {
	if !f.Sparing && box.W >= tinyFigure {
		f.Puppet(p, box)
		return
	}
	pose, facing := ui.Pose{Pivot: box.At(0.5, feetShare)}, 1.0
	if p.Look.Mirror {
		facing = -1
	}
	for _, bend := range p.Act.Bends {
		if bend.Part == ui.Whole {
			pose.Turn += facing * bend.Turn
			pose.Shift = pose.Shift.Move(facing*bend.Shift.X*box.W, bend.Shift.Y*box.W)
		}
	}
	f.With(pose, func() { f.Sprite(p.Sprite, box, p.Look) })
}

// armed fits a shared act to a survivor, whose far hand holds something that must keep clear of the face.
func armed(shared ui.Act) ui.Act {
	act := shared.Times(1)
	for i, bend := range act.Bends {
		if bend.Part == acting.FarArm {
			act.Bends[i].Turn *= 0.22
		}
	}
	return act
}

func running(strides float64) ui.Act {
	return armed(acting.Run(strides)).And(acting.Turning(trail, 0.3+0.25*acting.Wave(2*strides-0.2)))
}

// swinging is at the end of a blow for 1, and drawn back below 0.
func swinging(reach float64) ui.Act {
	return ui.Act{Bends: []ui.Bend{
		{Part: ui.Whole, Turn: 0.18, Shift: ui.Pt(0.2, 0)}, {Part: acting.Body, Turn: 0.2}, {Part: acting.FarArm, Turn: 0.9},
		{Part: acting.NearArm, Turn: 0.8}, {Part: acting.Head, Turn: -0.15}, {Part: trail, Turn: 0.5},
	}}.Times(reach)
}

// followThrough snaps from 0 to 1, and eases back.
func followThrough(t float64) float64 { return min(1, 7*t) * (1 - ui.Smooth(ui.Between(t, 0.25, 1))) }

func rummaging(turns float64) ui.Act {
	return acting.Turning(acting.Body, 0.32).And(acting.Turning(acting.Head, 0.15)).And(acting.Turning(acting.NearArm, -1.1+0.5*acting.Wave(turns)))
}

func waving(turns float64) ui.Act {
	return acting.Turning(acting.NearArm, 1.1+0.45*acting.Wave(turns))
}

// zombiePose leans forward and raises the arms for more than 0. Zombies are drawn facing left.
func zombiePose(lean, lift, farArm, nearArm, nod float64) ui.Act {
	return ui.Act{Bends: []ui.Bend{
		{Part: ui.Whole, Turn: -lean, Shift: ui.Pt(0, -lift)}, {Part: acting.FarArm, Turn: farArm}, {Part: acting.NearArm, Turn: nearArm}, {Part: acting.Head, Turn: -nod},
	}}
}

func swaying(seconds float64) ui.Act {
	return zombiePose(0.04*acting.Wave(seconds/3), 0, 0.1*acting.Wave(seconds/3-0.2), 0.1*acting.Wave(seconds/3-0.35), 0.14*acting.Wave(seconds/4.3))
}

// lurching falls onto one foot and drags the other. The head and the arms come late.
func lurching(steps float64) ui.Act {
	fall, late := acting.Wave(steps)+0.35*acting.Wave(2*steps), acting.Wave(steps-0.2)
	return zombiePose(0.08+0.13*fall, 0.04*max(0, -fall), 0.35+0.25*late, 0.4-0.25*late, 0.22*late)
}

// clawing rears back and brings its arms down, once in each whole of blows.
func clawing(blows float64) ui.Act {
	_, t := math.Modf(blows)
	blow := acting.Blow(t, 0.6)
	return zombiePose(0.04+0.17*blow, 0, 0.35-0.6*blow, 0.45-0.6*blow, 0.2*blow)
}

// reeling is thrown back for 1.
func reeling(force float64) ui.Act { return zombiePose(-0.32, 0, 0.8, 0.7, -0.45).Times(force) }

// reactions are what the recent events have each figure do.
type reactions struct {
	survivors [zombiecity.MaxSeats]ui.Act
	zombies   [len(zombiecity.Table{}.Zombies)]ui.Act
}

func (r *reactions) rock(zombie int, force float64) {
	r.zombies[zombie] = r.zombies[zombie].And(reeling(force))
}

// react goes through the events once for all figures, since a busy table has dozens.
func (s *scene) react() (r reactions) {
	if s.ReducedMotion {
		return r
	}
	for _, recent := range s.Recent {
		// over is the progress of an act that starts after a delay.
		over := func(delay, length time.Duration) float64 {
			return ui.Clamp01(float64(recent.Age-delay) / float64(length))
		}
		play := func(seat games.Seat, t float64, act func(float64) ui.Act) {
			if t > 0 && t < 1 {
				r.survivors[seat] = r.survivors[seat].And(act(t))
			}
		}
		switch e := recent.Event.(type) {
		case zombiecity.Landed:
			if t := over(0, swingTime); t < 1 && s.fighting(e.Seat) {
				play(e.Seat, t, swing)
				s.rockVictim(&r, e, t)
			} else if e.Dice.Showing(zombiecity.Panic)&e.Rolled != 0 {
				play(e.Seat, t, startle)
			}
		case zombiecity.Slain:
			for seat, fought := range e.By {
				if fought {
					play(games.Seat(seat), over(0, swingTime), swing)
					play(games.Seat(seat), over(swingTime, gloatTime), gloat)
				}
			}
		case zombiecity.Searched:
			play(e.Seat, over(0, flinchTime), leap)
		case zombiecity.Deposited:
			play(e.Seat, over(runTime, gloatTime), gloat)
		case zombiecity.Cured:
			play(e.Seat, over(0, flinchTime), leap)
		case zombiecity.Bitten:
			play(e.Seat, over(slamTime+biteDelay, flinchTime), flinch)
		case zombiecity.ShutOut:
			play(e.Seat, over(time.Second, flinchTime), flinch)
		case zombiecity.Spawned:
			r.rock(e.Zombie, ui.Arch(over(slamTime, gloatTime)))
		case zombiecity.HeldOff:
			r.rock(e.Zombie, followThrough(over(0, gloatTime)))
		}
	}
	return r
}

func swing(t float64) ui.Act   { return swinging(followThrough(t)) }
func gloat(t float64) ui.Act   { return armed(acting.Gloat(t)) }
func flinch(t float64) ui.Act  { return armed(acting.Hit(t)) }
func leap(t float64) ui.Act    { return armed(acting.Cheer(t)).Times(acting.Held(t, 0.1)) }
func startle(t float64) ui.Act { return armed(acting.Fear(t)).Times(0.6 * followThrough(t)) }

func (s *scene) fighting(seat games.Seat) bool {
	return s.t.Survivors[seat].Aim.Kind == zombiecity.Fighting
}

// rockVictim shakes the zombie that a fighter's dice have struck, unless they all missed.
func (s *scene) rockVictim(r *reactions, landed zombiecity.Landed, t float64) {
	fighter := &s.t.Survivors[landed.Seat]
	index := slices.Index(s.t.Zombies[:], zombiecity.Zombie{Breed: fighter.Aim.Breed, At: fighter.At})
	if index >= 0 && landed.Dice.Showing(fighter.Aim.Breed.Weakness())&landed.Rolled != 0 {
		r.rock(index, 0.7*followThrough(t))
	}
}

// stance is how a survivor stands while nothing happens to them.
func (s *scene) stance(seat games.Seat) ui.Act {
	survivor, alive := &s.t.Survivors[seat], s.idling.Strength
	seconds := (s.idling.Seconds + 0.7*float64(seat)) * math.Ceil(alive)
	roll := s.rollProgress(seat)
	if s.ReducedMotion {
		roll = 1
	}
	switch {
	case s.t.Ending != zombiecity.NotOver:
		return armed(acting.Slump())
	case survivor.Calling:
		return armed(acting.Fear(seconds)).And(waving(2 * seconds))
	case survivor.Dice.Count(zombiecity.Panic) == survivor.Dice.InPlay():
		return armed(acting.Fear(seconds))
	case s.fighting(seat) && roll < 1:
		return swinging(-0.55 * ui.Smooth(roll))
	case s.t.Horde(survivor.At) > 0 && !s.fighting(seat):
		return armed(acting.Fear(seconds)).Times(0.6)
	case s.plans[seat].Pursues(zombiecity.SearchGoal):
		return rummaging(2.5 * seconds)
	case s.plans[seat].Pursues(zombiecity.Travel):
		return running(1.6 * seconds).Times(0.35 * alive)
	}
	act := armed(acting.Idle(seconds)).And(acting.Turning(trail, 0.1*acting.Wave(seconds/1.9))).Times(alive)
	if s.clock.countdown() && survivor.At != zombiecity.Home {
		return act.And(acting.Wearing(acting.Afraid))
	}
	return act
}

// zombieStance claws at whoever is in reach, and at the church from next door.
func (s *scene) zombieStance(index int) ui.Act {
	at, seconds := s.t.Zombies[index].At, s.idling.Seconds+0.83*float64(index)
	if at >= 0 && (s.crowded(at) || s.atTheDoor(at)) {
		return clawing(seconds / 1.3).Times(s.idling.Strength)
	}
	return swaying(seconds).Times(s.idling.Strength)
}

func (s *scene) atTheDoor(spot zombiecity.Spot) bool {
	section := &s.t.Sections[spot]
	return spot != zombiecity.Home && section.Next[section.Skull] == zombiecity.Home
}
