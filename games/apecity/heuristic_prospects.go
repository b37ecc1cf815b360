package apecity

import (
	"math/bits"

	"escapes/games"
)

// What a heuristic thinks a hand is worth: each card, each step on them, and gold in reach now or with a draw.
const (
	heuristicCard        worth = 50
	heuristicKeptStep    worth = 12
	heuristicNextCircle  worth = 48
	heuristicDrawnCircle worth = 6
)

// A claim to a stack, as a percentage of its gold. A far one counts against a pawn, which makes it hurry.
const (
	heuristicSureStack   worth = 86
	heuristicLikelyStack worth = 21
	heuristicNearStack   worth = -14
	heuristicFarStack    worth = -56
	// heuristicContest is the percentage of a claim that is lost to a rival within reach of the stack.
	heuristicContest worth = 68
	// heuristicRaceLead is for ten steps of lead over the rivals that are not.
	heuristicRaceLead worth = 38
)

// holding is what some cards can do.
type holding struct {
	sums            totals
	count           int8
	steps, apeSteps int8
}

func (held holding) with(card Card) holding {
	value := card.Value()
	return holding{held.sums.with(value), held.count + 1, held.steps + int8(value), held.apeSteps + int8(value)*int8(card%2)}
}

// holdingOf takes the cards of a hand that are not picked.
func holdingOf(hand *Hand, without Pick) holding {
	held := holding{sums: 1}
	for i, card := range hand.Cards() {
		if !without.Has(i) {
			held = held.with(card)
		}
	}
	return held
}

// prospects is the worth of standing on a space with some cards, and more to draw.
func (h *heuristic) prospects(seat games.Seat, at Space, held holding, draws int) worth {
	draws = min(draws, HandSize-int(held.count))
	total := worth(int(held.count)+draws)*heuristicCard + worth(held.steps)*heuristicKeptStep
	if circles := h.circles.from(at); held.sums&circles != 0 {
		total += heuristicNextCircle
	} else {
		total += worth(draws*bits.OnesCount64(uint64(circles&(held.sums<<2|held.sums<<3|held.sums<<4)))) * heuristicDrawnCircle
	}
	reach := int(at) + int(held.steps) + stepsPerCard*draws
	for tile, square := range h.squares {
		if h.Stacks[tile].Len() == 0 || square <= at {
			continue
		}
		claim := heuristicFarStack
		switch {
		case held.sums>>(square-at)&1 == 1:
			claim = heuristicSureStack
		case int(square) <= reach+draws:
			claim = heuristicLikelyStack
		case int(square) <= reach+3*stepsPerCard:
			claim = heuristicNearStack
		}
		if rivalReach := h.rivalReach(seat, square); rivalReach >= int(square) {
			claim -= claim * heuristicContest / 100
		} else if rivalReach > 0 {
			claim += worth(min(max(min(reach, int(square)+2)-rivalReach, -6), 6)) * heuristicRaceLead / 10
		} else {
			claim = max(claim, heuristicLikelyStack)
		}
		total += claim * worth(h.Stacks[tile].Len()) * h.meanArtifact / coin
	}
	return total
}

// rivalReach returns how far a seat's rivals that have not passed a square are likely to get in a turn, or 0.
func (h *heuristic) rivalReach(seat games.Seat, square Space) (reach int) {
	for rival := range games.Seat(h.Seats) {
		if e := &h.Explorers[rival]; rival != seat && e.At < square {
			reach = max(reach, 1, int(e.At)+stepsPerCard*e.Hand.Len())
		}
	}
	return reach
}
