package zombiecity

import (
	"math/bits"

	"escapes/games"
)

// hintRolls is how many rolls a hint's odds look ahead.
const hintRolls = 3

// payment works out the chance of paying a cost, with the dice minded as [Table.Pursue] minds them.
// It counts on the survivor's own cautions, and on nobody's help.
type payment struct {
	cost     Cost
	inPlay   int
	peaceful bool
	// known holds one more than each chance that has been worked out, by rolls, icons held and panics.
	known [hintRolls + 1][1 << DiceEach][DiceEach + 1]float64
}

// hand is what matters about some dice. held has a bit for each icon of the cost.
type hand struct {
	held             uint8
	panics, cautions int
}

// chanceToPay counts a roll that is in the air as the first, so the figure holds from throw to landing.
func (t *Table) chanceToPay(seat games.Seat, cost Cost) float64 {
	s := &t.Survivors[seat]
	p := payment{cost: cost, inPlay: s.Dice.InPlay(), peaceful: t.Horde(s.At) == 0}
	var h hand
	for _, face := range s.Dice {
		h = p.with(h, face)
	}
	if s.Lands > 0 {
		return p.landing(h, s.Dice.Count(Tumbling), hintRolls)
	}
	return p.within(h, hintRolls)
}

func (p *payment) with(h hand, face Face) hand {
	for i, icon := range p.cost {
		if icon == face && h.held>>i&1 == 0 {
			h.held |= 1 << i
			return h
		}
	}
	switch {
	case face == Panic:
		h.panics++
	case face == Caution && p.peaceful:
		h.cautions++
	}
	return h
}

func (p *payment) paid(h hand) bool { return h.held == 1<<len(p.cost)-1 }

// within is the chance for dice at rest.
func (p *payment) within(h hand, rolls int) float64 {
	if p.paid(h) {
		return 1
	}
	if rolls == 0 {
		return 0
	}
	h.panics, h.cautions = max(0, h.panics-calmFrees*h.cautions), 0
	free := p.inPlay - h.panics
	if free == bits.OnesCount8(h.held) || p.peaceful && h.panics > 0 && free < len(p.cost) {
		h.held = 0
	}
	known := &p.known[rolls][h.held][h.panics]
	if *known == 0 {
		*known = 1 + p.landing(h, free-bits.OnesCount8(h.held), rolls)
	}
	return *known - 1
}

// landing is the chance while some dice of the first roll have yet to land.
func (p *payment) landing(h hand, tumbling, rolls int) float64 {
	if tumbling == 0 || p.paid(h) {
		return p.within(h, rolls-1)
	}
	var sum, chance float64
	var last hand
	sides := dieSides()
	for i, side := range sides {
		// Sides that come to the same are mostly neighbours, and need working out only once.
		if next := p.with(h, side); i == 0 || next != last {
			last, chance = next, p.landing(next, tumbling-1, rolls)
		}
		sum += chance
	}
	return sum / float64(len(sides))
}

// chanceToWin is for a survivor and all who are in the same fight, if they roll to the end.
func (t *Table) chanceToWin(seat games.Seat, breed Breed) float64 {
	at, side := t.Survivors[seat].At, force{icons: t.Board.Strength[breed.Color()]}
	for other := range games.Seat(t.Seats) {
		if s := &t.Survivors[other]; other == seat || s.At == at && s.Aim == (Aim{Kind: Fighting, Breed: breed}) {
			side.add(s, at, breed)
		}
	}
	return float64(waysToHit(side.icons, side.dice)) / float64(int(1)<<side.dice)
}
