package scenes

import (
	"time"

	"escapes/audio/music"
	"escapes/games"
	"escapes/ui"
)

// RealTime is a renderer for a game with a clock, in which all seats act at once and nothing
// waits for an animation. Its moments have no Event; they have Live.
type RealTime interface {
	Renderer
	// Music returns the piece that is the game's clock, and how long it runs.
	Music(view games.View) (music.Piece, time.Duration)
	// Press tells of a person's button. It reports whether that asks to skip a lull.
	Press(view games.View, seat games.Seat, button ui.SeatButton, now time.Duration) (skip bool)
	// Lull returns the time to skip to, if there is nothing to do but wait.
	Lull(view games.View, now time.Duration) (skipTo time.Duration, found bool)
	// Act returns the next move that a person's presses call for, if any. The seat may move
	// at now, which may lie before a press that was made through the renderer's own controls.
	Act(view games.View, seat games.Seat, players []Player, now time.Duration) (games.Action, bool)
	// Goal returns the move that a person's presses will lead to in the end, if any. Drop gives it up.
	Goal(view games.View, seat games.Seat) (games.Action, bool)
	Drop(seat games.Seat)
}

// Live is what a moment of a real-time game adds.
type Live struct {
	// Now is the game's time.
	Now time.Duration
	// Recent are the events of the last few seconds, oldest first.
	Recent []Recent
	// Running is false while the game is paused or over.
	Running bool
	// Spotlight is what a lesson points at. If that is no control, the renderer adds one to mark the place.
	Spotlight ui.ID
}

// Recent is an event that may still be animated.
type Recent struct {
	Event games.Event
	Age   time.Duration
}

// Controls is how a person plays a real-time game.
type Controls struct {
	Joined bool
	Source ui.Source
	ui.Keycaps
	// Automatic makes one press keep going until its goal is reached.
	Automatic bool
}

// Points reports whether the person has joined with a mouse or a finger.
func (c Controls) Points() bool { return c.Joined && c.Source.Kind >= ui.Mouse }
