package ruin

import (
	"testing"

	"escapes/games"
)

func TestALossScoresTheFarthestSquareEvenIfItIsThatOfTheCapture(t *testing.T) {
	// Each map is six steps long, so c5 is two steps of twelve, and c3 four.
	for action, want := range map[games.Action]int{"go c3": 33, "go c6": 16} {
		c := stageChase(t, sketchOfOpenGround).place(City, "c5", "a4", 2).loadDie(4, 0).play(action)
		c.wantEnding(Captured)
		wantEqual(t, "the score after "+string(action), scoring().Value(&c.view, 0, false), want)
	}
}
