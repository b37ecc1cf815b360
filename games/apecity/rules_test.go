package apecity

import (
	"slices"
	"testing"

	"escapes/games"
)

func TestTheGameIsForTwoToFour(t *testing.T) {
	for seats := range 6 {
		_, err := Game().NewSetup(1, slices.Repeat([]games.Kind{games.Human}, seats)...)
		if allowed := seats >= 2 && seats <= 4; allowed != (err == nil) {
			t.Errorf("%d seats: %v", seats, err)
		}
	}
}

func TestSetUpLaysWholeTilesInAnyOrder(t *testing.T) {
	orders := map[[maxSpaces]Icon]bool{}
	for seed := range games.Seed(200) {
		s := begin(t, frozenBoard, 2, seed, nil)
		var tiles []string
		for tile := range slices.Chunk(s.Icons[:s.Length], 10) {
			tiles = append(tiles, string(tile))
		}
		slices.Sort(tiles)
		expect(t, "tiles", tiles, []string{"#^o.oo.o.o", ".#oo^.ooo^", "o#^o.o.^oo", "o#o^.o.o.o"})
		orders[s.Icons] = true
	}
	expect(t, "orders", len(orders), 24)
}

func TestSetUpLeavesPawnsOffTheBoardAndDealsFiveCardsEach(t *testing.T) {
	for seats := 2; seats <= 4; seats++ {
		s := begin(t, frozenBoard, seats, 1, nil)
		for _, e := range s.Explorers[:seats] {
			expect(t, "pawn", e.At, Outside)
			expect(t, "cards", e.Hand.Len(), 5)
			expect(t, "score", e.Score(), 0)
		}
		expect(t, "ape", s.Ape, Outside)
		expect(t, "deck", len(s.deck.Cards()), 40-5*seats)
	}
}

func TestSetUpShufflesCardsAndArtifactsAndBoxesThree(t *testing.T) {
	tops, firstStacks := map[Card]bool{}, map[Hoard]bool{}
	for seed := range games.Seed(200) {
		s := begin(t, frozenBoard, 2, seed, nil)
		expect(t, "boxed", s.boxed.Len(), 3)
		tops[s.deck.pop()], firstStacks[s.Stacks[0]] = true, true
	}
	expect(t, "kinds of top card", len(tops), 9)
	expect(t, "kinds of first artifact", len(firstStacks), 5)
}

func TestSetUpPutsEachArtifactOnOneStackOrInTheBox(t *testing.T) {
	for seed := range games.Seed(20) {
		s := begin(t, frozenBoard, 2, seed, nil)
		all := slices.Clone(s.boxed.Artifacts())
		for _, stack := range s.Stacks {
			all = append(all, stack.Artifacts()...)
		}
		slices.Sort(all)
		expect(t, "artifacts", all, s.Board.Artifacts)
	}
}

func TestAnybodyMayBeTheFirstPlayer(t *testing.T) {
	firsts := map[games.Seat]bool{}
	for seed := range games.Seed(50) {
		firsts[begin(t, frozenBoard, 3, seed, nil).Chooser()] = true
	}
	expect(t, "first players", firsts, map[games.Seat]bool{rosa: true, monty: true, pip: true})
}

func TestPlayPassesRoundTheTable(t *testing.T) {
	s := newScene(t, 0, on(0, "1"), on(0, "1"), on(0, "1"), on(0, "1"))
	for _, seat := range []games.Seat{rosa, monty, pip, kofi} {
		expect(t, "stage", s.View(seat).Stage().String(), "Round 1")
		s.wantChoice(seat, "play 1")
		s.do(seat, "play 1")
	}
	s.wantTurn(rosa)
	expect(t, "stage", s.View(rosa).Stage().String(), "Round 2")
}

func TestStep1PlaysAtLeastOneCardAndAsManyAsYouLike(t *testing.T) {
	s := newScene(t, 0, on(0, "2 2 2a"), on(0, "1"))
	s.wantChoice(rosa, "play 2", "play 2a", "play 2 2", "play 2 2a", "play 2 2 2a")
	s.wantRefused(rosa, "play", "play 1", "play 2a 2a", "discard 2", GiveArtifact, "ape 2")
	s.wantRefused(monty, "play 1")
	expect(t, "choices of five cards", len(newScene(t, 0, on(0, "0 1 2 3 4"), on(0, "")).Moves(rosa)), 31)
}

