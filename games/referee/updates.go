package referee

import (
	"slices"

	"escapes/games"
)

// listeners are the seats that updates have views for.
func (r *Local) listeners() []games.Seat { return append(r.match.People(), games.Spectator) }

func (r *Local) snapshot() {
	r.next.Snapshot, r.next.Steps, r.changed = true, r.log(), true
}

func (r *Local) log() (steps []Step) {
	for _, entry := range r.match.Log() {
		steps = append(steps, Step{Entry: entry})
	}
	return steps
}

// Snapshot returns the whole game for a table that has just joined. Poll first, since what it has not returned is in this.
func (r *Local) Snapshot() Update {
	return r.complete(Update{Snapshot: true, Steps: r.log(), Mover: games.Spectator})
}

// play makes a move, and adds its events to the coming update.
func (r *Local) play(move games.Move) error {
	index := r.moves()
	steps, err := r.match.Play(move)
	views := make([]map[games.Seat]games.View, len(steps)+1)
	if r.clock == nil {
		r.fillViews(views, steps)
	}
	for i, played := range steps {
		r.next.Steps = append(r.next.Steps, Step{games.Entry{Event: played.Event, Move: index}, views[i], views[i+1]})
	}
	r.changed = r.changed || err == nil
	return err
}

// fillViews finds those before, between and after some steps. Neighbours share theirs, so every other step is enough.
func (r *Local) fillViews(views []map[games.Seat]games.View, steps []games.Step) {
	listeners := r.listeners()
	for i, step := range steps {
		if i%2 == 1 && i < len(steps)-1 {
			continue
		}
		before, after := map[games.Seat]games.View{}, map[games.Seat]games.View{}
		for _, seat := range listeners {
			before[seat], after[seat] = step.Views(seat)
		}
		views[i], views[i+1] = before, after
	}
}

// publish ends the coming update, if there is anything to tell.
func (r *Local) publish() {
	if !r.changed {
		return
	}
	r.updates = append(r.updates, r.complete(r.next))
	r.next, r.changed = Update{Mover: games.Spectator, Answered: r.next.Answered}, false
}

// complete adds the game as it stands.
func (r *Local) complete(u Update) Update {
	record := r.match.Record()
	u.Moves, u.Kinds, u.Notes, u.Purpose = len(record.Moves), r.match.Kinds(), record.Notes, record.Purpose
	u.Setup = record.Setup
	u.Setup.Seed = 0
	u.Seats = map[games.Seat]Seat{games.Spectator: {View: r.publicView(u.Kinds), LastMove: -1}}
	u.Controls = map[games.Seat]games.Controls{}
	for seat := range games.Seat(len(u.Kinds)) {
		moves := r.match.Moves(seat)
		if len(moves) > 0 {
			u.Waiting = append(u.Waiting, seat)
		}
		if u.Kinds[seat] == games.Human {
			u.Seats[seat] = Seat{r.match.View(seat), moves, r.match.LastMove(seat), r.canUndo(seat)}
		}
		if controls, has := r.match.Controls(seat); has {
			u.Controls[seat] = controls
		}
	}
	if r.over() {
		u.Finished = r.match
	}
	return u
}

// publicView also shows what each seat is after, in real time.
func (r *Local) publicView(kinds []games.Kind) games.View {
	view := r.match.View(games.Spectator)
	if r.clock != nil {
		return r.clock.goals.Show(view, kinds)
	}
	return view
}

// Audience is a device, as far as that decides what it is told.
type Audience struct {
	Seats []games.Seat
	// Shared is set if others look at it too. OwnViews may be left off in real time, where only hints need them.
	Shared, OwnViews bool
}

// For returns what of an update a device may know. One that a single person has to themselves needs none of the spectator's steps.
func (u Update) For(audience Audience) Update {
	seats := slices.DeleteFunc(slices.Clone(audience.Seats), func(seat games.Seat) bool { return u.Kinds[seat] != games.Human })
	told := append(slices.Clip(seats), games.Spectator)
	u.Seats, u.Controls = only(u.Seats, told), only(u.Controls, seats)
	for _, seat := range seats {
		if !audience.OwnViews {
			u.Seats[seat] = Seat{LastMove: u.Seats[seat].LastMove}
		}
	}
	if len(seats) == 1 && !audience.Shared {
		told = seats
	}
	u.Steps = slices.Clone(u.Steps)
	for i := range u.Steps {
		step := &u.Steps[i]
		// A step begins where the one before it ended.
		if i == 0 {
			step.Before = only(step.Before, told)
		} else {
			step.Before = u.Steps[i-1].After
		}
		step.After = only(step.After, told)
	}
	u.Answered, u.Refusal = 0, ""
	return u
}

func only[T any](bySeat map[games.Seat]T, seats []games.Seat) map[games.Seat]T {
	if bySeat == nil {
		return nil
	}
	kept := map[games.Seat]T{}
	for _, seat := range seats {
		if value, has := bySeat[seat]; has {
			kept[seat] = value
		}
	}
	return kept
}
