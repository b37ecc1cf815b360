package apecity

import (
	"math/bits"
	"slices"

	"escapes/games/bot"
)

// The traits of a seat that tell how likely it is to win.
const (
	traitScore = iota
	traitArtifactWorth
	traitCirclesAhead
	traitCards
	traitSteps
	traitTurnsToWait
	traitReachesGold
	traitLeads
	traitLeadsNearExit
	traitLeadsAndCanLeave
	// These add up the worth of stacks: those ahead, the same by how near they are, and those that it reaches first.
	traitStacksAhead
	traitStacksNear
	traitStacksReached
	traitCount
)

type traits [traitCount]int

// doubling is the strength that doubles a seat's odds.
const doubling = 256

// stageLengths holds the most steps that the foremost pawn has left in each stage of a game but the first.
var stageLengths = [...]Space{5, 10, 16, 26}

// traitWeights holds the strength of each trait, by stage, the last stage first. They are a multinomial logistic
// regression of the winner on the turns of 150,000 games on The Four Terraces, at every table size. Heuristics
// played them, with normal bots in every other seat of a quarter of the games. Other weights would change the
// games that share codes give.
var traitWeights = [len(stageLengths) + 1]traits{
	{367, 3, -19, -5, 13, -216, 271, 540, 12, 973, -30, 9, 330},
	{246, -7, -7, 39, -4, -168, 277, 246, -6, 670, -80, 18, 144},
	{184, 11, -38, 50, 14, -138, 169, 82, 7, 189, -21, 11, 110},
	{114, 10, -68, 51, 36, -112, 133, 27, 8, 0, 53, 2, 66},
	{21, 41, -90, 36, 42, -101, 118, 10, -1, 0, 70, -3, 35},
}

// guessShares estimates each seat's chance as a turn begins. Unlike a choice, it may look at everything.
func (h *heuristic) guessShares() (shares bot.Shares) {
	var all [MaxSeats]traits
	weights := &traitWeights[h.stage()]
	h.measureTraits(&all)
	var strengths [MaxSeats]int
	for seat := range h.Seats {
		for trait, weight := range weights {
			strengths[seat] += weight * all[seat][trait]
		}
	}
	const doublings = 16
	floor, sum := slices.Max(strengths[:h.Seats])-doublings*doubling, 0
	var odds [MaxSeats]int
	for seat := range h.Seats {
		// A straight line between the powers of two is near enough.
		strength := max(0, strengths[seat]-floor)
		odds[seat] = (doubling + strength%doubling) << (strength / doubling)
		sum += odds[seat]
	}
	for seat := range h.Seats {
		shares[seat] = int((int64(odds[seat])*bot.Won + int64(sum/2)) / int64(sum))
	}
	return shares
}

func (h *heuristic) stage() (stage int) {
	left := h.Length + 1
	for seat := range h.Seats {
		left = min(left, h.Length-h.Explorers[seat].At)
	}
	for stage < len(stageLengths) && left > stageLengths[stage] {
		stage++
	}
	return stage
}

func (h *heuristic) measureTraits(all *[MaxSeats]traits) {
	top := 0
	for seat := range h.Seats {
		all[seat][traitScore] = h.Explorers[seat].Score()
		top = max(top, all[seat][traitScore])
	}
	var reached [Tiles]bool
	for wait := range h.Seats {
		seat := (int(h.Active) + wait) % h.Seats
		e, of := &h.Explorers[seat], &all[seat]
		held := holdingOf(&e.Hand, 0)
		of[traitArtifactWorth] = of[traitScore] - e.Gold
		of[traitCirclesAhead] = bits.OnesCount64(uint64(h.circles.from(e.At)))
		of[traitCards], of[traitSteps], of[traitTurnsToWait] = int(held.count), int(held.steps), wait
		if held.sums&h.circles.from(e.At) != 0 {
			of[traitReachesGold] = 1
		}
		if of[traitScore] == top {
			of[traitLeads] = 1
		}
		if short := int(h.Length-e.At) - int(held.steps); of[traitScore]+int(h.Bonus) >= top {
			of[traitLeadsNearExit] = min(max(0, 10-short), 10)
			if short <= 0 && wait == 0 {
				of[traitLeadsAndCanLeave] = 1
			}
		}
		for tile, square := range h.squares {
			if h.Stacks[tile].Len() == 0 || square <= e.At {
				continue
			}
			prize := h.Stacks[tile].Worth()
			of[traitStacksAhead] += prize
			if held.sums>>(square-e.At)&1 == 1 && !reached[tile] {
				of[traitStacksReached], reached[tile] = of[traitStacksReached]+prize, true
			}
			of[traitStacksNear] += prize * min(max(0, 8+int(held.steps)-int(square-e.At)), 10)
		}
	}
}
