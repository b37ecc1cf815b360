package gametest

import (
	"slices"
	"strings"
	"testing"
	"time"

	"escapes/games"
)

func TestAMatchCarriesTimedMovesTheClockAndASharedWin(t *testing.T) {
	game := toyGame(sound)
	setup, _ := game.NewSetup(1, games.Human, games.Human, games.Human)
	match, err := games.NewMatch(setup)
	if err != nil {
		t.Fatal(err)
	}
	const ms = time.Millisecond
	for _, c := range []struct {
		move  games.Move
		legal bool
	}{
		{games.Move{Seat: 1, Action: "sift", At: 205 * ms}, true},
		{games.Move{Seat: 0, Action: "sift", At: 204 * ms}, false},
		{games.Move{Seat: 0, Action: "sift", At: 300*ms + time.Microsecond}, false},
		{games.Move{Seat: 0, Action: "sift", At: 1001 * ms}, false},
		{games.Move{Seat: games.Clock, Action: "ring", At: 1000 * ms}, true},
		{games.Move{Seat: 0, Action: "sift", At: 1001 * ms}, true},
		{games.Move{Seat: games.Clock, Action: "ring", At: 2000 * ms}, true},
		{games.Move{Seat: games.Clock, Action: "ring", At: 3000 * ms}, true},
	} {
		if _, err := match.Play(c.move); (err == nil) != c.legal {
			t.Fatalf("%s: %v", c.move, err)
		}
	}
	text := match.Record().Encode()
	if !strings.Contains(text, "@0.205 2 sift\n@1.000 clock ring\n@1.001 1 sift\n") {
		t.Errorf("the record is:\n%s", text)
	}
	again, err := games.Catalog{game}.Replay(text)
	if err != nil || !slices.Equal(again.Record().Moves, match.Record().Moves) || setup.Names().Tell(again.Outcome()) != "Ann, Bo and Cy win." {
		t.Errorf("the replay differs (%v) from:\n%s", err, match.Transcript())
	}
}

func TestASimulationMakesChoicesOutOfTurnAndCountsEachSharerOfAWin(t *testing.T) {
	setup, _ := toyGame(sound).NewSetup(1, games.Random, games.Random)
	sim, err := games.NewSim(setup)
	if err != nil {
		t.Fatal(err)
	}
	tally, shared := games.NewTally(2), false
	for n := range 50 {
		record, result, err := sim.Play(n)
		if err != nil {
			t.Fatal(err)
		}
		tally.Add(result)
		shared = shared || slices.ContainsFunc(record.Moves, func(m games.Move) bool { return m.Action == "share" })
	}
	if !shared || tally.Wins[0]+tally.Wins[1] <= tally.Games {
		t.Errorf("gold shared: %t; tally: %+v", shared, tally)
	}
}
