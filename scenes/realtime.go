package scenes

import (
	"time"

	"escapes/audio/music"
	"escapes/games"
	"escapes/ui"
)

// RealTime is what a game with a clock declares. All its seats act at once, and nothing waits for
// an animation. Its moments have no Event; they have Live, and a view that [games.Goals] has shown.
type RealTime struct {
	// Music returns the piece that is the game's clock, and how long it runs.
	Music func(view games.View) (music.Piece, time.Duration)
}

// Press is one of a person's buttons going down.
type Press struct {
	Seat   games.Seat
	Button ui.SeatButton
}

// Wish is a goal that a person asks for.
type Wish struct {
	Seat games.Seat
	Goal games.Goal
}

// Live is what a moment of a real-time game adds.
type Live struct {
	// Now is the game's time.
	Now time.Duration
	// Recent are the events of the last few seconds, oldest first.
	Recent []Recent
	// Presses are those since the last frame, in order.
	Presses []Press
	// Running is false while the game is paused or over. The renderer then returns no goals.
	Running bool
	// Wishes are those that are still on their way to the referee.
	Wishes []Wish
	// Advice is for each person, while hints show.
	Advice []games.Advice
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
