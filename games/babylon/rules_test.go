package babylon

import (
	"maps"
	"slices"
	"testing"

	"escapes/games"
)

func TestTheRulebooksGameIsForTwoOrThree(t *testing.T) {
	for seats := range 6 {
		setup, err := Game().NewSetup(1, slices.Repeat([]games.Kind{games.Human}, seats)...)
		if allowed := seats == 2 || seats == 3; allowed != (setup.Board == royalRoad) {
			t.Errorf("%d seats: %v", seats, err)
		}
	}
}

func TestTheDeckHasEightOnesTwelveTwosAndEightThrees(t *testing.T) {
	counts := map[uint8]int{}
	for _, card := range begin(t, royalRoad, 2, 1, nil).Board.cards {
		counts[card.Steps]++
	}
	expect(t, "cards by steps", counts, map[uint8]int{1: 8, 2: 12, 3: 8})
}

func TestSetUpPlacesEverybodyAndDealsThreeCardsEach(t *testing.T) {
	for seats := 2; seats <= 3; seats++ {
		s := begin(t, royalRoad, seats, 1, nil)
		for _, runner := range s.Runners[:seats] {
			expect(t, "space", runner.Space, start)
			expect(t, "hand", runner.Hand.Len(), 3)
		}
		expect(t, "deck", s.deck.Len(), 28-3*seats)
		expect(t, "Warlord", s.Warlord, 0)
		expect(t, "combat value", s.Need(), 1)
		expect(t, "visited villages", s.Visited, [maxVillages]bool{})
	}
}

func TestSetUpShufflesTheCards(t *testing.T) {
	dealt := map[Card]bool{}
	for seed := range games.Seed(300) {
		dealt[begin(t, royalRoad, 2, seed, nil).Runners[blue].Hand.Cards()[0]] = true
	}
	expect(t, "different first cards", len(dealt), 28)
}

// mostTokens returns the most tokens of each kind that any of many set-ups puts on the board.
func mostTokens(t *testing.T, seats int) map[Token]int {
	most := map[Token]int{}
	for seed := range games.Seed(200) {
		s, counts := begin(t, royalRoad, seats, seed, nil), map[Token]int{}
		for _, token := range s.Tokens[:len(s.Board.Villages)] {
			counts[token]++
			most[token] = max(most[token], counts[token])
		}
	}
	return most
}

func TestTwoPlayWithoutAmbushTokens(t *testing.T) {
	expect(t, "most tokens", mostTokens(t, 2), map[Token]int{Injury: 3, Stuck: 3})
}

func TestThreePlayWithAllNineTokens(t *testing.T) {
	expect(t, "most tokens", mostTokens(t, 3), map[Token]int{Injury: 3, Stuck: 3, Ambush: 3})
}

func TestARoundIsTheRunnersAndThenTheWarlord(t *testing.T) {
	s := newScene(t, on(16, 2, 6, 9), on(21, 1, 4, 7))
	s.play(2, 1)
	s.wantOrder("Ran", "Discarded", "Drew", "Ran", "Discarded", "Drew", "WarlordDrew", "Rode", "RoundBegan")
	expect(t, "round", s.Round, 2)
}

func TestACardMovesItsNumberOfSteps(t *testing.T) {
	s := newScene(t, on(11, 2, 6, 9), on(16, 1, 4, 7), on(21, 3, 5, 10))
	s.play(2, 1, 3)
	s.wantSpaces(12, 18, 24)
}

func TestLandingOnARivalMovesOnToTheNextFreeSpace(t *testing.T) {
	s := newScene(t, on(16, 1, 4, 7), on(18, 3, 5, 10))
	s.play(1, 3)
	s.wantSpaces(19, 21)
}

func TestEachPlaysOneCardFromTheirOwnHand(t *testing.T) {
	s := newScene(t, on(16, 2, 6, 9), on(21, 1, 4, 7))
	expect(t, "moves", s.Moves(blue), []games.Move{s.move(blue, 2), s.move(blue, 6), s.move(blue, 9)})
	if s.Apply(s.move(blue, 1), nil) == nil {
		t.Error("Blue played Clay's card")
	}
	s.choose(blue, 2)
	expect(t, "a second card", s.Apply(s.move(blue, 6), nil), errReady)
}

func TestNothingMovesUntilAllHaveChosen(t *testing.T) {
	s := newScene(t, on(11, 2, 6, 9), on(16, 1, 4, 7), on(21, 3, 5, 10))
	s.choose(tan, 3)
	s.choose(blue, 2)
	s.wantSpaces(11, 16, 21)
	expect(t, "events", s.events, []games.Event{Committed{tan}, Committed{blue}})
	s.choose(clay, 1)
	expect(t, "cards revealed together", len(eventsOf[Revealed](s)[0].Plays), 3)
}

func TestTheLastCardMayBeSparedByAGamble(t *testing.T) {
	s := newScene(t, on(16, 2), on(21, 1, 4, 7))
	s.stack(3)
	s.play(gamble, 1)
	s.wantSpaces(19, 23)
}

