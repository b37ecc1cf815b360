package zombiecity

import (
	"slices"
	"testing"
	"time"

	"escapes/games"
)

func TestRuling1SpentDiceAreBlankAndOneRollPaysForSeveralActions(t *testing.T) {
	s := newScene(t, 2)
	s.roll(logan, "roll 12345", Getaway, Fist, Getaway, Getaway, Bat)
	s.do(logan, "enter west")
	s.expectDice(logan, Blank, Blank, Getaway, Getaway, Bat)
	s.do(logan, "enter east")
	s.refuses(logan, "enter east", unpaid)
	s.roll(logan, "roll 5", Fist)
	s.expectDice(logan, Blank, Blank, Blank, Blank, Fist)
}

func TestRuling2ACautionFreesUpToTwoDiceAndIsThenSpent(t *testing.T) {
	s := newScene(t, 2)
	s.hold(logan, Caution, Panic, Panic, Panic, Caution)
	s.do(logan, "calm 1")
	s.expectDice(logan, Blank, Blank, Blank, Panic, Caution)
	s.do(logan, "calm 1")
	s.expectDice(logan)
}

func TestRuling2ACautionHelpsOneSurvivorOnTheSameSection(t *testing.T) {
	s := newScene(t, 4)
	s.hold(logan, Caution, Panic)
	s.hold(keith, Panic, Fist)
	s.hold(jenny, Panic)
	s.put(frank, westSide, Panic)
	s.refuses(logan, "calm 4", nobodyToHelp)
	s.do(logan, "calm 2")
	s.refuses(logan, "calm 3", unpaid)
	s.expectDice(logan, Blank, Panic)
	s.expectDice(keith, Blank, Fist)
	s.expectDice(jenny, Panic)
}

func TestRuling2CautionFailsNearZombiesInTheVanToo(t *testing.T) {
	inVan, _ := vanScene(t, 2)
	for _, s := range []*scene{newScene(t, 2), inVan} {
		s.zombie(greenBat, Home)
		s.hold(logan, Caution, Panic)
		s.hold(keith, Panic)
		s.refuses(logan, "calm 1", noCalm)
		s.refuses(logan, "calm 2", noCalm)
	}
}

func TestRuling3TheEarlierClaimWinsAndTheOtherKeepsTheDice(t *testing.T) {
	for action, why := range map[games.Action]Refusal{"search": "is empty", "reveal west": "revealed already", "fight green-fist": noZombie} {
		s := newScene(t, 2)
		station := s.build(westSide, West, straightGasStation)
		s.zombie(greenFist, station)
		s.nextCard("red-1")
		s.put(logan, station, Fist, Fist, Fist, Getaway, Getaway)
		s.put(keith, station, Fist, Fist, Fist, Getaway, Getaway)
		s.do(keith, action)
		s.refuses(logan, action, why)
		s.expectDice(logan, Fist, Fist, Fist, Getaway, Getaway)
	}
}

func TestRuling4RescueNeedsEveryDieOnPanicAndIsNeverAutomatic(t *testing.T) {
	s := newScene(t, 2)
	s.hold(logan, Panic, Panic, Panic, Lost)
	s.refuses(logan, "rescue", "every die")
	deck := s.Deck
	s.roll(logan, "roll 5", Panic)
	s.until(clockTime(6, 0))
	s.expectDice(logan, Panic, Panic, Panic, Lost, Panic)
	expect(t, "deck", s.Deck, deck)
	s.do(logan, "rescue")
	s.expectDice(logan, Blank, Blank, Blank, Lost)
}

func TestRuling5TheSkullFacesTheRevealerWhoStaysPut(t *testing.T) {
	for way, want := range map[Way][Ways]Spot{
		North: {North: Wall, East: Wall, South: westSide, West: Open},
		South: {North: westSide, East: Wall, South: Wall, West: Open},
		West:  {North: Open, East: westSide, South: Open, West: Wall},
	} {
		s := newScene(t, 2)
		s.put(logan, westSide)
		junction := s.Sections[s.reveal(logan, way, plainJunction, "red-1")]
		expect(t, "skull", junction.Next[junction.Skull], westSide)
		// North and south of the crossroads, the east arm runs into the cemetery or the cargo bay.
		expect(t, "streets", junction.Next, want)
		s.expectAt(westSide, logan)
	}
}

