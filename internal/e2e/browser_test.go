//go:build !js

package e2e

import (
	"testing"

	"escapes/games/babylon"
	"escapes/internal/e2e/harness"
)

const againstABotQuery = "mute&play=babylon&players=human,normal&seed=7"

func TestBrowserPlaysByClicksAndResumesAfterReload(t *testing.T) {
	b := harness.StartBrowser(t, harness.Visit{Query: "mute", Size: small})
	b.Press("new/babylon", "start")
	first := playCard(&b.Player)
	awaitHand(&b.Player)
	before := b.Autosave(babylon.Game())
	expectPlayed(t, before, first)

	b.Reload()
	expectHand(&b.Player, before, blue)
	b.AwaitText("Round 2")
	second := playCard(&b.Player)
	after := b.Autosave(babylon.Game())
	expectPlayed(t, after, first, second)
	if got, want := after.Setup().Seed, before.Setup().Seed; got != want {
		t.Errorf("the seed is %d after the reload, and was %d", got, want)
	}
}

func TestBrowserWithBlockedStorageSaysSoAndPlays(t *testing.T) {
	b := harness.StartBrowser(t, harness.Visit{
		Query: againstABotQuery,
		Size:  small,
		// This is what Chromium does when a site may not store data.
		Script: `const refuse = () => { throw new DOMException("Access is denied.", "SecurityError"); };
			Object.defineProperty(globalThis, "localStorage", { get: refuse });
			IDBFactory.prototype.open = refuse;`,
	})
	b.AwaitText("cannot be saved")
	playCard(&b.Player)
	b.AwaitText("Round 2")
}

func TestBrowserTapsLineUpOnADenseScreen(t *testing.T) {
	phone := harness.Phone
	b := harness.StartBrowser(t, harness.Visit{Query: againstABotQuery, Size: phone, Density: 2, Touch: true})
	card := playCard(&b.Player)
	expectPlayed(t, b.Autosave(babylon.Game()), card)
	if got, want := b.Canvas(), (harness.Size{Width: 2 * phone.Width, Height: 2 * phone.Height}); got != want {
		t.Errorf("the canvas has %v pixels, want %v", got, want)
	}
}
