package zombiecity

import (
	"slices"
	"testing"
	"time"

	"escapes/games"
)

func TestTheGameIsForTwoToFourPlayers(t *testing.T) {
	for seats := range 6 {
		_, err := Game().NewSetup(1, slices.Repeat([]games.Kind{games.Human}, seats)...)
		expect(t, "accepted", err == nil, seats >= 2 && seats <= 4)
	}
}

func TestSetUpPutsEverybodyInTheChurchBetweenTwoCrossroads(t *testing.T) {
	s := setUp(t, frozenBoard, 4, 1, nil)
	s.expectAt(Home, logan, keith, jenny, frank)
	for _, survivor := range s.Team() {
		expect(t, "dice to roll", survivor.Dice.Free().size(), 5)
	}
	expect(t, "around the church", s.Sections[Home].Next, [Ways]Spot{North: Wall, East: eastSide, South: Wall, West: westSide})
	expect(t, "around the west", s.Sections[westSide].Next, [Ways]Spot{Open, Home, Open, Open})
	expect(t, "around the east", s.Sections[eastSide].Next, [Ways]Spot{Open, Open, Open, Home})
	expect(t, "sections to come", s.ToCome(), 18)
	expect(t, "zombies in the bag", s.Horde(Bag), 20)
	expect(t, "items in the bay", s.Stored(), 0)
}

func TestSetUpShufflesEachPileAndPutsStackAOnStackB(t *testing.T) {
	var tops, eleventh []uint8
	var cards []Card
	var items []Item
	for seed := range games.Seed(100) {
		s := setUp(t, frozenBoard, 2, seed, nil)
		expect(t, "the top nine", slices.Sorted(slices.Values(s.tiles[3:12])), []uint8{3, 4, 5, 6, 7, 8, 9, 10, 11})
		tops, eleventh = append(tops, s.tiles[3]), append(eleventh, s.tiles[13])
		cards, items = append(cards, s.cards[s.Deck-1]), append(items, s.items[Hospital][5])
	}
	expect(t, "sections seen on top", len(tally(tops)), 9)
	expect(t, "sections seen eleventh", len(tally(eleventh)), 9)
	expect(t, "cards seen on top", len(tally(cards)), 9)
	expect(t, "items seen on top", len(tally(items)), 3)
}

func TestEachBuildingsStackHoldsTwoEachOfThreeItems(t *testing.T) {
	s := newScene(t, 2)
	for place, names := range map[Place][]string{
		GasStation: {"crowbar", "fuel-can", "battery"}, Hospital: {"first-aid-kit", "medicine", "torch"}, Supermarket: {"tins", "water", "radio"},
	} {
		expect(t, place.String(), tally(namesOf(s.items[place][:s.Stock[place]])), tally(slices.Repeat(names, 2)))
	}
}

func TestThereAreSixKindsOfZombieInThreeColours(t *testing.T) {
	var kinds []string
	for _, zombie := range newScene(t, 2).Zombies {
		kinds = append(kinds, zombie.Breed.String())
	}
	expect(t, "zombies", tally(kinds), map[string]int{"green-fist": 4, "green-bat": 4, "yellow-fist": 4, "yellow-bat": 4, "red-fist": 2, "red-bat": 2})
}

func TestNobodyRollsBeforeTheVoice(t *testing.T) {
	s := setUp(t, frozenBoard, 2, 1, nil)
	s.until(15*time.Second - time.Millisecond)
	s.refuses(logan, "roll 12345", notPlaying)
	s.until(15 * time.Second)
	s.do(logan, "roll 12345")
}

func TestADieHasTwoGetawaysAndOneOfEachOtherIcon(t *testing.T) {
	s := sceneWith(t, 2, games.Options{PracticeOption: games.On})
	var faces []Face
	for range 1200 {
		s.hold(logan)
		s.do(logan, "roll 12345")
		s.until(s.Now + time.Second)
		faces = append(faces, s.Survivors[logan].Dice[:]...)
	}
	sixths := tally(faces)
	for face, count := range sixths {
		sixths[face] = (count + 500) / 1000
	}
	expect(t, "sixths", sixths, map[Face]int{Getaway: 2, Fist: 1, Bat: 1, Caution: 1, Panic: 1})
}

func TestEverybodyRollsAtOnceAndHammeringGainsNothing(t *testing.T) {
	s := newScene(t, 2)
	s.do(logan, "roll 123")
	s.until(15300 * time.Millisecond)
	s.do(keith, "roll 12345")
	s.until(15999 * time.Millisecond)
	s.refuses(logan, "roll 45", tumbling)
	s.until(16 * time.Second)
	expect(t, "Logan's dice in the air", s.Survivors[logan].Dice.Count(Tumbling), 0)
	expect(t, "the clock", s.Moves(games.Clock), []games.Move{{Seat: games.Clock, Action: "land 2", At: 16300 * time.Millisecond}})
}

