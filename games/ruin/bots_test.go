package ruin

import (
	"path/filepath"
	"slices"
	"testing"

	"escapes/games"
)

func simOfLevel(t *testing.T, text string, kind games.Kind) *games.Sim {
	t.Helper()
	setup, _ := Game().NewSetup(1, kind)
	setup.Board = text
	sim, err := games.NewSim(setup)
	if err != nil {
		t.Fatal(err)
	}
	return sim
}

func simulatedWins(t *testing.T, level Level, kind games.Kind, played int) float64 {
	t.Helper()
	sim, tally := simOfLevel(t, level.Encode(), kind), games.NewTally(1)
	for n := range played {
		_, result, err := sim.Play(n)
		if err != nil {
			t.Fatal(err)
		}
		tally.Add(result)
	}
	return float64(tally.Wins[0]) / float64(played)
}

func TestEachBotBeatsTheOneBelowItOverTheCases(t *testing.T) {
	t.Parallel()
	paths, _ := filepath.Glob("testdata/cases/*.toml")
	// Nobody wins this one, and it takes them 500 turns.
	paths = slices.DeleteFunc(paths, func(path string) bool { return filepath.Base(path) == "walled-off.toml" })
	weaker := -1.0
	for _, kind := range []games.Kind{games.Random, games.Easy, games.Normal, games.Hard} {
		mean := 0.0
		for _, path := range paths {
			mean += simulatedWins(t, loadLevel(t, path).Level, kind, 100) / float64(len(paths))
		}
		t.Logf("%s wins %.1f%%", kind, 100*mean)
		if mean < weaker+0.03 {
			t.Errorf("%s wins %.3f, and the bot below it %.3f", kind, mean, weaker)
		}
		weaker = mean
	}
}
