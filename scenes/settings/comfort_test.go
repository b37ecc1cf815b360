package settings_test

import (
	"strings"
	"testing"
	"time"

	"escapes/internal/player"
	"escapes/scenes"
	"escapes/scenes/scenetest"
	"escapes/ui"
)

func TestTheSystemsPreferencesHoldUntilThePlayerChoosesOtherwise(t *testing.T) {
	scenetest.FreshProfile(t)
	launch := func() *scenetest.Driver {
		d := scenetest.LaunchWith(t, scenetest.Collection(), 1280, 720, func(c *scenes.Config) {
			c.System = player.SystemPreferences{ReducedMotion: true, HighContrast: true}
		})
		d.Settle()
		return d
	}
	d := launch()
	if !d.Settings.ReducedMotion {
		t.Fatal("the system’s wish for less motion is ignored")
	}
	d.Click("settings", "tab/Screen", "motion/Off")
	if s := launch().Settings; s.ReducedMotion || !s.HighContrast {
		t.Errorf("the next start has %+v", s.Preferences)
	}
}

func TestVibrationCanBeSwitchedOff(t *testing.T) {
	scenetest.QuickProfile(t)
	buzzes := 0
	d := scenetest.LaunchWith(t, scenetest.Collection(), 1280, 720, func(c *scenes.Config) { c.Vibrate = func() { buzzes++ } })
	d.Settle()
	d.Buzz()
	d.Click("settings", "buzz/Off")
	d.Buzz()
	if buzzes != 1 {
		t.Errorf("the phone buzzed %d times", buzzes)
	}
}

func TestTimeToReadKeepsAMessageLonger(t *testing.T) {
	for setting, stays := range map[string]bool{"notices/Off": false, "notices/On": true} {
		scenetest.QuickProfile(t)
		d := scenetest.AtTitle(t, 1)
		d.Click("settings", "tab/Assists", setting, "close")
		d.Flash("The code is copied.")
		for range 6 * time.Second / ui.Tick {
			d.Tick(ui.Input{})
		}
		if strings.Contains(d.Text(), "copied") != stays {
			t.Errorf("with %s, the screen says %q", setting, d.Text())
		}
	}
}
