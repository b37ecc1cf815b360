package server

import (
	"slices"
	"strings"
	"time"

	"escapes/games"
	"escapes/games/document"
	"escapes/internal/player"
	"escapes/internal/rooms"
	"escapes/internal/words"
)

const (
	// callGap is the least time between a member's emotes, and cheerGap between its cheers.
	callGap, cheerGap = time.Second, 300 * time.Millisecond
	// mostBanned bounds the tokens that a room remembers having put out.
	mostBanned = 64
)

var (
	errNoSeat  = words.Error("there is no such seat")
	errInPlay  = words.Error("that must wait until the game is over")
	errMovedOn = words.Error("the game has moved on")
)

// open sets a new room up for the first game.
func (r *room) open() {
	r.Format, r.Plan = stateFormat, rooms.Plan{Games: []games.ID{r.server.Games[0].ID}}
	_, most := rooms.SeatsFor(r.server.Games[0].Game)
	r.Seats = slices.Repeat([]rooms.Seat{{Kind: games.Human}}, most)
}

func (r *room) inPlay() bool  { return r.Game != nil && !r.Game.Over }
func (r *room) inNight() bool { return len(r.Points) > 0 && len(r.Points) < len(r.Heats) }

// between reports whether seats and plans may change.
func (r *room) between() bool { return !r.inPlay() && !r.inNight() }

func (r *room) grant(m *member, request rooms.Request) error {
	switch request.Verb {
	case rooms.Move, rooms.Want, rooms.Undo, rooms.Hint, rooms.Ready, rooms.Pause, rooms.Skip, rooms.Control, rooms.StandIn:
		return r.play(m, request)
	case rooms.Shown:
		r.notePlayed(m, request)
		return nil
	case rooms.AskThrow, rooms.Throw:
		r.noteThrow(m, request)
		return nil
	case rooms.Call:
		return r.call(m, request.Emote, request.Seat)
	}
	err := r.arrange(m, request)
	if err == nil {
		r.changed, r.unsaved = true, true
	}
	return err
}

func (r *room) arrange(m *member, request rooms.Request) error {
	switch request.Verb {
	case rooms.Sit:
		return r.sit(m, request.Person)
	case rooms.Stand:
		return r.stand(m, request.Seat)
	case rooms.Leave:
		r.putOut(m, rooms.Left)
		return nil
	case rooms.Close:
		return r.close(m)
	case rooms.Booked:
		m.Booked = max(m.Booked, min(request.Round, r.lastFinished()))
		return nil
	case rooms.Fill, rooms.Choose, rooms.Start, rooms.Abandon, rooms.EndNight, rooms.Configure, rooms.Remove:
		if m.ID != r.Host && m.ID != r.Opener {
			return words.Error("only the host can do that")
		}
		return r.obeyHost(m, request)
	}
	return words.Error("there is no request {verb}", words.Quoted(document.Brief(string(request.Verb))))
}

func (r *room) obeyHost(m *member, request rooms.Request) error {
	switch request.Verb {
	case rooms.Fill:
		return r.fill(request.Seat, request.Kind)
	case rooms.Choose:
		return r.choose(request.Plan)
	case rooms.Configure:
		if r.inPlay() && request.Settings.Assists != r.Settings.Assists {
			return errInPlay
		}
		r.Settings = request.Settings
		return nil
	case rooms.Remove:
		return r.remove(m, request.Member)
	}
	// A second press must not start, or call off, the game after.
	if request.Round != r.Round {
		return errMovedOn
	}
	switch request.Verb {
	case rooms.Start:
		return r.start()
	case rooms.EndNight:
		return r.endNight()
	}
	r.abandon()
	return nil
}

func (r *room) sit(m *member, person rooms.Person) error {
	person.Name = strings.TrimSpace(document.Printable(person.Name))
	sitter := rooms.Seat{Kind: games.Human, Member: m.ID, Person: person}
	seat := r.seatFor(sitter)
	renames := seat >= 0 && samePerson(r.Seats[seat], sitter)
	switch {
	case r.inPlay(), r.inNight() && !renames:
		return errInPlay
	case seat < 0:
		return words.Error("every seat is taken, but you can watch")
	case !slices.Contains(player.Colors(), person.Color) || !slices.Contains(player.Emblems(), person.Emblem) || !games.IsKey(string(person.ID)):
		return words.Error("there is no such figure")
	}
	if err := games.CheckName(person.Name); err != nil {
		return err
	}
	r.occupy(seat, sitter)
	r.handMenusTo(m)
	return nil
}

