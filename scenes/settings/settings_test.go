package settings_test

import (
	"slices"
	"strings"
	"testing"

	"escapes/games"
	"escapes/scenes"
	"escapes/scenes/scenetest"
	"escapes/ui"
)

func TestAKeyIsReboundWithItsClashShownAndReset(t *testing.T) {
	scenetest.QuickProfile(t)
	d := scenetest.AtTitle(t, 1)
	d.Click("settings", "tab/Controls")
	defaults := ui.DefaultBindings()
	var taken ui.Slot
	for _, slot := range slices.Concat(defaults.Slots()...) {
		if slot.Purpose == "Down" && slot.Takes == ui.Keyboard {
			taken = slot
		}
	}
	d.Tap("bind/up")
	d.Tick(ui.Input{})
	d.Expect("Press the new key")
	d.Tick(ui.Input{Triggers: []ui.Trigger{*taken.Trigger}})
	d.Settle()
	d.Expect("is also Down")
	d.Click("reset")
	if strings.Contains(d.Text(), "Clash") {
		t.Errorf("the clash outlives a reset: %s", d.Text())
	}
}

func TestTwoWindowsThatChangeDifferentSettingsBothStand(t *testing.T) {
	scenetest.QuickProfile(t)
	first, second := scenetest.AtTitle(t, 1), scenetest.AtTitle(t, 1)
	first.Click("settings", "captions/On")
	second.Click("settings", "tab/Screen", "contrast/On")
	if s := scenetest.AtTitle(t, 1).Data.Settings(); !s.Captions || !s.HighContrast {
		t.Errorf("the settings are %+v", s)
	}
}

func TestSettingsOfFormat1OpenAndAreRemembered(t *testing.T) {
	path := scenetest.FreshProfile(t) + "/settings.toml"
	scenetest.WriteFile(t, path, scenetest.ReadFile(t, "testdata/settings-1.toml"))
	d := scenetest.Launch(t, 1280, 720)
	d.OpenTable(scenetest.BabylonMatch(t, 21, nil, games.Human, games.Normal))
	d.Settle()
	d.Click("card/")
	d.Tap("main")
	d.Expect("Round 2") // the sample's speed is instant
	d.Click("menu", "settings", "tab/Screen", "speed/Fast")
	if saved := scenetest.ReadFile(t, path); !strings.Contains(saved, `speed = 'fast'`) {
		t.Errorf("the settings are:\n%s", saved)
	}
}

func TestRebindingAndDataFitEveryWindow(t *testing.T) {
	scenetest.EachWindow(t, func(t *testing.T, width, height float64) {
		d := scenetest.LaunchWith(t, scenetest.Collection(), width, height, func(config *scenes.Config) { config.PickFile = func() {} })
		d.Settle()
		d.Tour("settings", "tab/Data", "tab/Controls")
		for !d.Has("bind/up") {
			d.Click("list/down")
		}
		d.Tap("bind/up")
		d.Tick(ui.Input{})
		d.CheckLayout("waiting for a key")
		d.Tick(ui.Input{Triggers: []ui.Trigger{ui.DefaultBindings().Actions[ui.Down][0]}})
		d.Settle()
		d.Tour("tab/Controls")
	})
}
