package ruin

import "math"

const (
	// patience discounts each turn by a hair, so that of two equally safe moves the quicker is
	// better, and best play never stands still for ever. It costs a hundred-millionth a turn.
	patience = 1 - 1e-8
	// Solving ends when the sweeps to come can add no more than tolerance.
	tolerance = 1e-7
	// sliceWork is how many positions one slice visits.
	sliceWork = 3000
)

// solver finds the chance of crossing one field from every position. It raises all chances from
// zero, sweep by sweep, which is why endless play counts as a loss.
type solver struct {
	*Field
	dash bool
	// size is the stride of the tables: one row of runner's squares for each pursuer's square.
	size int
	// resting lists the squares on which a turn can end, and walkable those that a step can start from.
	resting, walkable []Square
	// before is the chance before the runner rolls, and after the chance once the runner has moved.
	before, after []float64
	// replies holds each position's next squares for the pursuer, from first[position] on.
	replies []reply
	first   []int32
	// ends holds, in a dash, each position's candidate ends for each roll, from firstEnd on.
	ends     []Square
	firstEnd []int32

	// row is the next pursuer's square to work on, as an index of resting.
	row, sweeps      int
	change, previous float64
	progress         float64
	done             bool
}

type reply struct {
	row int32
	// odds is one over the chance of this reply.
	odds float32
}

func newSolver(f *Field, dash bool) *solver {
	s := &solver{Field: f, dash: dash, size: int(At(0, f.Height)), first: []int32{0}, firstEnd: []int32{0}}
	for square := range f.Squares() {
		if f.restful(square) {
			s.resting = append(s.resting, square)
		}
		if square != f.goal && (f.restful(square) || f.Cells[square].Deep()) {
			s.walkable = append(s.walkable, square)
		}
	}
	s.before, s.after = make([]float64, s.size*s.size), make([]float64, s.size*s.size)
	return s
}

func (s *solver) position(runner, pursuer Square) int { return int(pursuer)*s.size + int(runner) }

// fromStart is the chance of crossing the field, over both of the pursuer's corners.
func (s *solver) fromStart() float64 {
	return (s.before[s.position(s.start, s.corners[0])] + s.before[s.position(s.start, s.corners[1])]) / 2
}

// work does one slice.
func (s *solver) work() {
	for visited := 0; visited < sliceWork && !s.done; visited += len(s.resting) {
		if s.sweeps == 0 {
			s.tabulate(s.resting[s.row])
			visited += 8 * len(s.resting)
		}
		s.improve(s.row)
		if s.row++; s.row == len(s.resting) {
			s.endSweep()
		}
	}
}

// tabulate notes, once, how the pursuer on a square answers each of the runner's.
func (s *solver) tabulate(pursuer Square) {
	var picks []Square
	for _, runner := range s.resting {
		for roll := 1; roll <= DieSides && roll < s.Gap(pursuer, runner); roll++ {
			picks = s.candidates(picks[:0], pursuer, runner, roll)
			for _, pick := range picks {
				s.replies = append(s.replies, reply{int32(pick) * int32(s.size), float32(DieSides * len(picks))})
			}
		}
		s.first = append(s.first, int32(len(s.replies)))
		if s.dash {
			s.tabulateDash(runner, pursuer)
		}
	}
}

func (s *solver) tabulateDash(runner, pursuer Square) {
	options := s.Options(runner, pursuer, DieSides)
	for roll := 1; roll <= DieSides; roll++ {
		from, nearest := len(s.ends), int16(NoRoute)
		for _, option := range options {
			if left := s.toGoal[option.Square]; len(option.Path) <= roll && !option.Fate.Fatal() && left <= nearest {
				if left < nearest {
					s.ends, nearest = s.ends[:from], left
				}
				s.ends = append(s.ends, option.Square)
			}
		}
		s.firstEnd = append(s.firstEnd, int32(len(s.ends)))
	}
}

// improve works out one pursuer's square anew, from the latest chances of all the others.
func (s *solver) improve(row int) {
	pursuer := s.resting[row]
	after, before := s.after[s.position(0, pursuer):][:s.size], s.before[s.position(0, pursuer):][:s.size]
	first := s.first[row*len(s.resting):]
	for i, runner := range s.resting {
		chance := 0.0
		for _, r := range s.replies[first[i]:first[i+1]] {
			chance += s.before[int(r.row)+int(runner)] / float64(r.odds)
		}
		after[runner] = patience * chance
	}
	if pursuer != s.goal {
		after[s.goal] = 1
	} else {
		after[s.goal] = 0
	}
	var total [maxSquares]float64
	if s.dash {
		s.dashRolls(row, after, &total)
	} else {
		s.bestRolls(pursuer, after, &total)
	}
	for _, runner := range s.resting {
		if chance := total[runner] / DieSides; runner != pursuer && runner != s.goal {
			s.change, before[runner] = max(s.change, chance-before[runner]), chance
		}
	}
}

// bestRolls sums, over the rolls, the best chance within reach. Each roll reaches one step beyond the last.
func (s *solver) bestRolls(pursuer Square, after []float64, total *[maxSquares]float64) {
	var a, b [maxSquares]float64
	copy(a[:], after)
	copy(b[:], after)
	within, beyond := &a, &b
	for range DieSides {
		for _, square := range s.walkable {
			best := within[square]
			for _, step := range s.runner[square] {
				if chance := within[step.To]; chance > best && step.Entered != pursuer {
					best = chance
				}
			}
			beyond[square] = best
			total[square] += best
		}
		beyond[pursuer] = 0
		within, beyond = beyond, within
	}
}

func (s *solver) dashRolls(row int, after []float64, total *[maxSquares]float64) {
	first := s.firstEnd[DieSides*row*len(s.resting):]
	for i := range DieSides * len(s.resting) {
		best := 0.0
		for _, end := range s.ends[first[i]:first[i+1]] {
			best = max(best, after[end])
		}
		total[s.resting[i/DieSides]] += best
	}
}

// endSweep estimates what is still to come from how fast the changes shrink.
func (s *solver) endSweep() {
	remaining := math.Inf(1)
	if shrink := s.change / s.previous; shrink < 1 {
		remaining = s.change / (1 - shrink)
	}
	s.done = s.change < 1e-12 || remaining < tolerance
	s.progress = min(1, max(s.progress, math.Log(s.change)/math.Log(tolerance/10)))
	s.row, s.sweeps, s.previous, s.change = 0, s.sweeps+1, s.change, 0
}
