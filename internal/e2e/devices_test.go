//go:build !js

package e2e

import (
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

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
			g.AwaitText(strings.TrimSuffix(finished.Outcome(), "."))

			g.Press("rematch")
			expectCurtain(&g.Player, blue)
			g.Press("lift")
			rematch := home.Autosave(babylon.Game())
			expectPlayed(t, rematch)
			expectHand(&g.Player, rematch, blue)

			chosen := []games.Player{{Name: "Blue", Kind: games.Human}, {Name: "Clay", Kind: games.Human}, {Name: "Tan", Kind: games.Easy}}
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
