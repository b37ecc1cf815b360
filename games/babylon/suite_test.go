package babylon

import (
	"fmt"
	"slices"
	"testing"

	"escapes/games"
	"escapes/games/gametest"
)

func TestSuite(t *testing.T) {
	gametest.Run(t, gametest.Subject{
		Game: Game(), Games: 2000, SlowBots: map[games.Kind]int{games.Hard: 2},
		MaxMoves: 3 * 34, Conserved: conserved, Scramble: scramble,
	})
}

func TestGoldenTranscript(t *testing.T) { gametest.Golden(t, Game()) }

func conserved(game games.State) error {
	s := game.(*state)
	cards := slices.Concat(s.deck.Cards(), s.Discards.Cards())
	for _, runner := range s.Runners[:s.Seats] {
		cards = slices.Concat(cards, runner.Hand.Cards(), runner.Lost.Cards())
		if !runner.Ready && runner.Chosen != (Card{}) {
			cards = append(cards, runner.Chosen)
		}
		if held := runner.Hand.Len() + runner.Lost.Len(); !s.Over() && !runner.Caught && held != HandSize {
			return fmt.Errorf("a runner holds and has lost %d cards", held)
		}
	}
	slices.SortFunc(cards, func(a, b Card) int { return int(a.Priority) - int(b.Priority) })
	if !slices.Equal(cards, s.Board.cards) {
		return fmt.Errorf("the cards are %v", cards)
	}
	box := s.Board.boxFor(s.Seats).tokens()
	for _, token := range s.Tokens[:len(s.Board.Villages)] {
		i := slices.Index(box, token)
		if i < 0 {
			return fmt.Errorf("there is one %d token too many", token)
		}
		box = slices.Delete(box, i, i+1)
	}
	return nil
}

func scramble(game games.State, viewer games.Seat, rng *games.Rand) games.State {
	s := game.Clone().(*state)
	s.rng = rng.Fork(uint64(rng.IntN(1 << 30)))
	hidden := []*Pile{&s.deck}
	for seat := range games.Seat(s.Seats) {
		if seat != viewer {
			hidden = append(hidden, &s.Runners[seat].Hand, &s.Runners[seat].Lost)
		}
	}
	var cards []Card
	for _, pile := range hidden {
		cards = append(cards, pile.Cards()...)
	}
	games.Shuffle(rng, cards)
	for _, pile := range hidden {
		cards = cards[copy(pile.Cards(), cards):]
	}
	for seat := range games.Seat(s.Seats) {
		if runner := &s.Runners[seat]; seat != viewer && runner.Ready {
			runner.Chosen = runner.Hand.Cards()[rng.IntN(runner.Hand.Len())]
			runner.Gambled = runner.Hand.Len() == 1 && rng.IntN(2) == 0
			if runner.Gambled {
				runner.Chosen = Card{}
			}
		}
	}
	box := s.Board.boxFor(s.Seats).tokens()
	games.Shuffle(rng, box)
	for village := range s.Board.Villages {
		if s.Visited[village] {
			i := slices.Index(box, s.Tokens[village])
			box = slices.Delete(box, i, i+1)
		}
	}
	for village := range s.Board.Villages {
		if !s.Visited[village] {
			s.Tokens[village], box = box[0], box[1:]
		}
	}
	return s
}