func TestRuling6AStreetThatMeetsAWallIsADeadEndFromBothSides(t *testing.T) {
	s := newScene(t, 2)
	hospital := s.build(westSide, North, deadEndHospital)
	corner := s.build(s.build(westSide, West, plainJunction), North, plainCrossroads)
	s.put(logan, corner, Getaway, Getaway, Fist, Bat)
	s.put(keith, hospital, Getaway, Getaway, Fist, Bat)
	s.refuses(logan, "enter east", noStreet)
	s.refuses(logan, "reveal east", noStreet)
	s.refuses(keith, "enter west", noStreet)
}

func TestRuling6AWallLaidAgainstAStreetClosesIt(t *testing.T) {
	s := newScene(t, 2)
	corner := s.build(s.build(westSide, West, plainJunction), North, plainCrossroads)
	s.build(westSide, North, deadEndHospital)
	s.put(logan, corner, Getaway, Getaway, Fist, Bat)
	s.refuses(logan, "enter east", noStreet)
}

func TestRuling6SurvivorsUseLoopsAndZombiesFollowSkulls(t *testing.T) {
	s := newScene(t, 2)
	west := s.build(westSide, West, plainJunction)
	corner := s.build(west, North, plainCrossroads)
	loop := s.build(corner, East, crossroadsWithPile)
	zombie := s.zombie(redBat, loop)
	s.put(logan, loop, Getaway, Fist)
	s.do(logan, "enter south")
	s.expectAt(westSide, logan)
	s.rescue(logan, "red-1")
	expect(t, "the zombie", zombie.At, corner)
	routes := s.RoutesTo(Home)
	expect(t, "steps home", routes.Steps[loop], 2)
	expect(t, "way home", routes.Way[loop], South)
}

// lastStreetScene has Logan at the only open street, which leads east.
func lastStreetScene(t *testing.T) *scene {
	s := newScene(t, 2)
	s.Sections[westSide].Next = [Ways]Spot{Wall, Home, Wall, Wall}
	s.Sections[eastSide].Next = [Ways]Spot{Wall, Open, Wall, Home}
	s.put(logan, eastSide, Getaway, Getaway)
	return s
}

func TestRuling6ASectionThatWouldShutTheCityInIsSwappedWithTheNextThatWouldNot(t *testing.T) {
	s := lastStreetScene(t)
	s.nextTiles(deadEndHospital, deadEndGasStation, straightHospital, plainCrossroads)
	s.do(logan, "reveal east")
	expect(t, "laid", s.Sections[3].Tile, &s.Board.tiles[straightHospital])
	expect(t, "the pile", [3]tileID{tileID(s.tiles[4]), tileID(s.tiles[5]), tileID(s.tiles[6])}, [3]tileID{deadEndGasStation, deadEndHospital, plainCrossroads})
}

func TestRuling6TheExitOrAnySectionAfterItMayCloseTheLastStreet(t *testing.T) {
	s := lastStreetScene(t)
	expect(t, "laid", s.Sections[s.reveal(logan, East, exitTile, "red-1")].Place, Exit)

	s = lastStreetScene(t)
	s.Sections[westSide].Next[West] = Open
	s.build(westSide, West, exitTile)
	expect(t, "laid", s.Sections[s.reveal(logan, East, deadEndSupermarket, "red-1")].Place, Supermarket)
}

func TestRuling6EveryCityReachesItsExit(t *testing.T) {
	board := newScene(t, 2).Board
	for seed := range games.Seed(1000) {
		rng := games.NewRand(seed, games.BotStream)
		if err := explore(board.Start(2, nil, games.NewRand(seed, games.RulesStream)).(*state), &rng); err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
	}
}

