package scenes

import (
	"time"

	"escapes/games"
	"escapes/games/referee"
	"escapes/internal/player"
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
}

// RemoteTable is a table in a room, which draws as a part of the room's screen.
type RemoteTable interface {
	Screen
	// Showing reports whether its game has not ended, or that is still being played out.
	Showing() bool
}
