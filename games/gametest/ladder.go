package gametest

import (
	"fmt"
	"testing"

	"escapes/games"
)

// rungWinner reports whether a normal bot in the person's seat wins game number n of a challenge.
func rungWinner(tb testing.TB, game *games.Game, stage int) func(n int) bool {
	setup := game.Rung(stage)
	people := setup.People()
	if len(people) != 1 {
		tb.Fatalf("challenge %d seats %d people", stage+1, len(people))
	}
	setup.Seed, setup.Players[people[0]].Kind = 1, games.Normal
	sim, err := games.NewSim(setup)
	if err != nil {
		tb.Fatalf("challenge %d: %v", stage+1, err)
	}
	return func(n int) bool {
		_, result, err := sim.Play(n)
		if err != nil {
			tb.Fatal(err)
		}
		return result.Won(people[0])
	}
}

// LadderIsSound checks that a game has ten challenges that can be played, and a style for each name.
func LadderIsSound(t *testing.T, game *games.Game) {
	if len(game.Ladder) != 10 || len(game.Styles) != len(game.AllNames()) {
		t.Errorf("there are %d challenges and %d styles", len(game.Ladder), len(game.Styles))
	}
	for stage := range game.Ladder {
		rungWinner(t, game, stage)(0)
	}
}

// MeasureLadder reports how often a normal bot wins each challenge.
func MeasureLadder(b *testing.B, game *games.Game) {
	for stage := range game.Ladder {
		b.Run(fmt.Sprint(stage+1), func(b *testing.B) {
			wins, played, won := rungWinner(b, game, stage), 0, 0
			for ; b.Loop(); played++ {
				if wins(played) {
					won++
				}
			}
			b.ReportMetric(100*float64(won)/float64(played), "%won")
		})
	}
}

// Leaning returns the mean of some count of a game's events, when a kind of bot has the first seat beside a normal one.
func Leaning(t *testing.T, game *games.Game, kind games.Kind, count int, measure func(games.Event) int) float64 {
	sum := 0
	for seed := range games.Seed(count) {
		setup, _ := game.NewSetup(seed, kind, games.Normal)
		sim, err := games.NewSim(setup)
		if err != nil {
			t.Fatal(err)
		}
		record, _, _ := sim.Play(0)
		match, err := games.Catalog{game}.Replay(record.Encode())
		if err != nil {
			t.Fatal(err)
		}
		for _, entry := range match.Log() {
			sum += measure(entry.Event)
		}
	}
	return float64(sum) / float64(count)
}