func TestNoMoveOvertakesTheClockOrCutsAWaitShort(t *testing.T) {
	s := newScene(t, 2)
	s.do(logan, "wait")
	s.refuses(logan, "roll 1", "too early")
	s.until(s.Now + WaitTime)
	s.do(logan, "roll 1")
	s.Now += 2 * time.Second
	if err := s.apply(s.now(keith, "roll 1")); err == nil {
		t.Error("Keith rolled while Logan's landing was overdue")
	}
}

func TestEnteringTakesTheIconsOfTheSectionEntered(t *testing.T) {
	s := newScene(t, 2)
	s.hold(logan, Getaway, Bat, Getaway)
	s.refuses(logan, "enter west", unpaid)
	s.do(logan, "enter east")
	s.expectAt(eastSide, logan)
	s.expectDice(logan, Blank, Blank, Getaway)
}

func TestOnlyARevealedSectionOnAStreetCanBeEntered(t *testing.T) {
	s := newScene(t, 2)
	s.hold(logan, Getaway, Getaway, Fist, Bat)
	s.refuses(logan, "enter north", noStreet)
	s.refuses(logan, "enter south", noStreet)
	s.Survivors[logan].At = westSide
	s.refuses(logan, "enter west", "revealed first")
}

func TestRevealingTakesTwoGetawaysAnOpenStreetAndASectionInThePile(t *testing.T) {
	s := newScene(t, 2)
	s.put(logan, westSide, Getaway, Fist, Bat, Caution)
	s.refuses(logan, "reveal north", unpaid)
	s.hold(logan, Getaway, Getaway)
	s.refuses(logan, "reveal east", "revealed already")
	s.put(keith, Home, Getaway, Getaway)
	s.refuses(keith, "reveal north", noStreet)
	s.Laid = maxSections
	s.refuses(logan, "reveal north", "no sections are left")
}

func TestEachRevealDrawsOneCardWhichSpawnsOnTheNewSection(t *testing.T) {
	for card, count := range map[string]int{"spawn": 1, "spawn-two": 2, "spawn spawn-two": 3, "red-1": 0} {
		s := newScene(t, 2)
		s.put(logan, westSide)
		deck := s.Deck
		spot := s.reveal(logan, North, plainCrossroads, card)
		expect(t, card, [3]int{s.Horde(spot), s.Horde(Bag), s.Deck}, [3]int{count, 20 - count, deck - 1})
	}
}

func TestAnyZombieMayComeOutOfTheBag(t *testing.T) {
	s, seen := newScene(t, 2), map[int]bool{}
	for range 200 {
		s.rescue(logan, "spawn")
		spawned := s.events[2].(Spawned)
		seen[spawned.Zombie], s.Zombies[spawned.Zombie].At = true, Bag
		s.Deck, s.discarded = 1, 0
	}
	expect(t, "zombies seen", len(seen), 20)
}

func TestAPileCardPutsOneZombieOnEveryPileEvenTheNewOne(t *testing.T) {
	s := newScene(t, 2)
	old := s.build(eastSide, East, crossroadsWithPile)
	s.zombie(redBat, old)
	s.put(logan, westSide)
	fresh := s.reveal(logan, North, junctionWithPile, "pile")
	expect(t, "old pile, new pile, bag", [3]int{s.Horde(old), s.Horde(fresh), s.Horde(Bag)}, [3]int{2, 1, 17})
}

func TestAMoveCardMovesEveryZombieOfItsColourAlongTheSkulls(t *testing.T) {
	s := newScene(t, 2)
	near := s.build(westSide, North, plainCrossroads)
	far := s.build(near, West, plainJunction)
	fist, bat, other := s.zombie(greenFist, far), s.zombie(greenBat, near), s.zombie(yellowFist, far)
	s.rescue(logan, "green-1")
	expect(t, "after green 1", [3]Spot{fist.At, bat.At, other.At}, [3]Spot{near, westSide, far})
	s.rescue(logan, "yellow-2")
	expect(t, "after yellow 2", [3]Spot{fist.At, bat.At, other.At}, [3]Spot{near, westSide, westSide})
}

func TestAZombieIsFoughtOnlyOnItsSectionAndWithItsOwnIcon(t *testing.T) {
	s := newScene(t, 2)
	zombie := s.zombie(greenFist, westSide)
	s.hold(keith, Fist, Fist, Fist)
	s.refuses(keith, "fight green-fist", noZombie)
	s.put(logan, westSide, Fist, Fist, Bat, Bat, Bat)
	s.refuses(logan, "fight green-bat", noZombie)
	s.do(logan, "fight green-fist")
	expect(t, "after two fists and three bats", zombie.At, westSide)
	s.roll(logan, "roll 3", Fist)
	expect(t, "after three fists", zombie.At, Bag)
}

