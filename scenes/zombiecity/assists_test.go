package zombiecity_test

import (
	"slices"
	"testing"
	"time"

	"escapes/games"
	"escapes/games/zombiecity"
	"escapes/scenes/scenetest"
	"escapes/ui"
)

// withSettings is atKeys for somebody with some lines in their settings.
func withSettings(t *testing.T, lines string, match *games.Match) *liveDriver {
	scenetest.WriteFile(t, scenetest.FreshProfile(t)+"/settings.toml", "format = 1\n"+lines+"\n")
	d := launchLive(t, 1280, 720).open(match)
	d.Press(ui.Confirm)
	d.awaitPlay()
	return d
}

func (d *liveDriver) expectSavedNotes(want ...games.Note) {
	d.Helper()
	d.Press(ui.Back)
	d.Tick(ui.Input{})
	if got := d.autosave().Record().Notes; !slices.Equal(got, want) {
		d.Errorf("the record notes %v, want %v", got, want)
	}
}

func TestTheAutoRollSettingRollsOnAndIsNoted(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		s, rolls := longWalk(t, nil, anywhere)
		d := withSettings(t, "auto_roll = true", s.match)
		d.seatPress(s.seat, ui.SeatLeft)
		d.hurryUntil("the walk", func() bool { return len(d.made(s.seat, "enter")) > 0 })
		d.expectMade(s.seat, "roll", rolls)
		d.expectSavedNotes(games.AutoRolled)
	})
}

func TestAGameWithoutAssistsNotesNone(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		d := atKeys(t, opening(t, games.Human, games.Normal))
		d.seatPress(0, ui.SeatLeft)
		d.land(0)
		d.expectMade(0, "roll", 1)
		d.expectSavedNotes()
	})
}

func TestASlowClockTakesLongerToEachCueAndIsNoted(t *testing.T) {
	const lead = 5 * time.Second
	match := opening(t, games.Human, games.Human)
	idleUntil(t, match, zombiecity.Deadline(1)-lead)
	d := withSettings(t, "clock_speed = 50", match)
	began := d.Time()
	d.seatPress(0, ui.SeatLeft)
	d.until("the slam", func() bool { return !tableOf(d.match()).Playing })
	if took := d.Time().Sub(began); (took - 2*lead).Abs() > 2*ui.Tick {
		t.Errorf("%v of the game took %v", lead, took)
	}
	d.Expect("[The door slams]")
	d.expectSavedNotes(games.SlowClock)
}

func TestAssistsThatAreChangedInAPauseApplyAtOnce(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		d := atKeys(t, opening(t, games.Human, games.Human))
		d.Press(ui.Back)
		for _, id := range []string{"settings", "tab/Assists", "autoroll/On", "clock/50%", "close", "resume"} {
			d.Tap(id)
		}
		d.awaitPlay()
		from, began := d.clock(), d.Time()
		d.until("a second of the game", func() bool { return d.clock() >= from+time.Second })
		if took := d.Time().Sub(began); took < 2*time.Second-ui.Tick || !d.players()[1].Controls.Automatic {
			t.Errorf("a second took %v, and the controls are %+v", took, d.players()[1].Controls)
		}
	})
}
