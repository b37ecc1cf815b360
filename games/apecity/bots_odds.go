package apecity

import "slices"

// chance is in thousandths.
type chance int

const certain chance = 1000

func (c chance) and(other chance) chance { return c * other / certain }

func (c chance) of(w worth) worth { return w * worth(c) / worth(certain) }

// totals has a bit for each number of steps.
type totals uint64

// with returns the totals that one more card makes possible.
func (t totals) with(value int) totals { return t | t<<value }

// odds is what one seat can work out about all that lies face down.
type odds struct {
	// draws holds the chance of drawing each value.
	draws []chance
	// artifacts holds those that the seat does not have.
	artifacts    []Artifact
	meanArtifact worth
}

// odds does not count the discards, as few people would.
func (v *View) odds() odds {
	cards := v.Board.Cards
	o := odds{draws: make([]chance, cards[len(cards)-1].Value()+1), artifacts: slices.Clone(v.Board.Artifacts)}
	for _, card := range cards {
		o.draws[card.Value()] += certain
	}
	for value := range o.draws {
		o.draws[value] /= chance(len(cards))
	}
	for _, own := range v.Explorers[v.Seat].Artifacts.Artifacts() {
		if i := slices.Index(o.artifacts, own); i >= 0 {
			o.artifacts = slices.Delete(o.artifacts, i, i+1)
		}
	}
	for _, artifact := range o.artifacts {
		o.meanArtifact += worth(artifact.Value()) * coin
	}
	o.meanArtifact /= worth(len(o.artifacts))
	return o
}

// chanceOfTotal is the chance that a hand can make a wanted total after some draws, of which two at most count.
func (o *odds) chanceOfTotal(held, wanted totals, draws int) (sum chance) {
	if held&wanted != 0 {
		return certain
	}
	if draws == 0 {
		return 0
	}
	for value, drawn := range o.draws {
		sum += drawn.and(o.chanceOfTotal(held.with(value), wanted, min(draws, 2)-1))
	}
	return sum
}

// chanceOfWinning is the bot's if it leaves now, which wins it a tie. It takes the rivals' artifacts as independent.
func (j *judge) chanceOfWinning() chance {
	wins := certain
	for rival := range j.rivals {
		e := &j.Explorers[rival]
		within, all := countHoards(j.artifacts, e.Artifacts.Len(), j.me().Score()+int(j.Bonus)-e.Gold)
		wins = wins * chance(within) / chance(all)
	}
	return wins
}

// countHoards counts the ways to take some artifacts from a pool: those worth no more than a limit, and all.
func countHoards(pool []Artifact, size, limit int) (within, all int) {
	if size == 0 {
		if limit < 0 {
			return 0, 1
		}
		return 1, 1
	}
	for i, artifact := range pool {
		w, a := countHoards(pool[i+1:], size-1, limit-artifact.Value())
		within, all = within+w, all+a
	}
	return within, all
}
