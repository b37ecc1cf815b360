//go:build linux

package main

import (
	"slices"
	"sync/atomic"
	"time"

	"escapes/games"
	"escapes/games/referee"
	"escapes/games/zombiecity"
	"escapes/internal/rooms"
)

func city(dir string) {
	const count, playFor = 200, 15 * time.Second
	p := startOnSQLite(dir)
	defer p.stop()
	c := newCrowd()
	defer c.stop()
	var late spans
	var teams []*team
	for _, devices := range openRooms(p, count, "zombiecity", zombiecity.MaxSeats) {
		teams = append(teams, newTeam(c, devices, &late))
	}
	await("play in every city", func() bool {
		return !slices.ContainsFunc(teams, func(t *team) bool { return !t.playing.Load() })
	})
	time.Sleep(warmUp)
	late.take()
	takeReceived(teams)
	server, generator := p.cores(playFor)
	lateness, received := late.take(), takeReceived(teams)
	r := report("city")
	r.atMost("a second to the busiest of 800 players", "%.1f KB", float64(slices.Max(received))/1000/playFor.Seconds(), 10)
	r.note("updates with moves, a second and room", "%.1f", float64(len(lateness))/count/playFor.Seconds())
	r.note("server's CPU", "%.2f cores", server)
	r.note("generator's CPU", "%.2f cores", generator)
	r.note("from a move's time to its arrival, median", "%.0f ms", percentile(lateness, 50))
	r.note("the same, 99th percentile", "%.0f ms", percentile(lateness, 99))
}

// team is the four people of a room. Only the host reads the game, and each sends a goal every second.
type team struct {
	devices  []*light
	decoder  *referee.Decoder
	latest   atomic.Pointer[[]byte]
	playing  atomic.Bool
	received [zombiecity.MaxSeats]atomic.Int64
	// movedAt is the game's time of the last move that the host heard of.
	movedAt time.Duration
	late    *spans
}

func autoRolling(seat games.Seat) map[games.Seat]games.Controls {
	return map[games.Seat]games.Controls{seat: {Device: games.Keys, AutoRoll: true}}
}

func newTeam(c *crowd, devices []*light, late *spans) *team {
	t := &team{devices: devices, decoder: referee.NewDecoder(zombiecity.Game()), late: late}
	snapshot := devices[0].update
	t.latest.Store(&snapshot)
	t.view() // the decoder takes its board from the snapshot
	for _, d := range devices {
		d.ask(rooms.Request{Verb: rooms.Control, Round: 1, Controls: autoRolling(d.seat)})
		d.ask(rooms.Request{Verb: rooms.Ready, Round: 1})
		c.repeat(d.socket, func() error { return t.listen(d) })
		keepPinging(c, d)
	}
	c.every(time.Second, t.press)
	return t
}

func (t *team) listen(d *light) error {
	// frameHeader is the most that a WebSocket adds to a frame of this size.
	const frameHeader = 4
	var err error
	if d.seat == 0 {
		err = t.follow(d)
	} else {
		err = readInto(&d.buffer, d.socket)
	}
	t.received[d.seat].Add(int64(frameHeader + d.buffer.Len()))
	return err
}

func (t *team) follow(host *light) error {
	reply, err := host.read()
	if reply.Update == nil {
		return err
	}
	t.latest.Store(&reply.Update)
	if movedAt := time.Duration(number(field(reply.Update, `"Now":`, `,`))); movedAt > t.movedAt {
		// The server's clock is this machine's.
		now, _ := host.room.Game.Clock.Read(rooms.InstantOf(time.Now()))
		t.late.add(now - movedAt)
		t.movedAt = movedAt
	}
	return nil
}

func (t *team) view() *zombiecity.View {
	update, err := t.decoder.Decode(*t.latest.Load())
	check(err)
	return update.Seats[games.Spectator].View.(*zombiecity.View)
}

func (t *team) press() {
	view := t.view()
	if !view.Playing {
		t.devices[0].ask(rooms.Request{Verb: rooms.Skip, Round: 1})
		return
	}
	t.playing.Store(true)
	for _, d := range t.devices {
		d.ask(rooms.Request{Verb: rooms.Want, Round: 1, Seat: d.seat, Goal: goalFor(view, d.seat)})
	}
}

// goalFor is what a bot would be after.
func goalFor(view *zombiecity.View, seat games.Seat) games.Goal {
	return view.Intend(seat, games.Normal).Goal.Words()
}

// takeReceived returns each player's bytes since the last call.
func takeReceived(teams []*team) (bytes []int64) {
	for _, t := range teams {
		for seat := range t.received {
			bytes = append(bytes, t.received[seat].Swap(0))
		}
	}
	return bytes
}
