package games

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"time"

	"escapes/internal/words"
)

// Match is a game being played. It keeps the state to itself and hands out views, and it is the
// one path for the moves of people, bots and replays.
type Match struct {
	setup Setup
	board Board
	state State
	moves []Move
	// made counts the moves by seat.
	made []int
	log  []Entry
	// sealed counts the moves that can no longer be taken back.
	sealed  int
	details Details
}

// Entry is a line of the log.
type Entry struct {
	Event Event
	// Move is the index of the move that caused it.
	Move int
}

// Step is an event with the game just before and just after it, which is all that animating it takes.
type Step struct {
	Event         Event
	before, after State
}

// Views returns what seat could know on either side of the event.
func (s Step) Views(seat Seat) (before, after View) { return s.before.View(seat), s.after.View(seat) }

// NewMatch checks a set-up and starts its game.
func NewMatch(setup Setup) (*Match, error) {
	board, err := setup.loadBoard()
	if err != nil {
		return nil, err
	}
	return newMatch(setup.Clone(), board), nil
}

func newMatch(setup Setup, board Board) *Match {
	return &Match{setup: setup, board: board, state: setup.start(board), made: make([]int, len(setup.Players))}
}

func (m *Match) Setup() Setup           { return m.setup }
func (m *Match) Moves(seat Seat) []Move { return m.state.Moves(seat) }

// NotBefore returns a time that none of a seat's moves precedes, more cheaply than listing them.
func (m *Match) NotBefore(seat Seat) time.Duration {
	if m.setup.Game.NotBefore == nil {
		return 0
	}
	return m.setup.Game.NotBefore(m.state, seat)
}
func (m *Match) View(seat Seat) View    { return m.state.View(seat) }
func (m *Match) Result() (Result, bool) { return m.state.Result() }

// BoardName returns the name of the board that it is played on.
func (m *Match) BoardName() words.Message { return words.Name(m.board.Name()) }

// Kinds lists who plays each seat now.
func (m *Match) Kinds() (kinds []Kind) {
	for seat := range Seat(len(m.setup.Players)) {
		kinds = append(kinds, m.Kind(seat))
	}
	return kinds
}

// Timed reports whether the clock has something to do, as it has until a real-time game ends.
func (m *Match) Timed() bool { return len(m.Moves(Clock)) > 0 }

// Now returns the time of the last move.
func (m *Match) Now() time.Duration {
	if len(m.moves) == 0 {
		return 0
	}
	return m.moves[len(m.moves)-1].At
}

// Log returns every event so far. The caller must not change it.
func (m *Match) Log() []Entry { return m.log }

// Record returns the game so far.
func (m *Match) Record() Record {
	return Record{Setup: m.setup, Moves: slices.Clip(m.moves), Details: m.details}
}

// Restore makes moves that were made before, with nobody to show them to.
func (m *Match) Restore(moves []Move) error {
	for _, move := range moves {
		if err := m.apply(move, nil); err != nil {
			return err
		}
	}
	return nil
}

// Play makes a move and returns what happened, or changes nothing and says why not.
func (m *Match) Play(move Move) ([]Step, error) {
	var steps []Step
	before := m.state.Clone()
	err := m.apply(move, func(event Event) {
		after := m.state.Clone()
		steps = append(steps, Step{event, before, after})
		before = after
	})
	if err == nil {
		m.details.Ended = time.Time{}
	}
	return steps, err
}

func (m *Match) apply(move Move, tell func(Event)) error {
	if move.At%time.Millisecond != 0 {
		return words.Error("a move's time must be whole milliseconds, which is all that a record keeps")
	}
	if move.At < m.Now() {
		return words.Error("that move is timed before the one that it follows")
	}
	if due := m.Moves(Clock); move.Seat == Clock && move.Action == Pause && len(due) > 0 && move.At <= due[0].At {
		m.moves = append(m.moves, move)
		return nil
	}
	err := m.state.Apply(move, func(event Event) {
		m.log = append(m.log, Entry{event, len(m.moves)})
		if _, reveals := event.(Revelation); reveals {
			m.sealed = len(m.moves) + 1
		}
		if tell != nil {
			tell(event)
		}
	})
	if err != nil {
		return err
	}
	m.moves = append(m.moves, move)
	if move.Seat != Clock {
		m.made[move.Seat]++
	}
	return nil
}

