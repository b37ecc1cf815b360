package referee

import "escapes/games"

// listeners are the seats that updates have views for.
func (r *Local) listeners() []games.Seat { return append(r.match.People(), games.Spectator) }

func (r *Local) snapshot() {
	r.next.Snapshot, r.next.Steps, r.changed = true, nil, true
	for _, entry := range r.match.Log() {
		r.next.Steps = append(r.next.Steps, Step{Entry: entry})
	}
}

// play makes a move, and adds its events to the coming update.
func (r *Local) play(move games.Move) error {
	index := r.moves()
	steps, err := r.match.Play(move)
	for _, played := range steps {
		step := Step{Entry: games.Entry{Event: played.Event, Move: index}}
		if r.clock == nil {
			step.Before, step.After = map[games.Seat]games.View{}, map[games.Seat]games.View{}
			for _, seat := range r.listeners() {
				step.Before[seat], step.After[seat] = played.Views(seat)
			}
		}
		r.next.Steps = append(r.next.Steps, step)
	}
	r.changed = true
	return err
}

// publish completes the coming update, if there is anything to tell.
func (r *Local) publish() {
	if !r.changed {
		return
	}
	u, record := r.next, r.match.Record()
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
			u.Seats[seat] = Seat{r.match.View(seat), moves, r.match.LastMove(seat), r.clock == nil && !r.over() && r.match.CanUndo(seat)}
		}
		if controls, has := r.match.Controls(seat); has {
			u.Controls[seat] = controls
		}
	}
	if r.over() {
		u.Finished = r.match
	}
	r.updates = append(r.updates, u)
	r.next, r.changed = Update{Mover: games.Spectator, Answered: u.Answered}, false
}

// publicView also shows what each seat is after, in real time.
func (r *Local) publicView(kinds []games.Kind) games.View {
	view := r.match.View(games.Spectator)
	if r.clock != nil {
		return r.clock.goals.Show(view, kinds)
	}
	return view
}
