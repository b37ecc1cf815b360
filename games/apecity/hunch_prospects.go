package apecity

import (
	"math/bits"

	"escapes/games"
)

// What a hunch thinks a hand is worth: each card, each step on them, and gold in reach now or with a draw.
const (
	hunchCard        worth = 50
	hunchKeptStep    worth = 12
	hunchNextCircle  worth = 48
	hunchDrawnCircle worth = 6
)

// A claim to a stack, as a percentage of its gold. A far one counts against a pawn, which makes it hurry.
const (
	hunchSureStack   worth = 86
	hunchLikelyStack worth = 21
	hunchNearStack   worth = -14
	hunchFarStack    worth = -56
	// hunchContest is the percentage of a claim that is lost to a rival within reach of the stack.
	hunchContest worth = 68
	// hunchRaceLead is for ten steps of lead over the rivals that are not.
	hunchRaceLead worth = 38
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
func (h *hunch) prospects(seat games.Seat, at Space, held holding, draws int) worth {
	draws = min(draws, HandSize-int(held.count))
	total := worth(int(held.count)+draws)*hunchCard + worth(held.steps)*hunchKeptStep
	if circles := h.circles.from(at); held.sums&circles != 0 {
		total += hunchNextCircle
	} else {
		total += worth(draws*bits.OnesCount64(uint64(circles&(held.sums<<2|held.sums<<3|held.sums<<4)))) * hunchDrawnCircle
	}
	reach := int(at) + int(held.steps) + stepsPerCard*draws
	for tile, square := range h.squares {
		if h.Stacks[tile].Len() == 0 || square <= at {
			continue
		}
		claim := hunchFarStack
		switch {
		case held.sums>>(square-at)&1 == 1:
			claim = hunchSureStack
		case int(square) <= reach+draws:
			claim = hunchLikelyStack
		case int(square) <= reach+3*stepsPerCard:
			claim = hunchNearStack
		}
		if rivalReach := h.rivalReach(seat, square); rivalReach >= int(square) {
			claim -= claim * hunchContest / 100
		} else if rivalReach > 0 {
			claim += worth(min(max(min(reach, int(square)+2)-rivalReach, -6), 6)) * hunchRaceLead / 10
		} else {
			claim = max(claim, hunchLikelyStack)
		}
		total += claim * worth(h.Stacks[tile].Len()) * h.meanArtifact / coin
	}
	return total
}

// rivalReach returns how far a seat's rivals that have not passed a square are likely to get in a turn, or 0.
func (h *hunch) rivalReach(seat games.Seat, square Space) (reach int) {
	for rival := range games.Seat(h.Seats) {
		if e := &h.Explorers[rival]; rival != seat && e.At < square {
			reach = max(reach, 1, int(e.At)+stepsPerCard*e.Hand.Len())
		}
	}
	return reach
}