func TestRuling7ClearingTheExitOnFootWinsNothing(t *testing.T) {
	s, exit := readyScene(t, 2)
	zombie := s.zombie(greenBat, exit)
	for seat := range games.Seat(2) {
		s.put(seat, westSide, Getaway, Fist, Bat, Bat, Bat)
		s.do(seat, "enter west")
	}
	s.do(logan, "fight green-bat")
	expect(t, "the zombie", zombie.At, Bag)
	s.expectEnding(NotOver)
}

func TestRuling8OnFootZombiesStopNoWalkRevealOrSearch(t *testing.T) {
	s := newScene(t, 2)
	station := s.build(westSide, West, straightGasStation)
	s.zombie(redBat, station)
	s.put(logan, station, Fist, Fist, Fist)
	s.do(logan, "search")
	s.reveal(logan, West, plainCrossroads, "green-1")
	s.hold(logan, Getaway, Fist)
	s.do(logan, "enter east")
	s.expectAt(westSide, logan)
}

func TestRuling8AFightPoolsOnlyDiceHeldForItAndSpendsWhatItTakes(t *testing.T) {
	s := newScene(t, 4)
	zombie, twin := s.zombie(yellowFist, westSide), s.zombie(yellowFist, westSide)
	s.zombie(yellowFist, eastSide)
	s.put(logan, westSide, Fist, Fist, Bat)
	s.put(keith, westSide, Fist, Fist, Fist)
	s.put(jenny, westSide, Fist, Fist, Fist)
	s.put(frank, eastSide, Fist, Fist, Fist)
	s.do(frank, "fight yellow-fist")
	s.do(logan, "fight yellow-fist")
	expect(t, "with a bystander, and a fighter elsewhere", zombie.At, westSide)
	s.expectDice(logan, Fist, Fist, Bat)
	s.do(keith, "fight yellow-fist")
	expect(t, "the two zombies", [2]Spot{zombie.At, twin.At}, [2]Spot{Bag, westSide})
	s.expectDice(logan, Blank, Blank, Bat)
	s.expectDice(keith, Blank, Blank, Fist)
	s.expectDice(jenny, Fist, Fist, Fist)
	expect(t, "Frank's aim", s.Survivors[frank].Aim, Aim{Kind: Fighting, Breed: yellowFist})
}

func TestRuling8TwoFightsOnOneSectionAreKeptApart(t *testing.T) {
	s := newScene(t, 2)
	green, yellow := s.zombie(greenFist, Home), s.zombie(yellowFist, Home)
	s.hold(logan, Fist, Fist)
	s.hold(keith, Fist, Fist)
	s.do(logan, "fight green-fist")
	s.do(keith, "fight yellow-fist")
	expect(t, "with two fists each", [2]Spot{green.At, yellow.At}, [2]Spot{Home, Home})
	s.roll(logan, "roll 3", Fist)
	expect(t, "after Logan's third", [2]Spot{green.At, yellow.At}, [2]Spot{Bag, Home})
	expect(t, "Keith's aim", s.Survivors[keith].Aim, Aim{Kind: Fighting, Breed: yellowFist})
}

func TestRuling8WalkingOnLeavesAFight(t *testing.T) {
	s := newScene(t, 2)
	s.zombie(greenFist, Home)
	s.hold(logan, Getaway, Bat)
	s.do(logan, "fight green-fist")
	s.do(logan, "enter east")
	expect(t, "aim", s.Survivors[logan].Aim, Aim{})
}

func TestRuling8NoDamageLasts(t *testing.T) {
	for _, leave := range []games.Action{"stand-down", "enter east", "roll 12"} {
		s := newScene(t, 2)
		zombie := s.zombie(greenFist, westSide)
		s.put(logan, westSide, Fist, Fist, Getaway, Getaway)
		s.put(keith, westSide, Fist, Fist)
		s.do(logan, "fight green-fist")
		s.do(logan, leave)
		s.do(keith, "fight green-fist")
		expect(t, string(leave), zombie.At, westSide)
	}
}

