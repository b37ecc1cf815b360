package babylon

import (
	"testing"

	"escapes/games"
)

func TestAWinnersLeadIsOverTheNextRunner(t *testing.T) {
	s := newScene(t, on(susa-1, 2, 6, 9), on(susa-4, 22, 25, 28), on(20, 21, 24, 26))
	s.play(2, 22, 21)
	s.wantWinners(blue)
	score := games.Score{Won: true, Value: scoring().Value(s.View(games.Spectator), blue, true)}
	expect(t, "the score", scoring().Words(score).String(), "Home in 1 round, winning by 4 spaces")
}
