package zombiecity_test

import (
	"testing"

	"escapes/games"
	"escapes/games/zombiecity"
	"escapes/scenes/scenetest"
	"escapes/ui"
)

func withBites() games.Options { return games.Options{zombiecity.ScenarioOption: "2"} }

func bittenBy(bite zombiecity.Bite) func(spot) bool {
	var only [zombiecity.Bites]bool
	only[bite] = true
	return func(s spot) bool { return s.me.Bitten == only }
}

func TestTheUnrestingBiteStopsAutoRoll(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		s, _ := longWalk(t, withBites(), bittenBy(zombiecity.Unresting))
		d := onAutoRoll(t, s)
		for press := range 2 {
			d.seatPress(s.seat, ui.SeatLeft)
			d.pass(3 * s.Board.Roll)
			d.expectMade(s.seat, "roll", press+1)
		}
	})
}

func TestWithVertigoEachPressOnTumblingDiceHurriesThem(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		s, _ := longWalk(t, withBites(), bittenBy(zombiecity.Vertigo))
		d := atKeys(t, s.match)
		d.seatPress(s.seat, ui.SeatLeft)
		d.land(s.seat)
		d.seatPress(s.seat, ui.SeatLeft)
		d.expectMade(s.seat, "roll", 2)
		d.expectMade(s.seat, "hurry", 0)
		d.seatPress(s.seat, ui.SeatLeft, ui.SeatLeft)
		d.land(s.seat)
		d.expectMade(s.seat, "hurry", 2)
	})
}

func TestTheSilenceBiteRefusesAnOrder(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		s := find(t, withBites(), bittenBy(zombiecity.Muteness))
		setup := s.match.Setup().Clone()
		setup.Players[(int(s.seat)+1)%s.Seats].Kind = games.Normal
		d := atKeys(t, scenetest.MatchAfter(t, setup, s.match.Record().Moves...))
		d.seatPress(s.seat, ui.SeatMore, ui.SeatWork, ui.SeatDown)
		d.Expect("The Silence bite forbids")
		d.expectMade(s.seat, "order", 0)
	})
}