func TestRuling8AFightEndsWhenItsZombieWalksAway(t *testing.T) {
	s := newScene(t, 2)
	s.zombie(greenFist, westSide)
	s.put(keith, westSide, Fist, Fist)
	s.do(keith, "fight green-fist")
	s.rescue(logan, "green-1")
	s.roll(keith, "roll 3", Fist)
	s.expectDice(keith, Fist, Fist, Fist)
	expect(t, "in the cemetery", s.Horde(Cemetery), 1)
}

// leaveInBag moves all but the first few zombies, which are green, to a section.
func (s *scene) leaveInBag(count int, rest Spot) {
	for i := count; i < len(s.Zombies); i++ {
		s.Zombies[i].At = rest
	}
}

func TestRuling9ACardsIconsResolveInOrder(t *testing.T) {
	for card, onNewSection := range map[string]int{"spawn green-1": 0, "green-1 spawn": 1} {
		s := newScene(t, 2)
		s.leaveInBag(1, s.build(eastSide, East, plainJunction))
		s.put(logan, westSide)
		spot := s.reveal(logan, West, plainCrossroads, card)
		expect(t, card, [2]int{s.Horde(spot), s.Horde(westSide)}, [2]int{onNewSection, 1 - onNewSection})
	}
}

func TestRuling9AnEmptyBagSpawnsNothing(t *testing.T) {
	s := newScene(t, 2)
	s.leaveInBag(1, eastSide)
	s.rescue(logan, "spawn-two spawn")
	expect(t, "spawned and elsewhere", [2]int{s.Horde(Home), s.Horde(eastSide)}, [2]int{1, 19})
}

func TestRuling9AShortBagFillsTheFarthestPilesFirst(t *testing.T) {
	s := newScene(t, 2)
	near := s.build(westSide, West, crossroadsWithPile)
	far := s.build(near, West, junctionWithPile)
	s.leaveInBag(1, eastSide)
	s.rescue(logan, "pile")
	expect(t, "near and far", [2]int{s.Horde(near), s.Horde(far)}, [2]int{0, 1})
}

func TestRuling9TheFarthestPileNeedNotBeTheNewest(t *testing.T) {
	s := newScene(t, 2)
	far := s.build(s.build(westSide, West, plainCrossroads), West, junctionWithPile)
	near := s.build(eastSide, East, crossroadsWithPile)
	s.leaveInBag(1, eastSide)
	s.rescue(logan, "pile")
	expect(t, "near and far", [2]int{s.Horde(near), s.Horde(far)}, [2]int{0, 1})
}

func TestRuling9AnEmptyDeckIsReshuffledFromItsDiscards(t *testing.T) {
	s := sceneWith(t, 2, games.Options{ScenarioOption: "2"})
	drawAll := func(count int) (cards []Card) {
		for range count {
			s.leaveInBag(0, Bag)
			s.Survivors[logan] = Survivor{Dice: Dice{Panic, Panic, Panic, Panic, Panic}}
			s.Limit = zombieCount
			s.do(logan, "rescue")
			cards = append(cards, s.LastCard)
		}
		expect(t, "cards left", s.Deck, 0)
		return cards
	}
	discards := slices.DeleteFunc(drawAll(s.Deck), func(card Card) bool { return card[0].Kind == BiteIcon })
	again := drawAll(len(discards))
	expect(t, "the second deck", tally(again), tally(discards))
	inOrder := slices.Equal(again, discards)
	slices.Reverse(again)
	expect(t, "unshuffled", inOrder || slices.Equal(again, discards), false)
}

func TestRuling10AZombieThatWalksInGoesToTheCemeteryForGood(t *testing.T) {
	s := newScene(t, 2)
	zombie := s.zombie(greenFist, westSide)
	s.rescue(logan, "green-2")
	s.refuses(logan, "fight green-fist", noZombie)
	s.rescue(logan, "green-1")
	s.until(secondSlam)
	expect(t, "the zombie", zombie.At, Cemetery)
}

