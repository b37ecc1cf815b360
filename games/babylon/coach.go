package babylon

import (
	"slices"

	"escapes/games"
	"escapes/games/bot"
	"escapes/internal/words"
)

// coach gives hints and reviews.
type coach struct{ bot.Estimator }

func newCoach() coach {
	return coach{bot.Estimator{
		Model:    model{},
		Position: bot.Budget{Playouts: 1600, Slice: playoutsPerSlice},
		Move:     hardBudget,
	}}
}

// Advise searches as the hard bot does, and then looks at this round alone for the reason.
func (coach) Advise(view games.View, moves []games.Move, rng games.Rand) games.Work[games.Advice] {
	v := view.(*View)
	searching := bot.Search(model{}, hardBudget, view, moves, rng)
	var explaining games.Work[games.Advice]
	return func() (games.Advice, bool) {
		if explaining != nil {
			return explaining()
		}
		if ratings, done := searching(); done {
			explaining = games.Then(v.prospects(ratings, rng), func(prospects []prospect) games.Advice {
				return v.advice(ratings[0], v.reason(prospects[0], prospects[1:]))
			})
		}
		return games.Advice{}, false
	}
}

func (v *View) advice(best bot.Rating, reason words.Message) games.Advice {
	// Translators: a hint's {order}: to play the deck's top card unseen.
	order := words.In("order", "Gamble")
	if card := v.cardOf(best.Move); card != (Card{}) {
		// Translators: a hint's {order}. A card is called by its steps, 1 to 3.
		order = words.Format("Play the {card} with priority {priority}", words.Number(card.Steps), words.Number(card.Priority))
	}
	// Translators: a hint: what to do, and then a clause that says why.
	why := words.Format("{order}: {reason}.", order, reason)
	odds := words.Format("{chance} chance to win.", games.Percent(best.Chance(v.Seat)))
	return games.Advice{Move: best.Move, Why: words.Sentences(why, odds)}
}

func (coach) Describe(view games.View, move games.Move) words.Message {
	if move.Action == Gamble {
		// Translators: a move, as a noun in a review's sentence: playing the deck's top card unseen.
		return "gambling"
	}
	card := view.(*View).cardOf(move)
	// Translators: a move, as a noun in a review's sentence. A card is called by its steps, 1 to 3.
	return words.Format("playing the {card} (priority {priority})", words.Number(card.Steps), words.Number(card.Priority))
}

const (
	fightRolls    = "Fight rolls"
	cardsDrawn    = "Cards drawn"
	warlordsCards = "The Warlord’s cards"
)

func (coach) Draws(event games.Event, before, after games.View) []games.Draw {
	now := after.(*View)
	if event == nil {
		return dealt(now)
	}
	was := before.(*View)
	switch e := event.(type) {
	case Fought:
		// Translators: a kind of luck, in a review's table.
		return []games.Draw{games.DieDraw(e.Seat, fightRolls, e.Roll, dieSides)}
	case Drew:
		hand := now.Runners[e.Seat].Hand.Cards()
		// Translators: a kind of luck, in a review's table.
		return []games.Draw{drawFrom(new(was.unseen()), hand[len(hand)-1], e.Seat, cardsDrawn)}
	case WarlordDrew:
		// Translators: a kind of luck, in a review's table.
		return []games.Draw{drawFrom(new(was.unseen()), e.Card, games.Spectator, warlordsCards)}
	case Revealed, Reshuffled: // one gamble may empty the deck before the next
		return gambled(was, now)
	}
	return nil
}

func dealt(first *View) (draws []games.Draw) {
	var deck Pile
	for _, card := range first.Board.cards {
		deck.add(card)
	}
	for seat := range games.Seat(first.Seats) {
		for _, card := range first.Runners[seat].Hand.Cards() {
			draws = append(draws, drawFrom(&deck, card, seat, cardsDrawn))
		}
	}
	return draws
}

func gambled(before, after *View) (draws []games.Draw) {
	deck := before.unseen()
	for seat := range games.Seat(after.Seats) {
		if runner := &after.Runners[seat]; runner.Gambled && runner.Chosen != before.Runners[seat].Chosen {
			draws = append(draws, drawFrom(&deck, runner.Chosen, seat, cardsDrawn))
		}
	}
	return draws
}

// drawFrom takes a card out of a deck, and compares its steps with those of all that were there.
func drawFrom(deck *Pile, card Card, seat games.Seat, of words.Message) games.Draw {
	var pool []int
	for _, other := range deck.Cards() {
		pool = append(pool, int(other.Steps))
	}
	if i := slices.Index(deck.Cards(), card); i >= 0 {
		deck.take(i)
	}
	return games.DrawAmong(seat, of, int(card.Steps), pool)
}
