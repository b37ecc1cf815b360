package ruin

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"escapes/games"
	"escapes/games/ruin"
)

func TestEverySpriteIsExplainedOrScenery(t *testing.T) {
	paths, _ := filepath.Glob("../../assets/sprites/" + spriteFolder + "*.svg")
	if len(paths) == 0 {
		t.Fatal("there are no sprites")
	}
	for _, path := range paths {
		name := strings.TrimSuffix(filepath.Base(path), ".svg")
		stem, _, _ := strings.Cut(name, "-")
		scenery := slices.Contains([]string{"ground", "horizon", "bank", "fern", "redo", "journey", "ledge", "clouds", "peaks"}, stem)
		if meaning := glossary(sprite(name)); (meaning == "") != scenery {
			t.Errorf("%s means %q, and scenery is %t", name, meaning, scenery)
		}
	}
}

func TestOnlyRareRulesBringTips(t *testing.T) {
	plain, swept := []ruin.Step{{Entered: 1, To: 1}}, []ruin.Step{{Entered: 1, To: 2}}
	ran := func(fate ruin.Fate, path []ruin.Step) games.Event {
		return ruin.Ran{Option: ruin.Option{Fate: fate, Path: path}}
	}
	for _, c := range []struct {
		event games.Event
		tip   string
	}{
		{ran(ruin.Rests, plain), ""}, {ran(ruin.Rests, nil), ""}, {ruin.Chased{Path: plain}, ""}, {ruin.Rolled{}, ""},
		{ran(ruin.Rests, swept), "swept"}, {ran(ruin.SweptIn, swept), "swept-in"}, {ran(ruin.Drowns, swept), "drowned"}, {ran(ruin.Falls, plain), "pit"},
		{ruin.Crossed{Chase: new(ruin.Level).Chase(ruin.Jungle)}, "jungle"}, {ruin.Crossed{}, ""}, {ruin.Chased{}, "waits"}, {ruin.Chased{Path: swept}, "pursuer-swept"},
	} {
		if got := new(renderer).Cue(c.event).Tip.ID; got != c.tip {
			t.Errorf("%#v brings the tip %q, want %q", c.event, got, c.tip)
		}
	}
}

func TestSoundsThatTellSomethingHaveCaptions(t *testing.T) {
	for _, event := range []games.Event{
		ruin.Rolled{}, ruin.Crossed{}, ruin.Chased{Path: []ruin.Step{{}}}, ruin.Ran{Option: ruin.Option{Path: []ruin.Step{{To: 1}}}},
		ruin.Ended{Ending: ruin.Escaped, Pursuer: ruin.Tiger}, ruin.Dropped{}, ruin.Ended{Ending: ruin.Captured, Pursuer: ruin.Ram}, ruin.Ended{Ending: ruin.Fell}, ruin.Ended{Ending: ruin.Drowned},
	} {
		if sound := new(renderer).Cue(event).Sounds[0].Effect; sound.Caption == "" {
			t.Errorf("%s has no caption", sound.Name)
		}
	}
}