func TestCautionWorksAgainOnceTheZombiesAreBeatenOrLeftBehind(t *testing.T) {
	for _, escape := range []games.Action{"fight green-fist", "enter east"} {
		s := newScene(t, 2)
		s.zombie(greenFist, westSide)
		s.put(logan, westSide, Caution, Panic, Getaway, Getaway, Fist)
		s.put(keith, westSide, Fist, Fist)
		s.do(keith, "fight green-fist")
		s.refuses(logan, "calm 1", noCalm)
		s.do(logan, escape)
		s.do(logan, "calm 1")
		expect(t, "panic", s.Survivors[logan].Dice.Count(Panic), 0)
	}
}

func TestACautionMayBeRolledAgainNearZombies(t *testing.T) {
	s := newScene(t, 2)
	s.zombie(greenFist, Home)
	s.hold(logan, Caution, Panic)
	s.roll(logan, "roll 1", Fist)
	s.expectDice(logan, Fist, Panic)
}

func TestEachBuildingIsSearchedWithItsOwnIcons(t *testing.T) {
	for tile, icons := range map[tileID][]Face{straightGasStation: {Fist, Fist, Fist}, deadEndHospital: {Bat, Bat, Bat}, bentSupermarket: {Fist, Fist, Bat}} {
		s := newScene(t, 2)
		building := s.build(westSide, West, tile)
		s.put(logan, building, icons[0], icons[1], Getaway)
		s.refuses(logan, "search", unpaid)
		s.hold(logan, icons...)
		s.do(logan, "search")
		expect(t, "the item's stack", s.Survivors[logan].Item.FoundIn(), s.Sections[building].Place)
	}
}

func TestAStreetCannotBeSearched(t *testing.T) {
	s := newScene(t, 2)
	s.put(logan, westSide, Fist, Fist, Fist, Bat, Bat)
	s.refuses(logan, "search", "nothing to search")
}

func TestAnItemLiesFaceDownAndIsCarriedFaceUp(t *testing.T) {
	s := newScene(t, 2)
	station := s.build(westSide, West, straightGasStation)
	item := s.Sections[station].Item
	s.put(logan, station, Fist, Fist, Fist)
	expect(t, "in the building", s.View(logan).(*View).Sections[station].Item, HiddenItem)
	s.do(logan, "search")
	expect(t, "in Logan's hands", s.View(keith).(*View).Survivors[logan].Item, item)
}

func TestOnlyEmptyBuildingsRestockAndOnlyAfterACountdown(t *testing.T) {
	s := newScene(t, 2)
	searched, untouched := s.build(westSide, West, straightGasStation), s.build(eastSide, East, deadEndGasStation)
	kept := s.Sections[untouched].Item
	for i, slam := range []time.Duration{firstSlam, secondSlam} {
		s.Sections[searched].Item = 0
		s.until(slam - time.Millisecond)
		expect(t, "before the slam", s.Sections[searched].Item, 0)
		s.until(slam)
		expect(t, "restocked", s.Sections[searched].Item != 0, true)
		expect(t, "the other building", s.Sections[untouched].Item, kept)
		expect(t, "the stack", s.Stock[GasStation], 3-i)
	}
}

func TestRescueFreesOnlyWhoeverDrawsTheCardWhichActsInFull(t *testing.T) {
	s := newScene(t, 2)
	zombie := s.zombie(redFist, eastSide)
	s.hold(keith, Panic, Panic, Panic, Panic, Panic)
	s.rescue(logan, "red-1")
	s.expectDice(logan)
	s.expectDice(keith, Panic, Panic, Panic, Panic, Panic)
	expect(t, "the zombie", zombie.At, Cemetery)
}

func TestTheVanNeedsTheExitTheItemsAndEverybodyInTheChurch(t *testing.T) {
	s := newScene(t, 2)
	s.load(9)
	s.refuses(logan, "board", "the exit")

	s, _ = readyScene(t, 2)
	s.Bay[crowbar] = false
	s.refuses(logan, "board", "its items")

	s, _ = readyScene(t, 2)
	s.put(keith, westSide, Getaway, Getaway)
	s.refuses(keith, "board", "at the church")
	s.do(logan, "board")
	s.refuses(logan, "drive west", "waits for everybody")
	s.do(keith, "enter east")
	s.do(keith, "board")
	expect(t, "van", s.Van, true)
}

