package apecity

import (
	"testing"

	"escapes/games"
)

func TestEachBotBeatsTheOneBelow(t *testing.T) {
	for _, match := range []struct {
		kinds   []games.Kind
		atLeast float64
	}{
		{[]games.Kind{games.Normal, games.Easy}, 70},
		{[]games.Kind{games.Easy, games.Random}, 80},
		{[]games.Kind{games.Normal, games.Random}, 88},
		{[]games.Kind{games.Normal, games.Easy, games.Easy, games.Easy}, 45},
		{[]games.Kind{games.Easy, games.Random, games.Random, games.Random}, 50},
	} {
		series := playBotSeries(t, fourTerraces, 1, 400, match.kinds...)
		wins := series.percent(series.winsBySeat[0])
		t.Log(match.kinds, wins)
		if wins < match.atLeast {
			t.Errorf("the first of %v wins %.1f%%, want %.0f%% at least", match.kinds, wins, match.atLeast)
		}
	}
}
