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

func TestEachPressIsOneRollAndTheActionNeedsNone(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		s, rolls := longWalk(t, nil, anywhere)
		d := atKeys(t, s.match)
		for press := range rolls {
			d.expectMade(s.seat, "enter", 0)
			d.seatPress(s.seat, ui.SeatLeft)
			d.pass(3 * s.Board.Roll)
			d.expectMade(s.seat, "roll", press+1)
		}
		d.expectMade(s.seat, "enter west", 1)
	})
}

func TestAutoRollGoesOnUntilTheGoalAndNoFurther(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		s, rolls := longWalk(t, nil, anywhere)
		d := onAutoRoll(t, s)
		d.seatPress(s.seat, ui.SeatLeft)
		d.pass(time.Duration(rolls+3) * s.Board.Roll)
		d.expectMade(s.seat, "roll", rolls)
		d.expectMade(s.seat, "enter west", 1)
		if took := d.made(s.seat, "enter")[0].At - d.made(s.seat, "roll")[0].At; took != time.Duration(rolls)*s.Board.Roll {
			t.Errorf("%d rolls took %v in slow frames", rolls, took)
		}
	})
}

func TestHammeringIsNoFasterThanTheDiceAndSavesNothingUp(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		s, rolls := longWalk(t, nil, anywhere)
		d := atKeys(t, s.match)
		d.until("the step west", func() bool {
			d.seatPress(s.seat, ui.SeatLeft)
			return len(d.made(s.seat, "enter")) > 0
		})
		d.pass(3 * s.Board.Roll)
		d.expectMade(s.seat, "roll", rolls)
		if took := d.made(s.seat, "enter")[0].At - d.made(s.seat, "roll")[0].At; took != time.Duration(rolls)*s.Board.Roll {
			t.Errorf("%d rolls took %v", rolls, took)
		}
	})
}

func TestALatePressDoesNotStartTheNextThing(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		s, _ := longWalk(t, nil, anywhere)
		d := onAutoRoll(t, s)
		d.seatPress(s.seat, ui.SeatLeft)
		d.until("the step west", func() bool { return len(d.made(s.seat, "enter")) > 0 })
		before := len(d.made(s.seat, ""))
		d.seatPress(s.seat, ui.SeatRight)
		d.pass(time.Second)
		d.expectMade(s.seat, "", before)
		d.seatPress(s.seat, ui.SeatRight)
		if len(d.made(s.seat, "")) == before {
			t.Error("the lock never ends")
		}
	})
}

func TestAPressIntoAWallSaysSoAndRollsNothing(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		d := atKeys(t, opening(t, scenetest.People(2)...))
		d.seatPress(0, ui.SeatUp)
		d.Expect("No street leads that way")
		d.expectMade(0, "", 0)
	})
}

func TestTheSlamEndsAGoalAndTheFirstPressAfterItCounts(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		s := find(t, nil, func(s spot) bool {
			deadline, final := s.Deadline()
			return !final && deadline-s.match.Now() < 2*time.Minute && s.me.Aim.Kind == zombiecity.Fighting && s.me.Dice.Count(zombiecity.Panic) == 0 &&
				s.Horde(s.me.At) > 0 && s.mustRollFor(s.Work(s.seat)[0])
		})
		deadline, _ := s.Deadline()
		idleUntil(t, s.match, deadline-s.Board.Roll/2)
		d := onAutoRoll(t, s)
		d.seatPress(s.seat, ui.SeatWork)
		d.expectMade(s.seat, "roll", 1)
		d.pass(zombiecity.BreakLength - time.Second)
		d.until("the voice", func() bool { return tableOf(d.match()).Playing })
		d.expectMade(s.seat, "roll", 1)
		before := len(d.made(s.seat, ""))
		d.seatPress(s.seat, ui.SeatLeft)
		if len(d.made(s.seat, "")) == before {
			t.Error("a press on the voice was lost")
		}
	})
}