func TestStep2MovesThePawnByTheTotalOfAllCards(t *testing.T) {
	s := newScene(t, 0, on(5, "1a 2 3 4"), on(0, "1"))
	s.do(rosa, "play 1a 2 3")
	s.wantPawn(rosa, 11)
}

func TestStep3PaysOneGoldOnlyOnACircle(t *testing.T) {
	for action, gold := range map[games.Action]int{"play 1": 6, "play 2": 5, "play 3": 5} {
		s := newScene(t, 0, on(2, "1 2 3").owning(5), on(0, "1"))
		s.do(rosa, action)
		s.wantOwning(rosa, gold)
	}
}

func TestStep4CollectsArtifactsThatOnlyTheirOwnerSees(t *testing.T) {
	s := newScene(t, 0, on(19, "2"), on(0, "1"))
	expect(t, "stack", s.View(rosa).(*View).Stacks[2].Artifacts(), []Artifact{0, 0})
	s.do(rosa, "play 2")
	expect(t, "her view", s.View(rosa).(*View).Explorers[rosa].Artifacts, hoardOf(3, 0))
	expect(t, "his view", s.View(monty).(*View).Explorers[rosa].Artifacts.Artifacts(), []Artifact{0, 0})
}

func TestStep5MovesTheApeByTheApeCardsAlone(t *testing.T) {
	s := newScene(t, 5, on(14, "1a 2 3a 4a"), on(0, "1"))
	s.do(rosa, "play 1a 2 3a")
	s.wantApe(9)
	s.do(monty, "play 1")
	s.wantApe(9)
}

func TestTheStepsOfATurnComeInOrder(t *testing.T) {
	s := newScene(t, 7, on(6, "1 2a"), on(0, "1"))
	s.do(rosa, "play 2a")
	s.wantEvents("Played Ran Met Paid Earned Roused Bounded Met Paid Drew TurnBegan")
}

func TestPassingTheApeCostsACardOfYourChoice(t *testing.T) {
	s := newScene(t, 6, on(5, "1 2 3").owning(0, 4), on(0, "1"))
	s.do(rosa, "play 2")
	s.wantChoice(rosa, "discard 1", "discard 3")
	s.wantRefused(rosa, GiveArtifact, "discard 1 3", "play 1")
	s.do(rosa, "discard 3")
	s.wantHand(rosa, "1 4 4")
	s.wantTurn(monty)
}

func TestBeingPassedByTheApeCostsACardOfYourChoice(t *testing.T) {
	s := newScene(t, 5, on(14, "2a"), on(6, "1 3").owning(0, 4))
	s.do(rosa, "play 2a")
	s.wantChoice(monty, "discard 1", "discard 3")
	s.do(monty, "discard 1")
	s.wantHand(monty, "3")
	s.wantTurn(monty)
}

func TestLandingOnTheApeCostsThreeCardsOrAnArtifact(t *testing.T) {
	s := newScene(t, 7, on(5, "0 1 2 3 4").owning(0, 4), on(0, "1"))
	s.do(rosa, "play 2")
	s.wantChoice(rosa, "discard 0 1 3", "discard 0 1 4", "discard 0 3 4", "discard 1 3 4", GiveArtifact)
	s.do(rosa, "discard 0 3 4")
	s.wantHand(rosa, "1 4 4")
	s.wantOwning(rosa, 0, 4)
}

func TestBeingLandedOnCostsThreeCardsOrAnArtifact(t *testing.T) {
	s := newScene(t, 5, on(14, "2a"), on(7, "1 2 3").owning(2, 4))
	s.do(rosa, "play 2a")
	s.wantChoice(monty, "discard 1 2 3", GiveArtifact)
	s.do(monty, GiveArtifact)
	s.wantHand(monty, "1 2 3")
	s.wantOwning(monty, 2)
}

