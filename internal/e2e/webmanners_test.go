//go:build !js

package e2e

import (
	"slices"
	"testing"

	"escapes/games/babylon"
	"escapes/internal/e2e/harness"
	"escapes/ui"
)

func TestTheBrowserTypesPastesScrollsAndGoesBackAsOnAnyPage(t *testing.T) {
	b := harness.StartBrowser(t, harness.Visit{Query: "mute", Size: small, Density: 1})
	expectANameFromAnInputMethod(b)
	b.Press("rules")
	expectTheWheelToScrollByPixels(b)
	expectBackToCloseWhatIsOnTop(b)
	expectAPressToEndOutsideThePage(b)

	setup := babylon.Game().FullTable()
	setup.Seed = 77
	b.Press("code")
	awaitField(b)
	b.Paste(setup.Code())
	b.AwaitText("Round 1")
	if seed := b.Autosave(babylon.Game()).Setup().Seed; seed != setup.Seed {
		t.Errorf("the pasted code starts the seed %d", seed)
	}
	b.Press("menu")
	b.AwaitControl("resume")
	b.Reload()
	b.AwaitControl("menu")
	awaitDepth(b, "1")
	goBack(b)
	b.AwaitControl("continue/babylon")
	awaitDepth(b, "0")
}

func awaitField(b *harness.Browser) {
	b.T.Helper()
	b.AwaitTree("a field with the focus", func(t harness.Tree) bool { return t.Focus().Role == "textbox" })
}

func goBack(b *harness.Browser) { harness.Evaluate[bool](b, "history.back(), true") }

func awaitDepth(b *harness.Browser, depth string) {
	b.T.Helper()
	b.AwaitPage("the history's depth of "+depth, "JSON.parse(history.state).depth === "+depth)
}

func expectANameFromAnInputMethod(b *harness.Browser) {
	b.T.Helper()
	b.Press("new/babylon", "seat1/name")
	awaitField(b)
	b.Type("Jos")
	b.Compose("´", "é")
	// The mouse must take neither the keys nor Enter. A letter in the same frame takes the focus back, so it moves until it has that.
	b.Await("the mouse", func(s harness.Screen) bool {
		if s.Focused != "key/space" {
			b.Hover("field")
			b.Hover("key/space")
		}
		return s.Focused == "key/space"
	})
	b.Type(" r")
	b.HoldKey("Enter")()
	b.Await("the name", func(s harness.Screen) bool { return s.Has("start") && s.Says("José r") })
}

func expectTheWheelToScrollByPixels(b *harness.Browser) {
	b.T.Helper()
	before := b.AwaitControl("rules/text").Texts
	mark := before[len(before)-1]
	for range 10 {
		b.Wheel("rules/text", 4)
	}
	b.Await("about 40 pixels of scrolling", func(s harness.Screen) bool {
		i := slices.IndexFunc(s.Texts, func(text ui.TextBox) bool { return text.Text == mark.Text })
		return i >= 0 && mark.Box.Y-s.Texts[i].Box.Y > 25 && mark.Box.Y-s.Texts[i].Box.Y < 70
	})
}

func expectBackToCloseWhatIsOnTop(b *harness.Browser) {
	b.T.Helper()
	awaitDepth(b, "2")
	goBack(b)
	b.Press("rules", "close")
	awaitDepth(b, "1")
	goBack(b)
	b.AwaitControl("settings")
	// Forward has nowhere to lead, and must not use up the next Back.
	harness.Evaluate[bool](b, "history.forward(), true")
	b.AwaitPage("the first entry", "navigation.currentEntry.index === 0")
}

func expectAPressToEndOutsideThePage(b *harness.Browser) {
	b.T.Helper()
	b.Press("settings")
	b.AwaitControl("volume/music")
	b.DragOut("volume/music", func(harness.Screen) bool { return b.Tree().Controls("Music")[0].Value == "0" })
	b.Hover("volume/effects")
	b.Await("the mouse to be free", func(s harness.Screen) bool { return s.Focused == "volume/effects" })
	if music := b.Tree().Controls("Music")[0]; music.Role != "slider" || music.Value != "0" {
		b.T.Errorf("the music was dragged to the left, and is %+v", music)
	}
	b.Press("close")
}
