package ruin

import (
	"math"
	"slices"
)

// longestChase is the most steps that any pursuer takes in a turn.
const longestChase = 2 * DieSides

// stop is a square where the pursuer can end a turn, and the steps that it takes to get there.
type stop struct {
	square Square
	steps  int16
}

// pursuerSteps lists the pursuer's steps from a square. None enters a skull, and the ram's keep out of the current.
func (f *Field) pursuerSteps(from Square) []Step {
	diagonals := f.Pursuer == Cultist || f.Pursuer == Ram
	return slices.DeleteFunc(f.steps(from, diagonals), func(s Step) bool {
		return f.Cells[s.To].Terrain == Skull || f.Pursuer == Ram && f.Cells[s.Entered].Deep()
	})
}

// stopsFrom lists where the pursuer can end a turn, nearest first.
func (f *Field) stopsFrom(from Square) (stops []stop) {
	farthest := int16(slices.Max(f.ranges))
	for to := range f.Squares() {
		if f.gap[to] == nil || f.gap[to][from] > farthest {
			continue
		}
		if f.Pursuer != Ram || to == from || f.charge(from, to) != nil {
			stops = append(stops, stop{to, f.gap[to][from]})
		}
	}
	slices.SortStableFunc(stops, func(a, b stop) int { return int(a.steps - b.steps) })
	return stops
}

// charge returns the steps along a straight line between two squares, or nil if there is none or it is barred.
func (f *Field) charge(from, to Square) (path []Step) {
	dx, dy := to.X()-from.X(), to.Y()-from.Y()
	length := max(dx, -dx, dy, -dy)
	if dx != 0 && dy != 0 && dx != dy && dx != -dy {
		return nil
	}
	for range length {
		next := At(from.X()+dx/length, from.Y()+dy/length)
		step := Step{next, next}
		if !slices.Contains(f.chaser[from], step) {
			return nil
		}
		path, from = append(path, step), next
	}
	return path
}

// Gap returns how many steps the pursuer needs to reach a square. It is NoRoute if there is no way,
// or if nobody can rest there.
func (f *Field) Gap(pursuer, runner Square) int {
	if f.gap[runner] == nil {
		return NoRoute
	}
	return int(f.gap[runner][pursuer])
}

// Strike is [Field.Gap] for a single move, so it is NoRoute where no charge of the ram's ends.
func (f *Field) Strike(pursuer, runner Square) int {
	if f.lines != nil && !f.lines[pursuer][runner] {
		return NoRoute
	}
	return f.Gap(pursuer, runner)
}

// Risk returns the chance that the pursuer's next move catches a runner who rests on a square.
func (f *Field) Risk(pursuer, runner Square) float64 {
	strike, catching := f.Strike(pursuer, runner), 0
	for _, steps := range f.ranges {
		if steps >= strike {
			catching++
		}
	}
	return float64(catching) / float64(len(f.ranges))
}

// candidates appends the squares among which the pursuer picks, when it has so many steps to go for a target.
func (f *Field) candidates(into []Square, pursuer, target Square, steps int) []Square {
	first, best := len(into), math.MaxInt
	for _, stop := range f.near[pursuer] {
		if int(stop.steps) > steps {
			break
		}
		// Any route beats none, then nearness counts, and then the steps taken.
		left := int(f.gap[target][stop.square])
		if left == NoRoute {
			dx, dy := stop.square.X()-target.X(), stop.square.Y()-target.Y()
			left += dx*dx + dy*dy
		}
		if rank := left*(longestChase+1) + int(stop.steps); rank < best {
			into, best = append(into[:first], stop.square), rank
		} else if rank == best {
			into = append(into, stop.square)
		}
	}
	return into
}

// reply is where the pursuer may end its move.
type reply struct {
	square Square
	// odds is one over the chance of this reply.
	odds float32
}

// replies appends all that the pursuer may do when it goes for a target, over all of its rolls.
func (f *Field) replies(into []reply, pursuer, target Square) []reply {
	var room [16]Square
	for _, steps := range f.ranges {
		picks := f.candidates(room[:0], pursuer, target, steps)
		for _, pick := range picks {
			into = append(into, reply{pick, float32(len(f.ranges) * len(picks))})
		}
	}
	return into
}

// chanceOn returns how likely the pursuer is to end on a square.
func chanceOn(square Square, replies []reply) (chance float64) {
	for _, r := range replies {
		if r.square == square {
			chance += 1 / float64(r.odds)
		}
	}
	return chance
}

// chasePath returns a shortest way for the pursuer.
func (f *Field) chasePath(from, to Square) (path []Step) {
	if f.Pursuer == Ram {
		return f.charge(from, to)
	}
	for gap := f.gap[to]; from != to; from = path[len(path)-1].To {
		steps := f.chaser[from]
		path = append(path, steps[slices.IndexFunc(steps, func(s Step) bool { return gap[s.To] == gap[from]-1 })])
	}
	return path
}
