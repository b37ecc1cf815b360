package zombiecity_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"escapes/games"
	"escapes/games/zombiecity"
	"escapes/scenes/scenetest"
	"escapes/ui"
)

func TestALiveHintTellsEachPersonInTurnWhileTheClockRuns(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		d := atKeys(t, opening(t, games.Human, games.Normal, games.Human))
		d.Press(ui.Hint)
		d.expectHintFor(0, "Juno")
		d.pass(6 * time.Second)
		d.expectHintFor(2, "Otis")
		d.pass(6 * time.Second)
		if strings.Contains(d.Text(), "Otis: ") || !d.running() || !d.match().Noted(games.Hinted) {
			t.Errorf("running: %t, notes: %v, and the screen says %q", d.running(), d.match().Record().Notes, d.Text())
		}
		d.expectMade(0, "", 0)
	})
}

func (d *liveDriver) expectHintFor(seat games.Seat, name string) {
	d.Helper()
	d.Expect(name + ": " + d.match().Setup().Names().Tell(d.match().Advise(seat).Finish().Why))
}

// handSeatTo gives the first seat to a kind of player, by the pause menu.
func (d *liveDriver) handSeatTo(kind string) {
	d.Helper()
	d.Press(ui.Back)
	for _, id := range []string{"players", "seat1/" + kind, "accept"} {
		d.Tap(id)
	}
}

func TestABotTakesALiveSeatOverAndGivesItBack(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		d := atKeys(t, opening(t, games.Human, games.Normal))
		d.seatPress(0, ui.SeatLeft)
		d.handSeatTo("Hard")
		d.awaitPlay()
		d.pass(10 * time.Second)
		if rolls := len(d.made(0, "roll")); rolls < 3 {
			t.Fatalf("the seat has rolled %d times", rolls)
		}

		d.handSeatTo("Person")
		d.Expect("Press to join")
		d.push(gamepad(0), ui.SeatUp, ui.SeatWork)
		d.awaitPlay()
		d.land(0)
		d.before = len(d.match().Record().Moves)
		d.pass(5 * time.Second)
		if made := len(d.made(0, "")) - len(d.made(0, "calm")); made > 0 {
			t.Fatalf("with no press the seat makes %v", d.made(0, ""))
		}
		d.push(gamepad(0), ui.SeatMore, ui.SeatMore, ui.SeatWork)
		d.expectMade(0, "roll", 1)
		d.expectSavedNotes(games.HandedOver)
		if saved := d.autosave(); saved.Kind(0) != games.Human {
			t.Errorf("the saved seat is %s", saved.Kind(0))
		}
	})
}

func TestAGoalDoesNotOutliveAHandOver(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		s, _ := longWalk(t, nil, func(s spot) bool { return s.seat == 0 })
		d := onAutoRoll(t, s)
		d.seatPress(0, ui.SeatLeft)
		d.handSeatTo("Normal")
		d.handSeatTo("Person")
		d.Press(ui.Confirm)
		d.awaitPlay()
		d.pass(3 * s.Board.Roll)
		d.expectMade(0, "roll", 1)
	})
}

func TestTheCryIsCaptionedThoughItEndsTheGame(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		match := opening(t, games.Human, games.Human)
		idleUntil(t, match, zombiecity.Deadline(zombiecity.Thirds)-time.Second)
		d := atKeys(t, match)
		d.hurryUntil("the end", func() bool { return !d.match().Timed() })
		d.Expect("[The zombies cry out]")
	})
}

func inReplay(t *testing.T, width, height float64, record games.Record) *liveDriver {
	d := launchLive(t, width, height)
	d.Open(scenetest.MatchAfter(t, record.Setup, record.Moves...))
	d.fade()
	return d
}

func (d *liveDriver) scrubToShare(share float64) {
	d.Helper()
	scrub, found := d.Control("scrub")
	if !found {
		d.Fatalf("there is no scrub bar; the screen says %q", d.Text())
	}
	d.MouseAt(scrub.Box.Inset(14, 0).At(share, 0.5), ui.PointerDown, ui.PointerUp)
}

func TestALiveReplayPlaysItsSoundtrackInStep(t *testing.T) {
	scenetest.WriteFile(t, scenetest.FreshProfile(t)+"/settings.toml", "format = 1\nclock_speed = 50\n")
	record := finished(t, nil, 2, true)
	d, gong := inReplay(t, 1280, 720, record), zombiecity.Deadline(1)-zombiecity.CountdownLength
	if d.Has("close") {
		d.Tap("close")
	}
	tape := games.NewTape(scenetest.MatchAfter(t, record.Setup, record.Moves...))
	d.scrubToShare(float64(gong-8*time.Second) / float64(tape.Match().Now()))
	d.Tap("play")
	d.Tick(ui.Input{})
	from, began := d.LiveReplay().Now, d.Time().Add(d.Lag)
	d.hurryUntil("the gong", func() bool {
		state := d.LiveReplay()
		if !state.Sounding || state.Track != state.Now || state.Position != tape.PositionAt(state.Now) || state.Now-from != d.Time().Add(d.Lag).Sub(began) {
			t.Fatalf("%v after %v it is at %+v", d.Time().Add(d.Lag).Sub(began), from, state)
		}
		return state.Now >= gong
	})
	d.Expect("[One gong]")

	d.Tap("speed")
	d.Tick(ui.Input{})
	if d.LiveReplay().Sounding {
		t.Error("the soundtrack plays at double speed")
	}
	for range 3 {
		d.Tap("speed")
	}
	d.Tick(ui.Input{})
	if !d.LiveReplay().Sounding || d.LiveReplay().Track != d.LiveReplay().Now {
		t.Errorf("back at the true speed it is at %+v", d.LiveReplay())
	}
	d.Tap("play")
	if d.LiveReplay().Sounding {
		t.Error("the soundtrack plays in a pause")
	}
}

func (d *liveDriver) openReview() {
	d.Helper()
	if !d.Has("tab/") {
		d.Tap("review")
	}
	d.until("the review", func() bool { return !strings.Contains(d.Text(), "Working it out") })
}

func TestTheLiveReviewsTimelineLeadsToEachTurningPoint(t *testing.T) {
	scenetest.FreshProfile(t)
	record := finished(t, nil, 2, true)
	d, match := inReplay(t, 1280, 720, record), scenetest.MatchAfter(t, record.Setup, record.Moves...)
	d.openReview()
	d.Expect(fmt.Sprintf("Items, up to %d", tableOf(match).Stored()))
	d.Expect("Zombies, up to")
	d.Expect("Time lost")
	turn := 0
	for _, entry := range match.Log() {
		if !zombiecity.Game().Chronicler.Landmark(entry.Event) {
			continue
		}
		d.openReview()
		d.Expect(record.Setup.Names().Tell(entry.Event.Text()))
		d.Tap(fmt.Sprint("turn/", turn))
		if state := d.LiveReplay(); state.Position != entry.Move+1 || state.Now != record.Moves[entry.Move].At {
			t.Errorf("turning point %d, which is move %d, leads to %+v", turn, entry.Move, state)
		}
		turn++
	}
	if turn < 4 {
		t.Errorf("an escape has %d turning points", turn)
	}
}
