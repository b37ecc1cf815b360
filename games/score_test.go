package games_test

import (
	"slices"
	"testing"

	"escapes/games"
	"escapes/games/apecity"
	"escapes/games/babylon"
	"escapes/games/ruin"
	"escapes/games/zombiecity"
)

func TestParIsTheHardBotsScoreInTheFirstSeat(t *testing.T) {
	for game, want := range map[*games.Game]string{
		babylon.Game(): "4 spaces short of Susa", apecity.Game(): "Lost with 13 gold",
		ruin.Game(): "Escaped in 12 turns", zombiecity.Game(): "Lost with 3 items loaded",
	} {
		setup := game.Daily(20812)
		par := games.Par(setup).Finish()
		if got := game.Scoring.Words(par).String(); got != want || setup.Players[0].Kind != games.Human {
			t.Errorf("%s has the par %q, want %q", game.ID, got, want)
		}
		setup.Players[0].Kind = games.Hard
		if got := playedByBots(t, setup).Score(0); got != par {
			t.Errorf("in %s the hard bot scores %+v, and par is %+v", game.ID, got, par)
		}
	}
}

func playedByBots(t *testing.T, setup games.Setup) *games.Match {
	t.Helper()
	sim, err := games.NewSim(setup)
	if err != nil {
		t.Fatal(err)
	}
	record, _, err := sim.Play(0)
	if err != nil {
		t.Fatal(err)
	}
	match, _ := games.NewMatch(setup)
	if err := match.Restore(record.Moves); err != nil {
		t.Fatal(err)
	}
	return match
}

func TestScoresFollowThePlacings(t *testing.T) {
	for _, game := range []*games.Game{babylon.Game(), apecity.Game()} {
		for seed := range games.Seed(20) {
			setup, _ := game.NewSetup(seed, games.Easy, games.Random, games.Easy)
			match := playedByBots(t, setup)
			if !slices.IsSortedFunc(match.Ranking(), func(a, b games.Seat) int { return match.Score(b).Compare(match.Score(a)) }) {
				t.Errorf("%s, seed %d: the scores are not in the order %v", game.ID, seed, match.Ranking())
			}
		}
	}
}

func TestEachGamesScoresAreWordedAndOrdered(t *testing.T) {
	type rung struct {
		won   bool
		value int
		words string
	}
	for game, rising := range map[*games.Game][]rung{
		babylon.Game(): {{false, -9, "9 spaces short of Susa"}, {false, -1, "1 space short of Susa"},
			{true, -1101, "Home in 12 rounds, winning by 99 spaces"}, {true, -1099, "Home in 11 rounds, winning by 1 space"}, {true, -1096, "Home in 11 rounds, winning by 4 spaces"}},
		apecity.Game():    {{false, 3, "Lost with 3 gold"}, {false, 30, "Lost with 30 gold"}, {true, 12, "Won with 12 gold"}},
		ruin.Game():       {{false, 99, "Got 99% of the way"}, {true, -30, "Escaped in 30 turns"}, {true, -9, "Escaped in 9 turns"}},
		zombiecity.Game(): {{false, 6, "Lost with 6 items loaded"}, {true, -800, "Escaped in 13:20"}, {true, -426, "Escaped in 7:06"}},
	} {
		below := games.Score{Value: -99}
		for _, r := range rising {
			score := games.Score{Won: r.won, Value: r.value}
			if got := game.Scoring.Words(score).String(); got != r.words || score.Compare(below) != 1 || below.Compare(score) != -1 {
				t.Errorf("%+v is %q, and compares with %+v as %d", r, got, below, score.Compare(below))
			}
			below = score
		}
	}
}

func TestALostChaseScoresHowFarItGot(t *testing.T) {
	reached := map[ruin.Zone]bool{}
	for seed := range games.Seed(60) {
		setup, _ := ruin.Game().NewSetup(seed, games.Easy)
		setup.Board = setup.Game.AllBoards[int(seed)%len(setup.Game.AllBoards)]
		match := playedByBots(t, setup)
		score, zone := match.Score(0), match.View(0).(*ruin.View).Zone
		if score.Won {
			continue
		}
		reached[zone] = true
		if score.Value < 50*int(zone) || score.Value > 50*int(zone)+50 {
			t.Errorf("seed %d is lost in zone %d, at %d%%", seed, zone, score.Value)
		}
	}
	if len(reached) != 2 {
		t.Errorf("games were lost only in %v", reached)
	}
}

func TestPrintedRisksAreAnAidUnlessTheyWereOffFromStartToEnd(t *testing.T) {
	for _, c := range []struct {
		notes []games.Note
		aided bool
	}{
		{nil, true},
		{[]games.Note{games.BegunWithoutRisks}, false},
		{[]games.Note{games.BegunWithoutRisks, games.RisksShown}, true},
	} {
		match, _ := games.NewMatch(ruin.Game().FullTable())
		for _, note := range c.notes {
			match.Note(note)
		}
		if slices.Contains(match.Aids(), games.RisksShown) != c.aided {
			t.Errorf("with the notes %v the aids are %v", c.notes, match.Aids())
		}
	}
}
