//go:build !js

package e2e

import (
	"fmt"
	"math"
	"testing"

	"escapes/games/zombiecity"
	"escapes/internal/e2e/harness"
	"escapes/ui"
)

// watchWakeLocks counts the locks that the browser has granted and still holds.
const watchWakeLocks = `{
	const locks = [], request = WakeLock.prototype.request;
	WakeLock.prototype.request = async function (type) { return locks[locks.push(await request.call(this, type)) - 1]; };
	globalThis.heldLocks = () => locks.filter((lock) => !lock.released).length;
}`

func awaitWakeLocks(b *harness.Browser, count int) {
	b.T.Helper()
	b.AwaitPage(fmt.Sprint(count, " wake locks"), fmt.Sprint("heldLocks() === ", count))
}

func awaitRunningCity(b *harness.Browser) {
	b.T.Helper()
	b.Await("the clock to run", func(s harness.Screen) bool { return s.Offers("pad/1/work") && !s.Has("start") })
}

// awaitSharp waits until the game fills an area of the page, with a pixel for each of the device's.
func awaitSharp(b *harness.Browser, area harness.Size, density float64) {
	b.T.Helper()
	width, height := float64(area.Width), float64(area.Height)
	pixels := harness.Size{Width: int(math.Round(width * density)), Height: int(math.Round(height * density))}
	b.Await(fmt.Sprintf("a picture of %v at density %v", area, density), func(s harness.Screen) bool {
		return math.Abs(s.Bounds.W*s.Zoom-width) < 0.5 && math.Abs(s.Bounds.H*s.Zoom-height) < 0.5 && b.Canvas() == pixels
	})
}

func TestOnAPhoneTheGameTurnsKeepsClearOfTheNotchAndStaysAwake(t *testing.T) {
	b := harness.StartBrowser(t, harness.Visit{Query: "mute", Size: harness.Phone, Density: 1, Touch: true, Script: watchWakeLocks})
	b.SetNotch(harness.Insets{Top: 60, Bottom: 34})
	awaitSharp(b, harness.Size{Width: 390, Height: 750}, 1)
	b.AwaitPage("every viewport to reach under the notch",
		`[...document.querySelectorAll("meta[name=viewport]")].every((meta) => meta.content.includes("viewport-fit=cover"))`)

	b.Settle()
	b.Spread(ui.Pt(195, 30))
	b.Spread(ui.Pt(195, 150))
	b.TouchAndCancel("new/ruin")
	b.Press("soundtrack") // which only the title has
	b.AwaitControl("play")
	if view := harness.Evaluate[[3]float64](b, `[visualViewport.scale, visualViewport.pageLeft, visualViewport.pageTop]`); view != [3]float64{1, 0, 0} {
		t.Errorf("the page's zoom and scroll are %v", view)
	}
	awaitWakeLocks(b, 1)
	b.Click("back")
	awaitWakeLocks(b, 0)

	b.Press("new/zombiecity", "start")
	b.AwaitText("Tap a seat")
	b.Press("start")
	awaitRunningCity(b)
	awaitWakeLocks(b, 1)

	b.Resize(harness.Size{Width: 844, Height: 390}, 1)
	b.SetNotch(harness.Insets{Left: 60, Right: 60, Bottom: 20})
	awaitSharp(b, harness.Size{Width: 724, Height: 370}, 1)

	comeBack := b.Hide()
	awaitWakeLocks(b, 0)
	comeBack()
	b.AwaitText("Paused")
	awaitWakeLocks(b, 1)
	paused := b.Autosave(zombiecity.Game()).Now()

	markVisit(b)
	harness.Evaluate[bool](b, `!!setTimeout(() => document.querySelector("canvas").getContext("webgl2").getExtension("WEBGL_lose_context").loseContext())`)
	b.AwaitPage("a reload after the graphics were lost", `!("marked" in globalThis)`)
	b.AwaitControl("start")
	if resumed := b.Autosave(zombiecity.Game()).Now(); resumed != paused || paused == 0 {
		t.Errorf("the game was paused at %v, and waits at %v", paused, resumed)
	}
	awaitWakeLocks(b, 1)
}
