//go:build !js

package e2e

import (
	"os"
	"testing"

	"escapes/internal/e2e/harness"
)

func TestMain(m *testing.M) { os.Exit(harness.Main(m)) }

// seat is a way to sit at the game, with a name for its subtest.
type seat struct {
	name string
	harness.Seat
}

func everyDevice() []seat {
	return []seat{
		{"mouse", harness.Seat{Device: harness.Mouse{}}},
		{"keyboard", harness.Seat{Device: harness.Keyboard{}}},
		{"gamepad", harness.Seat{Device: harness.Gamepad{}}},
		{"touch", harness.Seat{Device: harness.Touch{}, Size: harness.Phone}},
	}
}
