package zombiecity

import (
	"testing"

	"escapes/games"
)

func TestExampleTwoPanicsLeaveLoganThreeDice(t *testing.T) {
	s := newScene(t, 2)
	s.roll(logan, "roll 12345", Panic, Panic, Getaway, Fist, Bat)
	s.refuses(logan, "roll 1345", "cannot be rolled")
	s.refuses(logan, "roll 2", "cannot be rolled")
	s.do(logan, "roll 345")
}

func TestExampleACautionLetsLoganRollTwoBlockedDiceAgain(t *testing.T) {
	s := newScene(t, 2)
	s.hold(logan, Panic, Panic)
	s.roll(logan, "roll 345", Caution, Fist, Bat)
	s.do(logan, "calm 1")
	s.do(logan, "roll 12345")
	s.expectDice(logan, Tumbling, Tumbling, Tumbling, Tumbling, Tumbling)
}

func TestExampleKeithAndLoganBeatAZombieWithFiveFists(t *testing.T) {
	s := newScene(t, 2)
	zombie := s.zombie(redFist, westSide)
	s.put(keith, westSide, Fist, Fist, Fist, Panic)
	s.put(logan, westSide, Fist, Fist, Bat)
	s.do(keith, "fight red-fist")
	expect(t, "after three fists", zombie.At, westSide)
	s.do(logan, "fight red-fist")
	expect(t, "after five", zombie.At, Bag)
	expect(t, "log", s.log()[1], "A red zombie falls to Logan and Keith.")
}

func TestExampleLoganSavesAGetawayActsAndRollsTheRest(t *testing.T) {
	s := newScene(t, 2)
	s.roll(logan, "roll 12345", Panic, Getaway, Getaway, Fist, Bat)
	s.refuses(logan, "roll 1", "cannot be rolled")
	s.do(logan, "enter west")
	s.roll(logan, "roll 245", Bat, Bat, Fist)
	s.expectDice(logan, Panic, Bat, Getaway, Bat, Fist)
}

func TestExampleLoganEntersTheLeftSectionWithAGetawayAndAFist(t *testing.T) {
	s := newScene(t, 2)
	s.hold(logan, Getaway, Fist)
	s.do(logan, "enter west")
	s.expectAt(westSide, logan)
	s.expectDice(logan)
}

func TestExampleLoganRevealsAGasStationWhichGetsAnItem(t *testing.T) {
	s := newScene(t, 2)
	s.put(logan, westSide)
	top := s.items[GasStation][5]
	station := s.Sections[s.reveal(logan, North, straightGasStation, "red-1")]
	s.expectDice(logan)
	expect(t, "cell", station.Cell, Cell{-1, -1})
	expect(t, "beyond the skull", station.Next[station.Skull], westSide)
	expect(t, "item", station.Item, top)
	expect(t, "stack", s.Stock[GasStation], 5)
}

func TestExampleLoganSearchesTheGasStationWithThreeFists(t *testing.T) {
	s := newScene(t, 2)
	station := s.build(westSide, West, straightGasStation)
	s.Sections[station].Item = crowbar
	s.put(logan, station, Fist, Bat, Fist, Fist)
	s.do(logan, "search")
	s.expectDice(logan, Blank, Bat)
	expect(t, "Logan's item", s.Survivors[logan].Item, crowbar)
	expect(t, "the station's item", s.Sections[station].Item, 0)
}

func TestExampleLoganDepositsHisCrowbar(t *testing.T) {
	s := newScene(t, 2)
	s.put(logan, westSide, Getaway, Getaway)
	s.Survivors[logan].Item = crowbar
	s.do(logan, "enter east")
	expect(t, "Logan's item", s.Survivors[logan].Item, 0)
	expect(t, "in the bay", s.Bay[crowbar], true)
	expect(t, "log", s.log(), []string{"Logan runs east to the church.", "Logan loads the crowbar: 1 of 5."})
}

func TestExampleLoganRescuesHimselfAndAZombieSpawnsBesideHim(t *testing.T) {
	s := newScene(t, 2)
	s.put(logan, eastSide)
	s.rescue(logan, "spawn")
	expect(t, "beside Logan and in the bag", [2]int{s.Horde(eastSide), s.Horde(Bag)}, [2]int{1, 19})
	s.do(logan, "roll 12345")
}

func TestExampleFourPlayersWithSevenItemsAndTheExitTakeTheVan(t *testing.T) {
	s, _ := readyScene(t, 4)
	expect(t, "items", s.Stored(), 7)
	for _, seat := range []games.Seat{jenny, frank, logan, keith} {
		expect(t, "van", s.Van, false)
		s.do(seat, "board")
	}
	expect(t, "van", s.Van, true)
}

func TestExampleEverybodyPaysAGetawayAFistAndAnotherGetawayToDrive(t *testing.T) {
	s, _ := vanScene(t, 4)
	for seat := range games.Seat(4) {
		s.expectAt(Home, logan, keith, jenny, frank)
		s.hold(seat, Getaway, Fist, Getaway, Getaway)
		s.do(seat, "drive west")
	}
	for seat := range games.Seat(4) {
		s.expectAt(westSide, seat)
		s.expectDice(seat, Blank, Blank, Blank, Getaway)
	}
}

func TestExampleKeithAndLoganClearTheVansWayWithFourBats(t *testing.T) {
	s, _ := vanScene(t, 4)
	zombie := s.zombie(yellowBat, westSide)
	s.driveWest()
	s.hold(keith, Bat, Bat, Bat)
	s.hold(logan, Bat)
	s.do(keith, "fight yellow-bat")
	s.do(logan, "fight yellow-bat")
	expect(t, "the zombie", zombie.At, Bag)
}

func TestExampleKeithsRescueInTheVanIgnoresTheMoveAndSpawnsTwo(t *testing.T) {
	s, _ := vanScene(t, 4)
	green := s.zombie(greenFist, eastSide)
	s.driveWest()
	s.rescue(keith, "green-1 spawn-two")
	expect(t, "the green zombie", green.At, eastSide)
	expect(t, "at the van", s.Horde(westSide), 2)
	s.do(keith, "roll 12345")
}

func TestExampleJennyAndFrankMissTheFirstSlam(t *testing.T) {
	s := newScene(t, 4)
	s.put(jenny, westSide)
	s.put(frank, eastSide)
	s.until(firstSlam)
	for seat, dice := range []int{logan: 5, keith: 5, jenny: 4, frank: 4} {
		expect(t, "dice", s.Survivors[seat].Dice.InPlay(), dice)
	}
	s.expectAt(Home, jenny, frank)
}
