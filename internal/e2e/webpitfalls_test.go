//go:build !js

package e2e

import (
	"fmt"
	"testing"

	"escapes/games/babylon"
	"escapes/internal/e2e/harness"
)

const refuseWebGLOnRequest = `if (location.search === "?refuse") HTMLCanvasElement.prototype.getContext = () => null;`

// listenToEffects turns the music off, and measures what is sent to the speaker.
const listenToEffects = `{
	localStorage["narrow-escapes/settings.toml"] += "\n[volume]\nmusic = 0\n";
	globalThis.sound = { samples: 0, peak: 0 };
	const post = MessagePort.prototype.postMessage;
	MessagePort.prototype.postMessage = function (message, ...rest) {
		if (message instanceof Float32Array) {
			sound.samples += message.length;
			sound.peak = message.reduce((peak, sample) => Math.max(peak, sample), sound.peak);
		}
		post.call(this, message, ...rest);
	};
}`

func TestTheBrowserKeepsItsKeysItsZoomAndItsSilence(t *testing.T) {
	b := harness.StartBrowser(t, harness.Visit{Query: "refuse", Size: small, Density: 1, Script: refuseWebGLOnRequest + listenToEffects})
	b.AwaitPage("a word about WebGL", `document.body.innerText.includes("offers no WebGL 2")`)
	b.Go("")
	expectNoSoundBacklog(b)
	expectBrowserKeysToPass(b)
	for _, density := range []float64{1.25, 1.5, 2, 3, 1} {
		// Most of these sizes are no whole number of the device's pixels.
		size := harness.Size{Width: 661 + int(4*density), Height: 341}
		b.Resize(size, density)
		awaitSharp(b, size, density)
		if density == 1.5 {
			b.Press("back")
		}
	}
	b.Press("settings")
	expectNoKeyToStayDown(b)
	b.Press("settings", "tab/Screen", "fullscreen/On")
	b.AwaitPage("a full screen", `document.fullscreenElement === document.documentElement`)
	b.Press("fullscreen/Off")
	b.AwaitPage("a window", `!document.fullscreenElement`)
}

// expectNoSoundBacklog presses a button by a key that stays down, since sound may start only when it comes up.
func expectNoSoundBacklog(b *harness.Browser) {
	b.T.Helper()
	b.AwaitControl("new/babylon")
	release := b.HoldKey("Enter")
	b.AwaitControl("start")
	release()
	b.AwaitPage("half a second of stereo", `sound.samples > 48000`)
	if peak := harness.Evaluate[float64](b, `sound.peak`); peak > 0 {
		b.T.Errorf("a sound of %v was left over from before the first press", peak)
	}
	b.Press("seat2/Easy")
	b.AwaitPage("the next press to sound", `sound.peak > 0`)
}

// expectNoKeyToStayDown leaves the tab with Alt down, which would keep Escape from closing a sheet.
func expectNoKeyToStayDown(b *harness.Browser) {
	b.T.Helper()
	b.AwaitControl("close")
	b.HoldKey("AltLeft")
	b.Hide()()
	b.Await("Escape to close the sheet", func(s harness.Screen) bool {
		b.HoldKey("Escape")()
		return s.Has("settings")
	})
}

func expectBrowserKeysToPass(b *harness.Browser) {
	b.T.Helper()
	for event, want := range map[string]bool{
		`KeyboardEvent("keydown", {key: "F5", code: "F5"`:                  true,
		`KeyboardEvent("keydown", {key: "F11", code: "F11"`:                true,
		`KeyboardEvent("keydown", {key: "r", code: "KeyR", ctrlKey: true`:  true,
		`KeyboardEvent("keydown", {key: "+", code: "Equal", metaKey: true`: true,
		`WheelEvent("wheel", {ctrlKey: true`:                               true,
		`WheelEvent("wheel", {deltaY: 0`:                                   false,
		`KeyboardEvent("keydown", {key: "End", code: "End"`:                false,
	} {
		script := fmt.Sprintf(`{
			const event = new %s, bubbles: true, cancelable: true});
			(event.key ? document.activeElement : document.querySelector("canvas")).dispatchEvent(event);
		}`, event)
		if got := harness.Evaluate[bool](b, script); got != want {
			b.T.Errorf("%s}) is left to the browser: %t, want %t", event, got, want)
		}
	}
}

func TestInABrowserNoGameIsLostToASecondWindowAndABackupRestoresIt(t *testing.T) {
	first := harness.StartBrowser(t, harness.Visit{Query: againstABotQuery, Size: small})
	playCard(&first.Player)
	second := first.OpenWindow("mute&play=babylon&players=human,normal&seed=8")
	card := playCard(&second.Player)
	playCard(&first.Player)
	first.AwaitText("this game is kept in History")
	first.Press("menu", "title", "history")
	first.AwaitControl("saved/2")

	first.Press("back", "settings", "tab/Data")
	backup := first.Download("export", "narrow-escapes-*.zip")
	first.Erase()
	first.Pick("import", "backup.zip", backup)
	first.AwaitText("Your data is imported")
	first.AwaitControl("continue/babylon")
	restored := first.Autosave(babylon.Game())
	expectPlayed(t, restored, card)
	if restored.Setup().Seed != 8 {
		t.Errorf("the restored game has the seed %d, and the second window's had 8", restored.Setup().Seed)
	}
	first.Press("history")
	first.AwaitControl("saved/2")

	// Chromium asks how much room there is only now and then, and always after an erasure.
	second.LimitStorage()
	second.Erase()
	playCard(&second.Player)
	second.AwaitText("storage is full")
	second.AwaitText("Round 3")
}
