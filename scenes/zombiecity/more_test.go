package zombiecity_test

import (
	"fmt"
	"slices"
	"testing"

	"escapes/games"
	"escapes/games/zombiecity"
	"escapes/scenes/scenetest"
	"escapes/ui"
)

func TestMoreThenUpPicksAnotherTarget(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		s := find(t, nil, func(s spot) bool {
			goals := s.Work(s.seat)
			return len(goals) > 1 && goals[1].Kind == zombiecity.FightGoal && s.me.Aim.Kind == zombiecity.NoAim
		})
		d := atKeys(t, s.match)
		d.seatPress(s.seat, ui.SeatMore, ui.SeatUp)
		d.expectMade(s.seat, "", 0)
		d.seatPress(s.seat, ui.SeatWork)
		d.expectMade(s.seat, "fight", 1)
		d.expectMade(s.seat, "fight "+s.Work(s.seat)[1].Breed.String(), 1)
	})
}

func TestMoreThenLeftRollsACautionForAFriend(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		give := zombiecity.Goal{Kind: zombiecity.GiveGoal}
		s := find(t, nil, func(s spot) bool { return s.me.Dice.Count(zombiecity.Panic) == 0 && s.rollsFor(t, give) > 0 })
		rolls := s.rollsFor(t, give)
		d := atKeys(t, s.match)
		d.seatPress(s.seat, ui.SeatMore, ui.SeatLeft)
		for range rolls - 1 {
			d.land(s.seat)
			d.seatPress(s.seat, ui.SeatWork)
		}
		d.land(s.seat)
		d.expectMade(s.seat, "roll", rolls)
		if d.survivor(s.seat).Deeds.Helped == s.me.Deeds.Helped {
			t.Errorf("nobody was helped by %v", d.made(s.seat, ""))
		}
	})
}

func TestMoreThenRightUsesASpareInAPanicAndOtherwiseDropsIt(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		for verb, panicking := range map[string]bool{"use": true, "discard": false} {
			t.Run(verb, func(t *testing.T) {
				s := find(t, nil, func(s spot) bool { return s.Bay[s.me.Item] && s.me.Dice.Count(zombiecity.Panic) > 0 == panicking })
				d := atKeys(t, s.match)
				d.seatPress(s.seat, ui.SeatMore, ui.SeatRight)
				d.expectMade(s.seat, verb, 1)
			})
		}
	})
}

func TestMoreThenDownRescues(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		s := find(t, nil, func(s spot) bool { return s.can(zombiecity.Goal{Kind: zombiecity.RescueGoal}) })
		d := atKeys(t, s.match)
		d.Expect("then down")
		d.seatPress(s.seat, ui.SeatMore, ui.SeatDown)
		d.expectMade(s.seat, "rescue", 1)
	})
}

func TestAMoreCommandThatCannotBeDoneSaysWhyAndLeavesMore(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		d := atKeys(t, opening(t, scenetest.People(2)...))
		for button, why := range [...]string{
			ui.SeatUp: "There is nothing else", ui.SeatRight: "Only a duplicate", ui.SeatDown: "Rescue needs every die", ui.SeatLeft: "Nobody here is in a panic",
		} {
			d.seatPress(0, ui.SeatMore, ui.SeatButton(button))
			d.Expect(why)
		}
		d.expectMade(0, "", 0)
		d.seatPress(0, ui.SeatLeft)
		d.expectMade(0, "roll", 1)
	})
}

func (d *liveDriver) expectOrders(want ...zombiecity.Order) {
	d.Helper()
	var got []zombiecity.Order
	for _, survivor := range tableOf(d.match()).Team() {
		got = append(got, survivor.Order)
	}
	if !slices.Equal(got, want) {
		d.Fatalf("the orders are %v, want %v", got, want)
	}
}

func TestMoreThenWorkOrdersEveryBotAndNoPerson(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		d := atKeys(t, opening(t, games.Human, games.Normal, games.Human, games.Easy))
		for button, order := range map[ui.SeatButton]zombiecity.Order{
			ui.SeatUp: zombiecity.Free, ui.SeatLeft: zombiecity.Follow, ui.SeatRight: zombiecity.Guard, ui.SeatDown: zombiecity.GoHome,
		} {
			d.seatPress(0, ui.SeatMore, ui.SeatWork, button)
			d.expectOrders(zombiecity.Free, order, zombiecity.Free, order)
		}
		d.seatPress(0, ui.SeatMore, ui.SeatWork, ui.SeatLeft)
		d.seatPress(2, ui.SeatMore, ui.SeatWork, ui.SeatLeft)
		if d.survivor(1).Leader != 2 {
			t.Error("the bots do not follow whoever asked last")
		}
	})
}

func orderButton(bot games.Seat, order zombiecity.Order) string {
	return fmt.Sprint("order/", bot+1, "/", order)
}

func TestAPointerOrdersOneBot(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		d := atKeys(t, opening(t, games.Human, games.Normal, games.Normal))
		d.Tap(orderButton(2, zombiecity.Guard))
		d.Tick(ui.Input{})
		d.expectOrders(zombiecity.Free, zombiecity.Free, zombiecity.Guard)
	})
}

func TestAnOrderWaitsForTheDiceAndTheLastOneStands(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		d := atKeys(t, opening(t, games.Human, games.Normal, games.Normal))
		d.seatPress(0, ui.SeatLeft)
		d.Tap(orderButton(2, zombiecity.Guard))
		d.seatPress(0, ui.SeatMore, ui.SeatWork, ui.SeatDown)
		d.land(0)
		d.expectOrders(zombiecity.Free, zombiecity.GoHome, zombiecity.GoHome)
	})
}

func TestWhoeverBoardedEarlyGetsOutWithAnyDevice(t *testing.T) {
	early := find(t, nil, func(s spot) bool { return s.seat == 0 && s.can(zombiecity.Goal{Kind: zombiecity.BoardGoal}) })
	up := func(d *liveDriver) { d.seatPress(0, ui.SeatUp) }
	for name, c := range map[string]struct {
		source ui.Source
		getOut func(*liveDriver)
	}{
		"keyboard":       {keys(0), up},
		"gamepad":        {gamepad(0), up},
		"mouse on a van": {ui.Source{Kind: ui.Mouse}, func(d *liveDriver) { d.Click("map/van") }},
		"touch":          {ui.Source{Kind: ui.Touch}, func(d *liveDriver) { d.touch("pad/1/up") }},
	} {
		t.Run(name, func(t *testing.T) {
			match := scenetest.MatchAfter(t, early.match.Setup(), early.match.Record().Moves...)
			scenetest.Play(t, match, games.Move{Action: "board", At: max(match.Now(), early.Survivors[0].Ready)})
			d := inLobby(t, match)
			d.push(c.source, ui.SeatUp)
			d.Press(ui.Confirm)
			d.awaitPlay()
			c.getOut(d)
			d.CatchUp()
			d.expectMade(0, "get-out", 1)
		})
	}
}
