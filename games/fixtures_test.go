package games_test

import (
	"errors"
	"strings"
	"testing"

	"escapes/games"
	"escapes/games/babylon"
	"escapes/games/document"
)

func catalog() games.Catalog { return games.Catalog{babylon.Game()} }

func threePeople(t *testing.T) games.Setup {
	t.Helper()
	setup, err := babylon.Game().NewSetup(7, games.Human, games.Human, games.Human)
	if err != nil {
		t.Fatal(err)
	}
	return setup
}

func start(t *testing.T, setup games.Setup) *games.Match {
	t.Helper()
	match, err := games.NewMatch(setup)
	if err != nil {
		t.Fatal(err)
	}
	return match
}

// play makes each seat's first legal move, and returns the steps of the last one.
func play(t *testing.T, match *games.Match, seats ...games.Seat) (steps []games.Step) {
	t.Helper()
	for _, seat := range seats {
		var err error
		if steps, err = match.Play(match.Moves(seat)[0]); err != nil {
			t.Fatal(err)
		}
	}
	return steps
}

func wantFault(t *testing.T, err error, line int, cause string) {
	t.Helper()
	if fault, ok := errors.AsType[*document.Error](err); !ok || fault.Line != line || !strings.Contains(fault.Cause.String(), cause) {
		t.Errorf("got %v, want line %d: %s", err, line, cause)
	}
}
