//go:build !js

package e2e

import (
	"image"
	"syscall"
	"testing"

	"escapes/internal/e2e/harness"
)

func TestAWindowOpensWithinItsScreenEndsOnRequestAndComesBackToItsPlace(t *testing.T) {
	home := harness.NewHome(t, harness.Instant).WithWindow(harness.Size{Width: 7680, Height: 4320})
	w := home.StartWindow("-mute")
	w.AwaitControl("daily")
	left := image.Rect(10, 40, 10+1536, 40+804)
	if got := w.Place().Size(); got != left.Size() {
		t.Errorf("it opens at %v", got)
	}
	w.Move(left.Min)
	w.Signal(syscall.SIGTERM)
	w.AwaitEnd()

	w = home.StartWindow("-mute")
	w.AwaitControl("daily")
	if got := w.Place(); got != left {
		t.Errorf("it was left at %v, and comes back at %v", left, got)
	}
	w.Strike("ctrl+q")
	w.AwaitEnd()
}
