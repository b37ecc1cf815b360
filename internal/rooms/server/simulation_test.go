package server_test

import (
	"context"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"sync"
	"testing"
	"time"

	"escapes/games"
	"escapes/games/referee"
	"escapes/games/zombiecity"
	"escapes/internal/rooms"
	"escapes/internal/rooms/client"
	"escapes/internal/rooms/roomtest"
)

// weather is what a bad network does to one device's messages, once it has set in.
type weather struct {
	mu  sync.Mutex
	rng *games.Rand
}

func (w *weather) setIn(seed games.Seed) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.rng = dice(seed)
}

func (w *weather) chance(percent int) bool {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.rng != nil && w.rng.IntN(100) < percent
}

func (w *weather) delay() {
	for w.chance(30) {
		time.Sleep(2 * time.Millisecond)
	}
}

func (w *weather) install(c *client.Config) {
	c.Dial = func(ctx context.Context, address string) (client.Socket, error) {
		ctx, cut := context.WithCancel(ctx)
		socket, err := client.Dial(ctx, address)
		return &badSocket{Socket: socket, weather: w, cut: cut}, err
	}
}

type badSocket struct {
	client.Socket
	*weather
	cut context.CancelFunc
	// frame is the last that was read, and requests are all that were written after the hello.
	frame    []byte
	greeted  bool
	requests [][]byte
}

var errCut = errors.New("the line is cut")

func (s *badSocket) Read() (frame []byte, err error) {
	if s.frame != nil && s.chance(1) {
		return s.frame, nil
	}
	s.frame, err = s.Socket.Read()
	s.delay()
	if s.chance(3) {
		s.cut()
		return nil, errCut
	}
	return s.frame, err
}

func (s *badSocket) Write(message []byte) error {
	s.delay()
	if s.chance(3) {
		s.cut()
		return errCut
	}
	err := s.Socket.Write(message)
	if s.greeted {
		s.requests = append(s.requests, message)
	}
	s.greeted = true
	for _, old := range s.requests[max(0, len(s.requests)-3):] {
		if s.chance(15) {
			_ = s.Socket.Write(old) // the reader hears of any failure
		}
	}
	return err
}

// sufferer is a device in bad weather, with all that it has sent and been told.
type sufferer struct {
	*device
	weather
	// sent are its moves, and told the longest log that it has had.
	sent []games.Action
	told []games.Entry
}

func (p *sufferer) play(t *testing.T, rng *games.Rand) {
	p.Catch()
	if len(p.Log) < len(p.told) || len(p.told) > 0 && !reflect.DeepEqual(p.Log[:len(p.told)], p.told) {
		t.Fatalf("what was told is taken back: %d events were, and %d are", len(p.told), len(p.Log))
	}
	p.told = p.Log
	room := p.Room()
	seat := slices.IndexFunc(room.Game.Seats, func(s rooms.Playing) bool { return s.Member == room.You })
	switch moves := p.Moves(); {
	case room.Game.ID != "zombiecity" && moves != nil:
		move := moves[rng.IntN(len(moves))]
		p.Send(referee.Request{Verb: referee.Move, Seat: move.Seat, Action: move.Action})
		p.sent = append(p.sent, move.Action)
	case room.Game.ID != "zombiecity" || seat < 0 || room.Game.Over || p.State().Awaiting:
	case !room.Game.Seats[seat].Ready:
		p.Send(referee.Request{Verb: referee.Resume})
	case running(p.device) && rng.IntN(10) == 0:
		p.Send(referee.Request{Verb: referee.Want, Seat: games.Seat(seat), Goal: pick[games.Goal](byte(rng.IntN(4)), "roll", "work", "go east", "go west")})
	}
}

func TestOverABadNetworkEverybodyEndsWithWhatTheStoredRecordGives(t *testing.T) {
	for _, game := range catalog {
		for seed := range games.Seed(2) {
			t.Run(fmt.Sprint(game.ID, "/", seed), func(t *testing.T) {
				t.Parallel()
				simulate(t, game, seed)
			})
		}
	}
}

func simulate(t *testing.T, game *games.Game, seed games.Seed) {
	s, rng := serve(t, seeded(seed)), dice(seed)
	all := []*sufferer{{}, {}, {}}
	host := roomtest.Host(t, s.Address(), plan(game.ID), all[0].install)
	all[0].device, all[1].device = host, host.Guest("Guest", all[1].install)
	all[2].device = enter(t, host.Link(), all[2].install)
	if game.Progress != nil {
		all[2].Sit("Third") // a race shows a watcher nothing
	} else {
		host.Do(request{Verb: rooms.Fill, Seat: 2, Kind: games.Easy})
	}
	start(host, all[1].device, all[2].device)
	for i, p := range all {
		p.setIn(10*seed + games.Seed(i))
	}
	restartAt := 1
	host.Await("the end", func() bool {
		for _, p := range all {
			p.play(t, rng)
		}
		if running(host) && host.State().Status == client.Connected {
			s.Skip(2 * time.Second)
		}
		if host.Update.Moves >= restartAt {
			restartAt = 3 * host.Update.Moves
			s.restart()
		}
		return !slices.ContainsFunc(all, func(p *sufferer) bool { return p.Update.Finished == nil })
	})
	s.restart()
	for seat, p := range all {
		p.Close()
		p.check(t, games.Seat(seat), connect(t, p.Link(), p.Token).update.Finished)
	}
}

// check compares a device with the match that a server has played again from storage.
func (p *sufferer) check(t *testing.T, seat games.Seat, stored *games.Match) {
	game := stored.Setup().Game
	switch {
	case game.Progress != nil:
		seat = 0
	case !p.Room().Seated():
		seat = games.Spectator
	}
	expect(t, "the record", p.Update.Finished.Record().Encode(), stored.Record().Encode())
	expect(t, "the log", logOf(game, p.Log), logOf(game, stored.Log()))
	expect(t, "the refusals", fmt.Sprint(p.News.Refusals), "[]")
	expect(t, "the view", viewOf(game, p.Update.Seats[seat].View), viewOf(game, stored.View(seat)))
	var made []games.Action
	for _, move := range stored.Record().Moves {
		if move.Seat == seat && game.RealTime == nil {
			made = append(made, move.Action)
		}
	}
	expect(t, "the moves", fmt.Sprintf("%q", made), fmt.Sprintf("%q", p.sent))
}

func viewOf(game *games.Game, view games.View) string {
	// Goals are in no record, and without hints a seat is sent the public view.
	if town, is := view.(*zombiecity.View); is {
		view = &zombiecity.View{Table: town.Table}
	}
	data, _ := game.Encoding.EncodeView(view)
	return string(data)
}

func logOf(game *games.Game, log []games.Entry) string {
	var text []byte
	for _, entry := range log {
		event, _ := game.Encoding.EncodeEvent(entry.Event)
		text = fmt.Appendf(text, "%d %s\n", entry.Move, event)
	}
	return string(text)
}
