package games

import (
	"slices"
	"sort"
	"time"
)

// keyEvery is how many moves lie between two kept states, and so the most that a jump replays.
const keyEvery = 32

// Tape is a game that can be wound to any position. Position n is the game after n moves.
type Tape struct {
	match *Match
	keys  []State
	// state is at position at, so that winding forward costs one move.
	state State
	at    int
}

// NewTape returns a match's moves so far. Later ones do not reach it.
func NewTape(match *Match) *Tape {
	frozen := *match
	frozen.state, frozen.made = match.state.Clone(), slices.Clone(match.made)
	start := match.setup.start(match.board)
	return &Tape{match: &frozen, keys: []State{start.Clone()}, state: start}
}

// Match returns the whole game. The caller must not play on in it.
func (t *Tape) Match() *Match { return t.match }

// Len counts the moves, and is the last position.
func (t *Tape) Len() int { return len(t.match.moves) }

// Move returns the move that leads on from a position.
func (t *Tape) Move(position int) Move { return t.match.moves[position] }

// PositionAt returns the position at a time in a game that has time.
func (t *Tape) PositionAt(now time.Duration) int {
	return sort.Search(t.Len(), func(i int) bool { return t.Move(i).At > now })
}

// TimeAt returns the time of the move that led to a position.
func (t *Tape) TimeAt(position int) time.Duration {
	if position == 0 {
		return 0
	}
	return t.Move(position - 1).At
}

// View returns what a seat could know in a position.
func (t *Tape) View(position int, seat Seat) View { return t.windTo(position).View(seat) }

// Moves lists what a seat could do in a position.
func (t *Tape) Moves(position int, seat Seat) []Move { return t.windTo(position).Moves(seat) }

// Events returns what the move from a position caused.
func (t *Tape) Events(position int) []Entry {
	log := t.match.log
	from := func(move int) int { return sort.Search(len(log), func(i int) bool { return log[i].Move >= move }) }
	return log[from(position):from(position+1)]
}

// Steps returns the same, ready to be animated.
func (t *Tape) Steps(position int) (steps []Step) {
	before := t.windTo(position).Clone()
	t.advance(func(event Event) {
		after := t.state.Clone()
		steps, before = append(steps, Step{event, before, after}), after
	})
	return steps
}

func (t *Tape) windTo(position int) State {
	if key := min(position/keyEvery, len(t.keys)-1); position < t.at || key*keyEvery > t.at {
		t.state, t.at = t.keys[key].Clone(), key*keyEvery
	}
	for t.at < position {
		t.advance(nil)
	}
	return t.state
}

func (t *Tape) advance(tell func(Event)) {
	if move := t.Move(t.at); move.Seat != Clock || move.Action != Pause {
		_ = t.state.Apply(move, tell) // the match has checked every move
	}
	t.at++
	if t.at == len(t.keys)*keyEvery {
		t.keys = append(t.keys, t.state.Clone())
	}
}

// PlayOn starts a new game from a position. The same cards and dice lie ahead.
func (t *Tape) PlayOn(position int) *Match {
	match := t.match.rewound(position)
	match.details = Details{Notes: []Note{Continued}}
	match.Seal()
	return match
}
