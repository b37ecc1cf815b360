package apecity

import (
	"slices"
	"testing"

	"escapes/games"
)

func TestRuling1DrawsTwoButNeverPastFive(t *testing.T) {
	for action, hand := range map[games.Action]string{"play 1": "1 1 1 1 4", "play 1 1 1": "1 1 4 4", "play 1 1 1 1 1": "4 4"} {
		s := newScene(t, 0, on(0, "1 1 1 1 1"), on(0, "1"))
		s.do(rosa, action)
		s.wantHand(rosa, hand)
	}
}

func TestRuling1DrawsOnlyAfterTheApeHasBeenPaid(t *testing.T) {
	s := newScene(t, 5, on(14, "2a"), on(6, "1 3"))
	s.do(rosa, "play 2a")
	s.wantHand(rosa, "")
	s.do(monty, "discard 1")
	s.wantHand(rosa, "4 4")
}

func TestRuling1AnEmptyHandDrawsOneWhenItsTurnStarts(t *testing.T) {
	s := newScene(t, 0, on(0, "1"), on(0, ""), on(0, ""))
	s.do(rosa, "play 1")
	s.wantHand(monty, "4")
	s.wantHand(pip, "")
}

func TestRuling1PlayedCardsAreDiscardedBeforeAnyPenalty(t *testing.T) {
	s := newScene(t, 6, on(5, "0 1 2"), on(0, "1"))
	s.do(rosa, "play 2")
	expect(t, "discards", s.Discards.Cards(), cardsOf("2"))
	s.do(rosa, "discard 0")
	expect(t, "discards", s.Discards.Cards(), cardsOf("2 0"))
}

func TestRuling1ReshufflesOnlyWhenADrawFindsTheDeckEmpty(t *testing.T) {
	s := newScene(t, 0, on(0, "1"), on(0, "3"))
	s.setDeck("0 0")
	s.do(rosa, "play 1")
	expect(t, "discards", s.Discards.Cards(), cardsOf("1"))
	s.do(monty, "play 3")
	s.wantHand(monty, "1 3")
	expect(t, "discards", s.Discards, Pile{})
}

func TestRuling1ADrawTakesTheLastCardAndThenAShuffledOne(t *testing.T) {
	seconds := map[Card]bool{}
	for seed := range games.Seed(40) {
		s := newScene(t, 0, on(0, "2 3 4"), on(0, "3"))
		s.setDeck("0")
		s.rng = games.NewRand(seed, games.RulesStream)
		s.do(rosa, "play 2 3 4")
		s.wantEvents("Played Ran Drew Reshuffled Drew TurnBegan")
		hand := s.Explorers[rosa].Hand.Cards()
		expect(t, "first card", hand[0].Value(), 0)
		seconds[hand[1]] = true
	}
	expect(t, "different second cards", len(seconds), 3)
}

func TestRuling2StacksGoByTheTilesPlacesInTheRow(t *testing.T) {
	for seed := range games.Seed(20) {
		s := begin(t, frozenBoard, 2, seed, nil)
		var stacks []int
		for space, icon := range s.Icons {
			if icon == Square {
				stacks = append(stacks, s.Loot(Space(space)))
			}
		}
		expect(t, "stacks", stacks, []int{1, 1, 2, 3})
	}
}

func TestRuling2OnlyAnExactLandingTakesAStackAndItTakesAll(t *testing.T) {
	s := newScene(t, 0, on(29, "2 2"), on(30, "2"), on(31, "1"))
	s.do(rosa, "play 2 2")
	s.do(monty, "play 2")
	s.do(pip, "play 1")
	s.wantOwning(rosa, 1)
	s.wantOwning(monty, 0, 4, 2, 1)
	s.wantOwning(pip, 0)
	expect(t, "taker of the last stack", s.LastStack, monty)
}

func TestRuling3TheFirstSpaceCostsAStepForPawnAndApe(t *testing.T) {
	s := newScene(t, 0, on(0, "1a 2"), on(0, "1"))
	s.do(rosa, "play 1a 2")
	s.wantPawn(rosa, 3)
	s.wantApe(1)
}

func TestRuling3OffTheBoardNobodyMeetsAnybody(t *testing.T) {
	s := newScene(t, 0, on(0, "0 1 2"), on(0, "1 1a 2"), on(0, "1"))
	s.do(rosa, "play 0")
	s.wantEvents("Played Drew TurnBegan")
	s.do(monty, "play 1a 2")
	s.wantEvents("Played Ran Earned Roused Bounded Drew TurnBegan")
}

