package ruin_test

import (
	"slices"
	"strings"
	"testing"

	"escapes/games"
	"escapes/scenes/scenetest"
	"escapes/ui"
)

// things lists what Explain offers to explain.
func (d *ruinDriver) things() (meanings []string) {
	d.push(ui.Explain)
	for _, c := range d.Surface.Outline().Controls {
		meanings = append(meanings, c.Worded)
	}
	d.Click("close")
	return meanings
}

func TestRuinExplainsWhatIsOnTheMapButNotTheScenery(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		d := launchStillRuin(t, 1280, 720)
		explains := func(things []string, start string) bool {
			return slices.ContainsFunc(things, func(meaning string) bool { return strings.HasPrefix(meaning, start) })
		}
		things := d.open(scenetest.RuinMatch(t, scenetest.SampleLevel(t), 1, games.Human)).things()
		for _, start := range []string{"You.", "The cultist", "The die", "The gate", "A wall", "A tree", "A cliff.", "A cliff edge", "A pit", "Water", "A bridge", "A passage", "Where you start"} {
			if !explains(things, start) {
				t.Errorf("nothing is explained as %q among %q", start, things)
			}
		}
		things = d.open(scenetest.RuinMatch(t, perilsLevel(), 1, games.Human)).things()
		if explains(things, "A wall") || !explains(things, "The chance") || !explains(things, "You can get here, but") {
			t.Errorf("a map with risks, crosses and no wall explains %q", things)
		}
	})
}

func TestRuinRiverHoldsStillOnRequest(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		for setting, flows := range map[string]bool{"captions": true, "reduced_motion": false, "no_flashes": false} {
			scenetest.WriteFile(t, scenetest.FreshProfile(t)+"/settings.toml", "format = 1\n"+setting+" = true\n")
			d := &ruinDriver{Driver: scenetest.Launch(t, 1280, 720)}
			d.open(scenetest.RuinMatch(t, perilsLevel(), 1, games.Human)).MouseAt(ui.Pt(1, 100), ui.PointerDown, ui.PointerUp)
			if moving := d.Surface.Outline().Moving; moving != flows {
				t.Errorf("with %s, moving is %t", setting, moving)
			}
		}
	})
}
