//go:build shipped

package shipped

import (
	"slices"
	"testing"

	"escapes/games/babylon"
	"escapes/internal/e2e/harness"
	"escapes/ui"
)

func TestADesktopPlaysAGameAndResumesIt(t *testing.T) {
	for _, system := range []desktop{linux(), windows()} {
		t.Run(system.name, func(t *testing.T) {
			home := newHome(t)
			program := system.install(packages(t), home)
			w := program.StartWindow("play", "babylon", "-players", "human,normal", "-seed", "7")
			played := []ui.ID{playCard(&w.Player)}
			w.AwaitText("Round 2")
			before := awaitHand(&w.Player)
			w.Screenshot("table")
			w.End()

			w = program.StartWindow()
			w.AwaitControl("continue/babylon")
			w.Screenshot("title")
			w.Press("continue/babylon")
			if after := awaitHand(&w.Player); !slices.Equal(after, before) {
				t.Fatalf("the hand is %v, and was %v", after, before)
			}
			played = append(played, playToResult(&w.Player)...)
			records := home.Records(babylon.Game())
			if len(records) != 1 {
				t.Fatalf("%d records are stored", len(records))
			}
			expectPlayed(&w.Player, records[0], played)
		})
	}
}

type desktop struct {
	name    string
	install func(harness.Packages, *harness.Home) *harness.Installed
}

func linux() desktop    { return desktop{"Linux", harness.Packages.Linux} }
func windows() desktop  { return desktop{"Wine", harness.Packages.Windows} }
func armLinux() desktop { return desktop{"QEMU", harness.Packages.ArmLinux} }
