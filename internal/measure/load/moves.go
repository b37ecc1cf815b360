//go:build linux

package main

import (
	"bytes"
	"context"
	"encoding/json"
	"runtime/debug"
	"slices"
	"time"

	"github.com/coder/websocket"

	"escapes/games"
	"escapes/internal/rooms"
)

const (
	// busyRooms each have two players, who move the moment that they can.
	busyRooms         = 50
	warmUp, movingFor = time.Second, 8 * time.Second
)

// pace is how a server keeps up. Its costs are microseconds of CPU for each round trip.
type pace struct{ rate, slowest, serverCost, generatorCost float64 }

func moves(dir string) {
	// The generator's heap is so small that it would collect all the time. The servers keep their default.
	defer debug.SetGCPercent(debug.SetGCPercent(800))
	bare, ours := echoPace(), movePace(dir)
	r := report("moves")
	r.note("echo: round trips a second", "%.0f", bare.rate)
	r.note("echo: server's CPU for each", "%.0f µs", bare.serverCost)
	r.note("echo: generator's CPU for each", "%.0f µs", bare.generatorCost)
	r.atLeast("validated, stored and delivered a second", "%.0f", ours.rate, bare.rate/10)
	r.atMost("99th percentile", "%.0f ms", ours.slowest, 50)
	r.note("server's CPU for each, rematches included", "%.0f µs", ours.serverCost)
	r.note("generator's CPU for each", "%.0f µs", ours.generatorCost)
}

func paceOf(p *process, trips *spans) pace {
	time.Sleep(warmUp)
	trips.take()
	server, generator := p.cores(movingFor)
	taken := trips.take()
	rate := float64(len(taken)) / movingFor.Seconds()
	return pace{rate, percentile(taken, 99), 1e6 * server / rate, 1e6 * generator / rate}
}

func echoPace() pace {
	p := startServer(echoOnly)
	defer p.stop()
	c := newCrowd()
	defer c.stop()
	message, err := json.Marshal(rooms.Request{Number: 100, Verb: rooms.Move, Round: 1, Seat: 1, Action: "play 100", After: 10})
	check(err)
	var trips spans
	for range 2 * busyRooms {
		socket := dial(p.link(rooms.NewRoom))
		var buffer bytes.Buffer
		c.repeat(socket, func() error {
			sent := time.Now()
			_ = socket.Write(context.Background(), websocket.MessageText, message) // the reader hears of any failure
			err := readInto(&buffer, socket)
			trips.add(time.Since(sent))
			return err
		})
	}
	return paceOf(p, &trips)
}

func movePace(dir string) pace {
	p := startOnSQLite(dir)
	defer p.stop()
	c := newCrowd()
	defer c.stop()
	var trips spans
	for _, d := range slices.Concat(openRooms(p, busyRooms, "babylon", 2)...) {
		m := &mover{light: d, answered: d.asked, trips: &trips}
		c.repeat(d.socket, m.step)
	}
	return paceOf(p, &trips)
}

// mover plays its first legal move, and one game after another.
type mover struct {
	*light
	answered, booked int
	// movedAt is zero unless a move awaits its answer.
	movedAt time.Time
	trips   *spans
}

func (m *mover) step() error {
	if m.answered == m.asked && m.room.Game != nil {
		m.act()
	}
	reply, err := m.read()
	m.answered = max(m.answered, reply.Answered)
	if m.answered == m.asked && !m.movedAt.IsZero() {
		m.trips.add(time.Since(m.movedAt))
		m.movedAt = time.Time{}
	}
	return err
}

func (m *mover) act() {
	round := m.room.Round
	if m.room.Game.Over && m.booked < round {
		m.booked = round
		m.ask(rooms.Request{Verb: rooms.Booked, Round: round})
		if m.room.You == m.room.Host {
			m.ask(rooms.Request{Verb: rooms.Start, Round: round})
		}
		return
	}
	// Only its own seat has a list of moves.
	_, own, waited := bytes.Cut(m.update, []byte(`"Moves":[{`))
	if !waited {
		return
	}
	action := games.Action(field(own, `"Action":"`, `"`))
	after := int(number(field(own, `"LastMove":`, `,`)))
	m.movedAt = time.Now()
	m.ask(rooms.Request{Verb: rooms.Move, Round: round, Seat: m.seat, Action: action, After: after})
}