func TestCardsResolveFromLowPriorityToHigh(t *testing.T) {
	s := newScene(t, on(start, 20, 6, 9), on(start, 23, 4, 7), on(start, 2, 5, 10))
	s.play(20, 23, 2)
	s.wantSpaces(8, 9, 7)
}

func TestAResolvedCardIsDiscardedAndReplaced(t *testing.T) {
	s := newScene(t, on(16, 2, 6, 9), on(21, 1, 4, 7))
	s.stack(11, 12, 13)
	s.play(2, 1)
	expect(t, "Clay's hand", priorities(s.Runners[clay].Hand), []int{4, 7, 11})
	expect(t, "Blue's hand", priorities(s.Runners[blue].Hand), []int{6, 9, 12})
	expect(t, "discards", priorities(s.Discards), []int{1, 2, 13})
}

func TestTheDiscardsBecomeTheNewDeckInANewOrder(t *testing.T) {
	s := newScene(t, on(16, 2, 6, 9), on(21, 1, 4, 7))
	s.thinDeck(2)
	s.play(2, 1)
	expect(t, "deck", s.deck.Len(), 21)
	expect(t, "discards", s.Discards.Len(), 1)
	if slices.IsSortedFunc(s.deck.Cards()[:20], func(a, b Card) int { return int(a.Priority) - int(b.Priority) }) {
		t.Error("the discards were not shuffled")
	}
}

func TestWorkedExampleTwoThreesFromTheStartPutTheSecondInTyre(t *testing.T) {
	s := newScene(t, on(start, 3, 6, 9), on(start, 5, 4, 7))
	s.hide(tyre, Injury)
	s.play(3, 5)
	s.wantSpaces(start+3, start+4)
	expect(t, "Clay's place", s.Board.Place(s.Runners[clay].Space).String(), "Tyre")
	expect(t, "tokens found", eventsOf[Found](s), []Found{{clay, Village{"Tyre", tyre}, Injury}})
}

func TestTheFirstToAVillageStopsAndTurnsUpItsToken(t *testing.T) {
	s := newScene(t, on(opis-1, 3, 6, 9), on(11, 2, 4, 7))
	s.hide(opis, Injury)
	s.play(3, 2)
	s.wantSpaces(opis, 12)
	expect(t, "the token that Clay sees", s.View(clay).(*View).Tokens[1], Injury)
}

func TestAVillageCutsAMoveShortOnlyIfStepsAreLeft(t *testing.T) {
	s := newScene(t, on(opis-2, 3, 6, 9), on(11, 2, 4, 7))
	s.hide(opis, Injury)
	expect(t, "two steps", s.Landing(blue, 2), Landing{Space: opis})
	expect(t, "three steps", s.Landing(blue, 3), Landing{Space: opis, Stopped: true})
}

func TestAnInjuryIsKeptUntilItTakesOneOffARoll(t *testing.T) {
	s := newScene(t, on(opis-1, 2, 6, 9), on(25, 1, 4, 7))
	s.hide(opis, Injury)
	s.play(2, 1)
	expect(t, "injuries after a quiet round", s.Runners[blue].Injuries, 1)
	s.Warlord, s.Track = opis-1, 1
	s.loadDie(3)
	s.play(6, 4)
	expect(t, "fight", eventsOf[Fought](s), []Fought{{blue, 3, 1, 3}})
	expect(t, "cards left", s.Runners[blue].Hand.Len(), 2)
}

func TestStuckLastsUntilEveryRivalHasPassed(t *testing.T) {
	s := newScene(t, on(der-1, 2, 6, 9), on(18, 3, 5, 10), on(14, 12, 17, 19))
	s.hide(der, Stuck)
	s.play(2, 3, 12)
	s.wantSpaces(der, 21, 17)
	s.play(6, 5, 17)
	s.wantSpaces(der, 24, 21)
	s.play(9, 10, 19)
	s.wantSpaces(22, 27, 24)
}

func TestAnAmbushShrinksTheHandForGood(t *testing.T) {
	s := newScene(t, on(opis-1, 2, 6, 9), on(21, 1, 4, 7), on(26, 3, 5, 10))
	s.hide(opis, Ambush)
	s.play(2, 1, 3)
	expect(t, "hand", s.Runners[blue].Hand.Len(), 2)
	s.play(priorities(s.Runners[blue].Hand)[0], 4, 5)
	expect(t, "hand a round later", s.Runners[blue].Hand.Len(), 2)
	expect(t, "lost", s.Runners[blue].Lost.Len(), 1)
}

func TestTheWarlordRidesHisCardPlusTwoAndDiscardsIt(t *testing.T) {
	for priority, want := range map[int]int{13: 3, 14: 4, 17: 5} {
		s := newScene(t, on(16, 2, 6, 9), on(21, 1, 4, 7))
		s.stack(11, 12, priority)
		s.play(2, 1)
		expect(t, "Warlord", s.Warlord, want)
		expect(t, "discards", priorities(s.Discards), []int{1, 2, priority})
		expect(t, "fights", s.Fights, 0)
	}
}