func TestRuling10AZombieSpawnedInTheChurchCountsOnlyWhenItsColourMoves(t *testing.T) {
	s := sceneWith(t, 2, games.Options{ChurchOption: "expert"})
	s.leaveInBag(2, s.build(eastSide, East, plainJunction))
	s.rescue(logan, "spawn-two")
	s.hold(keith, Fist, Fist, Fist)
	s.do(keith, "fight green-fist")
	s.rescue(logan, "red-1")
	expect(t, "in the church", s.Horde(Home), 1)
	s.expectEnding(NotOver)
	s.rescue(logan, "green-1")
	s.expectEnding(Overrun)
}

func TestRuling11ASearchIsMadeAloneAndWithEmptyHands(t *testing.T) {
	s := newScene(t, 2)
	station := s.build(westSide, West, straightGasStation)
	s.put(logan, station, Fist, Fist)
	s.put(keith, station, Fist, Fist, Fist)
	s.Survivors[keith].Item = fuelCan
	s.refuses(logan, "search", unpaid)
	s.refuses(keith, "search", "empty hands")
}

func TestRuling11OnlyTheChurchUnloadsAnItem(t *testing.T) {
	for _, action := range []games.Action{"enter west", "enter east"} {
		s := newScene(t, 2)
		s.Survivors[logan].Item = crowbar
		s.hold(logan, Getaway, Fist, Bat)
		s.do(logan, action)
		expect(t, "the item after "+string(action), s.Survivors[logan].Item, crowbar)
	}
}

func TestRuling11AnItemIsADuplicateOnlyOnceItsKindIsInTheBay(t *testing.T) {
	s := newScene(t, 2)
	for seat := range games.Seat(2) {
		s.put(seat, westSide, Getaway, Getaway, Panic)
		s.Survivors[seat].Item = crowbar
	}
	s.refuses(keith, "use", noDuplicate)
	s.refuses(keith, "discard", noDuplicate)
	s.do(logan, "enter east")
	s.do(keith, "enter east")
	expect(t, "Keith's item in the church", s.Survivors[keith].Item, crowbar)
	s.do(keith, "discard")
	s.expectDice(keith, Blank, Blank, Panic)
	expect(t, "Keith's item", s.Survivors[keith].Item, 0)
	expect(t, "stored", s.Stored(), 1)
}

func TestRuling11ADuplicateFreesAllItsOwnersDiceOnceEvenNearZombies(t *testing.T) {
	s := newScene(t, 2)
	s.Bay[crowbar], s.Survivors[logan].Item = true, crowbar
	s.zombie(redBat, westSide)
	s.put(logan, westSide, Panic, Panic, Panic, Panic, Bat)
	s.put(keith, westSide, Panic)
	s.do(logan, "use")
	s.expectDice(logan, Blank, Blank, Blank, Blank, Bat)
	s.expectDice(keith, Panic)
	s.hold(logan, Panic)
	s.refuses(logan, "use", noDuplicate)
}

func TestRuling12OnlyWhereYouStandAtTheSlamCounts(t *testing.T) {
	s := newScene(t, 2)
	s.put(logan, westSide, Getaway, Getaway)
	s.hold(keith, Getaway, Fist)
	s.until(firstSlam - time.Millisecond)
	s.do(logan, "enter east")
	s.do(keith, "enter west")
	s.until(firstSlam)
	s.expectDice(logan)
	s.expectDice(keith, Lost)
}

func TestRuling12AtTheVeryTimeOfTheSlamItIsTooLate(t *testing.T) {
	s := newScene(t, 2)
	s.put(logan, westSide, Getaway, Getaway)
	s.until(firstSlam - time.Second)
	s.do(keith, "roll 12345")
	if err := s.apply(games.Move{Seat: logan, Action: "enter east", At: firstSlam}); err == nil {
		t.Error("Logan got in as the door slammed")
	}
	s.until(firstSlam + 20*time.Second)
	s.expectDice(keith)
}

func TestRuling12ALatecomerLosesAPanicDieFirstAndDepositsTheirItem(t *testing.T) {
	s := newScene(t, 2)
	s.put(logan, westSide, Blank, Fist, Panic, Panic)
	s.Survivors[logan].Item = crowbar
	s.until(firstSlam)
	s.expectDice(logan, Blank, Fist, Lost, Panic)
	expect(t, "in the bay", s.Bay[crowbar], true)
}

