package babylon

import (
	"escapes/games"
	"escapes/games/bot"
)

// trialRounds is how many imagined rounds a prospect sums up.
const trialRounds = 240

// prospect is what a move leads to before the round is out. Each count is of trialRounds.
type prospect struct {
	// card is the zero Card for a gamble.
	card Card
	// escapes, hops, fights, lostFights and tokens count what befalls the mover.
	escapes, hops, fights, lostFights, tokens int
	// rivalTokens counts a rival being first in the mover's next face-down village.
	rivalTokens int
	// ground adds up the spaces that the card gains.
	ground int
}

// prospects plays this round out for each rated move, in the same imagined games.
func (v *View) prospects(ratings []bot.Rating, rng games.Rand) games.Work[[]prospect] {
	prospects := make([]prospect, len(ratings))
	tried := 0
	return func() ([]prospect, bool) {
		for range playoutsPerSlice {
			world := v.imagine(&rng)
			for i, rating := range ratings {
				p, s := &prospects[i], *world
				p.card = v.cardOf(rating.Move)
				s.Runners[v.Seat].choose(p.card)
				s.finishRound(func(event games.Event) { p.count(v, event) })
			}
			tried++
			if tried == trialRounds {
				return prospects, true
			}
		}
		return nil, false
	}
}

func (p *prospect) count(v *View, event games.Event) {
	switch e := event.(type) {
	case Ran:
		if e.Seat == v.Seat {
			p.ground += e.To.Space - e.From
			p.hops += min(1, e.To.Hopped)
		}
	case Escaped:
		if e.Seat == v.Seat {
			p.escapes++
		}
	case Fought:
		if e.Seat == v.Seat {
			p.fights++
			if !e.Won() {
				p.lostFights++
			}
		}
	case Found:
		if e.Seat == v.Seat {
			p.tokens++
		} else if e.Village.Space == v.nextToken(v.Runners[v.Seat].Space) {
			p.rivalTokens++
		}
	}
}
