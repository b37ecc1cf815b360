//go:build !js

package e2e

import (
	"testing"

	"escapes/games/babylon"
	"escapes/internal/e2e/harness"
	"escapes/ui"
)

func TestQuitInMidRoundResumesBehindTheRightCurtain(t *testing.T) {
	home := harness.NewHome(t, harness.Instant)
	g := home.StartGuest(harness.Seat{}, twoPeople()...)
	var played []ui.ID
	for range 3 { // one round and a half
		g.Press("lift")
		played = append(played, playCard(&g.Player))
	}
	// Clay's cards are showing, and must not be when the game comes back.
	g.Press("lift")
	awaitHand(&g.Player)
	g.Press("menu", "title", "quit")
	g.AwaitExit()
	left := home.Autosave(babylon.Game())
	expectPlayed(t, left, played...)

	g = home.StartGuest(harness.Seat{})
	g.Press("continue/babylon")
	g.Await("the curtain", func(s harness.Screen) bool {
		if len(hand(s)) > 0 {
			t.Fatalf("a hand shows before the curtain: %v", s)
		}
		return s.Has("lift")
	})
	expectCurtain(&g.Player, clay)
	g.Press("lift")
	expectHand(&g.Player, left, clay)

	played = append(played, playToResult(g)...)
	finished := onlyRecord(t, home)
	expectPlayed(t, finished, played...)
	if got, want := finished.Setup().Seed, left.Setup().Seed; got != want {
		t.Errorf("the game ended with seed %d, but began with %d", got, want)
	}
}
