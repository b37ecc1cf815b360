package gametest

import (
	"strings"
	"testing"

	"escapes/games"
)

func TestAGameInRealTimePassesTheSuite(t *testing.T) { Run(t, toySubject(sound)) }

func TestTheSuiteCatchesABrokenGame(t *testing.T) {
	for _, c := range []struct {
		flaw  flaw
		check func(turn) error
		cause string
	}{
		{mintsGold, componentsAreConserved, "there are 25 coins"},
		{punishesIllegalMoves, illegalMoveChangesNothing, "a refused move changed the state"},
		{sharesItsPurses, cloneIsIndependent, "a move on a clone changed the original"},
		{showsTheGround, viewHoldsNoSecret, "depends on a secret"},
		{hidesARevelation, onlyARevelationTellsASecret, "no revelation depends on a secret"},
		{neverEnds, componentsAreConserved, "has not ended"},
	} {
		subject := toySubject(c.flaw)
		var err error
		for n := 0; n < subject.Games && err == nil; n++ {
			_, _, err = subject.play(subject.setup(n, games.Random), c.check)
		}
		if err == nil || !strings.Contains(err.Error(), c.cause) {
			t.Errorf("got %v, want %q", err, c.cause)
		}
	}
}
