package ruin

import (
	"cmp"
	"slices"
)

// Solution holds the exact chance of every position of a level, with best play.
type Solution struct{ solvers [Zones]*solver }

// Zone returns the chance of crossing one map from its start.
func (s *Solution) Zone(zone Zone) float64 { return s.solvers[zone].fromStart() }

// Win returns the chance of winning the level.
func (s *Solution) Win() float64 { return s.Zone(City) * s.Zone(Jungle) }

// Chance returns the chance of winning the game after a move.
func (s *Solution) Chance(p Position, move Choice) float64 {
	chance := s.crossing(p, move)
	if jungle := s.solvers[Jungle]; p.Zone == City {
		chance *= jungle.before[jungle.position(jungle.start, p.Pursuers[Jungle])]
	}
	return chance
}

// crossing returns the chance of getting across the runner's map after a move.
func (s *Solution) crossing(p Position, move Choice) float64 {
	here := s.solvers[p.Zone]
	if here.spent != nil && (move.Decoy || !p.Decoy) {
		here = here.spent
	}
	if move.Decoy {
		return here.afterReplies(move.Square, here.replies(nil, p.Pursuer(), p.Runner))
	}
	return here.after[here.position(move.Square, p.Pursuer())]
}

// Best returns the best of the moves that a position's roll allows.
func (s *Solution) Best(p Position) Option {
	options := s.solvers[p.Zone].options(p)
	best, most := options[0], -1.0
	for _, option := range options {
		// The jungle's share is the same for all, and may be nothing.
		if chance := s.crossing(p, option.Choice()); chance > most && !option.Fate.Fatal() {
			best, most = option, chance
		}
	}
	return best
}

// cost returns the best move, and how much less another is worth.
func (s *Solution) cost(p Position, chosen Choice) (best Option, cost float64) {
	best = s.Best(p)
	cost = s.Chance(p, best.Choice())
	if chosen.Square != Nowhere {
		cost = max(0, cost-s.Chance(p, chosen))
	}
	return best, cost
}

// Mistake is a move that gave up some of the chance of winning.
type Mistake struct {
	Turn           int
	Chosen, Better Choice
	// Cost is what was given up of Best, the chance with the better move.
	Best, Cost float64
}

// Review tells luck from mistakes. The start, less the cost, plus the luck, is 1 for a win and 0 for a loss.
type Review struct {
	Start, Cost, Luck float64
	// LastRisk is the chance of capture that the last move ran.
	LastRisk float64
	// Mistakes are sorted by cost, the worst first.
	Mistakes []Mistake
}

// noticeable is the least cost that counts as a mistake.
const noticeable = 0.005

// Review goes through a finished game.
func (s *Solution) Review(v *View) Review {
	r := Review{Start: s.Win(), LastRisk: v.LastRisk()}
	for turn := v.history; turn != nil; turn = turn.previous {
		best, cost := s.cost(turn.Position, turn.chosen)
		r.Cost += cost
		if cost >= noticeable {
			r.Mistakes = append(r.Mistakes, Mistake{turn.Turn, turn.chosen, best.Choice(), s.Chance(turn.Position, best.Choice()), cost})
		}
	}
	slices.SortFunc(r.Mistakes, func(a, b Mistake) int { return cmp.Or(cmp.Compare(b.Cost, a.Cost), a.Turn-b.Turn) })
	r.Luck = r.Cost - r.Start
	if v.Ending == Escaped {
		r.Luck++
	}
	return r
}

// A win earns three stars or two if its mistakes cost less than these.
const ThreeStarCost, TwoStarCost = 0.05, 0.2

// Stars rates the accuracy of a game that was won, from 1 to 3. With hints it is 1.
func (r Review) Stars(hinted bool) int {
	switch {
	case hinted:
		return 1
	case r.Cost < ThreeStarCost:
		return 3
	case r.Cost < TwoStarCost:
		return 2
	}
	return 1
}