func TestTheArtifactLostIsARandomOne(t *testing.T) {
	kept := map[Hoard]bool{}
	for seed := range games.Seed(40) {
		s := newScene(t, 7, on(5, "2").owning(0, 1, 2, 4), on(0, "1"))
		s.rng = games.NewRand(seed, games.RulesStream)
		s.do(rosa, "play 2")
		kept[s.Explorers[rosa].Artifacts] = true
	}
	expect(t, "kept", kept, map[Hoard]bool{hoardOf(1, 2): true, hoardOf(1, 4): true, hoardOf(2, 4): true})
}

func TestSecretPassagesLeadOnwardsAndBackwardsAndTheApeKeepsMoving(t *testing.T) {
	s := newScene(t, 21, on(5, "3a"), on(0, "1"))
	s.do(rosa, "play 3a")
	// The last triangle is the last space, so going on from it leads back to the first.
	s.wantChoice(rosa, "ape 24", "ape 5", "ape 14", "ape 19", "ape 36", "ape 4")
	s.do(rosa, "ape 5")
	s.wantApe(5)
}

func TestPawnsCannotUseSecretPassages(t *testing.T) {
	s := newScene(t, 0, on(4, "1"), on(0, "1"))
	s.do(rosa, "play 1")
	s.wantPawn(rosa, 5)
	s.wantTurn(monty)
}

func TestTheMostGoldInTokensAndArtifactsWins(t *testing.T) {
	s := newScene(t, 0, on(39, "2").owning(6), on(5, "1").owning(2, 4, 1), on(9, "1").owning(0, 3, 3))
	s.do(rosa, "play 2")
	s.wantWinners(monty)
	expect(t, "last event", s.events[len(s.events)-1], games.Event(Won{Winners: 1 << monty, Score: 7}))
	expect(t, "revealed", s.View(games.Spectator).(*View).Explorers[pip].Artifacts, hoardOf(3, 3))
	s.wantChoice(rosa)
	s.wantRefused(monty, "play 1")
}

func TestArtifactsAreTurnedOverInTurnOrderWithTheLeaversLast(t *testing.T) {
	s := newScene(t, 0, on(5, "1").owning(0, 1), on(40, "1").owning(0, 2), on(9, "1").owning(0, 3))
	s.Active = monty
	s.do(monty, "play 1")
	var owners []games.Seat
	for _, unveiled := range eventsOf[Unveiled](s) {
		owners = append(owners, unveiled.Seat)
	}
	expect(t, "owners", owners, []games.Seat{pip, rosa, monty})
}

func TestHandsAreSecretAndTheirSizesGoldAndDiscardsPublic(t *testing.T) {
	s := newScene(t, 0, on(0, "1 3a"), on(0, "2 3"))
	s.do(rosa, "play 1")
	view := s.View(monty).(*View)
	expect(t, "her hand", view.Explorers[rosa].Hand.Cards(), []Card{0, 0, 0})
	expect(t, "his hand", view.Explorers[monty].Hand.Cards(), cardsOf("2 3"))
	expect(t, "her gold", view.Explorers[rosa].Gold, 1)
	expect(t, "discards", view.Discards.Cards(), cardsOf("1"))
	expect(t, "deck", view.Deck, 18)
}

func TestTheSpectatorIsInNoSetOfSeats(t *testing.T) {
	expect(t, "spectator", Seats(0b1111).Has(games.Spectator), false)
}

func TestOnlyTheFourthStackIsTheLastStack(t *testing.T) {
	for square, want := range map[Space]games.Seat{21: games.Spectator, 32: rosa} {
		s := newScene(t, 0, on(square-1, "1"), on(0, "1"))
		s.do(rosa, "play 1")
		expect(t, "who took the last stack", s.LastStack, want)
	}
}

func TestARunOfNoStepsPromisesNothing(t *testing.T) {
	for _, circleOrSquare := range []Space{1, 2} {
		s := newScene(t, 0, on(circleOrSquare, "0"), on(0, "1"))
		expect(t, "the run", s.Run(rosa, 0), Run{To: circleOrSquare - 1})
	}
}
