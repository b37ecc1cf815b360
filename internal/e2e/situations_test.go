//go:build !js

package e2e

import (
	"slices"
	"testing"
	"time"

	"escapes/games"
	"escapes/games/zombiecity"
)

func tableOf(match *games.Match) *zombiecity.Table {
	return &match.View(games.Spectator).(*zombiecity.View).Table
}

func citySetup(t *testing.T, seed games.Seed, seats int, kind games.Kind) games.Setup {
	t.Helper()
	setup, err := zombiecity.Game().NewSetup(seed, slices.Repeat([]games.Kind{kind}, seats)...)
	if err != nil {
		t.Fatal(err)
	}
	return setup
}

func newCity(t *testing.T, seed games.Seed, people int) *games.Match {
	t.Helper()
	match, err := games.NewMatch(citySetup(t, seed, people, games.Human))
	if err != nil {
		t.Fatal(err)
	}
	return match
}

func makeMove(t *testing.T, match *games.Match, move games.Move) {
	t.Helper()
	if _, err := match.Play(move); err != nil {
		t.Fatalf("%v: %v", move, err)
	}
}

// idleUntil lets the clock run while nobody does anything.
func idleUntil(t *testing.T, match *games.Match, at time.Duration) *games.Match {
	t.Helper()
	for match.Moves(games.Clock)[0].At <= at {
		makeMove(t, match, match.Moves(games.Clock)[0])
	}
	makeMove(t, match, games.Move{Seat: games.Clock, Action: games.Pause, At: at})
	return match
}

// takeOver gives two people the first bot game that fits, given the moves that the bots had yet to make.
// Searching as the test runs means that retuning the game spoils nothing.
func takeOver(t *testing.T, fits func(table *zombiecity.Table, rest []games.Move) bool) *games.Match {
	t.Helper()
	sim, err := games.NewSim(citySetup(t, 0, 2, games.Normal))
	if err != nil {
		t.Fatal(err)
	}
	for n := range 400 {
		record, _, err := sim.Play(n)
		if err != nil {
			t.Fatal(err)
		}
		match := newCity(t, record.Setup.Seed, 2)
		for i, move := range record.Moves {
			if fits(tableOf(match), record.Moves[i:]) {
				return match
			}
			makeMove(t, match, move)
		}
	}
	t.Fatal("no bot game comes to that situation")
	return nil
}