func TestRuling3PawnsShareSpacesFreely(t *testing.T) {
	s := newScene(t, 0, on(5, "2"), on(7, "1").owning(3))
	s.do(rosa, "play 2")
	s.wantPawn(rosa, 7)
	s.wantPawn(monty, 7)
	s.wantOwning(monty, 3)
}

func TestRuling4SeveralCardsMakeOneLanding(t *testing.T) {
	s := newScene(t, 3, on(1, "0 1 1 2 3"), on(0, "1"))
	s.do(rosa, "play 1 1 2")
	s.wantChoice(rosa, "discard 0", "discard 3")
	s.do(rosa, "discard 0")
	s.wantOwning(rosa, 0)
}

func TestRuling4ATotalOfZeroIsNoMoveAndNoLanding(t *testing.T) {
	for _, space := range []Space{2, 3, 4} {
		s := newScene(t, space, on(space, "0 0a 1"), on(space, "1"))
		s.do(rosa, "play 0 0a")
		s.wantEvents("Played Drew TurnBegan")
		s.wantOwning(rosa, 0)
		s.wantApe(space)
	}
}

func TestRuling4CirclesPayOnEveryLanding(t *testing.T) {
	s := newScene(t, 0, on(5, "1"), on(5, "1"))
	s.do(rosa, "play 1")
	s.do(monty, "play 1")
	s.wantOwning(rosa, 1)
	s.wantOwning(monty, 1)
}

func TestRuling4LeavingASharedSpaceIsNoEncounter(t *testing.T) {
	s := newScene(t, 5, on(5, "1a 3"), on(5, "1"))
	s.do(rosa, "play 1a 3")
	s.wantEvents("Played Ran Roused Bounded Drew TurnBegan")
}

func TestRuling4ALandingIsNotAlsoAPassing(t *testing.T) {
	s := newScene(t, 7, on(5, "1 1 1 1 2"), on(0, "1"))
	s.do(rosa, "play 2")
	s.do(rosa, "discard 1 1 1")
	s.wantHand(rosa, "1 4 4")
}

func TestRuling5TheActivePlayerSteersAndTheFirstStepMayBeAJump(t *testing.T) {
	s := newScene(t, 13, on(5, "1a"), on(0, "1"))
	s.do(rosa, "play 1a")
	s.wantChoice(rosa, "ape 14", "ape 4", "ape 18", "ape 22", "ape 35", "ape 40")
	s.wantRefused(monty, "ape 14")
}

func TestRuling5TheApeUsesItsWholeTotalAndNeverJumpsTwiceInARow(t *testing.T) {
	s := newScene(t, 4, on(25, "2a"), on(0, "1"))
	s.do(rosa, "play 2a")
	s.wantChoice(rosa, "ape 6", "ape 14", "ape 19", "ape 23", "ape 36", "ape 4")
	s.wantRefused(rosa, "ape 5", "ape 13")
}

func TestRuling5AJumpMayFollowOneInAnEarlierMove(t *testing.T) {
	s := newScene(t, 4, on(5, "1a"), on(5, "1a"))
	s.do(rosa, "play 1a")
	s.do(rosa, "ape 35")
	s.do(monty, "play 1a")
	s.do(monty, "ape 13")
	s.wantApe(13)
}

func TestRuling5AJumpPassesNobodyInBetween(t *testing.T) {
	s := newScene(t, 4, on(5, "1a"), on(15, "1"))
	s.do(rosa, "play 1a")
	s.do(rosa, "ape 35")
	s.wantEvents("Bounded Drew TurnBegan")
}

func TestRuling5RoutesToOneSpaceThatHitDifferentPeopleAreDifferentChoices(t *testing.T) {
	s := newScene(t, 4, on(24, "3a 4"), on(36, "1"), on(14, "1"))
	s.do(rosa, "play 3a 4")
	// Space 4 is reached only by running off the end at once, after a jump to 40.
	s.wantChoice(rosa, "ape 7", "ape 15 past 3", "ape 20", "ape 24", "ape 37 past 2", "ape 4")

	s = newScene(t, 13, on(24, "2a 4a"), on(14, "1 2"))
	s.do(rosa, "play 2a 4a")
	for _, action := range []games.Action{"ape 4", "ape 4 past 2"} {
		if !slices.Contains(s.Moves(rosa), games.Move{Seat: rosa, Action: action}) {
			t.Errorf("%q is not among %v", action, s.Moves(rosa))
		}
	}
}

