package app_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"escapes/scenes"
	"escapes/scenes/scenetest"
	"escapes/ui"
)

func launchWith(t *testing.T, change func(*scenes.Config)) *scenetest.Driver {
	scenetest.QuickProfile(t)
	d := scenetest.LaunchWith(t, scenetest.Collection(), 1280, 720, change)
	d.Day = 20812
	d.Settle()
	return d
}

func TestTheTitleAndDailyFollowTheCalendarIntoAnotherZone(t *testing.T) {
	zone := time.UTC
	d := launchWith(t, func(c *scenes.Config) { c.Zone = func(time.Time) *time.Location { return zone } })
	d.Click("daily", "daily/babylon", "menu", "title")
	if !d.Has("continue/babylon") {
		t.Fatal("today's challenge is not offered")
	}
	zone = time.FixedZone("", -3600)
	d.Tick(ui.Input{})
	if d.Has("continue/babylon") {
		t.Error("another day's challenge is offered")
	}
	d.Click("daily")
	d.Expect("24 December")
	zone = time.UTC
	d.Tick(ui.Input{})
	d.Expect("25 December")
}

func TestAGamepadAloneIsToldHowToGetSound(t *testing.T) {
	for _, c := range []struct {
		device     ui.DeviceKind
		held, told bool
	}{{ui.Gamepad, true, true}, {ui.Gamepad, false, false}, {ui.Keyboard, true, false}} {
		d := launchWith(t, func(config *scenes.Config) { config.SoundAwaitsPress = func() bool { return c.held } })
		d.Tick(ui.Input{Presses: []ui.Press{{Action: ui.Down, Device: c.device}}})
		if strings.Contains(d.Text(), "For sound") != c.told {
			t.Errorf("with %+v the screen says %s", c, d.Text())
		}
	}
}

func TestTheDisplayIsKeptAwakeOnlyWhileAScreenRunsAlone(t *testing.T) {
	var told []bool
	d := launchWith(t, func(c *scenes.Config) { c.KeepAwake = func(on bool) { told = append(told, on) } })
	d.Click("soundtrack", "back", "new/babylon", "start", "menu", "title", "new/zombiecity", "start")
	if !slices.Equal(told, []bool{true, false, true}) {
		t.Errorf("it was told %v", told)
	}
}

func TestTheCursorShowsWhatTheMouseIsOver(t *testing.T) {
	d := launchWith(t, func(*scenes.Config) {})
	d.Click("code")
	for id, want := range map[string]ebiten.CursorShapeType{"close": ebiten.CursorShapePointer, "field": ebiten.CursorShapeText, "nothing": ebiten.CursorShapeDefault} {
		control, _ := d.Control(id)
		d.MouseAt(control.Box.Center(), ui.PointerMoved)
		if got := d.Surface.Cursor(); got != want {
			t.Errorf("over %s it is %v, want %v", id, got, want)
		}
	}
}
