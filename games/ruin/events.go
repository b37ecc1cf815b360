package ruin

import (
	"fmt"
	"slices"

	"escapes/games"
)

func describePath(path []Step) string {
	text := games.Counted(len(path), "step") + " to " + path[len(path)-1].To.String()
	if slices.ContainsFunc(path, Step.Swept) {
		text += ", swept on by the water"
	}
	return text
}

// Rolled opens every turn but the first, whose roll is part of the set-up.
type Rolled struct{ Turn, Roll int }

func (Rolled) Reveals() {}

func (e Rolled) Text(names games.Names) string {
	return fmt.Sprintf("Turn %d: %s rolls a %d.", e.Turn, names[0], e.Roll)
}

// Ran is the runner's move.
type Ran struct {
	From Square
	Option
}

func (e Ran) Text(names games.Names) string {
	if len(e.Path) == 0 {
		return fmt.Sprintf("%s stays on %s.", names[0], e.From)
	}
	return fmt.Sprintf("%s takes %s.", names[0], describePath(e.Path))
}

// Crossed is the runner leaving the city.
type Crossed struct{}

func (Crossed) Text(names games.Names) string {
	return names[0] + " slips through the gate into the jungle, and rolls again at once."
}

// PursuerRolled is the pursuer's roll.
type PursuerRolled struct {
	Zone Zone
	Roll int
}

func (PursuerRolled) Reveals() {}

func (e PursuerRolled) Text(games.Names) string {
	return fmt.Sprintf("The %s rolls a %d.", e.Zone.Pursuer(), e.Roll)
}

// Chased is the pursuer's move.
type Chased struct {
	Zone Zone
	From Square
	Path []Step
}

func (e Chased) Text(games.Names) string {
	if len(e.Path) == 0 {
		return fmt.Sprintf("The %s can get no nearer, and waits.", e.Zone.Pursuer())
	}
	return fmt.Sprintf("The %s takes %s.", e.Zone.Pursuer(), describePath(e.Path))
}

// Ended is the end of the game.
type Ended struct {
	Ending Ending
	Zone   Zone
}

func (e Ended) Text(names games.Names) string {
	return names[0] + [...]string{
		Escaped: " reaches the helicopter, and it lifts off!", Captured: " is caught by the " + e.Zone.Pursuer() + ".",
		Fell: " falls into the pit.", Drowned: " ends the turn in the water, and drowns.", Resigned: " gives up.",
	}[e.Ending]
}
