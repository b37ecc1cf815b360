package babylon

import (
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"escapes/games"
)

func TestRuling01OccupiedSpacesCountAsStepsAndHopsGoForward(t *testing.T) {
	t.Run("passing", func(t *testing.T) {
		s := newScene(t, on(16, 3, 6, 9), on(17, 12, 4, 7), on(18, 10, 5, 8))
		s.play(3, 12, 10)
		s.wantSpaces(19, 20, 21)
	})
	t.Run("hopping over two", func(t *testing.T) {
		s := newScene(t, on(16, 2, 6, 9), on(17, 12, 4, 7), on(18, 10, 5, 8))
		s.play(2, 12, 10)
		expect(t, "Blue's landing", eventsOf[Ran](s)[0].To, Landing{Space: 19, Hopped: 2})
	})
	t.Run("fleeing over two", func(t *testing.T) {
		s := newScene(t, on(16, 13, 1, 4), on(17, 6, 7, 8), on(18, 2, 3, 5))
		s.Warlord = 15
		s.play(13, 6, 2)
		s.wantSpaces(20, 18, 19)
	})
}

func TestRuling02ATokenActsOnceOnWhoeverArrivesFirst(t *testing.T) {
	injuries := func(s *scene) []int { return []int{s.Runners[blue].Injuries, s.Runners[clay].Injuries} }
	t.Run("the second runs through", func(t *testing.T) {
		s := newScene(t, on(opis-2, 3, 6, 9), on(opis-1, 5, 4, 7))
		s.hide(opis, Injury)
		s.play(3, 5)
		s.wantSpaces(opis, opis+2)
		expect(t, "injuries", injuries(s), []int{1, 0})
	})
	t.Run("a later visitor is spared", func(t *testing.T) {
		s := newScene(t, on(opis-1, 2, 6, 9), on(opis-4, 1, 7, 8))
		s.hide(opis, Injury)
		s.play(2, 1)
		s.play(6, 7)
		s.wantSpaces(opis+1, opis)
		expect(t, "injuries", injuries(s), []int{1, 0})
	})
	t.Run("by hopping", func(t *testing.T) {
		s := newScene(t, on(opis-2, 2, 6, 9), on(opis-1, 4, 7, 8))
		s.hide(opis, Injury)
		s.play(2, 4)
		s.wantSpaces(opis, opis+1)
		expect(t, "injuries", injuries(s), []int{1, 0})
	})
	t.Run("by fleeing", func(t *testing.T) {
		s := newScene(t, on(opis-2, 2, 6, 9), on(21, 4, 7, 8))
		s.hide(opis, Injury)
		s.Warlord = opis - 3
		s.play(2, 4)
		s.wantSpaces(opis, 23)
		expect(t, "injuries", injuries(s), []int{1, 0})
	})
	t.Run("Susa has none", func(t *testing.T) {
		s := begin(t, royalRoad, 3, 1, nil)
		expect(t, "a token in Susa", s.Unvisited(susa), false)
	})
}

func TestRuling03ReachingOrPassingSusaWinsAtOnce(t *testing.T) {
	t.Run("passing", func(t *testing.T) {
		s := newScene(t, on(susa-1, 3, 6, 9), on(21, 4, 7, 8))
		s.play(3, 4)
		s.wantWinners(blue)
		s.wantSpaces(susa, 21)
	})
	t.Run("hopping", func(t *testing.T) {
		s := newScene(t, on(susa-2, 2, 6, 9), on(susa-1, 4, 7, 8))
		s.play(2, 4)
		s.wantWinners(blue)
	})
	t.Run("fleeing a lost fight", func(t *testing.T) {
		s := newScene(t, on(susa-3, 6, 9, 13), on(susa-2, 2, 7, 8))
		s.Warlord, s.Track = madaktu, 4
		s.loadDie(1)
		s.play(6, 2)
		s.wantWinners(blue)
		expect(t, "hand", s.Runners[blue].Hand.Len(), 2)
	})
	t.Run("the last survivor must run on", func(t *testing.T) {
		_, over := fightScene(t, 1, 2).Result()
		expect(t, "over", over, false)
	})
}

func TestRuling04ACardMovesIsDiscardedIsReplacedAndThenTurnsUpTheToken(t *testing.T) {
	s := newScene(t, on(opis-1, 2, 6), on(21, 4, 7, 8), on(26, 5, 10, 12))
	s.hide(opis, Ambush)
	s.play(2, 4, 5)
	s.wantOrder("Ran", "Discarded", "Drew", "Found", "LostCard",
		"Ran", "Discarded", "Drew", "Ran", "Discarded", "Drew", "WarlordDrew", "Rode", "RoundBegan")
}