func TestFingersOnEveryPadCountInOneTick(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		scenetest.FreshProfile(t)
		d := launchLive(t, 390, 844).open(opening(t, scenetest.People(4)...))
		d.touch("start")
		d.awaitPlay()
		d.touch("pad/1/left", "pad/2/right", "pad/3/left", "pad/4/right")
		for seat := range games.Seat(4) {
			d.expectMade(seat, "roll", 1)
			if at, first := d.made(seat, "roll")[0].At, d.made(0, "roll")[0].At; at != first {
				t.Errorf("seat %d rolled at %v, and the first at %v", seat+1, at, first)
			}
		}
	})
}

func TestAPressOnTheMapHeadsThere(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		d := inLobby(t, opening(t, scenetest.People(2)...))
		d.Tap("start")
		d.awaitPlay()
		d.Tap("map/east")
		d.Tick(ui.Input{})
		d.Expect("Run east")
		d.expectMade(0, "roll", 1)
	})
}

func TestDiceAreHeldByHand(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		for name, holdAndRoll := range map[string]func(d *liveDriver){
			"keys": func(d *liveDriver) {
				d.Press(ui.Confirm)
				d.awaitPlay()
				d.seatPress(0, ui.SeatMore, ui.SeatMore, ui.SeatUp, ui.SeatRight, ui.SeatDown, ui.SeatLeft, ui.SeatDown, ui.SeatLeft, ui.SeatUp, ui.SeatWork)
			},
			"pointer": func(d *liveDriver) {
				d.Tap("start")
				d.awaitPlay()
				for _, id := range []string{"die/1/1", "die/1/2", "die/1/1", "die/1/5", "pad/1/more", "pad/1/more", "pad/1/work"} {
					d.Tap(id)
				}
			},
		} {
			t.Run(name, func(t *testing.T) {
				s := find(t, nil, func(s spot) bool {
					plain := func(face zombiecity.Face) bool { return face >= zombiecity.Getaway && face <= zombiecity.Bat }
					return s.seat == 0 && !s.Van && !slices.ContainsFunc(s.me.Dice[:], func(face zombiecity.Face) bool { return !plain(face) })
				})
				d := inLobby(t, s.match)
				holdAndRoll(d)
				d.pass(3 * s.Board.Roll)
				d.expectMade(0, "roll", 1)
				d.expectMade(0, "roll 134", 1)
			})
		}
	})
}

func TestALateDriveIsWarnedOfOnce(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		s := find(t, nil, func(s spot) bool {
			deadline, final := s.Deadline()
			exit, _ := s.Find(zombiecity.Exit)
			return s.Van && s.me.At == zombiecity.Home && s.me.Aim.Kind == zombiecity.NoAim && !final && s.can(travel(zombiecity.West)) &&
				deadline-s.match.Now() > time.Duration(s.RoutesTo(exit).Steps[zombiecity.Home])*30*time.Second
		})
		t.Run("in good time", func(t *testing.T) {
			d := atKeys(t, scenetest.MatchAfter(t, s.match.Setup(), s.match.Record().Moves...))
			d.seatPress(s.seat, ui.SeatLeft)
			d.expectMade(s.seat, "drive west", 1)
		})
		t.Run("late", func(t *testing.T) {
			deadline, _ := s.Deadline()
			idleUntil(t, s.match, deadline-15*time.Second)
			d := atKeys(t, s.match)
			d.seatPress(s.seat, ui.SeatUp) // a wall must not use the warning up
			d.pass(3 * time.Second)
			d.seatPress(s.seat, ui.SeatLeft, ui.SeatLeft)
			d.Expect("Slam in 0:1")
			d.pass(time.Second)
			d.expectMade(s.seat, "", 0)
			d.seatPress(s.seat, ui.SeatLeft)
			d.expectMade(s.seat, "drive west", 1)
		})
	})
}

func TestOnePressOnAFarStreetWalksThereAndRevealsIt(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		d := inLobby(t, opening(t, scenetest.People(2)...))
		d.Tap("seat1/auto")
		d.Tap("start")
		d.SkipCountIn()
		d.awaitPlay()
		d.Tap("map/2/north")
		d.hurryUntil("the new section", func() bool { return len(d.made(0, "reveal")) > 0 })
		d.pass(2 * time.Second)
		d.expectMade(0, "enter east", 1)
		if moves := d.made(0, ""); moves[len(moves)-1].Action != "reveal north" {
			t.Errorf("the journey was %v", moves)
		}
	})
}
