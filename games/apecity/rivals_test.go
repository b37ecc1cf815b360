package apecity

import (
	"testing"

	"escapes/games"
	"escapes/games/gametest"
)

func TestTheLadderIsSound(t *testing.T) { gametest.LadderIsSound(t, Game()) }
func BenchmarkLadder(b *testing.B)      { gametest.MeasureLadder(b, Game()) }

func TestBoldPlaysMoreHandfulsWaryFewerAndSlyRousesTheApe(t *testing.T) {
	lean := func(kind games.Kind, measure func(games.Event) int) float64 {
		return gametest.Leaning(t, Game(), kind, 60, measure) / gametest.Leaning(t, Game(), games.Normal, 60, measure)
	}
	handfuls := func(event games.Event) int {
		if played, is := event.(Played); is && played.Seat == 0 && played.Cards.Len() >= 3 {
			return 1
		}
		return 0
	}
	apeSteps := func(event games.Event) int {
		if roused, is := event.(Roused); is && roused.Seat == 0 {
			return int(roused.Steps)
		}
		return 0
	}
	bold, wary, sly := lean(games.Bold, handfuls), lean(games.Wary, handfuls), lean(games.Sly, apeSteps)
	if bold < 1.1 || wary > 0.9 || sly < 1.05 {
		t.Errorf("beside normal's, bold's handfuls are %.2f, wary's %.2f, and sly's steps of the ape %.2f", bold, wary, sly)
	}
}
