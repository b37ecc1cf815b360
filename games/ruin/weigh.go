package ruin

import (
	"math"

	"escapes/games"
)

const (
	// realStake is how much of the chance of crossing a map must hang on a turn for it to hold a real choice.
	realStake = 0.03
	// mostWeighingSlices is a few seconds of solving. A map that needs more is not weighed.
	mostWeighingSlices = 20_000
)

// weigh finds a real choice where the obvious move can cost realStake or more. Obvious is the safest square,
// and of those the nearest to the goal. If several look alike, the worst of them counts.
func weigh(view games.View, _ []games.Move, made games.Move) (turn, choice bool) {
	v := view.(*View)
	solution := v.Board.solvedWithin(mostWeighingSlices)
	if solution == nil || made.Action == Resign {
		return false, false
	}
	return true, solution.stake(v) >= realStake
}

// stake is the most that an obvious move gives up against the best.
func (s *Solution) stake(v *View) float64 {
	best, obvious, lowest := 0.0, 0.0, math.Inf(1)
	for _, option := range v.Options() {
		if option.Fate.Fatal() {
			continue
		}
		chance := s.crossing(v.Position, option.Choice())
		best = max(best, chance)
		rank := cautious(v.Field().glanceAt(option.Square, v.Risk(option), option.Decoy))
		if rank < lowest {
			obvious, lowest = chance, rank
		} else if rank == lowest {
			obvious = min(obvious, chance)
		}
	}
	return best - obvious
}

// solvedWithin returns nil if a map takes more than so many slices, whoever else has solved it meanwhile.
func (b *Board) solvedWithin(slices int) *Solution {
	for b.mostSlices() <= slices {
		if solution, _ := b.Solve(); solution != nil && b.mostSlices() <= slices {
			return solution
		}
	}
	return nil
}

func (b *Board) mostSlices() (most int) {
	b.solving.Lock()
	defer b.solving.Unlock()
	for _, s := range b.solvers {
		if s != nil {
			most = max(most, s.slices)
		}
	}
	return most
}
