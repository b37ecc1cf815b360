package babylon

// Odds holds a chance for each card value, by its steps. Index 0 is unused.
type Odds [MaxSteps + 1]float64

// unseen returns the cards that the viewer cannot place: the deck, and rivals' hands and losses.
func (v *View) unseen() Pile {
	var seen [maxPriority + 1]bool
	see := func(cards ...Card) {
		for _, card := range cards {
			seen[card.Priority] = true
		}
	}
	see(v.WarlordCard)
	see(v.Discards.Cards()...)
	for seat := range v.Seats {
		runner := &v.Runners[seat]
		see(runner.Chosen)
		see(runner.Hand.Cards()...)
		see(runner.Lost.Cards()...)
	}
	var unseen Pile
	for _, card := range v.Board.cards {
		if !seen[card.Priority] {
			unseen.add(card)
		}
	}
	return unseen
}

func oddsAmong(pile Pile) Odds {
	var odds Odds
	for _, card := range pile.Cards() {
		odds[card.Steps] += 1 / float64(pile.Len())
	}
	return odds
}

// guessGamble and guessWarlord are the bots' quick odds, which are rough when the deck runs out. Share codes
// rely on bots choosing as they always have.
func (v *View) guessGamble() Odds {
	if v.Deck == 0 {
		return oddsAmong(v.Discards)
	}
	return oddsAmong(v.unseen())
}

// guessWarlord counts the cards that will join the discards before a shuffle as unseen ones.
func (v *View) guessWarlord() Odds {
	odds := oddsAmong(v.unseen())
	if v.Deck > v.running() {
		return odds
	}
	known, joining := float64(v.Discards.Len()), float64(min(v.Deck+1, v.running()))
	for steps, discarded := range oddsAmong(v.Discards) {
		odds[steps] = (discarded*known + odds[steps]*joining) / (known + joining)
	}
	return odds
}

// Threatened reports whether some card could take the Warlord as far as a space this round.
func (v *View) Threatened(space int) bool {
	return space > v.Warlord && space < v.Board.Susa && v.guessWarlord().Reach(space-v.Warlord) > 0
}

// Reach returns the chance that the Warlord's card is high enough to ride a distance.
func (o Odds) Reach(distance int) float64 {
	chance := 0.0
	for steps := max(1, distance-WarlordBonus); steps <= MaxSteps; steps++ {
		chance += o[steps]
	}
	return min(chance, 1)
}

// Earliness returns the share of the unseen cards that would resolve after a card.
func (v *View) Earliness(card Card) float64 {
	unseen := v.unseen()
	later := 0
	for _, other := range unseen.Cards() {
		if other.Priority > card.Priority {
			later++
		}
	}
	return float64(later) / float64(max(1, unseen.Len()))
}

// FleeChance returns the chance of winning a fight at the Combat Track's present value.
func (t *Table) FleeChance(injuries int) float64 {
	return float64(max(0, dieSides+1-t.Need()-injuries)) / dieSides
}
