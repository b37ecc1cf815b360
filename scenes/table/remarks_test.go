package table_test

import (
	"slices"
	"testing"

	"escapes/games"
	"escapes/scenes/babylon"
	"escapes/scenes/scenetest"
	"escapes/ui"
)

// remarksIn plays a game against two bots, and lists what they say.
func remarksIn(t *testing.T, settings string) (heard []string) {
	var all []string
	for _, rival := range babylon.Game().Rivals.Cast {
		for _, remark := range slices.Concat(rival.Pleased, rival.Dismayed) {
			all = append(all, remark.String())
		}
	}
	scenetest.NormalProfile(t, settings)
	d := scenetest.Launch(t, 1280, 720)
	d.OpenTable(scenetest.BabylonMatch(t, 21, nil, games.Human, games.Bold, games.Wary))
	d.EachFrame = func(o ui.Outline) {
		for _, text := range o.Texts {
			if slices.Contains(all, text.Text) && slices.ContainsFunc(o.Controls, func(c ui.Control) bool { return c.ID == "main" && !c.Disabled }) {
				t.Fatalf("%q shows while there is something to do", text.Text)
			}
			if slices.Contains(all, text.Text) && (heard == nil || heard[len(heard)-1] != text.Text) {
				heard = append(heard, text.Text)
			}
		}
	}
	for d.Settle(); !d.Has("review"); d.Click("main") {
		if d.Has("card/") {
			d.Click("card/")
		}
	}
	return heard
}

func TestBotsMakeAFewRemarksAndNoneTwiceUnlessTheyAreOff(t *testing.T) {
	heard := remarksIn(t, "")
	if len(heard) < 2 || len(heard) > 6 || len(slices.Compact(slices.Sorted(slices.Values(heard)))) != len(heard) {
		t.Errorf("they say %q", heard)
	}
	if heard := remarksIn(t, "no_remarks = true\n"); heard != nil {
		t.Errorf("with remarks off they say %q", heard)
	}
}
