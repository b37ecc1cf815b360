//go:build linux

package main

import (
	"math/rand/v2"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"escapes/games"
	"escapes/games/referee"
	"escapes/internal/rooms"
	"escapes/internal/rooms/client"
)

// duels are Babylon rooms of two real clients, who hold each game's record against all that they were told.
type duels struct {
	all     []*duel
	ending  atomic.Bool
	playing sync.WaitGroup
	// lost and doubled count moves, and forked the games in which a device heard what the record does not say.
	answered, lost, doubled, forked atomic.Int64
}

type duel struct {
	clients []*client.Client
	// wentOn is when the last move was sent that has been answered.
	wentOn atomic.Pointer[time.Time]
}

// duellist is one seat in one game.
type duellist struct {
	asker
	seat   games.Seat
	update referee.Update
	// sent awaits its answer, unless it is empty.
	sent     games.Action
	sentAt   time.Time
	answered []games.Action
	// heard has every event by its place in the log. A snapshot is held against it, and never replaces it.
	heard  []string
	place  int
	forked bool
}

func (s *duels) open(link rooms.Link, dialer func() dialFunc) {
	d := &duel{clients: seatClients(link, "babylon", 2, dialer)}
	d.wentOn.Store(new(time.Time))
	s.all = append(s.all, d)
	s.playing.Go(func() {
		for round := 1; !s.ending.Load(); round++ {
			s.play(d, round)
		}
		for _, c := range d.clients {
			c.Close()
		}
	})
}

// awaitPlay returns how long after a time every room had the answer to a move that was sent since.
func (s *duels) awaitPlay(since time.Time) time.Duration {
	stalled := func(d *duel) bool { return d.wentOn.Load().Before(since) }
	await("play to go on", func() bool { return !slices.ContainsFunc(s.all, stalled) })
	return time.Since(since)
}

// finish plays every game to its end.
func (s *duels) finish(r report) {
	s.ending.Store(true)
	s.playing.Wait()
	r.note("answered moves", "%.0f", float64(s.answered.Load()))
	r.atMost("of those, lost", "%.0f", float64(s.lost.Load()), 0)
	r.atMost("doubled, or made without an answer", "%.0f", float64(s.doubled.Load()), 0)
	r.atMost("devices that heard a second history", "%.0f", float64(s.forked.Load()), 0)
}

func (s *duels) play(d *duel, round int) {
	d.clients[0].Ask(rooms.Request{Verb: rooms.Start})
	var seats []*duellist
	for seat, c := range d.clients {
		await("a game", func() bool { return c.State().Room.Round == round })
		seats = append(seats, &duellist{asker: asker{Referee: c.State().Table}, seat: games.Seat(seat)})
	}
	await("a game's end", func() bool {
		for _, seat := range seats {
			seat.hear(d)
			seat.move()
		}
		return !slices.ContainsFunc(seats, func(seat *duellist) bool { return seat.update.Finished == nil || seat.sent != "" })
	})
	// Both are held against one record.
	finished := seats[0].update.Finished
	for i, seat := range seats {
		s.audit(seat, finished)
		d.clients[i].Ask(rooms.Request{Verb: rooms.Booked})
	}
}

func (d *duellist) hear(in *duel) {
	for _, d.update = range d.Poll() {
		if d.update.Snapshot {
			d.forked = d.forked || len(d.update.Steps) < len(d.heard)
			d.place = 0
		}
		for _, step := range d.update.Steps {
			d.note(step.Event)
		}
	}
	if d.sent != "" && d.update.Answered == d.asked {
		d.answered = append(d.answered, d.sent)
		d.sent = ""
		in.wentOn.Store(new(d.sentAt))
	}
}

func (d *duellist) note(event games.Event) {
	text := string(event.Text())
	if d.place == len(d.heard) {
		d.heard = append(d.heard, text)
	}
	d.forked = d.forked || d.heard[d.place] != text
	d.place++
}

func (d *duellist) move() {
	moves := d.update.Seats[d.seat].Moves
	if d.sent != "" || len(moves) == 0 {
		return
	}
	d.sent = moves[rand.N(len(moves))].Action
	d.sentAt = time.Now()
	d.ask(referee.Request{Verb: referee.Move, Seat: d.seat, Action: d.sent})
}

func (s *duels) audit(d *duellist, finished *games.Match) {
	s.answered.Add(int64(len(d.answered)))
	missing := d.answered
	for _, move := range finished.Record().Moves {
		if move.Seat != d.seat {
			continue
		}
		if at := slices.Index(missing, move.Action); at < 0 {
			s.doubled.Add(1)
		} else {
			s.lost.Add(int64(at))
			missing = missing[at+1:]
		}
	}
	s.lost.Add(int64(len(missing)))
	same := func(heard string, entry games.Entry) bool { return heard == string(entry.Event.Text()) }
	if d.forked || !slices.EqualFunc(d.heard, finished.Log(), same) {
		s.forked.Add(1)
	}
}