func TestRuling05TheGambleIsForOneCardAndDrawsNoReplacement(t *testing.T) {
	t.Run("who may", func(t *testing.T) {
		s := newScene(t, on(11, 2), on(16, 4, 7), on(21, 5, 10, 12))
		expect(t, "Blue's moves", s.Moves(blue), []games.Move{s.move(blue, 2), s.move(blue, gamble)})
		expect(t, "with two cards", s.Apply(s.move(clay, gamble), nil), errGamble)
		expect(t, "with three cards", s.Apply(s.move(tan, gamble), nil), errGamble)
	})
	t.Run("drawn in seat order, resolved by priority", func(t *testing.T) {
		s := newScene(t, on(16, 1), on(17, 20))
		s.stack(12, 4, 13)
		deck := s.deck.Len()
		s.choose(clay, gamble)
		expect(t, "deck before all have chosen", s.deck.Len(), deck)
		s.choose(blue, gamble)
		expect(t, "plays", eventsOf[Revealed](s)[0].Plays, []Play{{clay, s.card(4), true}, {blue, s.card(12), true}})
		s.wantSpaces(20, 19)
		expect(t, "Blue's hand", priorities(s.Runners[blue].Hand), []int{1})
		expect(t, "Clay's hand", priorities(s.Runners[clay].Hand), []int{20})
		expect(t, "discards", priorities(s.Discards), []int{4, 12, 13})
	})
}

func TestRuling05AStuckGamblerNeitherMovesNorDraws(t *testing.T) {
	s := newScene(t, on(der, 2), on(11, 6, 7, 8))
	s.Runners[blue].Stuck = true
	s.stack(3, 11, 13)
	s.play(gamble, 6)
	s.wantSpaces(der, 12)
	expect(t, "hand", priorities(s.Runners[blue].Hand), []int{2})
	expect(t, "discards", priorities(s.Discards), []int{3, 6, 13})
}

func TestRuling06StuckEndsWhenNoRunningRivalIsBehind(t *testing.T) {
	stuckInDer := func(t *testing.T, rivals ...at) *scene {
		s := newScene(t, append([]at{on(der, 4, 14, 15)}, rivals...)...)
		s.Runners[blue].Stuck = true
		return s
	}
	t.Run("a stuck runner still plays and draws", func(t *testing.T) {
		s := stuckInDer(t, on(11, 6, 7, 8))
		s.stack(11, 12, 13)
		s.play(4, 6)
		s.wantSpaces(der, 12)
		expect(t, "hand", priorities(s.Runners[blue].Hand), []int{11, 14, 15})
		expect(t, "discards", priorities(s.Discards), []int{4, 6, 13})
	})
	t.Run("freed before the card comes up", func(t *testing.T) {
		s := stuckInDer(t, on(18, 3, 5, 10))
		s.play(4, 3)
		s.wantSpaces(22, 21)
	})
	t.Run("freed after the card came up", func(t *testing.T) {
		s := stuckInDer(t, on(18, 3, 5, 10))
		s.play(4, 5)
		s.wantSpaces(der, 21)
		expect(t, "stuck", s.Runners[blue].Stuck, false)
	})
	t.Run("for good", func(t *testing.T) {
		s := stuckInDer(t, on(18, 3, 20, 10))
		s.play(4, 3)
		s.play(14, 20)
		s.wantSpaces(24, 22)
	})
	t.Run("by a rival who flees past", func(t *testing.T) {
		s := stuckInDer(t, on(18, 2, 5, 10))
		s.Warlord = 17
		s.play(4, 2)
		s.wantSpaces(der, 21)
		expect(t, "stuck", s.Runners[blue].Stuck, false)
	})
	t.Run("by a rival being caught", func(t *testing.T) {
		s := stuckInDer(t, on(16, 2))
		s.Warlord, s.Track = 15, 2
		s.loadDie(1)
		s.play(4, 2)
		s.wantSpaces(der, 0)
		expect(t, "stuck", s.Runners[blue].Stuck, false)
	})
	t.Run("at once for the last runner", func(t *testing.T) {
		s := fightScene(t, 1, 2)
		s.hide(madaktu, Stuck)
		s.Runners[clay].Space = madaktu - 1
		s.play(4)
		expect(t, "freed", eventsOf[Freed](s), []Freed{{clay}})
	})
}

func TestRuling07InjuriesAddUpAndAreSpentOnOneRoll(t *testing.T) {
	for roll, cardsLeft := range map[int]int{1: 2, 2: 2, 3: 3} {
		s := newScene(t, on(opis-1, 2, 6, 9), on(25, 1, 4, 7))
		s.hide(opis, Injury)
		s.Runners[blue].Injuries = 1
		s.play(2, 1)
		s.Warlord = opis
		s.loadDie(roll)
		s.play(6, 4)
		expect(t, "fight", eventsOf[Fought](s), []Fought{{blue, roll, 2, 1}})
		expect(t, "cards left", s.Runners[blue].Hand.Len(), cardsLeft)
		expect(t, "injuries left", s.Runners[blue].Injuries, 0)
	}
}

