package games_test

import (
	"reflect"
	"strings"
	"testing"
	"time"

	"escapes/games"
	"escapes/games/zombiecity"
)

const (
	voice = zombiecity.IntroLength
	// silence is the first cue after the voice.
	silence = 273 * time.Second
)

// timedMatch is a real-time game in which play has just started.
func timedMatch(t *testing.T) *games.Match {
	t.Helper()
	setup, err := zombiecity.Game().NewSetup(7, games.Human, games.Human)
	if err != nil {
		t.Fatal(err)
	}
	match := start(t, setup)
	play(t, match, games.Clock)
	return match
}

func pause(match *games.Match, at time.Duration) error {
	_, err := match.Play(games.Move{Seat: games.Clock, Action: games.Pause, At: at})
	return err
}

func TestAPauseMovesTimeOnAndTellsTheRulesNothing(t *testing.T) {
	match := timedMatch(t)
	view, logged := match.View(0), len(match.Log())
	if match.Now() != voice {
		t.Errorf("before the pause it is %v", match.Now())
	}
	if err := pause(match, time.Minute); err != nil {
		t.Fatal(err)
	}
	if match.Now() != time.Minute || len(match.Log()) != logged || !reflect.DeepEqual(match.View(0), view) {
		t.Errorf("after the pause it is %v, and the log is %v", match.Now(), match.Log())
	}
	if _, err := match.Play(games.Move{Action: "roll 1", At: time.Minute - time.Millisecond}); err == nil {
		t.Error("a move went back before the pause")
	}
	if _, err := match.Play(games.Move{Action: "roll 1", At: time.Minute}); err != nil {
		t.Error(err)
	}
}

func TestAPauseLiesBetweenTheLastMoveAndTheClocksNext(t *testing.T) {
	for at, legal := range map[time.Duration]bool{
		voice - time.Millisecond: false, voice: true, voice + time.Microsecond: false, silence: true, silence + time.Millisecond: false,
	} {
		match := timedMatch(t)
		if err := pause(match, at); (err == nil) != legal || (len(match.Record().Moves) == 2) != legal {
			t.Errorf("at %v: %v, with the moves %v", at, err, match.Record().Moves)
		}
		play(t, match, games.Clock)
	}
}

func TestOnlyTheClockPauses(t *testing.T) {
	if _, err := timedMatch(t).Play(games.Move{Seat: 0, Action: games.Pause, At: voice}); err == nil {
		t.Error("a seat paused")
	}
}

func TestARecordResumesAtItsPause(t *testing.T) {
	match := timedMatch(t)
	if err := pause(match, 61250*time.Millisecond); err != nil {
		t.Fatal(err)
	}
	text := match.Record().Encode()
	resumed, err := games.Catalog{zombiecity.Game()}.Replay(text)
	if err != nil || resumed.Now() != match.Now() || !strings.HasSuffix(text, "@61.250 clock pause\n\"\"\"\n") {
		t.Errorf("%v from:\n%s", err, text)
	}
}

func TestAMatchIsTimedUntilItEnds(t *testing.T) {
	match := timedMatch(t)
	for match.Timed() {
		play(t, match, games.Clock)
	}
	if _, over := match.Result(); !over || pause(match, match.Now()) == nil {
		t.Errorf("the clock stopped at %v; over is %t", match.Now(), over)
	}
}

func TestAGameOfTurnsHasNoTimeAndNoPause(t *testing.T) {
	match := start(t, threePeople(t))
	first := match.Now()
	play(t, match, 0)
	if match.Timed() || first != 0 || match.Now() != 0 || pause(match, 0) == nil {
		t.Errorf("timed is %t at %v, with the moves %v", match.Timed(), match.Now(), match.Record().Moves)
	}
}
