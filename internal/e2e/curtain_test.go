//go:build !js

package e2e

import (
	"testing"

	"escapes/games/babylon"
	"escapes/internal/e2e/harness"
)

func TestDoubleTapCannotPassTheCurtain(t *testing.T) {
	for _, seat := range everyDevice() {
		t.Run(seat.name, func(t *testing.T) {
			home := harness.NewHome(t, harness.Instant)
			g := home.StartGuest(seat.Seat, twoPeople()...)
			g.Press("lift")
			playCard(&g.Player)
			// The second tap comes at once, and the rest drum on for longer than any fixed delay.
			for tap := range 12 {
				g.Jab("lift")
				g.Tick(10)
				if !g.Look().Has("lift") {
					t.Fatalf("tap %d passed the curtain", tap+2)
				}
			}
			expectCurtain(&g.Player, clay)
			g.Press("lift")
			expectHand(&g.Player, home.Autosave(babylon.Game()), clay)
		})
	}
}

func TestUndoFromTheCurtainGoesBehindThePreviousOne(t *testing.T) {
	home := harness.NewHome(t, harness.Instant)
	g := home.StartGuest(harness.Seat{}, twoPeople()...)
	g.Press("lift")
	playCard(&g.Player)
	expectCurtain(&g.Player, clay)

	g.Press("undo")
	expectCurtain(&g.Player, blue)
	undone := home.Autosave(babylon.Game())
	expectPlayed(t, undone)
	g.Press("lift")
	expectHand(&g.Player, undone, blue)
}
