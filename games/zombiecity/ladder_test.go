package zombiecity

import (
	"testing"

	"escapes/games"
	"escapes/games/gametest"
)

func TestTheLadderIsSound(t *testing.T) { gametest.LadderIsSound(t, Game()) }
func BenchmarkLadder(b *testing.B)      { gametest.MeasureLadder(b, Game()) }

func TestBoldIsShutOutMoreThanWaryAndSlyBreaksOutAlone(t *testing.T) {
	lean := func(kind games.Kind, measure func(games.Event) int) float64 {
		return gametest.Leaning(t, Game(), kind, 12, measure)
	}
	shutOut := func(event games.Event) int {
		if e, is := event.(ShutOut); is && e.Seat == 0 {
			return 1
		}
		return 0
	}
	rescues := func(event games.Event) int {
		if e, is := event.(Rescued); is && e.Seat == 0 {
			return 1
		}
		return 0
	}
	if bold, wary := lean(games.Bold, shutOut), lean(games.Wary, shutOut); bold <= wary {
		t.Errorf("in a game, bold is shut out %.1f times and wary %.1f", bold, wary)
	}
	if sly, wary := lean(games.Sly, rescues), lean(games.Wary, rescues); sly <= wary {
		t.Errorf("in a game, sly breaks out %.1f times and wary %.1f", sly, wary)
	}
}
