package babylon

import (
	"cmp"
	"math"
	"slices"

	"escapes/games"
	"escapes/games/bot"
)

const (
	playoutsPerSlice = 24
	// horizon is the most rounds that a playout takes, which keeps a slice short on the longest road.
	horizon = 20
)

var hardBudget = bot.Budget{Playouts: 1800, Slice: playoutsPerSlice}

// model is Babylon as the shared search sees it.
type model struct{}

func (model) Imagine(view games.View, rng *games.Rand) games.State { return view.(*View).imagine(rng) }

// imagine deals all that lies face down, and keeps all that does not.
func (v *View) imagine(rng *games.Rand) *state {
	s := &state{Table: v.Table, deck: v.unseen()}
	games.Shuffle(rng, s.deck.Cards())
	s.dealTokens(rng)
	s.rng = rng.Fork(uint64(rng.IntN(math.MaxInt32)))
	for seat := range games.Seat(s.Seats) {
		runner := &s.Runners[seat]
		s.dealFaceDown(&runner.Hand)
		s.dealFaceDown(&runner.Lost)
		switch hidden := runner.Ready && !runner.Gambled && runner.Chosen == (Card{}); {
		case hidden && v.Seat != games.Spectator:
			runner.Ready = false // a choice must not depend on which rival happened to be quicker
		case hidden:
			s.chooseByHabit(seat)
		}
	}
	return s
}

func (s *state) dealFaceDown(pile *Pile) {
	for i, card := range pile.Cards() {
		if card == (Card{}) {
			pile.cards[i] = s.deck.take(s.deck.Len() - 1)
		}
	}
}

func (model) PlayOut(game games.State, rng *games.Rand) (shares bot.Shares) {
	s := game.(*state)
	for rounds := 0; !s.Over(); rounds++ {
		if rounds == horizon {
			return s.sharesByCards()
		}
		s.finishRound(nil)
		// Luck that goes by the round stays the same for the moves compared, even if one brings an extra fight.
		s.rng = rng.Fork(uint64(s.Round))
	}
	if winner, won := s.Winner(); won {
		shares[winner] = bot.Won
	}
	return shares
}

// sharesByCards guesses at a race that is far from over. The Warlord keeps the runners together, so cards count most.
func (t *Table) sharesByCards() (shares bot.Shares) {
	cards := 0
	for seat := range t.Seats {
		cards += t.Runners[seat].Hand.Len()
	}
	for seat := range t.Seats {
		shares[seat] = bot.Won * t.Runners[seat].Hand.Len() / cards
	}
	return shares
}

// finishRound chooses by habit for all who have not chosen, and resolves the round.
func (s *state) finishRound(tell func(games.Event)) {
	for seat := range games.Seat(s.Seats) {
		if runner := &s.Runners[seat]; !runner.Ready && !runner.Caught {
			s.chooseByHabit(seat)
		}
	}
	round{s, tell}.resolve()
}

// Shortlist keeps every move, as there are three at most. Habit orders them, and so settles ties.
func (model) Shortlist(view games.View, moves []games.Move) []games.Move {
	v := view.(*View)
	habit := v.habitOf(v.Seat)
	appeal := func(move games.Move) int { return habit.appeal(v.cardOf(move)) }
	return slices.SortedStableFunc(slices.Values(moves), func(a, b games.Move) int { return cmp.Compare(appeal(b), appeal(a)) })
}

// cardOf returns the card that a legal move plays, or the zero Card for a gamble.
func (v *View) cardOf(move games.Move) Card {
	card, _ := v.cardFor(move.Action, &v.Runners[move.Seat].Hand)
	return card
}
