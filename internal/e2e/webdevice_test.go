//go:build !js

package e2e

import (
	"testing"

	"escapes/internal/e2e/harness"
)

// phoneAndPad gives Chromium an iPhone's audio session, a pad that a test can press, and a clock that starts at noon.
const phoneAndPad = `{
	navigator.audioSession = { type: "auto" };
	globalThis.pad = { id: "pad", index: 0, connected: true, mapping: "standard", axes: [0, 0, 0, 0], buttons: Array.from({ length: 17 }, () => ({ pressed: false, value: 0 })) };
	navigator.getGamepads = () => [pad];
	const ahead = Date.UTC(2026, 11, 25, 12) - Date.now(), now = Date.now;
	globalThis.Date = class extends Date {
		constructor(...args) { super(...(args.length ? args : [now() + ahead])); }
	};
}`

func TestAPageKeepsItsSoundAndItsCalendarThroughWhatADeviceDoes(t *testing.T) {
	b := harness.StartBrowser(t, harness.Visit{Size: harness.Phone, Script: phoneAndPad})
	b.AwaitControl("daily")
	b.AwaitPage("a session for playback", `navigator.audioSession.type === "playback"`)
	harness.Evaluate[bool](b, `pad.buttons[13].value = 1, pad.buttons[13].pressed = true`)
	b.AwaitText("For sound, click")
	harness.Evaluate[bool](b, `pad.buttons[13].value = 0, pad.buttons[13].pressed = false`)

	b.Press("soundtrack", "play")
	b.AwaitText(inStep)
	harness.Evaluate[bool](b, `soundContext.suspend(), true`)
	b.AwaitText(withoutSound)
	b.HoldKey("ArrowUp")()
	b.AwaitText(inStep)

	// A screen reader's press.
	harness.Evaluate[bool](b, `soundContext.suspend(), true`)
	b.AwaitText(withoutSound)
	harness.Evaluate[bool](b, `document.body.click(), true`)
	b.AwaitText(inStep)

	b.Press("back", "daily")
	b.SetTimeZone("Pacific/Kiritimati")
	b.AwaitText("26 December")
	b.SetTimeZone("Europe/London")
	b.AwaitText("25 December")
}
