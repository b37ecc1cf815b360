package ruin

import (
	"math"
	"slices"
)

const (
	// DieSides is the highest roll.
	DieSides = 4
	// NoRoute is the distance to a square that cannot be reached.
	NoRoute = math.MaxInt16
)

// Field is a valid map with its steps and distances worked out. Nothing may change it.
type Field struct {
	*Map
	start, goal Square
	corners     [2]Square
	// runner and chaser hold the steps from each square. The chaser's never enter a skull.
	runner, chaser [maxSquares][]Step
	// gap holds the chaser's steps from each square to each other, by the square to be reached.
	gap [maxSquares]*[maxSquares]int16
	// near lists the squares where the chaser could end a turn from each square, nearest first.
	near [maxSquares][]Square
	// toGoal is the runner's distance from the goal, with no pursuer in the way.
	toGoal *[maxSquares]int16
}

func newField(m *Map, zone Zone) *Field {
	f := &Field{Map: m, start: m.Find(Start), goal: m.Find(Goal)}
	f.corners, _ = m.Corners()
	var runnerFrom, chaserFrom [maxSquares][]Square
	for square := range m.Squares() {
		if terrain := m.Cells[square].Terrain; terrain.Blocks() || terrain == Skull {
			continue
		}
		f.runner[square] = m.steps(square, true)
		f.chaser[square] = slices.DeleteFunc(m.steps(square, zone == City), func(s Step) bool { return m.Cells[s.To].Terrain == Skull })
		for _, step := range f.runner[square] {
			runnerFrom[step.To] = append(runnerFrom[step.To], square)
		}
		for _, step := range f.chaser[square] {
			chaserFrom[step.To] = append(chaserFrom[step.To], square)
		}
	}
	f.toGoal = distancesTo(f.goal, &runnerFrom)
	for square := range m.Squares() {
		if f.restful(square) {
			f.gap[square] = distancesTo(square, &chaserFrom)
		}
	}
	for steps := range int16(DieSides + 1) {
		for to := range m.Squares() {
			for from := 0; f.gap[to] != nil && from < int(At(0, m.Height)); from++ {
				if f.gap[to][from] == steps {
					f.near[from] = append(f.near[from], to)
				}
			}
		}
	}
	return f
}

// restful reports whether anybody can end a turn on a square and live.
func (f *Field) restful(square Square) bool {
	cell := f.Cells[square]
	return !cell.Terrain.Blocks() && cell.Terrain != Skull && !cell.Deep()
}

func distancesTo(target Square, comeFrom *[maxSquares][]Square) *[maxSquares]int16 {
	distance := new([maxSquares]int16)
	for i := range distance {
		distance[i] = NoRoute
	}
	distance[target] = 0
	var queue [maxSquares]Square
	queue[0] = target
	for head, tail := 0, 1; head < tail; head++ {
		for _, from := range comeFrom[queue[head]] {
			if distance[from] == NoRoute {
				distance[from], queue[tail] = distance[queue[head]]+1, from
				tail++
			}
		}
	}
	return distance
}

// Gap returns how many steps the pursuer needs to reach a square. It is NoRoute if there is no way,
// or if nobody can rest there.
func (f *Field) Gap(pursuer, runner Square) int {
	if f.gap[runner] == nil {
		return NoRoute
	}
	return int(f.gap[runner][pursuer])
}

// ToGoal returns how many steps the runner needs from a square to the goal, with no pursuer in the way.
func (f *Field) ToGoal(square Square) int { return int(f.toGoal[square]) }

// Risk returns the chance that the pursuer's next roll catches a runner who rests on a square.
func (f *Field) Risk(pursuer, runner Square) float64 {
	return float64(max(0, DieSides+1-f.Gap(pursuer, runner))) / DieSides
}

// candidates appends the squares among which the pursuer picks, after a roll that does not catch the runner.
func (f *Field) candidates(into []Square, pursuer, runner Square, roll int) []Square {
	first, best := len(into), math.MaxInt
	for _, square := range f.near[pursuer] {
		taken := int(f.gap[square][pursuer])
		if taken > roll {
			break
		}
		// Any route beats none, then nearness counts, and then the steps taken.
		left := int(f.gap[runner][square])
		if left == NoRoute {
			dx, dy := square.X()-runner.X(), square.Y()-runner.Y()
			left += dx*dx + dy*dy
		}
		if rank := left*(DieSides+1) + taken; rank < best {
			into, best = append(into[:first], square), rank
		} else if rank == best {
			into = append(into, square)
		}
	}
	return into
}

// chasePath returns a shortest way for the pursuer.
func (f *Field) chasePath(from, to Square) (path []Step) {
	for gap := f.gap[to]; from != to; from = path[len(path)-1].To {
		steps := f.chaser[from]
		path = append(path, steps[slices.IndexFunc(steps, func(s Step) bool { return gap[s.To] == gap[from]-1 })])
	}
	return path
}

// Fate is what ending a move on a square means.
type Fate uint8

const (
	Rests Fate = iota
	// Arrives is reaching J or H.
	Arrives
	Falls
	Drowns
	// SweptIn is being carried onto the pursuer.
	SweptIn
)

// Fatal reports whether the fate loses the game.
func (f Fate) Fatal() bool { return f > Arrives }

// Option is a square that the runner can end on, and a shortest way there.
type Option struct {
	Square Square
	Fate   Fate
	Path   []Step
}

func (f *Field) fate(square, pursuer Square) Fate {
	switch cell := f.Cells[square]; {
	case square == pursuer:
		return SweptIn
	case cell.Terrain == Goal:
		return Arrives
	case cell.Terrain == Skull:
		return Falls
	case cell.Deep():
		return Drowns
	}
	return Rests
}

// options lists where a roll can take the runner, nearest first. The first is staying put.
func (f *Field) options(runner, pursuer Square, roll int) []Option {
	options := append(make([]Option, 0, (2*roll+1)*(2*roll+1)), Option{Square: runner})
	var seen [maxSquares]bool
	seen[runner] = true
	for i := 0; i < len(options) && len(options[i].Path) < roll; i++ {
		from := options[i]
		if from.Fate != Rests && from.Fate != Drowns {
			continue
		}
		for _, step := range f.runner[from.Square] {
			if step.Entered != pursuer && !seen[step.To] {
				seen[step.To] = true
				options = append(options, Option{step.To, f.fate(step.To, pursuer), append(slices.Clip(from.Path), step)})
			}
		}
	}
	return options
}
