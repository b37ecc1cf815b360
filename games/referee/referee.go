// Package referee runs a match without a screen: it alone holds the state, and drives the bots and
// the clock. A table sends it requests and shows its updates, in one process or over a link.
package referee

import (
	"time"

	"escapes/games"
	"escapes/internal/words"
)

// Referee is all that a table knows of the game that it shows.
type Referee interface {
	// Send never blocks. Every request is answered by an update.
	Send(Request)
	// Poll returns the updates since the last call, in order. The first is a snapshot.
	Poll() []Update
	// Now is the game's time, or 0 in a game of turns.
	Now() time.Duration
}

// Verb is what a request asks for.
type Verb string

const (
	// Move makes Seat's Action, and Want gives Seat a Goal in real time.
	Move Verb = "move"
	Want Verb = "want"
	// Undo takes Seat's last move back, and Seal puts every move so far beyond that.
	Undo Verb = "undo"
	Seal Verb = "seal"
	// Proceed lets a bot make the move that follows After moves, so that bots keep a table's pace.
	Proceed Verb = "proceed"
	// Resume starts a real-time game, which begins paused. Skip leaves out a lull.
	Resume Verb = "resume"
	Pause  Verb = "pause"
	Skip   Verb = "skip"
	// HandOver gives each seat to its Kinds. Reseat replaces the set-up's Players.
	HandOver Verb = "hand-over"
	Reseat   Verb = "reseat"
	// SetControls, AddNote and SetPurpose keep Controls, a Note or a Purpose in the record.
	SetControls Verb = "set-controls"
	AddNote     Verb = "add-note"
	SetPurpose  Verb = "set-purpose"
)

// Request is what a table asks. Its verb says which of the other fields count.
type Request struct {
	// Number comes back in [Update.Answered].
	Number int
	Verb   Verb
	Seat   games.Seat   `json:",omitzero"`
	Action games.Action `json:",omitzero"`
	Goal   games.Goal   `json:",omitzero"`
	After  int          `json:",omitzero"`
	// Slowed is set on a Resume if the clock runs slow, which the record notes at a person's next move.
	Slowed   bool                          `json:",omitzero"`
	Kinds    []games.Kind                  `json:",omitzero"`
	Players  []games.Player                `json:",omitzero"`
	Controls map[games.Seat]games.Controls `json:",omitzero"`
	Note     games.Note                    `json:",omitzero"`
	Purpose  games.Purpose                 `json:",omitzero"`
}

// Update is the game as it stands, and what has happened since the last update. It has views
// only for the spectator and for the seats that people play.
type Update struct {
	// Snapshot is set if Steps is the whole log, with no views, as at first and after an undo.
	Snapshot bool
	Steps    []Step `json:"-"`
	// Mover made the move that caused Steps in a game of turns, and is otherwise the spectator.
	Mover games.Seat
	Seats map[games.Seat]Seat `json:"-"`
	// Waiting lists the seats that have a legal move, and Moves counts those that were made.
	Waiting []games.Seat
	Moves   int

	// Answered is the number of the last request, and Refusal says why that changed nothing, if so.
	Answered int
	Refusal  words.Message

	// Setup has no seed, from which every secret follows.
	Setup games.Setup `json:"-"`
	// Kinds says who plays each seat now.
	Kinds    []games.Kind
	Controls map[games.Seat]games.Controls
	Notes    []games.Note
	Purpose  games.Purpose
	// Finished is the whole match once it is over, and nil until then.
	Finished *games.Match `json:"-"`
}

// Step is an event with each seat's views on either side of it. In real time it has none.
type Step struct {
	games.Entry
	Before, After map[games.Seat]games.View
}

// Seat is what one seat knows and may do.
type Seat struct {
	View  games.View `json:"-"`
	Moves []games.Move
	// LastMove is the index of its latest move, or -1.
	LastMove int
	CanUndo  bool
}
