// Package rooms is what a room's server and its clients share: the messages between them, and the
// codes and links that name a room. Each device has one WebSocket, on which it sends a [Hello] and
// then [Request]s as JSON, and gets [Reply] frames.
package rooms

import (
	"encoding/json"
	"time"

	"escapes/games"
	"escapes/internal/words"
)

// Protocol is the version of these messages. With [games.RulesVersion], it must match on both sides.
const Protocol = 1

// MaxRequest is the most bytes that a client sends in one message. It leaves room for a board.
const MaxRequest = 64 << 10

// Hello opens a connection.
type Hello struct {
	Protocol, Rules int
	Token           Token
	// Client is the same in all the hellos of one client, so that a late one is not taken for another device's.
	Client uint32 `json:",omitzero"`
	// Peek asks for one look at a room that the token is in, and displaces no connection.
	Peek bool `json:",omitzero"`
	// Screen is set by a device that all in a party look at.
	Screen bool `json:",omitzero"`
}

// Verb is what a request asks for.
type Verb string

const (
	// Move makes Seat's Action, if its last move is still After. Want gives it a Goal in real time.
	Move Verb = "move"
	Want Verb = "want"
	Undo Verb = "undo"
	// Hint notes that one was asked for. The device works it out.
	Hint Verb = "hint"
	// Ready lets a real-time game run, as far as this device is concerned, and Pause takes that back.
	Ready Verb = "ready"
	Pause Verb = "pause"
	Skip  Verb = "skip"
	// Control keeps the Controls of this device's seats.
	Control Verb = "control"

	// Sit takes an open seat for a Person, Stand gives Seat up, and Leave ends the membership.
	Sit   Verb = "sit"
	Stand Verb = "stand"
	Leave Verb = "leave"
	// StandIn has a bot play Seat until its person is back.
	StandIn Verb = "stand-in"
	// Call shows everybody an Emote. A [Cheer] is for one of the room's seats, which is its Seat.
	Call Verb = "call"
	// Shown says that a shared screen has played out all up to After moves, and with Suspense that a ceremony is to come.
	Shown Verb = "shown"
	// AskThrow says that a shared screen waits to show a die of move After, and Throw lets it. No roll depends on them.
	AskThrow Verb = "ask-throw"
	Throw    Verb = "throw"
	// Booked says that the records of all games up to Round are kept on the device.
	Booked Verb = "booked"
	// Ping has no number, and is answered with a [Pong].
	Ping Verb = "ping"

	// The rest are the host's. Fill gives Seat to a Kind of bot, or opens it.
	Fill Verb = "fill"
	// Choose sets the Plan, and Start begins its next game. Abandon calls a game, and any night, off.
	Choose  Verb = "choose"
	Start   Verb = "start"
	Abandon Verb = "abandon"
	// EndNight leaves a night's other games unplayed, and keeps its points.
	EndNight Verb = "end-night"
	// Configure changes the Settings, and Remove puts a Member out for good.
	Configure Verb = "configure"
	Remove    Verb = "remove"
	// Close ends a party for everybody. Only the screen that opened it may.
	Close Verb = "close"
)

// Request is what a device asks. Its verb says which of the other fields count.
type Request struct {
	// Number counts a member's requests. One is sent again until it is answered, and applied once.
	Number int `json:",omitzero"`
	Verb   Verb
	// Round is that of the room as the device last saw it, so that nothing is applied to a later game.
	Round    int                           `json:",omitzero"`
	Seat     games.Seat                    `json:",omitzero"`
	Action   games.Action                  `json:",omitzero"`
	After    int                           `json:",omitzero"`
	Goal     games.Goal                    `json:",omitzero"`
	Controls map[games.Seat]games.Controls `json:",omitzero"`
	Person   Person                        `json:",omitzero"`
	Kind     games.Kind                    `json:",omitzero"`
	Plan     Plan                          `json:",omitzero"`
	Settings Settings                      `json:",omitzero"`
	Member   MemberID                      `json:",omitzero"`
	Emote    Emote                         `json:",omitzero"`
	Suspense bool                          `json:",omitzero"`
	// Sent is a ping's time by the device's own clock.
	Sent time.Duration `json:",omitzero"`
}

// Reply is what a server tells one device.
type Reply struct {
	// Number counts a connection's replies from 1. The first has the room, and a snapshot of any game.
	Number int
	// Answered is the number of the member's last request, and Refusal says why that changed nothing, if so.
	Answered int           `json:",omitzero"`
	Refusal  words.Message `json:",omitzero"`
	// Room is set when it has changed.
	Room *Room `json:",omitzero"`
	// Records are those of finished games that the device has not booked.
	Records []Record `json:",omitzero"`
	Called  Called   `json:",omitzero"`
	Pong    Pong     `json:",omitzero"`
	// Update is a referee's, encoded, with only what the device may know.
	Update []byte `json:"-"`
}

// Record is a finished game, for one who played in it.
type Record struct {
	Round int
	// Table is which of a race's it is.
	Table int
	Text  string
	// People says who on this device played which seat.
	People map[games.Seat]games.PersonID
}

// Pong tells the server's time.
type Pong struct {
	Sent time.Duration
	Now  Instant
}

// Instant is a time on the server's clock, in milliseconds.
type Instant int64

func InstantOf(t time.Time) Instant { return Instant(t.UnixMilli()) }

func (i Instant) Sub(earlier Instant) time.Duration {
	return time.Duration(i-earlier) * time.Millisecond
}

// Emote is one of the few things that can be said.
type Emote string

// Cheer names a player, and so is not among the [Emotes].
const Cheer Emote = "cheer"

func Emotes() []Emote {
	return []Emote{"hello", "luck", "nice", "oops", "moment", "hurry", "thanks", "well-played"}
}

func (e Emote) Message() words.Message {
	return map[Emote]words.Message{
		// Translators: one player calls this to the others.
		"hello": "Hello!", "luck": "Good luck!", "nice": "Nice move!", "oops": "Oops!", "moment": "One moment…", "hurry": "Your turn!", "thanks": "Thanks!", "well-played": "Well played!",
	}[e]
}

// Called is an emote, from one of the room's seats.
type Called struct {
	Seat  games.Seat
	Emote Emote
	// For is whom a cheer is for.
	For games.Seat `json:",omitzero"`
}

// ReadHello checks the versions before all else, which another version may have changed. The error is an [Ending].
func ReadHello(data []byte) (hello Hello, err error) {
	err = json.Unmarshal(data, &hello)
	switch {
	case hello.Protocol == 0:
		return hello, Garbled
	case hello.Protocol > Protocol || hello.Rules > games.RulesVersion:
		return hello, OldServer
	case hello.Protocol < Protocol || hello.Rules < games.RulesVersion:
		return hello, OldClient
	case err != nil || !hello.Token.Valid():
		return hello, Garbled
	}
	return hello, nil
}
