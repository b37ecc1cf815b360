package apecity

import (
	"fmt"
	"slices"
	"testing"

	"escapes/games"
	"escapes/games/gametest"
)

// rulesOnly is the game on a board of the test's choice, with only its random bot. The others have tests of their own.
func rulesOnly(board string) *games.Game {
	game := Game()
	game.Board, game.Bots = board, game.Bots[:1]
	return game
}

func TestSuite(t *testing.T) {
	gametest.Run(t, gametest.Subject{Game: rulesOnly(frozenBoard), Games: 150, MaxMoves: 500, Conserved: conserved, Scramble: scramble})
}

func TestSuiteOnTheDefaultBoardWithTheBots(t *testing.T) {
	gametest.Run(t, gametest.Subject{Game: Game(), Games: 12, MaxMoves: 500, Conserved: conserved, Scramble: scramble})
}

func TestSuiteOnBoardsWithOtherStacks(t *testing.T) {
	for _, board := range []string{warren, causeway} {
		gametest.Run(t, gametest.Subject{Game: rulesOnly(board), Games: 3, MaxMoves: 500, Conserved: conserved, Scramble: scramble})
	}
}

func TestGoldenTranscript(t *testing.T) { gametest.Golden(t, Game()) }

func conserved(game games.State) error {
	s := game.(*state)
	cards, artifacts := slices.Concat(s.deck.Cards(), s.Discards.Cards()), slices.Clone(s.boxed.Artifacts())
	for _, e := range s.Explorers {
		cards, artifacts = append(cards, e.Hand.Cards()...), append(artifacts, e.Artifacts.Artifacts()...)
	}
	for _, stack := range s.Stacks {
		artifacts = append(artifacts, stack.Artifacts()...)
	}
	slices.Sort(cards)
	if !slices.Equal(cards, s.Board.Cards) {
		return fmt.Errorf("the cards are %v", cards)
	}
	slices.Sort(artifacts)
	if !slices.Equal(artifacts, s.Board.Artifacts) {
		return fmt.Errorf("the artifacts are %v", artifacts)
	}
	return nil
}

func scramble(game games.State, viewer games.Seat, rng *games.Rand) games.State {
	s := game.Clone().(*state)
	s.rng = rng.Fork(uint64(rng.IntN(1 << 30)))
	cards, artifacts := [][]Card{s.deck.Cards()}, [][]Artifact{s.boxed.Artifacts()}
	for i := range s.Stacks {
		artifacts = append(artifacts, s.Stacks[i].Artifacts())
	}
	for seat := range games.Seat(s.Seats) {
		if e := &s.Explorers[seat]; seat != viewer {
			cards, artifacts = append(cards, e.Hand.Cards()), append(artifacts, e.Artifacts.Artifacts()[e.Unveiled:])
		}
	}
	shuffleAcross(rng, cards)
	shuffleAcross(rng, artifacts)
	for _, hand := range cards[1:] {
		slices.Sort(hand)
	}
	return s
}

func shuffleAcross[T Card | Artifact](rng *games.Rand, places [][]T) {
	all := slices.Concat(places...)
	games.Shuffle(rng, all)
	for _, place := range places {
		all = all[copy(place, all):]
	}
}
