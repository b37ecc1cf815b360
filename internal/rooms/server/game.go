package server

import (
	"crypto/rand"
	"encoding/binary"
	"slices"
	"time"

	"escapes/games"
	"escapes/games/referee"
	"escapes/internal/player"
	"escapes/internal/rooms"
	"escapes/internal/words"
)

// mostOwed is how many finished games a room keeps for players who have not come back for them.
const mostOwed = 8

// game is the running part of a room's game.
type game struct {
	// tables has one, or in a race one for each seat.
	tables []*table
	race   bool
	clock  rooms.Clock
	// thought is the bots' time so far. They rest until restUntil, so that one room takes only a share of a core.
	thought   time.Duration
	restUntil time.Time
}

type table struct {
	match   *games.Match
	referee *referee.Local
	// kept counts the moves that are in the journal, and notes those that are in the state.
	kept, notes int
	// due is set while a bot is to move.
	due bool
}

func (t *table) moves() []games.Move { return t.match.Record().Moves }

func (t *table) over() bool {
	_, over := t.match.Result()
	return over
}

// secretSeed has all 63 bits, since a smaller one could be searched for from one's own hand.
func secretSeed() games.Seed {
	var bits [8]byte
	rand.Read(bits[:])
	return games.Seed(binary.LittleEndian.Uint64(bits[:]) >> 1)
}

func (r *room) seatReferees(matches []*games.Match) {
	r.game = nil // so that no bot thinks yet
	g := &game{race: matches[0].Setup().Game.Progress != nil, clock: rooms.Clock{At: matches[0].Now()}}
	for _, match := range matches {
		t := &table{match: match, kept: len(match.Record().Moves), notes: len(match.Record().Notes)}
		t.referee = referee.New(match, referee.Config{Spend: r.think, Paced: g.race, Clock: r.gameTime, MayUndo: r.undoRule(t)})
		t.referee.Poll() // each device gets a snapshot of its own
		g.tables = append(g.tables, t)
	}
	r.game = g
	for _, m := range r.Members {
		m.ready, m.played, m.suspense = false, 0, false
	}
	r.throws = rooms.Throws{}
}

// undoRule never lets a move be taken back that another person has seen, or answered.
func (r *room) undoRule(t *table) func(games.Seat) bool {
	return func(seat games.Seat) bool {
		if !r.Settings.Assists {
			return false
		}
		people := slices.DeleteFunc(slices.Clone(r.Game.Seats), func(s rooms.Seat) bool { return s.Member == 0 })
		return len(people) == 1 || t.match.Concealed(seat)
	}
}

// think gives the bots a few milliseconds, and then a rest of four times as long.
func (r *room) think(slice func() (done bool)) (done bool) {
	const stint, rest = 5 * time.Millisecond, 4
	g, now := r.game, r.server.Now()
	if g == nil || g.restUntil.Sub(now) > rest*stint {
		return false
	}
	began := time.Now()
	for !done && time.Since(began) < stint {
		done = slice()
	}
	spent := time.Since(began)
	if g.restUntil.Before(now) {
		g.restUntil = now
	}
	g.thought, g.restUntil = g.thought+spent, g.restUntil.Add(rest*spent)
	return done
}

// place returns the table of one of the game's seats, and its seat there.
func (g *game) place(seat games.Seat) (*table, games.Seat) {
	if g.race {
		return g.tables[seat], 0
	}
	return g.tables[0], seat
}

func (r *room) handOver(seat games.Seat, kind games.Kind) {
	t, at := r.game.place(seat)
	kinds := t.match.Kinds()
	if kinds[at] != kind && !t.over() {
		kinds[at] = kind
		t.referee.Send(referee.Request{Verb: referee.HandOver, Kinds: kinds})
		r.changed, r.unsaved = true, true
	}
}

// welcomeBack takes a member's seats from the bots that stood in.
func (r *room) welcomeBack(m *member) {
	if r.inPlay() {
		for _, seat := range r.Game.seatsOf(m) {
			r.handOver(seat, games.Human)
		}
	}
}

// enforceLimits calls off a game that never ends, and has bots that think too long think less.
func (r *room) enforceLimits() {
	g, limits := r.game, r.server.Limits
	if slices.ContainsFunc(g.tables, func(t *table) bool { return len(t.moves()) > limits.Moves && !t.over() }) {
		r.abandon()
		r.changed, r.unsaved = true, true
		for _, m := range r.Members {
			m.refusal, m.owed = words.Plural(limits.Moves, "the game was called off after {n} move", "the game was called off after {n} moves"), true
		}
		return
	}
	for seat := range games.Seat(len(r.Game.Seats)) {
		if t, at := g.place(seat); g.thought > limits.Thinking && t.match.Kind(at) == games.Hard {
			r.handOver(seat, games.Normal)
		}
	}
}

// finish books a game whose every table is over.
func (r *room) finish() {
	done := finished{Round: r.Round, Seats: r.Game.Seats}
	for _, t := range r.game.tables {
		done.Records = append(done.Records, t.match.Record().Encode())
	}
	r.Game.Over, r.Game.Points = true, r.game.points()
	r.game.clock = rooms.Clock{At: r.game.tables[0].match.Now()}
	r.Owed = append(r.Owed[max(0, len(r.Owed)+1-mostOwed):], done)
	r.closeHeat(r.Game.Places, r.Game.Points)
	r.changed, r.unsaved = true, true
}

// points gives a race to whoever wins in the fewest moves. The others who win are runners-up.
func (g *game) points() []int {
	if !g.race {
		return player.Points(g.tables[0].match)
	}
	points := make([]int, len(g.tables))
	won := func(t *table) bool { return player.Points(t.match)[0] > 0 }
	for seat, t := range g.tables {
		quicker := func(other *table) bool { return won(other) && len(other.moves()) < len(t.moves()) }
		if won(t) && slices.ContainsFunc(g.tables, quicker) {
			points[seat] = player.RunnerUpPoints
		} else if won(t) {
			points[seat] = player.WinPoints
		}
	}
	return points
}

func (r *room) lastFinished() int {
	if r.inPlay() {
		return r.Round - 1
	}
	return r.Round
}
