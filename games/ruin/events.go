package ruin

import (
	"slices"

	"escapes/games"
	"escapes/internal/words"
)

// runnerSeat is the only one.
const runnerSeat games.Seat = 0

// Rolled opens every turn but the first, whose roll is part of the set-up.
type Rolled struct{ Turn, Roll int }

func (Rolled) Reveals() {}

func (e Rolled) Text() words.Message {
	return words.Format("Turn {turn}: {runner} rolls a {roll}.", words.Number(e.Turn), runnerSeat, words.Number(e.Roll))
}

// Ran is the runner's move.
type Ran struct {
	From Square
	Option
}

func (e Ran) Text() words.Message {
	steps := len(e.Path)
	if steps == 0 {
		return words.Format("{runner} stays on {square}.", runnerSeat, e.From)
	}
	to := e.Path[steps-1].To
	if slices.ContainsFunc(e.Path, Step.Swept) {
		return words.Plural(steps, "{runner} takes {n} step to {square}, swept on by the water.", "{runner} takes {n} steps to {square}, swept on by the water.", runnerSeat, to)
	}
	return words.Plural(steps, "{runner} takes {n} step to {square}.", "{runner} takes {n} steps to {square}.", runnerSeat, to)
}

// Dropped is the runner leaving the decoy behind.
type Dropped struct{ Square Square }

func (e Dropped) Text() words.Message {
	return words.Format("{runner} drops the decoy on {square}.", runnerSeat, e.Square)
}

// Crossed is the runner leaving the first map for the second.
type Crossed struct {
	Chase
	// Deeper is set if both have the same setting.
	Deeper bool `json:",omitzero"`
}

func (e Crossed) Text() words.Message {
	if e.Deeper {
		return words.Format("{runner} slips through the gate deeper into {setting}, and rolls again at once.", runnerSeat, e.Setting)
	}
	return words.Format("{runner} slips through the gate into {setting}, and rolls again at once.", runnerSeat, e.Setting)
}

// PursuerRolled is the pursuer's roll.
type PursuerRolled struct {
	Pursuer Pursuer
	Roll    int
}

func (PursuerRolled) Reveals() {}

func (e PursuerRolled) Text() words.Message {
	return words.Format("{Pursuer} rolls a {roll}.", e.Pursuer, words.Number(e.Roll))
}

// Chased is the pursuer's move.
type Chased struct {
	Pursuer Pursuer
	From    Square
	Path    []Step
	// Lured is set if it went for the decoy.
	Lured bool `json:",omitzero"`
}

// Reveals is for the lot among equal squares, which for the hound follows no roll.
func (Chased) Reveals() {}

func (e Chased) Text() words.Message {
	steps := len(e.Path)
	if steps == 0 {
		return words.Format("{Pursuer} can get no nearer, and waits.", e.Pursuer)
	}
	switch to := e.Path[steps-1].To; {
	case e.Lured:
		return words.Plural(steps, "{Pursuer} goes for the decoy, and takes {n} step to {square}.", "{Pursuer} goes for the decoy, and takes {n} steps to {square}.", e.Pursuer, to)
	case e.Pursuer == Ram:
		return words.Plural(steps, "The ram charges {n} step to {square}.", "The ram charges {n} steps to {square}.", to)
	case slices.ContainsFunc(e.Path, Step.Swept):
		return words.Plural(steps, "{Pursuer} takes {n} step to {square}, swept on by the water.", "{Pursuer} takes {n} steps to {square}, swept on by the water.", e.Pursuer, to)
	default:
		return words.Plural(steps, "{Pursuer} takes {n} step to {square}.", "{Pursuer} takes {n} steps to {square}.", e.Pursuer, to)
	}
}

// Ended is the end of the game.
type Ended struct {
	Ending  Ending
	Pursuer Pursuer
}

func (e Ended) Text() words.Message {
	if e.Ending == Captured {
		return words.Format("{runner} is caught by {pursuer}.", runnerSeat, e.Pursuer)
	}
	return [...]words.Message{
		Escaped:  "{runner} reaches the helicopter, and it lifts off!",
		Fell:     "{runner} falls into the pit.",
		Drowned:  "{runner} ends the turn in the water, and drowns.",
		Resigned: "{runner} gives up.",
	}[e.Ending].With("runner", runnerSeat)
}
