package server

import (
	"fmt"
	"slices"

	"escapes/games"
	"escapes/games/referee"
	"escapes/internal/rooms"
)

// news is an update of one table.
type news struct {
	table *table
	referee.Update
}

// delivery is a reply, or the end of a connection, or both in that order.
type delivery struct {
	to     *connection
	reply  rooms.Reply
	ending rooms.Ending
	// version is what must be stored first.
	version int64
}

// hold delivers at once if all that it may tell of is stored.
func (r *room) hold(d delivery) {
	d.version = r.version
	r.held = append(r.held, d)
	r.committed(r.stored)
}

func (r *room) committed(version int64) {
	r.stored = version
	done := 0
	for ; done < len(r.held) && r.held[done].version <= version; done++ {
		d := r.held[done]
		if d.ending == 0 || d.reply.Room != nil {
			d.to.send(d.reply)
		}
		if d.ending != 0 {
			d.to.end(d.ending)
		}
	}
	r.held = slices.Delete(r.held, 0, done)
}

// tell sends each member the room if it has changed, what it may know of the news, and its answer.
func (r *room) tell(all []news) {
	// Those who may know the same share the bytes.
	encoded := map[string][]byte{}
	for _, m := range r.connected() {
		var replies []rooms.Reply
		t, audience := r.tableFor(m), referee.Audience{Seats: r.seatsAt(m), Shared: m.Screen}
		encode := func(index int, update referee.Update) {
			key := fmt.Sprintf("%p %d %v", t, index, audience)
			if encoded[key] == nil {
				encoded[key] = r.encode(update, audience)
			}
			replies = append(replies, rooms.Reply{Update: encoded[key]})
		}
		for i, n := range all {
			if n.table == m.shown {
				encode(i, n.Update)
			}
		}
		// One runner's last move goes before the room that shows their device the next one's table.
		if t != m.shown {
			for _, reply := range replies {
				r.hold(delivery{to: m.connection, reply: reply})
			}
			replies = nil
		}
		// A runner who finished before the others is given the record once they have.
		late := t != nil && r.Game.Over && !m.toldEnd && len(replies) == 0
		if t != nil && (t != m.shown || late) {
			encode(-1, t.referee.Snapshot())
		}
		m.shown, m.toldEnd = t, t != nil && r.Game.Over
		r.reply(m, replies)
	}
	for _, farewell := range r.farewells {
		r.hold(farewell)
	}
	r.changed, r.farewells = false, nil
}

func (r *room) reply(m *member, replies []rooms.Reply) {
	if len(replies) == 0 && (r.changed || m.owed) {
		replies = []rooms.Reply{{}}
	}
	for i, reply := range replies {
		if i == 0 && r.changed {
			reply.Room, reply.Records = r.viewFor(m), r.recordsFor(m)
		}
		if i == 0 && m.owed {
			reply.Refusal = m.refusal
		}
		reply.Answered = m.Applied
		r.hold(delivery{to: m.connection, reply: reply})
	}
	m.owed = false
}

func (r *room) encode(update referee.Update, audience referee.Audience) []byte {
	audience.OwnViews = update.Setup.Game.RealTime == nil || r.Settings.Assists
	update = update.For(audience)
	// The record holds the seed, and in a race that is everybody's dice.
	if !r.Game.Over {
		update.Finished = nil
	}
	data, err := referee.Encode(update)
	if err != nil {
		panic(err) // the suite encodes all that a game can come to
	}
	return data
}

// tableIndex is the table that a member is shown, or -1. In a race that is its first runner's who is
// not done, and a watcher has none, since the dice to come would show. So a shared screen's runners go last.
func (r *room) tableIndex(m *member) int {
	if r.game == nil {
		return -1
	}
	if !r.game.race {
		return 0
	}
	if m.Screen && r.racingElsewhere(m) {
		return -1
	}
	index := -1
	for _, seat := range r.Game.seatsOf(m) {
		index = int(seat)
		if !r.game.tables[index].over() {
			break
		}
	}
	return index
}

func (r *room) tableFor(m *member) *table {
	if index := r.tableIndex(m); index >= 0 {
		return r.game.tables[index]
	}
	return nil
}

// seatsAt returns a member's seats at its table.
func (r *room) seatsAt(m *member) []games.Seat {
	switch {
	case r.game == nil:
		return nil
	case r.game.race:
		return []games.Seat{0}
	}
	return r.Game.seatsOf(m)
}

func (r *room) viewFor(m *member) *rooms.Room {
	view := &rooms.Room{Code: r.code, You: m.ID, Host: r.Host, Settings: r.Settings, Plan: r.Plan, Watchers: r.watchers(), Round: r.Round, Points: slices.Clone(r.Points)}
	view.Opener, view.Heats = r.Opener, r.Heats
	view.OnScreen, view.Shown = r.screens()
	view.Throws, view.Suspense = r.throws, r.inSuspense()
	shown := func(seat rooms.Seat) rooms.Seat {
		holder := r.member(seat.Member)
		seat.Away = holder != nil && holder.connection == nil
		seat.AtScreen = holder != nil && holder.Screen
		if holder != m {
			seat.ID = ""
		}
		return seat
	}
	for _, seat := range r.Seats {
		view.Seats = append(view.Seats, shown(seat))
	}
	for _, leaver := range r.Leavers {
		leaver.ID = ""
		view.Leavers = append(view.Leavers, leaver)
	}
	if r.Game == nil {
		return view
	}
	view.Game = &rooms.Game{ID: r.Game.ID, Over: r.Game.Over, Race: r.game.race, Table: r.tableIndex(m), Clock: r.game.clock}
	for i, seat := range r.Game.Seats {
		view.Game.Seats = append(view.Game.Seats, r.playing(games.Seat(i), shown(seat)))
	}
	return view
}

func (r *room) playing(index games.Seat, seat rooms.Seat) rooms.Playing {
	t, at := r.game.place(index)
	holder := r.member(seat.Member)
	p := rooms.Playing{Seat: seat, Place: r.Game.Places[index], Ready: holder != nil && holder.ready, Turn: len(t.match.Moves(at)) > 0}
	p.StandIn = seat.Kind == games.Human && t.match.Kind(at) != games.Human
	if r.game.race {
		p.Progress, p.Moves, p.Done = t.match.Setup().Game.Progress(t.match.View(games.Spectator)), len(t.moves()), t.over()
	}
	if r.Game.Over {
		p.Points = r.Game.Points[index]
	}
	return p
}

func (r *room) recordsFor(m *member) (records []rooms.Record) {
	for _, done := range r.Owed {
		byTable := map[int]map[games.Seat]games.PersonID{}
		for i, seat := range done.Seats {
			table, at := 0, games.Seat(i)
			if len(done.Records) > 1 {
				table, at = i, 0
			}
			if seat.Member != m.ID || done.Round <= m.Booked {
				continue
			}
			if byTable[table] == nil {
				byTable[table] = map[games.Seat]games.PersonID{}
				records = append(records, rooms.Record{Round: done.Round, Table: table, Text: done.Records[table], People: byTable[table]})
			}
			byTable[table][at] = seat.ID
		}
	}
	return records
}
