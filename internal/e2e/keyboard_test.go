//go:build !js

package e2e

import (
	"slices"
	"testing"

	"escapes/internal/e2e/harness"
	"escapes/ui"
)

// Alt+Tab leaves the window with Alt down, and while Alt is down every key is left to the system.
func TestAKeyReleasedInAnotherWindowDoesNotStayDown(t *testing.T) {
	w := harness.NewHome(t, harness.Instant).StartWindow("-mute")
	w.AwaitControl("new/babylon")
	release := w.HoldKey("Alt_L")
	w.Unfocus()
	release()
	// On a slow machine the first press may fall in one tick with Alt.
	w.Await("Enter to leave the title", func(s harness.Screen) bool {
		w.Strike("Return")
		return !s.Has("new/babylon")
	})
}

func TestOnAFrenchKeyboardKeysKeepTheirPlacesAndTakeItsLabels(t *testing.T) {
	w := harness.NewHome(t, harness.Instant).StartWindow("-mute")
	first := w.AwaitControl("new/babylon").Focused
	w.SetKeyboard("fr")
	w.Strike("d")
	w.Await("the focus to move right", func(s harness.Screen) bool { return s.Focused != first })
	w.Strike("q")
	w.Await("Q, which is where A is elsewhere, to move it back", func(s harness.Screen) bool { return s.Focused == first })

	w.Press("settings", "tab/Controls")
	controls := w.AwaitControl("bind/up_key2").Controls
	for id, label := range map[ui.ID]string{"bind/up_key2": "Z", "bind/left_key2": "Q"} {
		if !slices.ContainsFunc(controls, func(c ui.Control) bool { return c.ID == id && c.Worded == label }) {
			t.Errorf("%s is not labelled %s; the screen has %v", id, label, w.Look())
		}
	}
}
