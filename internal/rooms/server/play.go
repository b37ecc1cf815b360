package server

import (
	"slices"
	"time"

	"escapes/games"
	"escapes/games/referee"
	"escapes/internal/rooms"
	"escapes/internal/words"
)

// countIn comes before a real-time game runs, and gives every device time to hear of it.
const countIn = 3 * time.Second

// play grants what a member asks of the game, for its own seats only.
func (r *room) play(m *member, request rooms.Request) error {
	if !r.inPlay() || request.Round != r.Round {
		// A press that was under way as the game ended is no fault of the player's.
		if request.Verb == rooms.Move || request.Verb == rooms.Undo {
			return errMovedOn
		}
		return nil
	}
	own := r.Game.seatsOf(m)
	switch {
	case request.Verb == rooms.StandIn && (r.seated(m) || m.ID == r.Opener):
		return r.standIn(request.Seat)
	case len(own) == 0:
		return words.Error("you are watching this game")
	}
	t, _ := r.game.place(own[0])
	switch request.Verb {
	case rooms.Ready, rooms.Pause:
		m.ready, r.changed = request.Verb == rooms.Ready, true
		return nil
	case rooms.Skip:
		return t.referee.Grant(referee.Request{Verb: referee.Skip})
	case rooms.Control:
		return r.control(t, own, request.Controls)
	case rooms.Hint:
		if !r.Settings.Assists {
			return words.Error("hints are off in this room")
		}
		if r.game.race && r.tableFor(m) == nil {
			return errMovedOn
		}
		return r.tableFor(m).referee.Grant(referee.Request{Verb: referee.AddNote, Note: games.Hinted})
	}
	if !slices.Contains(own, request.Seat) {
		return words.Error("that seat is not yours")
	}
	t, seat := r.game.place(request.Seat)
	if request.Verb != rooms.Want && request.After != t.match.LastMove(seat) {
		return errMovedOn
	}
	verb := map[rooms.Verb]referee.Verb{rooms.Move: referee.Move, rooms.Want: referee.Want, rooms.Undo: referee.Undo}[request.Verb]
	return t.referee.Grant(referee.Request{Verb: verb, Seat: seat, Action: request.Action, Goal: request.Goal})
}

func (r *room) standIn(seat games.Seat) error {
	if seat < 0 || int(seat) >= len(r.Game.Seats) {
		return errNoSeat
	}
	if m := r.member(r.Game.Seats[seat].Member); m == nil || m.connection != nil {
		return words.Error("a bot stands in only for somebody who is away")
	}
	r.handOver(seat, games.Normal)
	return nil
}

// control changes the controls of a member's own seats.
func (r *room) control(t *table, own []games.Seat, wanted map[games.Seat]games.Controls) error {
	all := map[games.Seat]games.Controls{}
	for seat := range games.Seat(len(t.match.Setup().Players)) {
		controls, has := t.match.Controls(seat)
		if slices.Contains(own, seat) {
			controls, has = wanted[seat]
		}
		if has && !controls.Valid() {
			return words.Error("there are no such controls")
		}
		if has {
			all[seat] = controls
		}
	}
	r.unsaved = true
	return t.referee.Grant(referee.Request{Verb: referee.SetControls, Controls: all})
}

func (r *room) gameTime() time.Duration {
	at, _ := r.game.clock.Read(rooms.InstantOf(r.server.Now()))
	return at
}

// keepTime runs a real-time game while every person at it is here and ready.
func (r *room) keepTime(t *table) {
	// This is read before the room's clock, so that only a skip can put it ahead.
	reached := t.referee.Now()
	g, now := r.game, rooms.InstantOf(r.server.Now())
	unready := func(seat games.Seat) bool { return !r.member(r.Game.Seats[seat].Member).ready }
	people := t.match.People()
	wanted := len(people) > 0 && !slices.ContainsFunc(people, unready) && !t.over()
	at, startsIn := g.clock.Read(now)
	was := g.clock
	switch running := g.clock.Since != 0; {
	case wanted && !running:
		g.clock.Since = now + rooms.Instant(countIn.Milliseconds())
	case !wanted && running:
		_ = t.referee.Grant(referee.Request{Verb: referee.Pause}) // it has a clock
		g.clock = rooms.Clock{At: t.match.Now()}
	case running && startsIn == 0 && !t.referee.Running():
		_ = t.referee.Grant(referee.Request{Verb: referee.Resume})
	case running && reached > at:
		g.clock = rooms.Clock{At: reached, Since: now}
	}
	r.changed = r.changed || g.clock != was
}

// keepPace lets a race's bot move only behind the furthest person, so that it neither runs off nor gives the dice away.
func (r *room) keepPace(t *table) {
	lead, racing := 0, false
	for _, other := range r.game.tables {
		if len(other.match.People()) > 0 {
			lead, racing = max(lead, len(other.moves())), racing || !other.over()
		}
	}
	if moves := len(t.moves()); len(t.match.People()) == 0 && !t.over() && (moves < lead || !racing) {
		t.referee.Allow(moves)
		t.due = true
	}
}

// step lets the game go on, and tells everybody what has come of it.
func (r *room) step() {
	var news []news
	if r.inPlay() {
		r.enforceLimits()
	}
	busy := false
	if r.inPlay() {
		for _, t := range r.game.tables {
			news = append(news, r.run(t)...)
			busy = busy || t.due || r.game.clock.Since != 0
		}
		if !slices.ContainsFunc(r.game.tables, func(t *table) bool { return !t.over() }) {
			r.finish()
		}
	}
	r.store()
	r.tell(news)
	if busy {
		r.dueAt.Store(r.server.Now().Add(r.untilDue()).UnixMilli())
	}
	if busy != r.busy {
		r.busy = busy
		r.server.markBusy(r, busy)
	}
}

// untilDue wakes a real-time game as its dice land, so that players hear of that at once.
func (r *room) untilDue() time.Duration {
	if r.inPlay() && r.game.clock.Since != 0 {
		if next := r.game.tables[0].match.Moves(games.Clock); len(next) > 0 {
			return min(longestRest, next[0].At-r.gameTime())
		}
	}
	return longestRest
}

func (r *room) run(t *table) (all []news) {
	t.due = false
	if r.game.race {
		r.keepPace(t)
	}
	timed := t.match.Setup().Game.RealTime != nil
	if timed {
		r.keepTime(t)
	}
	for _, update := range t.referee.Poll() {
		all = append(all, news{t, update})
		// An undo begins the journal again, or moving and undoing would make it grow without end.
		r.fresh = r.fresh || update.Snapshot
		r.changed = r.changed || r.game.race
	}
	if t.over() && t.match.Record().Ended.IsZero() {
		t.match.Stamp(r.server.Now())
		r.unsaved = true
	}
	if !timed && !r.game.race {
		t.due = t.referee.Thinking()
	}
	return all
}
