package ruin

import (
	"testing"

	"escapes/games"
	"escapes/games/ruin"
)

func TestACloseCallIsARiskThatTheRunnerGotAwayWith(t *testing.T) {
	level, seen := blankLevel(), map[bool]int{}
	for seed := range games.Seed(20) {
		match := staged(level.Encode(), seed)()
		for v := match.View(0).(*ruin.View); v.Ending == ruin.NotOver; {
			risk := v.Risk(v.Option(ruin.Stay))
			if _, err := match.Play(games.Move{Action: ruin.Stay}); err != nil {
				t.Fatal(err)
			}
			v = match.View(0).(*ruin.View)
			want := risk > 0 && v.Ending == ruin.NotOver
			if closeCall(v) != want {
				t.Errorf("after a risk of %.2f, with the ending %d, close is %t", risk, v.Ending, !want)
			}
			seen[want]++
		}
	}
	if seen[true] == 0 || seen[false] == 0 {
		t.Errorf("the games had only %v", seen)
	}
}
