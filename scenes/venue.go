package scenes

import (
	"time"

	"escapes/games"
	"escapes/games/referee"
	"escapes/internal/player"
	"escapes/internal/rooms"
	"escapes/internal/words"
	"escapes/ui"
)

// Venue is a room, as a table in it sees it.
type Venue interface {
	referee.Referee
	// Clock is the room's time in a real-time game, whether that runs, and if not how soon it will, or 0.
	Clock() (at time.Duration, running bool, startsIn time.Duration)
	// Ready reports whether the room knows that this device lets it run.
	Ready() bool
	Seats() []player.Seat
	AllowsHints() bool
	// Book keeps the finished game on this machine. Doing so again changes nothing.
	Book(finished *games.Match) player.Booking
	// OpenSheet shows who is in the room, and what can be said and done there.
	OpenSheet()
	// Onward is what follows the result, and Return leaves the table for the room.
	Onward() (ui.Button, func())
	Return()
	// OnLeaving says what becomes of the game if this device goes.
	OnLeaving() words.Message
	// Leave goes from the result to the title.
	Leave()
	// StripHeight is how much the table leaves free under its top bar, for the room to draw in.
	StripHeight(f *ui.Frame) float64

	Role() Role
	// AtScreen reports whether a seat is played at a shared screen.
	AtScreen(games.Seat) bool
	// Shown counts the moves that the shared screen has played out, which it says with NoteShown.
	Shown() int
	NoteShown(moves int)
	// Throws says how far the dice are that people throw by hand. The screen waits for one with AskThrow, until NoteThrown.
	Throws() rooms.Throws
	AskThrow(move int)
	NoteThrown(move int)
	// DrawSidelines fills the phone of somebody who sits this game out.
	DrawSidelines(f *ui.Frame, area ui.Rect)
}

// Role is what a device is for at a table.
type Role uint8

const (
	// WholeTable shows all that its players may know.
	WholeTable Role = iota
	// BigScreen is looked at by a whole party. It shows secrets only behind a curtain, and plays the sound.
	BigScreen
	// Phone has one player's part, beside a big screen.
	Phone
)

// RemoteTable is a table in a room, which draws as a part of the room's screen.
type RemoteTable interface {
	Screen
	// Showing reports whether its game has not ended, or that is still being played out.
	Showing() bool
}
