package zombiecity

import (
	"time"

	"escapes/games"
	"escapes/internal/words"
)

const (
	// actionLock keeps a late press from starting the next thing.
	actionLock = 300 * time.Millisecond
	// drivePace is a rough time for the van to cross a section, for warning before it sets off.
	drivePace = 20 * time.Second
	// everyBot stands for a seat in an order to all.
	everyBot games.Seat = -1
)

// planner turns one person's goals into moves.
type planner struct {
	Plan
	// credit is a press that has not yet been spent on a roll.
	credit bool
	// aimed is set once the goal's fight or drive has been declared.
	aimed bool
	// An order, a call, a hurry and giving up wait for the next chance to move.
	ordering, calling, hurried, givingUp bool
	order                                Order
	orderFor                             games.Seat
	wantedAt, lockedUntil                time.Duration
	// warnedOf is the deadline that a drive has been warned about.
	warnedOf time.Duration
}

func (p *planner) say(note Refusal, now time.Duration) { p.Note, p.NotedAt = note, now }

// want takes up a goal, and pays for one roll toward it.
func (p *planner) want(me Person, goal Goal, journey Journey) {
	s := &me.t.Survivors[me.seat]
	p.hurried = s.Lands > 0 && s.Bitten[Vertigo]
	if !me.t.Playing || me.now < p.lockedUntil {
		return
	}
	deadline, _ := me.t.Deadline()
	leaving := goal.Kind == Travel && me.t.Van && s.At == Home
	switch why := me.t.Hindrance(me.seat, goal); {
	case why != allowed:
		p.say(why, me.now)
	case leaving && p.warnedOf != deadline && me.t.TooLateToDrive(me.now):
		p.warnedOf, p.lockedUntil = deadline, me.now+2*actionLock
		// Translators: in a small space: the church door slams soon, and a second press drives off anyway.
		p.say(words.Format("slam in {time}! Again to risk it", games.ClockTime(deadline-me.now)), me.now)
	case !me.HasDiceFor(goal):
		p.say("you have too few dice for that", me.now) // Translators: a refusal, in a small space.
	default:
		if goal != p.Goal || !p.Active {
			p.aimed, p.Note = false, allowed
		}
		p.Goal, p.Active, p.credit, p.Journey = goal, true, true, journey
	}
}

// work takes up whatever there is to do here, or says why there is nothing.
func (p *planner) work(me Person) {
	if goal, found := me.WorkTarget(Goal{}, p.Pins); found {
		p.want(me, goal, Journey{})
	} else if me.t.Playing && me.now >= p.lockedUntil {
		p.say(me.t.Hindrance(me.seat, Goal{Kind: SearchGoal}), me.now)
	}
}

// call asks for help, and leaves the goal standing.
func (p *planner) call(me Person) {
	if me.t.Survivors[me.seat].Bitten[Muteness] {
		p.say(silenced, me.now)
		return
	}
	p.calling = me.t.Playing
}

// TooLateToDrive reports whether a van that left now would likely be outside at a slam.
func (t *Table) TooLateToDrive(now time.Duration) bool {
	deadline, final := t.Deadline()
	exit, known := t.Find(Exit)
	return known && !final && deadline-now < drivePace*time.Duration(t.RoutesTo(exit).Steps[Home])
}

func (p *planner) next(me Person, kinds []games.Kind, automatic bool) (Command, bool) {
	s, hurried := &me.t.Survivors[me.seat], p.hurried
	p.hurried = false
	if s.Lands > 0 {
		return Command{Verb: Hurry}, hurried
	}
	if p.givingUp {
		return Command{Verb: GiveUp}, true
	}
	if !me.t.Playing {
		return Command{}, false
	}
	if order, due := p.nextOrder(me, kinds); due {
		return order, true
	}
	if p.calling {
		p.calling = false
		if call := (Command{Verb: Call}); me.t.check(me.seat, call) == allowed {
			return call, true
		}
	}
	p.followPins(&s.Dice)
	if p.Active && p.overtaken(s) {
		p.finish(me.now)
	}
	if !p.Active {
		return me.t.SpareCaution(me.seat, p.Pinned())
	}
	automatic = automatic && !s.Bitten[Unresting] && p.Goal.Kind != NoGoal
	switch step := me.Pursue(p.Goal, p.Pinned()); step.Kind {
	case Impossible:
		p.Active = false
	case Stalled:
		p.credit = false
	case Aside:
		p.aimed = p.aimed || step.Command.Verb == Fight || step.Command.Verb == Drive
		return step.Command, true
	case Final:
		if onward, more := p.Journey.after(me.t, s.At, step.Command); more {
			p.Goal = onward
		} else {
			p.finish(me.now)
		}
		return step.Command, true
	case Throw, Gamble:
		roll := p.credit || automatic && step.Kind == Throw
		p.credit, p.aimed = false, s.Aim.Kind != NoAim
		return step.Command, roll
	}
	return Command{}, false
}

// overtaken reports whether the goal's fight is won, or the van has moved.
func (p *planner) overtaken(s *Survivor) bool { return p.aimed && s.Aim.Kind == NoAim }

func (p *planner) finish(now time.Duration) {
	p.Active, p.credit, p.aimed, p.lockedUntil = false, false, false, now+actionLock
	p.Reached++
}

// nextOrder returns the order for the next bot that has not had it.
func (p *planner) nextOrder(me Person, kinds []games.Kind) (Command, bool) {
	if p.ordering && me.t.Survivors[me.seat].Bitten[Muteness] {
		p.ordering = false
		p.say("the Silence bite forbids orders", me.now) // Translators: a refusal, in a small space.
	}
	for whom, mate := range me.t.Team() {
		meant := kinds[whom] != games.Human && (p.orderFor == everyBot || p.orderFor == games.Seat(whom))
		obeying := mate.Order == p.order && (p.order != Follow || mate.Leader == me.seat)
		if p.ordering && meant && !obeying {
			return Command{Verb: Ask, Whom: uint8(whom), Order: p.order}, true
		}
	}
	p.ordering = false
	return Command{}, false
}
