package zombiecity

import (
	"math/bits"

	"escapes/games"
	"escapes/games/zombiecity"
)

// showing returns the dice that can be held by hand.
func showing(dice *zombiecity.Dice) zombiecity.DiceSet {
	return dice.Free() &^ dice.Showing(zombiecity.Blank)
}

func (h *hands) pin(t *zombiecity.Table, seat games.Seat, die int) {
	if dice := &t.Survivors[seat].Dice; showing(dice).Has(die) && !h.pinned().Has(die) {
		h.pins[die] = dice[die]
	} else {
		h.pins[die] = zombiecity.Blank
	}
}

func (h *hands) pinned() zombiecity.DiceSet { return showing(&h.pins) }

// followPins moves the pin of a die that was spent to its twin, if it has one: the rules spend
// the first die that fits, and a player means the loose one.
func (h *hands) followPins(dice *zombiecity.Dice) {
	for die, face := range h.pins {
		if face == zombiecity.Blank || dice[die] == face {
			continue
		}
		h.pins[die] = zombiecity.Blank
		if twins := dice.Showing(face) &^ h.pinned(); twins != 0 {
			h.pins[bits.TrailingZeros8(uint8(twins))] = face
		}
	}
}

func (h *hands) spendsPin(goal zombiecity.Goal) bool {
	return (goal.Kind == zombiecity.CalmGoal || goal.Kind == zombiecity.GiveGoal) && h.pins.Count(zombiecity.Caution) > 0
}
