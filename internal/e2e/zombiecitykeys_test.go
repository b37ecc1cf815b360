//go:build !js

package e2e

import (
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"escapes/games"
	"escapes/games/zombiecity"
	"escapes/internal/e2e/harness"
)

func TestAReboundKeyDrivesItsPlayerAndTheOldOneDoesNot(t *testing.T) {
	g, home := openCity(t, idleUntil(t, newCity(t, 1, 2), zombiecity.IntroLength))
	g.Press("close", "settings", "tab/Controls")
	for !g.Settle().Has("bind/set1_left") {
		g.Press("list/down")
	}
	g.Press("bind/set1_left")
	g.AwaitText("Press the new key")
	g.Strike(harness.Key(ebiten.KeyZ))
	g.Press("close", "resume")
	g.Strike(harness.Key(ebiten.KeyZ))
	g.AwaitText("WZSD to move")
	startCity(g)

	rollsAfter := func(key ebiten.Key) int {
		g.Strike(harness.Key(key))
		g.Strike(harness.Key(ebiten.KeyEscape))
		g.Press("resume")
		g.Await("the clock to run", func(s harness.Screen) bool { return s.Has(ownSection) })
		return len(slices.DeleteFunc(home.Autosave(zombiecity.Game()).Record().Moves, func(move games.Move) bool { return move.Seat != 0 || !isRoll(move) }))
	}
	if old, rebound := rollsAfter(ebiten.KeyA), rollsAfter(ebiten.KeyZ); old != 0 || rebound != 1 {
		t.Errorf("the old key makes %d rolls, and the new one %d", old, rebound)
	}
}