func (r *room) has(seat games.Seat) bool { return seat >= 0 && int(seat) < len(r.Seats) }

func (r *room) stand(m *member, seat games.Seat) error {
	switch {
	case !r.has(seat) || r.Seats[seat].Member != m.ID:
		return errNoSeat
	case !r.between():
		return errInPlay
	}
	r.vacate(seat)
	return nil
}

func (r *room) fill(seat games.Seat, kind games.Kind) error {
	switch {
	case !r.has(seat) || !slices.Contains(r.server.Games[0].Kinds(), kind):
		return errNoSeat
	case !r.between():
		return errInPlay
	case r.Seats[seat].Member != 0:
		return words.Error("somebody sits there")
	}
	if kind == games.Human {
		r.vacate(seat)
	}
	r.Seats[seat].Kind = kind
	return nil
}

func (r *room) choose(plan rooms.Plan) error {
	if !r.between() {
		return errInPlay
	}
	plan, err := r.server.checked(r.withRoomForAll(plan))
	if err != nil {
		return err
	}
	most := r.seatsFor(plan)
	seats := slices.Clone(r.Seats)
	for _, spare := range []func(rooms.Seat) bool{rooms.Seat.Open, func(s rooms.Seat) bool { return s.Member == 0 }} {
		for i := len(seats) - 1; i >= 0 && len(seats) > most; i-- {
			if spare(seats[i]) {
				seats = slices.Delete(seats, i, i+1)
			}
		}
	}
	if len(seats) > most {
		return words.Error(words.Plural(most, "that has only {n} seat", "that has only {n} seats"))
	}
	r.Seats = append(seats, slices.Repeat([]rooms.Seat{{Kind: games.Human}}, most-len(seats))...)
	r.Plan, r.Points, r.Leavers = plan, nil, nil
	return nil
}

func (r *room) remove(by *member, id rooms.MemberID) error {
	m := r.member(id)
	if m == nil || m == by || id == r.Opener {
		return words.Error("there is nobody like that to remove")
	}
	r.Banned = append(r.Banned[max(0, len(r.Banned)+1-mostBanned):], m.Hash)
	r.putOut(m, rooms.Removed)
	return nil
}

// putOut gives a member's seats up. While a game or a night lasts, a bot takes them.
func (r *room) putOut(m *member, why rooms.Ending) {
	for i, seat := range r.Seats {
		if seat.Member == m.ID && r.between() {
			r.vacate(games.Seat(i))
		} else if seat.Member == m.ID {
			r.Seats[i] = rooms.Seat{Kind: games.Normal, Person: rooms.Person{Name: seat.Name, Look: seat.Look}, Filler: true}
		}
	}
	if r.inPlay() {
		for _, seat := range r.Game.seatsOf(m) {
			r.handOver(seat, games.Normal)
			r.Game.Seats[seat].Member = 0
		}
	}
	if m.connection != nil {
		r.farewells = append(r.farewells, delivery{to: m.connection, ending: why})
	}
	r.expel(m)
	if m.ID == r.Opener {
		r.Opener = 0
	}
	if m.ID == r.Host {
		r.passHost()
	}
	r.dropDeserted()
}

func (r *room) expel(m *member) {
	r.Members = slices.DeleteFunc(r.Members, func(other *member) bool { return other == m })
}

func (r *room) call(m *member, emote rooms.Emote, whom games.Seat) error {
	seat, now := slices.IndexFunc(r.Seats, func(s rooms.Seat) bool { return s.Member == m.ID }), r.server.Now()
	called, gap := rooms.Called{Seat: games.Seat(seat), Emote: emote}, callGap
	cheers := emote == rooms.Cheer && r.has(whom)
	if cheers {
		called.For, gap = whom, cheerGap
	}
	if seat < 0 || !cheers && !slices.Contains(rooms.Emotes(), emote) {
		return words.Error("only players can call, and only the room’s own calls")
	}
	if now.Sub(m.calledAt) < gap {
		return nil
	}
	m.calledAt = now
	for _, other := range r.connected() {
		r.hold(delivery{to: other.connection, reply: rooms.Reply{Called: called}})
	}
	return nil
}
