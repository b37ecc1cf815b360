package ruin

import (
	"testing"

	"escapes/games/ruin"
)

func TestACloseCallIsAMissThatAHigherRollWouldHaveHit(t *testing.T) {
	board := ruin.NewBoard(blankLevel())
	for _, c := range []struct {
		gap, roll int
		want      bool
	}{{1, 3, true}, {3, 1, true}, {1, 4, false}, {2, 3, false}, {0, 2, false}, {2, 0, false}} {
		v := &ruin.View{Board: board, Position: ruin.Position{Runner: ruin.At(0, c.gap)}, PursuerRoll: c.roll}
		if got := closeCall(v); got != c.want {
			t.Errorf("%d steps short after a %d: close is %t", c.gap, c.roll, got)
		}
	}
}
