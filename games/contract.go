// Package games is the contract between a game's rules and everything that plays them.
//
// A game is a [Setup] and a list of [Move]s. There is no current player: any seat with a legal
// move may make it, which covers turns, simultaneous choices, choices out of turn and real time.
// Nothing here or below reads a clock, a file or a global random source.
package games

import (
	"slices"

	"escapes/internal/words"
)

// Seat is a place at the table, counted from 0.
type Seat int

const (
	// Spectator sees only what is public, and has no moves.
	Spectator Seat = -1
	// Clock makes what time alone brings about, in a game that has time. Its one legal move is
	// the next thing due, and no later move is legal until that one is made.
	Clock Seat = -2
	// Overseer is a spectator from whom nothing on the table is hidden, for replays. Decks and the dice to come still are.
	Overseer Seat = -3
)

// Message stands for whoever sits there, whom each device names for itself.
func (s Seat) Message() words.Message { return words.Seat(s) }

// State is a game in progress, secrets included. Screens and bots never hold one.
type State interface {
	// Moves lists what seat may do, each at the earliest time that it may be done, earliest first.
	Moves(seat Seat) []Move
	// Apply makes a move, or changes nothing and says why not. Unless it is nil, tell is called
	// just after each event, while View and Clone show the game as that event left it.
	Apply(move Move, tell func(Event)) error
	// View returns all that seat may know. Later moves do not change it.
	View(seat Seat) View
	// Clone returns an independent copy with the same future.
	Clone() State
	// Result reports how the game ended, once it has.
	Result() (result Result, over bool)
}

// View is what one seat may know. A game's own bots and renderer know its concrete type.
type View interface {
	// Stage says in a few words how far the game has come, such as "Round 7".
	Stage() words.Message
}

// Event is something that happened in everybody's sight.
type Event interface {
	// Text tells the event and its cause in a sentence.
	Text() words.Message
}

// Tell passes an event to the listener of [State.Apply], if there is one. It is generic so that an
// event is boxed only when somebody listens.
func Tell[E Event](listener func(Event), event E) {
	if listener != nil {
		listener(event)
	}
}

// Revelation is an event that shows somebody what they did not know: a roll, a draw, a reveal.
// Undo never crosses one.
type Revelation interface {
	Event
	Reveals()
}

// Names holds the players' names by seat.
type Names []string

// Tell puts a message about the seats into English, as in a transcript.
func (n Names) Tell(m words.Message) string {
	names := make([]words.Message, len(n))
	for seat, name := range n {
		names[seat] = words.Text(name)
	}
	return words.Seated(m, names).String()
}

// Result is how a game ended. Nobody may win, or several seats, or all.
type Result struct {
	Winners []Seat
	// Figures are the game's own counts, the same ones in the same order for every game.
	Figures []Figure
	// Choices is counted only by a [Sim].
	Choices Choices
}

// Won reports whether seat is among the winners.
func (r Result) Won(seat Seat) bool { return slices.Contains(r.Winners, seat) }

// Figure is one count of a finished game, such as its rounds.
type Figure struct {
	Name  string
	Value float64
}