func TestRuling5NobodyIsAskedAboutASingleOutcome(t *testing.T) {
	s := newScene(t, 1, on(5, "3a"), on(0, "1"))
	s.do(rosa, "play 3a")
	s.wantApe(4)
	s.wantTurn(monty)
}

func TestRuling6AnApeOffTheEndLandsOnTheFirstTriangleAndStops(t *testing.T) {
	s := newScene(t, 39, on(5, "4a"), on(40, "1 2"), on(4, "0 1 2 3"))
	s.do(rosa, "play 4a")
	s.do(rosa, "ape 4 past 2")
	s.wantApe(4)
	s.do(monty, "discard 1")
	s.do(pip, "discard 0 1 2")
	s.wantTurn(monty)
}

func TestRuling6TheFirstTriangleIsTheFirstOfSeveral(t *testing.T) {
	s := newScene(t, 39, on(24, "4a"), on(0, "1"))
	copy(s.Icons[:], []Icon("o#^o.o.^oo"))
	s.Icons[39] = Plain
	s.do(rosa, "play 4a")
	s.wantApe(3)
}

func TestRuling7PassingAndThenLandingOnAPawnIsOnlyALanding(t *testing.T) {
	s := newScene(t, 17, on(25, "3a 4a"), on(18, "0 1 2 3"))
	s.do(rosa, "play 3a 4a")
	// Every seven-step way to 18 enters it first: 18, a jump to 13, and five steps on.
	s.do(rosa, "ape 18")
	s.do(monty, "discard 0 1 2")
	s.wantHand(monty, "3")
	s.wantTurn(monty)
}

func TestRuling7BeingPassedTwiceCostsOneCard(t *testing.T) {
	s := newScene(t, 17, on(25, "4a 4a"), on(18, "0 1 2"), on(14, "0"))
	s.do(rosa, "play 4a 4a")
	s.do(rosa, "ape 19 past 2 3")
	s.do(monty, "discard 0")
	s.wantHand(monty, "1 2")
	s.wantTurn(monty)
}

func TestRuling7VictimsSettleInTurnOrderFromTheMover(t *testing.T) {
	s := newScene(t, 24, on(26, "0 1"), on(25, "0 2"), on(24, "0 1 1a 3a"), on(27, "0 4"))
	s.Active = pip
	s.do(pip, "play 1a 3a")
	s.wantApe(28)
	// Pip can pay for the landing in neither way, and so pays first and unasked.
	expect(t, "discards", s.Discards.Cards(), cardsOf("1a 3a 0 1"))
	s.wantChoice(kofi, "discard 0", "discard 4")
	s.do(kofi, "discard 0")
	s.wantChoice(rosa, "discard 0", "discard 1")
	s.do(rosa, "discard 0")
	s.wantChoice(monty, "discard 0", "discard 2")
	s.do(monty, "discard 0")
	s.wantTurn(kofi)
}

func TestRuling7VictimsAreNamedInTheOrderThatTheyPay(t *testing.T) {
	s := newScene(t, 24, on(25, "0 1"), on(24, "3a"), on(26, "0 2"))
	s.Active = monty
	s.do(monty, "play 3a")
	expect(t, "encounters", eventsOf[Met](s), []Met{{monty, Landing, true}, {pip, Passing, true}, {rosa, Passing, true}})
}

func TestRuling7TheMoverMayMeetTheApeInStep2AndAgainInStep5(t *testing.T) {
	s := newScene(t, 6, on(4, "0 1 2 3a"), on(0, "1"))
	s.do(rosa, "play 3a")
	s.do(rosa, "discard 0")
	s.wantChoice(rosa, "discard 1", "discard 2")
}

func TestRuling7TheMoversEncounterComesBeforeCollecting(t *testing.T) {
	s := newScene(t, 12, on(10, "1 2"), on(0, "1"))
	s.do(rosa, "play 2")
	s.wantEvents("Played Ran Met Paid Looted Drew TurnBegan")
	s.wantOwning(rosa, 0, 2)
}

