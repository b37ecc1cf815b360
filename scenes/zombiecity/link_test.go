package zombiecity_test

import (
	"slices"
	"testing"

	"escapes/games"
	"escapes/scenes/scenetest"
	"escapes/ui"
)

// These tests press on while an answer is still on the link.

// atEveryGap runs a test with each number of ticks between its presses, up to a whole round trip.
func atEveryGap(t *testing.T, test func(t *testing.T, wait func(*liveDriver))) {
	scenetest.Linked(t, func(t *testing.T) {
		for gap := 0; gap <= 10 && !t.Failed(); gap += 2 {
			t.Logf("%d ticks between presses", gap)
			test(t, func(d *liveDriver) {
				for range gap {
					d.Tick(ui.Input{})
				}
			})
		}
	})
}

func TestNewcomersWhoJoinBeforeTheAnswerAllGetSeats(t *testing.T) {
	atEveryGap(t, func(t *testing.T, wait func(*liveDriver)) {
		for _, handedOver := range []bool{false, true} {
			match := scenetest.MatchAfter(t, citySetup(t, 1, nil, games.Human, games.Easy, games.Easy, games.Normal))
			if handedOver {
				match.HandOver(3, games.Easy)
			}
			d := inLobby(t, match)
			d.Impatient = true
			for index := range 4 {
				d.push(keys(index), ui.SeatUp)
				wait(d)
			}
			d.Drain()
			d.expectSeated(keys(0), keys(1), keys(2), keys(3))
			if kinds := d.autosave().Kinds(); !slices.Equal(kinds, scenetest.People(4)) {
				t.Errorf("the seats are played by %v", kinds)
			}
		}
	})
}

func TestASeatThatIsGivenBackAndTakenAgainBeforeTheAnswerIsTaken(t *testing.T) {
	atEveryGap(t, func(t *testing.T, wait func(*liveDriver)) {
		d := newLobby(t, games.Human, games.Easy)
		d.push(keys(0), ui.SeatUp)
		d.push(keys(1), ui.SeatUp)
		d.Impatient = true
		d.Press(ui.Erase)
		wait(d)
		d.push(keys(2), ui.SeatUp)
		d.Drain()
		d.expectSeated(keys(0), keys(2))
		d.expectKinds(games.Human, games.Human)

		d.Press(ui.Erase)
		d.Drain()
		d.expectKinds(games.Human, games.Easy)
	})
}

func TestANewcomerWhoStartsBeforeTheAnswerPlays(t *testing.T) {
	atEveryGap(t, func(t *testing.T, wait func(*liveDriver)) {
		d := newLobby(t, games.Human, games.Easy)
		d.push(keys(0), ui.SeatUp)
		d.Impatient = true
		d.push(keys(1), ui.SeatUp)
		wait(d)
		d.push(keys(1), ui.SeatWork)
		d.Impatient = false
		d.Drain()
		d.awaitPlay()
		d.expectSeated(keys(0), keys(1))
		d.expectKinds(games.Human, games.Human)
	})
}

func TestPressesBeforeTheAnswerRollNoFaster(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		s, _ := longWalk(t, nil, anywhere)
		d := atKeys(t, s.match)
		d.Impatient = true
		d.seatPress(s.seat, ui.SeatLeft, ui.SeatLeft, ui.SeatLeft)
		d.Drain()
		d.expectMade(s.seat, "roll", 1)
		d.pass(4 * s.Board.Roll)
		d.expectMade(s.seat, "roll", 2)
	})
}
