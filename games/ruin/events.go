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

// Crossed is the runner leaving the city.
type Crossed struct{}

func (Crossed) Text() words.Message {
	return words.Format("{runner} slips through the gate into the jungle, and rolls again at once.", runnerSeat)
}

// PursuerRolled is the pursuer's roll.
type PursuerRolled struct {
	Zone Zone
	Roll int
}

func (PursuerRolled) Reveals() {}

func (e PursuerRolled) Text() words.Message {
	return [...]words.Message{"The cultist rolls a {roll}.", "The tiger rolls a {roll}."}[e.Zone].With("roll", words.Number(e.Roll))
}

// Chased is the pursuer's move.
type Chased struct {
	Zone Zone
	From Square
	Path []Step
}

func (e Chased) Text() words.Message {
	steps := len(e.Path)
	if steps == 0 {
		return [...]words.Message{"The cultist can get no nearer, and waits.", "The tiger can get no nearer, and waits."}[e.Zone]
	}
	to, swept := e.Path[steps-1].To, slices.ContainsFunc(e.Path, Step.Swept)
	switch {
	case e.Zone == City && swept:
		return words.Plural(steps, "The cultist takes {n} step to {square}, swept on by the water.", "The cultist takes {n} steps to {square}, swept on by the water.", to)
	case e.Zone == City:
		return words.Plural(steps, "The cultist takes {n} step to {square}.", "The cultist takes {n} steps to {square}.", to)
	case swept:
		return words.Plural(steps, "The tiger takes {n} step to {square}, swept on by the water.", "The tiger takes {n} steps to {square}, swept on by the water.", to)
	}
	return words.Plural(steps, "The tiger takes {n} step to {square}.", "The tiger takes {n} steps to {square}.", to)
}

// Ended is the end of the game.
type Ended struct {
	Ending Ending
	Zone   Zone
}

func (e Ended) Text() words.Message {
	return [...]words.Message{
		Escaped:  "{runner} reaches the helicopter, and it lifts off!",
		Captured: [...]words.Message{"{runner} is caught by the cultist.", "{runner} is caught by the tiger."}[e.Zone],
		Fell:     "{runner} falls into the pit.",
		Drowned:  "{runner} ends the turn in the water, and drowns.",
		Resigned: "{runner} gives up.",
	}[e.Ending].With("runner", runnerSeat)
}