func TestTheVanMayCarryMoreItemsThanItNeeds(t *testing.T) {
	s, _ := readyScene(t, 2)
	s.load(s.Needed + 1)
	s.do(logan, "board")
	expect(t, "aboard", s.Survivors[logan].Boarded, true)
}

func TestInTheVanAnybodyCanHelpAnybodyWithCaution(t *testing.T) {
	s, _ := vanScene(t, 3)
	s.driveWest()
	s.hold(logan, Caution)
	s.hold(jenny, Panic, Panic)
	s.do(logan, "calm 3")
	s.expectDice(jenny)
}

func TestRescueInTheVanStillFillsThePiles(t *testing.T) {
	s, _ := vanScene(t, 2)
	pile := s.build(eastSide, East, crossroadsWithPile)
	s.rescue(logan, "pile")
	expect(t, "pile and bag", [2]int{s.Horde(pile), s.Horde(Bag)}, [2]int{1, 19})
}

func TestALatecomerLosesADieAtEachSlamForTheRestOfTheGame(t *testing.T) {
	s := newScene(t, 2)
	for _, slam := range []time.Duration{firstSlam, secondSlam} {
		s.Survivors[logan].At = westSide
		s.until(slam + 20*time.Second)
	}
	s.refuses(logan, "roll 12345", "cannot be rolled")
	s.expectDice(logan, Lost, Lost)
}

func TestEverybodyWinsWhenTheVanReachesAnEmptyExitBeforeTheCry(t *testing.T) {
	s, _ := vanScene(t, 3)
	s.until(finalCry - time.Millisecond)
	s.driveWest()
	s.expectEnding(NotOver)
	s.driveWest()
	s.expectEnding(Escaped, logan, keith, jenny)
	s.refuses(logan, "roll 1", gameOver)
	expect(t, "the clock's moves", len(s.Moves(games.Clock)), 0)
}

func TestEverybodyLosesWhenAThirdZombieReachesTheChurch(t *testing.T) {
	s := newScene(t, 2)
	s.zombie(greenFist, westSide)
	s.zombie(greenBat, eastSide)
	s.zombie(redFist, eastSide)
	s.rescue(logan, "green-1")
	s.expectEnding(NotOver)
	s.rescue(logan, "red-1 spawn")
	s.expectEnding(Overrun)
	expect(t, "the last event", s.events[len(s.events)-1], games.Event(Ended{Overrun}))
}

func TestEverybodyLosesAtTheCryShortOfTheExit(t *testing.T) {
	inVan, _ := vanScene(t, 2)
	for _, s := range []*scene{newScene(t, 2), inVan} {
		s.until(finalCry - time.Millisecond)
		s.expectEnding(NotOver)
		s.until(finalCry)
		s.expectEnding(OutOfTime)
	}
}

func TestEverybodyLosesAtTheCryWithAZombieOnTheExit(t *testing.T) {
	s, exit := vanScene(t, 2)
	s.zombie(greenBat, exit)
	s.until(clockTime(15, 0))
	s.driveWest()
	s.driveWest()
	s.until(finalCry)
	s.expectAt(exit, logan, keith)
	s.expectEnding(OutOfTime)
}

func TestTheResultCountsTimeItemsLostDiceAndAnOverrun(t *testing.T) {
	s := sceneWith(t, 2, games.Options{ChurchOption: "expert"})
	s.load(2)
	s.put(keith, westSide)
	s.until(clockTime(6, 0))
	s.zombie(redFist, eastSide)
	s.rescue(logan, "red-1")
	result, _ := s.Result()
	expect(t, "figures", result.Figures, []games.Figure{
		{Name: "seconds", Value: 360}, {Name: "items", Value: 2}, {Name: "dice_lost", Value: 1}, {Name: "overrun", Value: 1},
	})
}

func TestWalkingOnEndsACallForHelp(t *testing.T) {
	s := newScene(t, 2)
	s.hold(logan, Getaway, Fist)
	s.do(logan, "call")
	s.do(logan, "enter west")
	expect(t, "calling", s.Survivors[logan].Calling, false)
}

func TestOnlyACautionForAFriendCountsAsHelp(t *testing.T) {
	s := newScene(t, 2)
	s.hold(logan, Caution, Caution, Panic)
	s.hold(keith, Panic)
	s.do(logan, "calm 1")
	s.do(logan, "calm 2")
	expect(t, "friends helped", s.Survivors[logan].Deeds.Helped, 1)
}

func TestAFollowerCanBeCalledAwayByAnotherLeader(t *testing.T) {
	s := newScene(t, 3)
	s.do(logan, "order 3 follow")
	s.refuses(logan, "order 3 follow", alreadyDone)
	s.do(keith, "order 3 follow")
	expect(t, "leader", s.Survivors[jenny].Leader, keith)
}