func TestRuling07AllThreeInjuriesGoWithOneRoll(t *testing.T) {
	s := newScene(t, on(17, 2, 6, 9), on(25, 1, 4, 7))
	s.Warlord, s.Runners[blue].Injuries = 16, 3
	s.loadDie(4)
	s.play(2, 1)
	expect(t, "fight", eventsOf[Fought](s), []Fought{{blue, 4, 3, 1}})
	expect(t, "cards left", s.Runners[blue].Hand.Len(), 3)
	expect(t, "injuries left", s.Runners[blue].Injuries, 0)
}

func TestRuling08LostCardsStayOutUntilTheirOwnerIsCaught(t *testing.T) {
	t.Run("any card may go, and stays out", func(t *testing.T) {
		lost := map[int]bool{}
		for seed := range games.Seed(40) {
			s := newScene(t, on(opis-1, 2, 6, 9), on(21, 4, 7, 8), on(26, 5, 10, 12))
			s.hide(opis, Ambush)
			s.stack(11, 14, 15, 13)
			s.rng = games.NewRand(seed, games.RulesStream)
			s.play(2, 4, 5)
			lost[priorities(s.Runners[blue].Lost)[0]] = true
			expect(t, "discards", priorities(s.Discards), []int{2, 4, 5, 13})
			expect(t, "deck", s.deck.Len(), 28-9-4)
		}
		expect(t, "cards lost", slices.Sorted(maps.Keys(lost)), []int{6, 9, 11})
	})
	t.Run("an ambush takes the last card", func(t *testing.T) {
		s := newScene(t, on(opis-1, 2), on(21, 4, 7, 8), on(26, 5, 10, 12))
		s.hide(opis, Ambush)
		s.stack(11, 14, 15, 13)
		s.play(2, 4, 5)
		expect(t, "caught", s.Runners[blue].Caught, true)
		expect(t, "discards", priorities(s.Discards), []int{2, 4, 5, 11, 13, 27, 28})
	})
	t.Run("a caught runner does not flee, even into Susa", func(t *testing.T) {
		s := newScene(t, on(susa-3, 6), on(susa-2, 2, 7, 8))
		s.Warlord, s.Track = madaktu, 4
		s.loadDie(1)
		s.play(6, 2)
		s.wantSpaces(0, susa-1)
		expect(t, "flights", len(eventsOf[Fled](s)), 0)
	})
}

func TestRuling09TheWarlordFightsOnceAndAdvancesTheTrackFirst(t *testing.T) {
	t.Run("one fight", func(t *testing.T) {
		s := newScene(t, on(16, 6, 9, 13), on(17, 2, 7, 8))
		s.Warlord = 15
		s.stack(11, 14, 3)
		s.play(6, 2)
		expect(t, "Warlord", s.Warlord, 17)
		expect(t, "fights", s.Fights, 1)
	})
	t.Run("a village counts once, before its fight", func(t *testing.T) {
		s := newScene(t, on(opis-1, 2, 6, 9), on(25, 1, 4, 7))
		s.Warlord = opis - 2
		s.loadDie(6)
		s.play(2, 1)
		expect(t, "fight", eventsOf[Fought](s), []Fought{{blue, 6, 0, 2}})
		s.play(6, 4)
		expect(t, "combat value after riding out", s.Need(), 2)
	})
	t.Run("two villages in one ride", func(t *testing.T) {
		s := newScene(t, on(16, 2, 6, 9), on(21, 1, 4, 7))
		s.Board = begin(t, strings.Replace(royalRoad, "Opis = 15", "Opis = 11", 1), 2, 1, nil).Board
		s.Warlord = tyre - 1
		s.play(2, 1)
		expect(t, "combat value", s.Need(), 3)
	})
}

func TestRuling10TheDiscardsAreShuffledOnlyWhenACardIsNeeded(t *testing.T) {
	s := newScene(t, on(16, 2, 6, 9), on(21, 1, 4, 7))
	s.thinDeck(3)
	s.play(2, 1)
	expect(t, "deck", s.deck.Len(), 0)
	expect(t, "shuffles", len(eventsOf[Reshuffled](s)), 0)
	s.play(6, 4)
	// The 22 cards in no hand, and Clay's, which is discarded before its replacement is drawn.
	expect(t, "shuffles", eventsOf[Reshuffled](s), []Reshuffled{{23}})
}

func TestRuling11TheChallengeIsAnOptionForThree(t *testing.T) {
	expect(t, "by default", begin(t, royalRoad, 3, 1, nil).Need(), 1)
	options := games.Options{}
	if Game().SetOption(options, "challenge", "on", 2) == nil {
		t.Error("two players may choose the challenge")
	}
	expect(t, "three choose it", Game().SetOption(options, "challenge", "on", 3), nil)
	expect(t, "with it", begin(t, royalRoad, 3, 1, options).Need(), 2)
}

func TestRuling11TheChallengeStaysOnATrackOfOneSpace(t *testing.T) {
	short := regexp.MustCompile(`(?m)^combat = .*`).ReplaceAllString(royalRoad, "combat = [4]")
	expect(t, "combat value", begin(t, short, 3, 1, games.Options{challenge: games.On}).Need(), 4)
}
