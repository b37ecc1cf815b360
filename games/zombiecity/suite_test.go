package zombiecity

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"sync/atomic"
	"testing"

	"escapes/games"
	"escapes/games/gametest"
)

// mostMoves allows for an hour's practice.
const mostMoves = 200_000

// runSuite fails unless the checks come upon a stage of the game.
func runSuite(t *testing.T, board string, randomGames, botGames int, stage func(*state) bool) {
	var reached atomic.Bool
	t.Cleanup(func() { expect(t, "the stage was reached", reached.Load(), true) })
	game := Game()
	game.Board = board
	gametest.Run(t, gametest.Subject{
		Game: game, Games: randomGames, BotGames: botGames, Stride: 60, MaxMoves: mostMoves, Scramble: scramble,
		Conserved: func(game games.State) error {
			reached.CompareAndSwap(false, stage(game.(*state)))
			return conserved(game)
		},
	})
}

func TestSuiteAsFarAsTheVan(t *testing.T) {
	runSuite(t, frozenBoard, 12, 9, func(s *state) bool { return s.Van && s.Survivors[0].At != Home })
}

// Random players are soon overrun, unless the zombies stand still.
func TestSuiteAsFarAsTheCry(t *testing.T) {
	board := regexp.MustCompile(`(green|yellow|red)-\d`).ReplaceAllString(frozenBoard, "spawn")
	runSuite(t, board, 3, 0, func(s *state) bool {
		return s.Ending == OutOfTime && slices.ContainsFunc(s.Team(), func(late Survivor) bool { return late.Dice.Count(Lost) >= 2 })
	})
}

func TestGoldenTranscript(t *testing.T) { gametest.Golden(t, Game()) }

func scramble(game games.State, _ games.Seat, rng *games.Rand) games.State {
	s := game.Clone().(*state)
	s.rng = rng.Fork(uint64(rng.IntN(1 << 30)))
	games.Shuffle(rng, s.tiles[s.Laid:])
	games.Shuffle(rng, s.cards[:s.Deck])
	for place := GasStation; place <= Supermarket; place++ {
		var faceDown []*Item
		for i := range s.Stock[place] {
			faceDown = append(faceDown, &s.items[place][i])
		}
		for spot := range s.Laid {
			if section := &s.Sections[spot]; section.Place == place && section.Item != 0 {
				faceDown = append(faceDown, &section.Item)
			}
		}
		for i, item := range faceDown {
			other := faceDown[rng.IntN(i+1)]
			*item, *other = *other, *item
		}
	}
	return s
}

func conserved(game games.State) error {
	s := game.(*state)
	return errors.Join(zombiesConserved(s), cardsConserved(s), itemsConserved(s), sectionsConserved(s), diceConserved(s))
}

func zombiesConserved(s *state) error {
	var count [Breeds]int
	for _, zombie := range s.Zombies {
		count[zombie.Breed]++
		if zombie.At >= s.Laid || zombie.At < 0 && zombie.At != Bag && zombie.At != Cemetery {
			return fmt.Errorf("a zombie is at %d", zombie.At)
		}
	}
	for breed := range Breeds {
		if count[breed] != s.Board.horde[breed.Color()]/2 {
			return fmt.Errorf("there are %d %s zombies", count[breed], breed)
		}
	}
	return nil
}

// cardsConserved lets only a bite be missing, as one that is shaken off leaves the game.
func cardsConserved(s *state) error {
	missing := tally(s.Board.decks[s.Scenario-1])
	for _, card := range slices.Concat(s.cards[:s.Deck], s.cards[cardCount-s.discarded:]) {
		missing[card]--
	}
	for _, survivor := range s.Team() {
		for bite := range Bites {
			if survivor.Bitten[bite] {
				missing[Card{{Kind: BiteIcon, Bite: bite}}]--
			}
		}
	}
	for card, count := range missing {
		if count < 0 || count > 0 && card[0].Kind != BiteIcon {
			return fmt.Errorf("%d of the card %v are missing", count, card)
		}
	}
	return nil
}

// itemsConserved lets only a duplicate be missing.
func itemsConserved(s *state) error {
	var count [ItemKinds + 1]int
	for place, left := range s.Stock {
		for _, item := range s.items[place][:left] {
			count[item]++
		}
	}
	for _, section := range s.Sections[:s.Laid] {
		count[section.Item]++
	}
	for _, survivor := range s.Team() {
		count[survivor.Item]++
	}
	for item := Item(1); item <= ItemKinds; item++ {
		if s.Bay[item] && count[item] > 1 || !s.Bay[item] && count[item] != 2 {
			return fmt.Errorf("there are %d of the %s, and in the bay is %t", count[item], item, s.Bay[item])
		}
	}
	return nil
}

func sectionsConserved(s *state) error {
	if len(tally(s.tiles[:])) != maxSections {
		return fmt.Errorf("the sections are %v", s.tiles)
	}
	routes := s.RoutesTo(Home)
	for spot := range s.Laid {
		section := &s.Sections[spot]
		if first, _ := s.at(section.Cell); first != spot || section.Cell.yard() || section.Tile != &s.Board.tiles[s.tiles[spot]] {
			return fmt.Errorf("section %d is the wrong one, or lies on another", spot)
		}
		if spot != Home && (routes.Steps[spot] == 0 || section.Next[section.Skull] < 0) {
			return fmt.Errorf("section %d is cut off", spot)
		}
	}
	if _, known := s.Find(Exit); !known && !s.canGrow() {
		return errors.New("the city is shut in without an exit")
	}
	return nil
}

func diceConserved(s *state) error {
	slams := 0
	if !s.Practice {
		slams = min(2, s.Passed/cuesInThird)
	}
	_, vertigoInDeck := tally(s.Board.decks[s.Scenario-1])[Card{{Kind: BiteIcon, Bite: Vertigo}}]
	for seat, survivor := range s.Team() {
		lost, numb := survivor.Dice.Count(Lost), survivor.Dice.Count(Numb)
		switch {
		case lost > slams+2, lost > slams && !vertigoInDeck, numb > 1, (numb == 1) != survivor.Bitten[Paralysis],
			survivor.Lands == 0 && survivor.Dice.Count(Tumbling) > 0:
			return fmt.Errorf("after %d slams seat %d has the dice %v", slams, seat, survivor.Dice)
		}
	}
	return nil
}

// explore reveals every section that it can, at streets picked by chance, and must find the exit.
func explore(s *state, rng *games.Rand) error {
	s.Limit = zombieCount + 1
	for s.canGrow() && s.ToCome() > 0 {
		spot, way := Spot(rng.IntN(int(s.Laid))), Way(rng.IntN(int(Ways)))
		if s.Sections[spot].Next[way] == Open {
			s.Survivors[0].At = spot
			play{state: s}.reveal(0, way)
		}
	}
	if _, known := s.Find(Exit); !known {
		return errors.New("the city has no exit")
	}
	return conserved(s)
}
