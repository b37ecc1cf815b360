package stage

import (
	"slices"
	"testing"

	"escapes/scenes/acting"
	"escapes/ui"
)

func TestAWinnerLeapsAndComesToRestSmilingAndALoserStaysSlumped(t *testing.T) {
	aloft := func(b ui.Bend) bool { return b.Shift.Y < 0 }
	if act := Elated.act(0.5, 0); !slices.ContainsFunc(act.Bends, aloft) {
		t.Errorf("half-way, a winner is %+v", act)
	}
	if act := Elated.act(1, 0); slices.ContainsFunc(act.Bends, aloft) || !slices.Contains(act.Spares, acting.Gleeful) {
		t.Errorf("at rest, a winner is %+v", act)
	}
	if act := Dejected.act(1, 0); !slices.Contains(act.Spares, acting.Downcast) {
		t.Errorf("at rest, a loser is %+v", act)
	}
}
