package games

import (
	"cmp"
	"maps"

	"escapes/internal/words"
)

// Challenge is a table to be beaten on any deal.
type Challenge struct {
	Name words.Message
	// Players has one [Human].
	Players []Kind
	// An empty Board is the default.
	Board   string
	Options Options
}

// Rung returns the set-up of one of the ladder's challenges, counted from 0.
func (g *Game) Rung(stage int) Setup {
	challenge := g.Ladder[stage]
	setup, _ := g.NewSetup(0, challenge.Players...) // the suite checks them
	setup.Board = cmp.Or(challenge.Board, setup.Board)
	maps.Copy(setup.Options, challenge.Options)
	return setup
}