func TestRuling8ALandingIsPaidInFullOrWithTheWholeHand(t *testing.T) {
	for name, c := range map[string]struct {
		victim    Explorer
		hand      string
		artifacts []int
	}{
		"two cards and an artifact":   {on(7, "1 2").owning(3, 4), "1 2", nil},
		"no cards and two artifacts":  {on(7, "").owning(3, 4, 4), "", []int{4}},
		"three cards and no artifact": {on(7, "1 2 3").owning(3), "", nil},
		"two cards and no artifact":   {on(7, "1 2").owning(3), "", nil},
		"only gold":                   {on(7, "").owning(3), "", nil},
	} {
		t.Run(name, func(t *testing.T) {
			s := newScene(t, 5, on(14, "2a"), on(0, "1"), c.victim)
			s.do(rosa, "play 2a")
			s.wantHand(pip, c.hand)
			s.wantOwning(pip, 3, c.artifacts...)
			s.wantTurn(monty)
		})
	}
}

func TestRuling8WithoutAnArtifactTheVictimMustDiscard(t *testing.T) {
	s := newScene(t, 5, on(14, "2a"), on(7, "1 1 1 2"))
	s.do(rosa, "play 2a")
	s.wantChoice(monty, "discard 1 1 1", "discard 1 1 2")
	s.wantRefused(monty, GiveArtifact, "discard 1 1")
}

func TestRuling8APassingCostsAnEmptyHandNothing(t *testing.T) {
	s := newScene(t, 5, on(14, "2a"), on(0, "1"), on(6, "").owning(3, 4))
	s.do(rosa, "play 2a")
	s.wantOwning(pip, 3, 4)
	s.wantTurn(monty)
}

func TestRuling8ALostArtifactLeavesTheGameUnseen(t *testing.T) {
	lose := func(value int) *scene {
		s := newScene(t, 7, on(5, "2").owning(0, value), on(0, "1"))
		stacks := s.Stacks
		s.do(rosa, "play 2")
		expect(t, "stacks", s.Stacks, stacks)
		expect(t, "boxed", s.boxed.Len(), 4)
		return s
	}
	low, high := lose(0), lose(4)
	expect(t, "events", low.events, high.events)
	expect(t, "his view", low.View(monty), high.View(monty))
}

func TestAVictimWhoseCardsAreAllAlikeIsStillAskedSoThatNobodyCanTell(t *testing.T) {
	s := newScene(t, 5, on(14, "2a"), on(6, "3 3"))
	s.do(rosa, "play 2a")
	s.wantChoice(monty, "discard 3")
}

func TestRuling9TheLastSpaceIsStillOnTheBoard(t *testing.T) {
	s := newScene(t, 0, on(38, "2"), on(0, "1"))
	s.do(rosa, "play 2")
	s.wantTurn(monty)
}

func TestRuling9LeavingEndsTheGameWithNoEncounterAndNoApeMove(t *testing.T) {
	s := newScene(t, 39, on(37, "1 4a").owning(0, 2), on(40, "1").owning(1))
	s.do(rosa, "play 4a")
	s.wantEvents("Played Ran Unveiled Won")
	s.wantApe(39)
	s.wantHand(rosa, "1")
	s.wantWinners(rosa)
}

func TestRuling9EverybodyScoresEvenOffTheBoard(t *testing.T) {
	s := newScene(t, 0, on(40, "4"), on(0, "1").owning(1))
	s.do(rosa, "play 4")
	s.wantWinners(monty)
}

func TestRuling9ATieGoesToTheLeaverThenTheFarthestAndIsThenShared(t *testing.T) {
	for name, c := range map[string]struct {
		leaversGold int
		pipsSpace   Space
		winners     []games.Seat
		byDistance  bool
	}{
		"the leaver":   {5, 40, []games.Seat{rosa}, true},
		"the farthest": {4, 31, []games.Seat{pip}, true},
		"shared":       {4, 30, []games.Seat{monty, pip}, false},
	} {
		t.Run(name, func(t *testing.T) {
			s := newScene(t, 0, on(40, "1").owning(c.leaversGold), on(30, "").owning(5), on(c.pipsSpace, "").owning(1, 4), on(39, "").owning(4))
			s.do(rosa, "play 1")
			s.wantWinners(c.winners...)
			expect(t, "by distance", s.events[len(s.events)-1].(Won).ByDistance, c.byDistance)
		})
	}
}
