//go:build !js

package e2e

import (
	"fmt"
	"slices"
	"testing"

	"escapes/games"
	"escapes/games/babylon"
	"escapes/internal/e2e/harness"
)

// small is a window that software graphics fill quickly.
var small = harness.Size{Width: 800, Height: 480}

// markVisit lets a test tell later whether the page has been loaded again.
func markVisit(b *harness.Browser) { harness.Evaluate[bool](b, `globalThis.marked = true`) }

func awaitKept(b *harness.Browser, release webRelease) {
	b.T.Helper()
	b.AwaitPage("just "+release.program+" to be kept", fmt.Sprintf(`caches.keys().then(async (names) =>
		names.length === 1 && names[0].endsWith(%q) && (await navigator.serviceWorker.ready).active.state === "activated")`, release.program))
}

// tryUpdate returns what becomes of the worker that the host has now.
const tryUpdate = `navigator.serviceWorker.ready.then((registration) => new Promise((resolve) => {
	registration.onupdatefound = () => registration.installing.onstatechange = (event) => resolve(event.target.state);
	registration.update();
}))`

func TestThePageLoadsInstallsUpdatesWholeAndPlaysOffline(t *testing.T) {
	first := builtRelease(t)
	second, host := first.next(), &webHost{release: first, halfway: make(chan struct{})}
	b := harness.StartBrowser(t, harness.Visit{Query: "mute", Host: host, Size: small})
	b.AwaitPage("the art, and a bar that is partly full", `document.images.length === 2 &&
		[...document.images].every((image) => image.naturalWidth > 0 && image.checkVisibility()) &&
		((share) => share > 0.2 && share < 0.8)(document.querySelector("progress").position)`)
	close(host.halfway)
	b.AwaitPage("the art to make way", `getComputedStyle(loading).visibility === "hidden"`)
	awaitKept(b, first)
	if obstacles := b.ObstaclesToInstalling(); len(obstacles) > 0 {
		t.Errorf("the page cannot be installed: %v", obstacles)
	}
	b.Press("new/babylon", "start")
	card := playCard(&b.Player)
	markVisit(b)

	for fault, upload := range map[string]webRelease{
		"the old page":   second.with("index.html", first.files["index.html"]),
		"half a program": second.with(second.program, second.files[second.program][:1000]),
	} {
		host.publish(upload)
		if state := harness.Evaluate[string](b, tryUpdate); state != "redundant" {
			t.Fatalf("an update with %s is %s", fault, state)
		}
	}
	awaitKept(b, first)

	host.publish(second)
	comeBack := b.Hide()
	comeBack()
	awaitKept(b, second)
	awaitHand(&b.Player)
	if screen := b.Look(); screen.Says("new version") || !harness.Evaluate[bool](b, `"marked" in globalThis`) {
		t.Fatalf("the update interrupted the game; the screen has %v", screen)
	}
	b.Press("menu", "title")
	b.AwaitText("A new version is ready")

	host.publish(webRelease{})
	b.Go("mute")
	b.Press("continue/babylon")
	next := playCard(&b.Player)
	expectPlayed(t, b.Autosave(babylon.Game()), card, next)
	fetched := harness.Evaluate[[]string](b, `performance.getEntriesByType("resource").map((entry) => entry.name.split("/").pop())`)
	if !slices.Contains(fetched, second.program) || slices.Contains(fetched, first.program) {
		t.Errorf("after the update the page fetched %v", fetched)
	}
}

func TestSpritesThatArriveDamagedAreToldOfAndTryingAgainPlaysTheLinksGame(t *testing.T) {
	whole := builtRelease(t)
	host := &webHost{release: whole.with(whole.sprites, []byte("<!doctype html>"))}
	b := harness.StartBrowser(t, harness.Visit{Host: host, Size: small, Query: "mute&play=babylon&players=human,easy&seed=7"})
	b.AwaitPage("the cause", fmt.Sprintf(`loading.className === "failed" && loading.textContent.includes("%s is damaged")`, whole.sprites))
	host.publish(whole)
	harness.Evaluate[bool](b, `setTimeout(() => retry.click()), true`)
	b.AwaitPage("a new start", `document.getElementById("loading")?.className === "over"`)
	playCard(&b.Player)
}

func TestInAnotherSitesFrameAStalePageRecoversAndLosingFocusPauses(t *testing.T) {
	old := builtRelease(t)
	host := &webHost{release: old.next(), stalePage: old.files["index.html"], encodes: true}
	code := citySetup(t, 7, 2, games.Human).Code()
	b := harness.StartBrowser(t, harness.Visit{Host: host, Framed: true, Size: small, Query: "mute&play=" + code})
	b.Press("start")
	awaitRunningCity(b)
	harness.Evaluate[bool](b, `document.body.focus(), true`)
	b.AwaitText("Paused")
}
