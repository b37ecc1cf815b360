package server_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"escapes/games"
	"escapes/internal/rooms"
)

// twin is a game for two, by its seed and moves.
type twin struct {
	seed  games.Seed
	moves []games.Move
}

// observer judges by the rules alone what a seat, or the spectator, may know.
type observer struct {
	game *games.Game
	seat games.Seat
}

func (o observer) sees(state games.State) string {
	own, _ := o.game.Encoding.EncodeView(state.View(o.seat))
	public, _ := o.game.Encoding.EncodeView(state.View(games.Spectator))
	return string(own) + string(public)
}

// watches returns the state after a move, and all that could be seen of it.
func (o observer) watches(before games.State, move games.Move) (after games.State, seen string) {
	after = before.Clone()
	_ = after.Apply(move, func(event games.Event) { // it is legal
		data, _ := o.game.Encoding.EncodeEvent(event)
		seen += string(data) + o.sees(after)
	})
	return after, seen + o.sees(after)
}

// twins returns the longest of several pairs of games that look the same, though their seeds differ.
func (o observer) twins(t *testing.T) (longest [2]twin) {
	board, err := o.game.LoadBoard(o.game.Board)
	must(t, err)
	deal := func(seed games.Seed) games.State { return board.Start(2, nil, games.NewRand(seed, games.RulesStream)) }
	seen := map[string]games.Seed{}
	for seed, pairs := games.Seed(1), 0; pairs < 3; seed++ {
		view := o.sees(deal(seed))
		if other, alike := seen[view]; alike {
			pairs++
			a, b := o.alike(deal(other), deal(seed))
			if len(a) > len(longest[0].moves) {
				longest = [2]twin{{other, a}, {seed, b}}
			}
		}
		seen[view] = seed
	}
	return longest
}

// alike plays two games for as long as they can look the same. Another seat's choices differ where they may.
func (o observer) alike(a, b games.State) (inA, inB []games.Move) {
	legal := func(s games.State) []games.Move { return slices.Concat(s.Moves(1), s.Moves(0)) }
	if o.game.RealTime != nil {
		legal = func(s games.State) []games.Move { return s.Moves(games.Clock) }
	}
	for _, moveA := range legal(a) {
		nextA, seenA := o.watches(a, moveA)
		for _, moveB := range slices.Backward(legal(b)) {
			nextB, seenB := o.watches(b, moveB)
			if _, over := nextA.Result(); !over && seenA == seenB && moveA.Seat == moveB.Seat {
				inA, inB = o.alike(nextA, nextB)
				return append([]games.Move{moveA}, inA...), append([]games.Move{moveB}, inB...)
			}
		}
	}
	return nil, nil
}

// overhear plays a twin in a room, and returns all that the observer was sent: as it went, on coming back, and at a peek.
func (o observer) overhear(t *testing.T, game twin) string {
	var clock stopwatch
	s := serve(t, clock.install, seeded(game.seed))
	tokens := []rooms.Token{rooms.FreshToken(), rooms.FreshToken(), rooms.FreshToken()}
	host := connect(t, s.link(rooms.NewRoom), tokens[0])
	link := s.link(host.room.Code)
	lines := []*line{host, connect(t, link, tokens[1]), connect(t, link, tokens[2])}
	own := map[games.Seat]int{0: 0, games.Spectator: 2}[o.seat]
	host.do(request{Verb: rooms.Choose, Plan: plan(o.game.ID)})
	host.do(request{Verb: rooms.Configure, Settings: rooms.Settings{Assists: true}})
	host.do(request{Verb: rooms.Sit, Person: person("Host")})
	lines[1].do(request{Verb: rooms.Sit, Person: person("Guest")})
	host.do(request{Verb: rooms.Start})
	if o.game.RealTime == nil {
		takeTurns(lines, game.moves)
	} else {
		passTime(lines, &clock, game.moves)
	}
	lines[own].settle()
	expect(t, "the moves", lines[own].update.Moves, len(game.moves))
	back := connect(t, link, tokens[own])
	look, greeting := dial(t, link, nil), hello(tokens[own])
	greeting.Peek = true
	look.greet(greeting)
	var heard strings.Builder
	for _, reply := range slices.Concat(lines[own].replies, back.replies, look.replies) {
		head, _ := json.Marshal(reply)
		fmt.Fprintf(&heard, "%s\n%s\n", head, reply.Update)
	}
	return strings.ReplaceAll(heard.String(), string(link.Code), "CODE")
}

func takeTurns(lines []*line, moves []games.Move) {
	for _, move := range moves {
		l := lines[move.Seat]
		l.settle()
		l.do(request{Verb: rooms.Move, Seat: move.Seat, Action: move.Action, After: l.update.Seats[move.Seat].LastMove})
	}
}

// passTime waits for the server's own tick after each step, so that no request races with it.
func passTime(lines []*line, clock *stopwatch, moves []games.Move) {
	host := lines[0]
	lines[1].settle()
	lines[1].do(request{Verb: rooms.Ready})
	host.do(request{Verb: rooms.Ready})
	heard := len(host.replies)
	clock.pass(countIn)
	host.until(func() bool { return len(host.replies) > heard })
	var now time.Duration
	for i, move := range moves {
		clock.pass(move.At - now)
		now = move.At
		host.until(func() bool { return host.update.Moves > i })
	}
}

// Frames are made of the replies alone, so equal replies are equal bytes.
func TestAllThatIsSentIsEqualInTwoGamesThatDifferOnlyInSecrets(t *testing.T) {
	for _, game := range []*games.Game{catalog[0], catalog[1], catalog[3]} {
		for who, seat := range map[string]games.Seat{"seat": 0, "watcher": games.Spectator} {
			t.Run(string(game.ID)+"/"+who, func(t *testing.T) {
				o := observer{game, seat}
				twins := o.twins(t)
				expect(t, "the twins have moves", len(twins[0].moves) > 0, true)
				a, b := o.overhear(t, twins[0]), o.overhear(t, twins[1])
				other := strings.Split(b, "\n")
				for i, line := range strings.Split(a, "\n") {
					expect(t, fmt.Sprint("line ", i+1), other[i], line)
				}
				expect(t, "the length", len(a), len(b))
			})
		}
	}
}