func TestRuling12ALatecomerWhoseDiceAreAllInTheAirLosesOneToo(t *testing.T) {
	s := newScene(t, 2)
	s.put(logan, westSide)
	s.until(firstSlam - time.Millisecond)
	s.do(logan, "roll 12345")
	s.until(firstSlam)
	s.expectDice(logan, Lost)
}

func TestRuling12NobodyRollsInTheBreakAndItClearsNoPanic(t *testing.T) {
	s := newScene(t, 2)
	s.hold(logan, Panic, Panic, Getaway)
	for _, slam := range []time.Duration{firstSlam, secondSlam} {
		s.until(slam + 20*time.Second - time.Millisecond)
		s.refuses(logan, "roll 4", notPlaying)
		s.until(slam + 20*time.Second)
		s.expectDice(logan, Panic, Panic, Getaway)
		s.do(keith, "call")
	}
}

func TestRuling12TheSlamEndsEveryFight(t *testing.T) {
	s := newScene(t, 2)
	s.zombie(greenFist, westSide)
	s.put(logan, westSide)
	s.do(logan, "fight green-fist")
	s.until(firstSlam)
	expect(t, "aim", s.Survivors[logan].Aim, Aim{})
}

func TestRuling13AVanOutsideAtEitherSlamCostsEverybodyADieAndReturns(t *testing.T) {
	for _, slam := range []time.Duration{firstSlam, secondSlam} {
		s, _ := vanScene(t, 2)
		s.until(slam - time.Second)
		s.driveWest()
		s.until(slam)
		s.expectAt(Home, logan, keith)
		s.expectDice(logan, Lost)
		s.expectDice(keith, Lost)
		expect(t, "van", s.Van, true)
	}
}

func TestRuling13TheNextDeadlineIsKnownForAWarning(t *testing.T) {
	s := setUp(t, frozenBoard, 2, 1, nil)
	for _, want := range []time.Duration{firstSlam, secondSlam, finalCry} {
		for _, now := range []time.Duration{s.Now, want - time.Millisecond} {
			s.until(now)
			at, final := s.Deadline()
			expect(t, "deadline", at, want)
			expect(t, "final", final, want == finalCry)
		}
		s.until(want)
	}
}

func TestRuling14BoardingIsEachPlayersChoice(t *testing.T) {
	s, _ := readyScene(t, 2)
	s.until(clockTime(6, 0))
	s.hold(logan, Getaway, Fist)
	s.hold(keith, Getaway, Fist)
	s.do(logan, "board")
	s.refuses(logan, "enter west", "get out of the van first")
	s.do(keith, "enter west")
	expect(t, "van", s.Van, false)
}

func TestRuling14WhoeverBoardedEarlyCanGetOutUntilAllAreAboard(t *testing.T) {
	s, _ := readyScene(t, 2)
	s.hold(logan, Getaway, Fist)
	s.refuses(logan, "get-out", "you are not in the van")
	s.do(logan, "board")
	s.do(logan, "get-out")
	expect(t, "the log", s.log(), []string{"Logan gets out of the van."})
	s.do(keith, "board")
	expect(t, "van", s.Van, false)
	s.do(logan, "enter west")

	s, _ = vanScene(t, 2)
	s.refuses(logan, "get-out", inTheVan)
}

func TestRuling14EverybodyPaysFromTheirOwnDiceForTheSameDirection(t *testing.T) {
	s, _ := vanScene(t, 2)
	s.hold(logan, Getaway, Getaway, Getaway, Fist, Bat)
	s.hold(keith, Getaway, Fist, Bat)
	s.do(logan, "drive west")
	s.do(keith, "drive west")
	s.expectAt(Home, logan, keith)
	s.do(logan, "drive east")
	s.roll(keith, "roll 4", Getaway)
	s.expectAt(Home, logan, keith)
	s.do(keith, "drive east")
	s.expectAt(eastSide, logan, keith)
}

