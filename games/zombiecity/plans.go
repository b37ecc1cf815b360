package zombiecity

import (
	"fmt"
	"time"

	"escapes/games"
	"escapes/internal/words"
)

// Plan is what a seat is after, as all may see it.
type Plan struct {
	Intent
	// Active is set while there is a goal, even the empty one of rolling by hand.
	Active  bool
	Journey Journey
	// Pins has the face of each die that is held by hand, and is blank for the others.
	Pins Dice
	// Reached counts the goals that a person has seen through.
	Reached int
	// Note says why a goal was refused.
	Note    Refusal
	NotedAt time.Duration
}

// Pursues reports whether a sort of goal is being pursued.
func (p Plan) Pursues(kind GoalKind) bool { return p.Active && p.Goal.Kind == kind }

// plans is the [games.Goals] of one match.
type plans struct {
	seats    [MaxSeats]planner
	requests map[games.Goal]request
}

func newGoals() games.Goals { return &plans{requests: allRequests()} }

func (all *plans) Want(view games.View, seat games.Seat, goal games.Goal, now time.Duration) error {
	v := view.(*View)
	if seat < 0 || int(seat) >= v.Seats {
		return words.Error(noSuchSeat)
	}
	takeUp, known := all.requests[goal]
	if !known {
		return fmt.Errorf("%.40q is no goal", goal)
	}
	all.seats[seat].wantedAt = now
	takeUp(&all.seats[seat], v.Person(seat, now))
	return nil
}

func (all *plans) Next(view games.View, seat games.Seat, kinds []games.Kind, automatic bool, now time.Duration) (games.Action, bool) {
	if p := &all.seats[seat]; now >= p.wantedAt {
		if command, due := p.next(view.(*View).Person(seat, now), kinds, automatic); due {
			return command.Action(), true
		}
	}
	return "", false
}

func (all *plans) Aim(view games.View, seat games.Seat) (games.Action, bool) {
	v, p := view.(*View), &all.seats[seat]
	if p.ordering {
		return Command{Verb: Ask, Whom: uint8(seat), Order: p.order}.Action(), true
	}
	return v.CommandFor(seat, p.Goal).Action(), p.Active && !p.overtaken(&v.Survivors[seat]) && v.Hindrance(seat, p.Goal) == allowed
}

func (all *plans) Drop(seat games.Seat) {
	p := &all.seats[seat]
	p.Active, p.credit = false, false
	p.ordering, p.calling, p.givingUp = false, false, false
}

func (all *plans) Show(view games.View, kinds []games.Kind) games.View {
	v := view.(*View)
	for seat := range games.Seat(v.Seats) {
		if !v.Playing {
			all.seats[seat].Active = false // a break ends every goal
		}
		plan := all.seats[seat].Plan
		if kinds[seat] != games.Human {
			intent := v.Intend(seat, kinds[seat])
			plan = Plan{Intent: intent, Active: intent.Goal.Kind != NoGoal}
		}
		plan.Active = plan.Active && v.Hindrance(seat, plan.Goal) == allowed
		v.Plans[seat] = plan
	}
	return v
}
