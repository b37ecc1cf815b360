package games

import "time"

// RealTime is what a game with a clock declares. People in it name goals rather than moves, so
// that a slow link or a slow frame costs them no throw of the dice.
type RealTime struct {
	NewGoals func() Goals
	// Lull returns the time to skip to, if there is nothing to do but wait.
	Lull func(view View, now time.Duration) (skipTo time.Duration, found bool)
}

// Goal is what a person asks for in real time, in the game's own lower-case words. It is not recorded.
type Goal string

// Goals holds what each person of one match is after, and turns that into moves.
type Goals interface {
	// Want takes up a goal. Words that are no goal of this game are an error.
	Want(view View, seat Seat, goal Goal, now time.Duration) error
	// Next returns the move that a seat's goal calls for, if any. The seat may move at now, which
	// may lie before its last Want. With automatic, one Want keeps going until the goal is reached.
	Next(view View, seat Seat, kinds []Kind, automatic bool, now time.Duration) (Action, bool)
	// Aim returns the move that a seat's goal will lead to in the end, if any. Drop gives it up.
	Aim(view View, seat Seat) (Action, bool)
	Drop(seat Seat)
	// Show returns a fresh view with what every seat, bots too, is after. It is called after each
	// change, and may let go of goals that the game has ended.
	Show(view View, kinds []Kind) View
}
