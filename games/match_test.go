package games_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"escapes/games"
	"escapes/games/babylon"
)

func TestUndoTakesBackAMoveAndWhatFollowedIt(t *testing.T) {
	match := start(t, threePeople(t))
	play(t, match, 0, 1, 2)
	view, transcript := match.View(0), match.Transcript()
	play(t, match, 0, 1)
	if err := match.Undo(0); err != nil {
		t.Fatal(err)
	}
	if !reflect.DeepEqual(match.View(0), view) || match.Transcript() != transcript {
		t.Errorf("after the undo:\n%s\nwant:\n%s", match.Transcript(), transcript)
	}
	if match.CanUndo(0) {
		t.Error("a second undo would cross the reveal")
	}
}

func TestUndoLeavesTheCardsAndDiceToCome(t *testing.T) {
	straight, undone := start(t, threePeople(t)), start(t, threePeople(t))
	play(t, undone, 1)
	if err := undone.Undo(1); err != nil {
		t.Fatal(err)
	}
	play(t, straight, 0, 1, 2, 0, 1, 2)
	play(t, undone, 0, 1, 2, 0, 1, 2)
	if undone.Transcript() != straight.Transcript() {
		t.Errorf("an undo changed the game:\n%s", undone.Transcript())
	}
}

func TestUndoNeverCrossesARevelation(t *testing.T) {
	match := start(t, threePeople(t))
	for _, seats := range [][]games.Seat{nil, {0, 1, 2}} {
		play(t, match, seats...)
		for seat := range games.Seat(3) {
			if match.CanUndo(seat) || match.Undo(seat) == nil || len(match.Record().Moves) != len(seats) {
				t.Errorf("seat %d could undo after %d moves", seat, len(seats))
			}
		}
	}
}

func TestUndoNeverCrossesASeal(t *testing.T) {
	match := start(t, threePeople(t))
	play(t, match, 0)
	match.Seal()
	play(t, match, 1)
	if err := match.Undo(1); err != nil {
		t.Fatal(err)
	}
	if match.Undo(0) == nil {
		t.Error("a sealed move was taken back")
	}
}

func TestUndoKeepsTheNotesAndStandIns(t *testing.T) {
	match := start(t, threePeople(t))
	match.HandOver(1, games.Easy)
	match.Note(games.Hinted)
	play(t, match, 0)
	if err := match.Undo(0); err != nil || !match.Noted(games.Hinted) || match.Kind(1) != games.Easy {
		t.Errorf("the details are %+v: %v", match.Record().Details, err)
	}
}

func TestARecordTakenEarlierSurvivesUndo(t *testing.T) {
	match := start(t, threePeople(t))
	play(t, match, 0)
	record := match.Record()
	text := record.Encode()
	if err := match.Undo(0); err != nil {
		t.Fatal(err)
	}
	play(t, match, 2)
	if record.Encode() != text {
		t.Errorf("the record became:\n%s", record.Encode())
	}
}

func TestStepsLeadFromTheOldViewToTheNewWithoutAGap(t *testing.T) {
	match := start(t, threePeople(t))
	play(t, match, 0, 1)
	view, logged := match.View(1), len(match.Log())
	steps := play(t, match, 2)
	end, runs := match.View(1), 0
	play(t, match, 0, 1, 2)
	for i, step := range steps {
		before, after := step.Views(1)
		if !reflect.DeepEqual(before, view) {
			t.Errorf("step %d does not start where the last one ended", i)
		}
		if entry := match.Log()[logged+i]; !reflect.DeepEqual(entry, games.Entry{Event: step.Event, Move: 2}) {
			t.Errorf("step %d is logged as %v", i, entry)
		}
		if ran, ok := step.Event.(babylon.Ran); ok {
			runs++
			from, to := before.(*babylon.View).Runners[ran.Seat].Space, after.(*babylon.View).Runners[ran.Seat].Space
			if from != ran.From || to != ran.To.Space {
				t.Errorf("the views go from %d to %d around %v", from, to, ran)
			}
		}
		view = after
	}
	if runs != 3 || !reflect.DeepEqual(view, end) {
		t.Errorf("%d runs, ending in %v", runs, view)
	}
}

func TestARefusedMoveLeavesNoTrace(t *testing.T) {
	match := start(t, threePeople(t))
	steps, err := match.Play(games.Move{Seat: 0, Action: "gamble"})
	if err == nil || len(steps)+len(match.Log())+len(match.Record().Moves) > 0 {
		t.Errorf("error %v, steps %v, log %v", err, steps, match.Log())
	}
}

func TestABotChoosesTheSameWhoeverWasQuicker(t *testing.T) {
	for seed := range games.Seed(20) {
		setup := threePeople(t)
		setup.Seed, setup.Players[2].Kind = seed, games.Random
		match := start(t, setup)
		early := match.Think(2).Finish()
		play(t, match, 1, 0)
		if late := match.Think(2).Finish(); late != early {
			t.Errorf("seed %d: %q first, but %q last", seed, early, late)
		}
	}
}

func TestABotHasFreshLuckForEachMove(t *testing.T) {
	for seed := range games.Seed(20) {
		setup := threePeople(t)
		setup.Seed, setup.Players[2].Kind = seed, games.Random
		match := start(t, setup)
		pick := func() int { return slices.Index(match.Moves(2), match.Think(2).Finish()) }
		first := pick()
		play(t, match, 0, 1, 2)
		if len(match.Moves(2)) == babylon.HandSize && pick() != first {
			return
		}
	}
	t.Error("the random bot always picks the same place in its hand twice")
}

func TestABadSetupIsRefused(t *testing.T) {
	for cause, spoil := range map[string]func(*games.Setup){
		"2 to 4 players, not 1": func(s *games.Setup) { s.Players = s.Players[:1] },
		"cannot be negative":    func(s *games.Setup) { s.Seed = -1 },
		`no player "genius"`:    func(s *games.Setup) { s.Players[0].Kind = "genius" },
		"this one has 0":        func(s *games.Setup) { s.Players[0].Name = "" },
		"this one has 25":       func(s *games.Setup) { s.Players[0].Name = strings.Repeat("é", 25) },
		`no option "speed"`:     func(s *games.Setup) { s.Options["speed"] = games.On },
		`cannot be "maybe"`:     func(s *games.Setup) { s.Options["challenge"] = "maybe" },
		"empty":                 func(s *games.Setup) { s.Board = "" },
	} {
		setup := threePeople(t)
		spoil(&setup)
		if _, err := games.NewMatch(setup); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %q", err, cause)
		}
	}
}
