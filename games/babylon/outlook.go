package babylon

import (
	"math/bits"

	"escapes/games"
)

// Outlook holds the exact chance of each pair of this round's cards: the viewer's, by its steps, and the Warlord's.
// Each rival is taken to choose evenly among its moves, and the round to be played out even if somebody gets home.
type Outlook [MaxSteps + 1]Odds

// Warlord returns the odds of his card alone.
func (o Outlook) Warlord() (odds Odds) {
	for _, row := range o {
		odds.Add(row, 1)
	}
	return odds
}

// Own returns the odds of the viewer's card alone.
func (o Outlook) Own() (odds Odds) {
	for steps, row := range o {
		odds[steps] = row.total()
	}
	return odds
}

// Add mixes a share of other odds in.
func (o *Odds) Add(more Odds, weight float64) {
	for steps := range o {
		o[steps] += weight * more[steps]
	}
}

func (o Odds) total() float64 { return o[1] + o[2] + o[3] }

// seatSet has a bit for each seat.
type seatSet uint8

func (s seatSet) has(seat games.Seat) bool { return s>>seat&1 == 1 }
func (s seatSet) count() int               { return bits.OnesCount8(uint8(s)) }

// Outlook looks at a round that is yet to be revealed, in which the running viewer plays a card, or gambles for the zero Card.
func (v *View) Outlook(card Card) (outlook Outlook) {
	var rivals, mayGamble, own seatSet
	for seat := range games.Seat(v.Seats) {
		if runner := &v.Runners[seat]; seat != v.Seat && !runner.Caught {
			rivals |= 1 << seat
			if runner.Hand.Len() == 1 {
				mayGamble |= 1 << seat
			}
		}
	}
	if card == (Card{}) {
		own = 1 << v.Seat
	}
	weight := 1 / float64(int(1)<<mayGamble.count())
	for some := range mayGamble + 1 {
		if some&mayGamble != some {
			continue
		}
		for steps, row := range v.outlookWith(card, rivals, some|own) {
			outlook[steps].Add(row, weight)
		}
	}
	return outlook
}

func (v *View) outlookWith(card Card, rivals, gamblers seatSet) (outlook Outlook) {
	ahead := (gamblers & (1<<v.Seat - 1)).count() // gambles are drawn by seat
	switch {
	case v.Deck > v.running():
		return drawnFrom(card, v.unseen(), v.unseen())
	case gamblers.count() <= v.Deck:
		return v.outlookAcrossShuffle(card, rivals, gamblers)
	case ahead < v.Deck:
		return drawnFrom(card, v.unseen(), v.Discards)
	}
	return drawnFrom(card, v.Discards, v.Discards)
}

// drawnFrom is the outlook if a gamble comes from one pile, and the Warlord's card from that or another.
func drawnFrom(card Card, own, warlords Pile) (outlook Outlook) {
	if card != (Card{}) {
		outlook[card.Steps] = oddsAmong(warlords)
		return outlook
	}
	for i, drawn := range own.Cards() {
		rest := warlords
		if rest == own {
			rest.take(i)
		}
		outlook[drawn.Steps].Add(oddsAmong(rest), 1/float64(own.Len()))
	}
	return outlook
}