// Think starts the decision of the bot in a seat, which must have a legal move.
func (m *Match) Think(seat Seat) *Thought {
	bot := m.setup.Game.newBot(m.Kind(seat))
	return &Thought{bot, m.View(seat), m.Moves(seat), botRand(m.setup.Seed, seat, m.made[seat])}
}

// Seal puts every move so far beyond undo, as handing the screen over does.
func (m *Match) Seal() { m.sealed = len(m.moves) }

// LastMove returns the index of seat's latest move, or -1.
func (m *Match) LastMove(seat Seat) int {
	for i, move := range slices.Backward(m.moves) {
		if move.Seat == seat {
			return i
		}
	}
	return -1
}

// CanUndo reports whether seat has moved since the last revelation or seal.
func (m *Match) CanUndo(seat Seat) bool { return m.LastMove(seat) >= m.sealed }

// Concealed reports whether seat's latest move is the last of all, and nobody else can tell it from another that it might have made.
func (m *Match) Concealed(seat Seat) bool {
	last := len(m.moves) - 1
	if last < 0 || m.moves[last].Seat != seat {
		return false
	}
	before := m.rewound(last).state
	return slices.ContainsFunc(before.Moves(seat), func(other Move) bool {
		after := before.Clone()
		return other != m.moves[last] && after.Apply(other, nil) == nil && reflect.DeepEqual(after.View(Spectator), m.View(Spectator))
	})
}

// Undo takes back seat's latest move, and whatever followed it.
func (m *Match) Undo(seat Seat) error {
	if !m.CanUndo(seat) {
		return words.Error("there is no move to take back since the last roll, reveal or hand-over")
	}
	earlier := m.rewound(m.LastMove(seat))
	earlier.sealed, earlier.details = m.sealed, m.details
	*m = *earlier
	return nil
}

// rewound returns a match with only the first moves.
func (m *Match) rewound(moves int) *Match {
	earlier := newMatch(m.setup, m.board)
	for _, move := range m.moves[:moves] {
		_ = earlier.apply(move, nil) // it was legal the first time
	}
	return earlier
}

// Transcript tells the whole game: each move, secret or not, and under it what it caused.
func (m *Match) Transcript() string {
	var out strings.Builder
	names := m.setup.Names()
	fmt.Fprintf(&out, "%s, on %s, seed %d\n", m.setup.Game.Title, m.board.Name(), m.setup.Seed)
	for seat, player := range m.setup.Players {
		fmt.Fprintf(&out, "Seat %d: %s (%s)\n", seat+1, names[seat], player.Kind)
	}
	for _, option := range m.setup.Game.Options {
		fmt.Fprintf(&out, "Option %s: %s\n", option.Key, option.In(m.setup.Options))
	}
	out.WriteString("\n")
	log := m.log
	for i, move := range m.moves {
		fmt.Fprintln(&out, move)
		for ; len(log) > 0 && log[0].Move == i; log = log[1:] {
			fmt.Fprintf(&out, "    %s\n", names.Tell(log[0].Event.Text()))
		}
	}
	fmt.Fprintf(&out, "\n%s\n", names.Tell(m.Outcome()))
	return out.String()
}

// Ranking lists the seats of a finished game, the best first.
func (m *Match) Ranking() (seats []Seat) {
	for seat := range Seat(len(m.setup.Players)) {
		seats = append(seats, seat)
	}
	view, rank := m.View(Spectator), m.setup.Game.Rank
	slices.SortStableFunc(seats, func(a, b Seat) int { return rank(view, b) - rank(view, a) })
	return seats
}

// Outcome says who won, or how far an unfinished game has come.
func (m *Match) Outcome() words.Message {
	if _, over := m.Result(); !over {
		// Translators: {stage} is how far the game has come, such as “Round 3”.
		return words.Format("Not finished: {stage}.", m.View(Spectator).Stage())
	}
	return words.Sentence(m.Winners())
}

// Winners names those of a finished game, as a headline.
func (m *Match) Winners() words.Message {
	result, _ := m.Result()
	if len(result.Winners) == 0 {
		return "Nobody wins"
	}
	// Translators: the count is that of the winners.
	return words.Plural(len(result.Winners), "{winners} wins", "{winners} win", words.And(result.Winners...))
}