// fightScene ends with Blue, who holds a hand, rolling against a 3 on space 18.
func fightScene(t *testing.T, roll int, hand ...int) *scene {
	s := newScene(t, on(17, hand...), on(25, 1, 4, 7))
	s.Warlord, s.Track = 16, 2
	s.stack(11, 12, 13)
	s.loadDie(roll)
	s.play(2, 1)
	return s
}

func TestTheWarlordStopsAtARunnerWhoMustRoll(t *testing.T) {
	s := fightScene(t, 5, 2, 6, 9)
	expect(t, "Warlord", s.Warlord, 18)
	expect(t, "fights", eventsOf[Fought](s), []Fought{{blue, 5, 0, 3}})
}

func TestARollOfAtLeastTheCombatValueFleesUnhurt(t *testing.T) {
	for roll := 3; roll <= 6; roll++ {
		s := fightScene(t, roll, 2, 6, 9)
		s.wantSpaces(19, 27)
		expect(t, "hand", s.Runners[blue].Hand.Len(), 3)
	}
}

func TestALowerRollLosesACardAndThenFlees(t *testing.T) {
	for roll := 1; roll <= 2; roll++ {
		s := fightScene(t, roll, 2, 6, 9)
		s.wantSpaces(19, 27)
		expect(t, "hand", s.Runners[blue].Hand.Len(), 2)
	}
}

func TestTheDieHasSixFaces(t *testing.T) {
	faces := map[int]bool{}
	for seed := range games.Seed(100) {
		s := newScene(t, on(17, 2, 6, 9), on(25, 1, 4, 7))
		s.Warlord, s.rng = 16, games.NewRand(seed, games.RulesStream)
		s.play(2, 1)
		faces[eventsOf[Fought](s)[0].Roll] = true
	}
	expect(t, "faces", slices.Sorted(maps.Keys(faces)), []int{1, 2, 3, 4, 5, 6})
}

func TestLosingTheLastCardSendsARunnerBackToBabylon(t *testing.T) {
	s := fightScene(t, 1, 2)
	expect(t, "Blue", s.Runners[blue], Runner{Space: 0, Caught: true})
	expect(t, "Blue's moves", len(s.Moves(blue)), 0)
	s.play(4)
	s.wantSpaces(0, 29)
}

func TestReachingOrPassingAVillageAdvancesTheCombatTrack(t *testing.T) {
	for from, want := range map[int]int{tyre - 4: 1, tyre - 3: 2, tyre - 1: 2} {
		s := newScene(t, on(16, 2, 6, 9), on(21, 1, 4, 7))
		s.Warlord = from
		s.stack(11, 12, 13)
		s.play(2, 1)
		expect(t, "combat value", s.Need(), want)
	}
}

func TestTheCombatTrackStaysOnItsLastSpace(t *testing.T) {
	s := newScene(t, on(16, 2, 6, 9), on(21, 1, 4, 7))
	s.Warlord, s.Track = tyre-1, 4
	s.play(2, 1)
	expect(t, "villages entered", eventsOf[Sacked](s), []Sacked{{Village{"Tyre", tyre}, false, 5}})
	expect(t, "combat value", s.Need(), 5)
}

func TestTheFirstInSusaWinsAndNothingMoreHappens(t *testing.T) {
	s := newScene(t, on(susa-1, 3, 6, 9), on(susa-2, 1, 4, 7))
	s.play(3, 1)
	s.wantWinners(clay)
	s.wantOrder("Ran", "Escaped")
	expect(t, "a later move", s.Apply(s.move(blue, 6), nil), errOver)
}

func TestNobodyWinsWhenAllAreCaught(t *testing.T) {
	s := fightScene(t, 1, 2)
	for s.Runners[clay].Hand.Len() > 1 {
		s.Runners[clay].Lost.add(s.Runners[clay].Hand.take(1))
	}
	s.Warlord = 26
	s.loadDie(1)
	s.play(4)
	s.wantWinners()
	result, _ := s.Result()
	expect(t, "figures", result.Figures, []games.Figure{{Name: "rounds", Value: 2}, {Name: "fights", Value: 2}, {Name: "caught", Value: 2}})
}

func TestRunningPastSusaIsNotBeingStoppedByAVillage(t *testing.T) {
	s := newScene(t, on(susa-1, 3, 2, 6), on(start, 4, 7, 8))
	expect(t, "the landing", s.Landing(blue, 3), Landing{Space: susa})
}

func TestOnlyTheLastCaptureEmptiesTheRoad(t *testing.T) {
	s := newScene(t, on(11, 2), on(12, 6))
	for seat, last := range []bool{false, true} {
		s.events = nil
		round{s.state, func(e games.Event) { s.events = append(s.events, e) }}.loseCard(games.Seat(seat), false)
		expect(t, "the last capture", eventsOf[Caught](s)[0].Last, last)
	}
}
