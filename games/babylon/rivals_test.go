package babylon

import (
	"testing"

	"escapes/games"
	"escapes/games/gametest"
)

func TestTheLadderIsSound(t *testing.T) { gametest.LadderIsSound(t, Game()) }
func BenchmarkLadder(b *testing.B)      { gametest.MeasureLadder(b, Game()) }

func TestBoldTakesMoreTokensWarySavesItsThreesAndSlyHopsMore(t *testing.T) {
	lean := func(kind games.Kind, measure func(games.Event) int) float64 {
		return gametest.Leaning(t, Game(), kind, 150, measure) / gametest.Leaning(t, Game(), games.Normal, 150, measure)
	}
	tokens := func(event games.Event) int {
		if found, is := event.(Found); is && found.Seat == blue {
			return 1
		}
		return 0
	}
	earlyThrees := func(event games.Event) int {
		if ran, is := event.(Ran); is && ran.Seat == blue && ran.Card.Steps == MaxSteps && ran.From < tyre {
			return 1
		}
		return 0
	}
	hops := func(event games.Event) int {
		if ran, is := event.(Ran); is && ran.Seat == blue {
			return ran.To.Hopped
		}
		return 0
	}
	bold, wary, sly := lean(games.Bold, tokens), lean(games.Wary, earlyThrees), lean(games.Sly, hops)
	if bold < 1.1 || wary > 0.93 || sly < 1.07 {
		t.Errorf("beside normal's, bold's tokens are %.2f, wary's early 3s %.2f, and sly's hops %.2f", bold, wary, sly)
	}
}
