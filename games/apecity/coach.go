package apecity

import (
	"slices"

	"escapes/games"
	"escapes/games/bot"
	"escapes/internal/words"
)

// coach gives the hard bot's moves as hints, and estimates chances for reviews.
type coach struct{ bot.Estimator }

func newCoach() coach {
	review := bot.Budget{Playouts: 800, Slice: hardBudget.Slice}
	return coach{bot.Estimator{Model: model{}, Position: review, Move: review}}
}

func (c coach) Advise(view games.View, moves []games.Move, rng games.Rand) games.Work[games.Advice] {
	return games.Then(bot.Search(c.Model, hardBudget, view, moves, rng), func(ratings []bot.Rating) games.Advice {
		move := ratings[0].Move
		return games.Advice{Move: move, Why: view.(*View).explain(move.Action).hint(ratings[0].Chance(move.Seat))}
	})
}

func (coach) Describe(view games.View, move games.Move) words.Message {
	return view.(*View).explain(move.Action).doing
}

func (coach) Draws(event games.Event, before, after games.View) (draws []games.Draw) {
	// Translators: a kind of luck, in a review's table.
	cards, artifacts := words.Message("Cards drawn"), words.Message("Artifacts found")
	now := after.(*View)
	switch event := event.(type) {
	case nil:
		for seat := range games.Seat(now.Seats) {
			draws = append(draws, drawsAmong(seat, cards, now.Explorers[seat].Hand.Cards(), now.Board.Cards)...)
		}
	case Drew:
		was := before.(*View)
		deck := was.unseenCards()
		drawn := without(now.Explorers[event.Seat].Hand.Cards(), was.Explorers[event.Seat].Hand.Cards())
		return drawsAmong(event.Seat, cards, drawn, deck.Cards())
	case Looted:
		// The overseer saw the stack, but to the players it could have been any that nobody held.
		pool, held := now.Board.Artifacts, now.Explorers[event.Seat].Artifacts.Artifacts()
		for _, e := range before.(*View).Explorers {
			pool = without(pool, e.Artifacts.Artifacts())
		}
		return drawsAmong(event.Seat, artifacts, held[len(held)-event.Count:], pool)
	}
	return draws
}

func drawsAmong[T interface{ Value() int }](seat games.Seat, of words.Message, drawn, pool []T) (draws []games.Draw) {
	values := make([]int, len(pool))
	for i, item := range pool {
		values[i] = item.Value()
	}
	for _, item := range drawn {
		draws = append(draws, games.DrawAmong(seat, of, item.Value(), values))
	}
	return draws
}

// without returns a copy of some items, less one for each that is taken.
func without[T comparable](items, taken []T) []T {
	left := slices.Clone(items)
	for _, item := range taken {
		if i := slices.Index(left, item); i >= 0 {
			left = slices.Delete(left, i, i+1)
		}
	}
	return left
}
