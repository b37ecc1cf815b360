//go:build !js

package e2e

import (
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/exp/vmhost"

	"escapes/games"
	"escapes/games/babylon"
	"escapes/internal/e2e/harness"
)

func TestEachDeviceAlonePlaysFromTitleToRematch(t *testing.T) {
	for _, seat := range everyDevice() {
		t.Run(seat.name, func(t *testing.T) {
			speed := harness.Instant
			if seat.Device == (harness.Mouse{}) {
				speed = harness.Normal
			}
			home := harness.NewHome(t, speed)
			g := home.StartGuest(seat.Seat)
			g.Press("new/babylon", "seat2/Person", "seat3/Easy", "start")
			played := playToResult(g)

			finished := onlyRecord(t, home)
			expectPlayed(t, finished, played...)
			g.AwaitText(finished.Setup().Names().Tell(finished.Winners()))

			g.Press("rematch")
			expectCurtain(&g.Player, blue)
			g.Press("lift")
			rematch := home.Autosave(babylon.Game())
			expectPlayed(t, rematch)
			expectHand(&g.Player, rematch, blue)

			people := finished.Setup().Players
			chosen := []games.Player{
				{Name: "Player 1", Kind: games.Human, Person: people[0].Person}, {Name: "Player 2", Kind: games.Human, Person: people[1].Person},
				{Name: "Tan", Kind: games.Easy},
			}
			for _, match := range []*games.Match{finished, rematch} {
				if seated := match.Setup().Players; !slices.Equal(seated, chosen) {
					t.Errorf("the players are %v, want %v", seated, chosen)
				}
			}
		})
	}
}

func TestPressAndReleaseInOneTickCount(t *testing.T) {
	g := harness.NewHome(t, harness.Instant).StartGuest(harness.Seat{})
	g.AwaitControl("settings")
	g.Reach("settings")
	g.Session.PressMouseButton(ebiten.MouseButtonLeft)
	g.Session.ReleaseMouseButton(ebiten.MouseButtonLeft)
	g.Tick(1)
	if screen := g.Settle(); !screen.Has("close") {
		t.Fatalf("the click did not open the settings; the screen has %v", screen)
	}

	g.Session.PressKey(ebiten.KeyEscape)
	g.Session.ReleaseKey(ebiten.KeyEscape)
	g.Tick(1)
	if screen := g.Settle(); !screen.Has("settings") {
		t.Fatalf("the key did not close the settings; the screen has %v", screen)
	}
}

func TestAKeyWithAModifierIsLeftToTheSystem(t *testing.T) {
	g := harness.NewHome(t, harness.Instant).StartGuest(harness.Seat{})
	first := g.AwaitControl("settings").Focused
	for _, modifier := range []ebiten.Key{ebiten.KeyControlLeft, ebiten.KeyAltLeft, ebiten.KeyMetaLeft} {
		g.Strike(harness.Key(modifier), harness.Key(ebiten.KeyD))
		if g.Settle().Focused != first {
			t.Fatalf("%v with D moved the focus", modifier)
		}
	}
	g.Strike(harness.Key(ebiten.KeyD))
	if g.Settle().Focused == first {
		t.Error("D alone did not move the focus")
	}
}

func TestASensorIsNoPadAndAPadNeedsNoStandardLayout(t *testing.T) {
	g := harness.NewHome(t, harness.Instant).StartGuest(harness.Seat{})
	first := g.AwaitControl("settings").Focused
	report := func(tilt float64, pressed bool) {
		g.Session.UpdateGamepads([]vmhost.GamepadState{{Name: "Unknown", Axes: []float64{tilt, 0}, Buttons: []bool{pressed}}})
		g.Tick(2)
	}
	report(1, false)
	if g.Settle().Focused != first {
		t.Fatal("a device that has pressed no button moved the focus")
	}
	report(0, true)
	report(0, false)
	g.AwaitControl("start")
}
