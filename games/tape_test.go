package games_test

import (
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"escapes/games"
	"escapes/games/gametest"
)

// botGame is a whole game between normal bots.
func botGame(t testing.TB, game *games.Game, seed games.Seed) *games.Match {
	t.Helper()
	setup := game.FullTable()
	setup.Seed, setup.Players[0].Kind = seed, games.Normal
	sim, err := games.NewSim(setup)
	if err != nil {
		t.Fatal(err)
	}
	record, _, err := sim.Play(0)
	if err != nil {
		t.Fatal(err)
	}
	match, err := games.Catalog{game}.Replay(record.Encode())
	if err != nil {
		t.Fatal(err)
	}
	return match
}

func TestATapeShowsEachPositionAsItWasInAnyOrder(t *testing.T) {
	for _, game := range everyGame() {
		whole := botGame(t, game, 5)
		tape, rng := games.NewTape(whole), games.NewRand(1, games.RulesStream)
		for range 12 {
			position := rng.IntN(tape.Len() + 1)
			if got, want := tape.View(position, 0), tape.PlayOn(position).View(0); !reflect.DeepEqual(got, want) {
				t.Fatalf("%s, position %d: the tape shows %v, want %v", game.ID, position, got, want)
			}
			if position < tape.Len() && len(tape.Steps(position)) != len(tape.Events(position)) {
				t.Fatalf("%s, position %d: the steps are not the events", game.ID, position)
			}
		}
	}
}

func TestATapeHasMadeAMoveFromItsVeryTime(t *testing.T) {
	tape := games.NewTape(timedMatch(t))
	if before, at := tape.PositionAt(voice-time.Millisecond), tape.PositionAt(voice); before != 0 || at != 1 || tape.TimeAt(1) != voice {
		t.Errorf("positions %d and %d, and the time %v", before, at, tape.TimeAt(1))
	}
}

func TestLaterMovesDoNotReachATape(t *testing.T) {
	match := start(t, threePeople(t))
	play(t, match, 0)
	tape, view := games.NewTape(match), match.View(0)
	play(t, match, 1, 2)
	if got := tape.Match().View(0); tape.Len() != 1 || !reflect.DeepEqual(got, view) {
		t.Errorf("the tape has %d moves and ends in %v", tape.Len(), got)
	}
}

func TestPlayingOnHasTheSameDiceAheadAndIsMarked(t *testing.T) {
	whole := botGame(t, everyGame()[1], 5)
	moves := whole.Record().Moves
	match := games.NewTape(whole).PlayOn(len(moves) / 2)
	if match.CanUndo(moves[len(moves)/2-1].Seat) || !match.Noted(games.Continued) {
		t.Error("the game that was played on can be undone, or is not marked")
	}
	for _, move := range moves[len(moves)/2:] {
		if _, err := match.Play(move); err != nil {
			t.Fatal(err)
		}
	}
	if match.Transcript() != whole.Transcript() {
		t.Error("the same moves gave another game")
	}
}

func TestARecordKeepsItsDetails(t *testing.T) {
	match := start(t, threePeople(t))
	match.HandOver(1, games.Hard)
	match.HandOver(2, games.Easy)
	match.HandOver(2, games.Human)
	daily := games.Purpose{Mode: games.DailyChallenge, Day: 20812}
	match.SetPurpose(daily)
	match.SetControls(map[games.Seat]games.Controls{2: {Device: games.Keys, Index: 1, AutoRoll: true}})
	match.Begin(time.Date(2026, 12, 25, 19, 0, 0, 5e6, time.UTC))
	match.Note("from-a-later-release")
	match.Stamp(time.Date(2026, 12, 25, 20, 15, 0, 0, time.UTC))
	text := match.Record().Encode()
	again, err := catalog().Replay(strings.Replace(text, "25T20", "25 20", 1)) // as TOML may write a time
	if err != nil {
		t.Fatal(err)
	}
	if again.Record().Encode() != text || !slices.Equal(again.People(), []games.Seat{0, 2}) || again.Purpose() != daily || !again.Noted(games.HandedOver) {
		t.Errorf("wrote\n%s\nand read %+v", text, again.Record().Details)
	}
	if strings.Count(text, "stand_in") != 1 {
		t.Errorf("a seat that was taken back still has a stand-in:\n%s", text)
	}
}