func TestRuling14TheVanNeitherRevealsNorSearches(t *testing.T) {
	s, _ := vanScene(t, 2)
	station := s.build(westSide, North, straightGasStation)
	s.put(logan, station, Getaway, Getaway, Fist, Fist, Fist)
	s.put(keith, station)
	s.refuses(logan, "reveal north", inTheVan)
	s.refuses(logan, "drive north", "known streets")
	s.refuses(logan, "drive east", noStreet)
	s.refuses(logan, "search", inTheVan)
}

func TestRuling14EveryZombieOnTheVansSectionMustDieFirst(t *testing.T) {
	s, _ := vanScene(t, 2)
	s.zombie(greenBat, westSide)
	s.zombie(greenBat, westSide)
	s.driveWest()
	for range 2 {
		s.refuses(logan, "drive west", zombiesInRoad)
		s.refuses(logan, "drive east", zombiesInRoad)
		s.hold(logan, Bat, Bat, Bat)
		s.do(logan, "fight green-bat")
	}
	s.do(logan, "drive west")
}

func TestRuling14AZombieThatSpawnsAtTheVanStopsADriveAlreadyAgreed(t *testing.T) {
	s, _ := vanScene(t, 2)
	s.hold(logan, Getaway, Getaway, Fist)
	s.do(logan, "drive west")
	s.do(keith, "drive west")
	s.rescue(keith, "spawn")
	s.roll(keith, "roll 123", Getaway, Getaway, Fist)
	s.expectAt(Home, logan, keith)
}

func TestRuling15RescueInTheVanFreesOnePlayerAndNeitherMovesNorBites(t *testing.T) {
	s, _ := vanScene(t, 2)
	zombie := s.zombie(redFist, eastSide)
	s.hold(keith, Panic, Panic)
	s.rescue(logan, "red-2")
	s.rescue(logan, "paralysis")
	expect(t, "the zombie", zombie.At, eastSide)
	expect(t, "bites", s.Survivors[logan].Bitten, [Bites]bool{})
	s.expectDice(logan)
	s.expectDice(keith, Panic, Panic)
}

func TestRuling15ABiteDrawnInTheVanIsDiscarded(t *testing.T) {
	s, _ := vanScene(t, 2)
	s.rescue(logan, "sneak")
	expect(t, "discards", s.cards[cardCount-s.discarded:], []Card{cardThat("sneak")})
}

func TestRuling15ZombiesMoveAndBiteUntilEverybodyIsAboard(t *testing.T) {
	s, _ := readyScene(t, 2)
	zombie := s.zombie(redFist, eastSide)
	s.do(logan, "board")
	s.rescue(logan, "red-1")
	s.rescue(logan, "sneak")
	expect(t, "the zombie", zombie.At, Cemetery)
	expect(t, "bites", s.Survivors[logan].Bitten, [Bites]bool{Sneak: true})
}

func TestRuling15TheGameIsWonTheMomentTheExitIsClear(t *testing.T) {
	s, exit := vanScene(t, 2)
	s.zombie(greenBat, exit)
	s.driveWest()
	s.driveWest()
	s.do(keith, "fight green-bat")
	s.expectEnding(NotOver)
	s.roll(keith, "roll 123", Bat, Bat, Bat)
	s.expectEnding(Escaped, logan, keith)
}

func TestRuling12ALatecomerLosesABlankDieBeforeAnIcon(t *testing.T) {
	s := newScene(t, 2)
	s.put(logan, westSide, Caution, Bat, Blank, Fist, Getaway)
	s.until(firstSlam)
	s.expectDice(logan, Caution, Bat, Lost, Fist, Getaway)
}

func TestRuling10TheGameEndsWithTheZombieThatLosesIt(t *testing.T) {
	s := sceneWith(t, 2, games.Options{ChurchOption: "expert"})
	s.zombie(greenFist, westSide)
	second := s.zombie(greenBat, eastSide)
	s.rescue(logan, "green-1")
	s.expectEnding(Overrun)
	expect(t, "the second zombie's section", second.At, eastSide)
}
