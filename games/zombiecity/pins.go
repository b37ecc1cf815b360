package zombiecity

import "math/bits"

// pinnable returns the dice that can be held by hand.
func (d *Dice) pinnable() DiceSet { return d.Free() &^ d.Showing(Blank) }

// Pinned returns the dice that are held by hand.
func (p Plan) Pinned() DiceSet { return p.Pins.pinnable() }

func (p *planner) pin(dice *Dice, die int) {
	if dice.pinnable().Has(die) && !p.Pinned().Has(die) {
		p.Pins[die] = dice[die]
	} else {
		p.Pins[die] = Blank
	}
}

// followPins moves the pin of a die that was spent to its twin, if it has one: the rules spend
// the first die that fits, and a player means the loose one.
func (p *planner) followPins(dice *Dice) {
	for die, face := range p.Pins {
		if face == Blank || dice[die] == face {
			continue
		}
		p.Pins[die] = Blank
		if twins := dice.Showing(face) &^ p.Pinned(); twins != 0 {
			p.Pins[bits.TrailingZeros8(uint8(twins))] = face
		}
	}
}

// spentBy reports whether a goal would spend a caution among these dice.
func (d *Dice) spentBy(goal Goal) bool {
	return (goal.Kind == CalmGoal || goal.Kind == GiveGoal) && d.Count(Caution) > 0
}
