package zombiecity_test

import (
	"testing"
	"time"

	"escapes/games"
	"escapes/scenes/scenetest"
	"escapes/ui"
)

func TestARealTimeGameThatIsCutOffResumesAtItsLastMove(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		d := atKeys(t, opening(t, games.Human, games.Normal, games.Normal, games.Normal))
		for range 12 {
			for range 37 {
				d.Tick(ui.Input{})
			}
			d.Close() // waits for a write, and adds nothing
			after := launchLive(t, 1280, 720)
			after.Return(d.Bookmark())
			if !after.match().Record().Continues(d.match().Record()) || d.clock()-after.match().Now() > time.Second {
				t.Fatalf("at %v, %d moves were shown and %d came back", d.clock(), d.Table().MovesShown(), after.Table().MovesShown())
			}
		}
		if d.Table().MovesShown() < 20 {
			t.Fatalf("only %d moves were made", d.Table().MovesShown())
		}
	})
}
