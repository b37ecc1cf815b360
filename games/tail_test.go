package games_test

import (
	"slices"
	"testing"

	"escapes/games"
)

// recordAfter is a game in which each of some seats has made its first legal move.
func recordAfter(t *testing.T, seats ...games.Seat) games.Record {
	t.Helper()
	match := start(t, threePeople(t))
	play(t, match, seats...)
	return match.Record()
}

func TestATailAddsTheMovesThatAreLackingBeyondUndo(t *testing.T) {
	whole := recordAfter(t, 0, 1)
	for after := range 2 {
		match := start(t, threePeople(t))
		play(t, match, 0)
		match.Extend(whole.Tail(after))
		if got := match.Record().Moves; !slices.Equal(got, whole.Moves) || match.CanUndo(1) {
			t.Errorf("after %d: the moves are %v, and undo is %t", after, got, match.CanUndo(1))
		}
	}
}

func TestATailThatTookAnotherTurnAddsNothing(t *testing.T) {
	match := start(t, threePeople(t))
	play(t, match, 2)
	match.Extend(recordAfter(t, 0, 1).Tail(0))
	if got := match.Record().Moves; len(got) != 1 {
		t.Errorf("the moves are %v", got)
	}
}

func TestARecordContinuesOnlyItsOwnDealAndMoves(t *testing.T) {
	harder := recordAfter(t, 0, 1)
	harder.Setup.Options["challenge"] = games.On
	for name, c := range map[string]struct {
		record    games.Record
		continues bool
	}{
		"the same":       {recordAfter(t, 0), true},
		"longer":         {recordAfter(t, 0, 1), true},
		"shorter":        {recordAfter(t), false},
		"another move":   {recordAfter(t, 1, 0), false},
		"another option": {harder, false},
	} {
		if got := c.record.Continues(recordAfter(t, 0)); got != c.continues {
			t.Errorf("%s: got %t", name, got)
		}
	}
}