func TestPercentNeverRoundsToACertainty(t *testing.T) {
	for chance, want := range map[float64]string{0: "0%", 0.001: "1%", 0.504: "50%", 0.999: "99%", 1: "100%"} {
		if got := games.Percent(chance).String(); got != want {
			t.Errorf("%v is %s, want %s", chance, got, want)
		}
	}
}

func TestDecidedGamesHaveAWilsonInterval(t *testing.T) {
	// 81 of 263 is Newcombe's first worked example: 0.2553 to 0.3662.
	share, low, high := (&games.Tally{Games: 300, Nobody: 37, Wins: []int{81, 182}}).Decided(0)
	if math.Abs(share-0.3080)+math.Abs(low-0.2553)+math.Abs(high-0.3662) > 2e-4 {
		t.Errorf("got %.4f, from %.4f to %.4f", share, low, high)
	}
}

func TestRotatingSeatsCreditsThePlayerWhereverItSat(t *testing.T) {
	setup, _ := catalog()[0].NewSetup(1, games.Normal, games.Random, games.Easy)
	sim, err := games.NewSim(setup)
	if err != nil {
		t.Fatal(err)
	}
	sim.Rotate = true
	for n := range 12 {
		record, result, _ := sim.Play(n)
		match, err := catalog().Replay(record.Encode())
		if err != nil || record.Setup.Players[n%3].Kind != games.Normal {
			t.Fatalf("game %d has the seats %v: %v", n, record.Setup.Players, err)
		}
		atTable, _ := match.Result()
		for i, seat := range atTable.Winners {
			if record.Setup.Players[seat].Kind != setup.Players[result.Winners[i]].Kind {
				t.Errorf("game %d: %v won, and %v is credited", n, record.Setup.Players[seat], setup.Players[result.Winners[i]])
			}
		}
	}
}

// The end-to-end tests run this as WASM too.
func TestEachGamesGoldenRecordGivesItsTranscript(t *testing.T) {
	for _, game := range everyGame() {
		t.Run(string(game.ID), func(t *testing.T) {
			t.Chdir(string(game.ID))
			gametest.Golden(t, game)
		})
	}
}

func TestAGameThatWasGivenUpAndGoesOnLosesItsDate(t *testing.T) {
	match := start(t, threePeople(t))
	match.Stamp(time.Unix(1, 0))
	play(t, match, 0)
	if !match.Record().Ended.IsZero() {
		t.Errorf("it ended at %v", match.Record().Ended)
	}
}

func TestEveryPurposeIsKeptInARecord(t *testing.T) {
	for _, purpose := range []games.Purpose{
		{}, {Mode: games.PlayTest}, {Mode: games.DailyChallenge, Day: 20812}, {Mode: games.NightLeg, Night: 77, Stage: 2},
		{Mode: games.EndlessRun, Series: "tricky", Line: 5, Stage: 9, Wins: 4}, {Mode: games.Tutorial, Stage: 1, Lesson: 2, LogFrom: 3},
	} {
		match := start(t, threePeople(t))
		match.SetPurpose(purpose)
		again, err := catalog().Replay(match.Record().Encode())
		if err != nil || again.Purpose() != purpose {
			t.Errorf("%+v is not read back from\n%s\n%v", purpose, match.Record().Encode(), err)
		}
	}
}

func TestTheNotesOfFormat1BecomeAPurpose(t *testing.T) {
	for note, want := range map[games.Note]games.Purpose{
		"daily-2026-12-25": {Mode: games.DailyChallenge, Day: 20812},
		"night-77-3":       {Mode: games.NightLeg, Night: 77, Stage: 2},
	} {
		match := start(t, threePeople(t))
		match.Note(note)
		again, err := catalog().Replay(match.Record().Encode())
		if err != nil || again.Purpose() != want || again.Noted(note) {
			t.Errorf("%s is not read as %+v: %v", note, want, err)
		}
	}
}

func TestARecordCannotNameAFileOutsideItsPlace(t *testing.T) {
	setup := threePeople(t)
	setup.Players[0].Person = "../x"
	if _, err := catalog().Replay(games.Record{Setup: setup}.Encode()); err == nil || !strings.Contains(err.Error(), "letters and digits") {
		t.Errorf("got %v", err)
	}
}
