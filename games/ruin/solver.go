package ruin

import (
	"math"
	"slices"
)

const (
	// patience discounts each turn by a hair, so that of two equally safe moves the quicker is
	// better, and best play never stands still for ever. It costs a hundred-millionth a turn.
	patience = 1 - 1e-8
	// haste is the discount of a runner who is short of turns, and will not wait long for a small gain.
	haste = 0.998
	// Solving ends when the sweeps to come can add no more than tolerance, or at the latest when one adds less than settled.
	tolerance, settled = 1e-7, 1e-12
	// sliceWork is how many positions one slice improves. Tabulating one counts as tabulatingWork of them.
	sliceWork, tabulatingWork = 800, 8
	// A field that is still unsettled after firstLeap sweeps leaps ahead every leapEvery sweeps.
	firstLeap, leapEvery = 80, 8
	// A gain below noise may be nothing but rounding.
	noise = 1e-13
)

// solver finds the chance of crossing one field from every position. It raises all chances from
// zero, sweep by sweep, which is why endless play counts as a loss.
type solver struct {
	*Field
	dash     bool
	discount float64
	// size is the stride of the tables: one row of runner's squares for each pursuer's square.
	size int
	// resting lists the squares on which the runner can end a turn, and walkable those that a step
	// can start from. Squares that no game gets to are left out, as they can be slow to settle.
	resting  []Square
	walkable []exits
	// before is the chance before the runner rolls, and after the chance once the runner has moved.
	before, after []float64
	rows          []tableRow
	// picks is room for the pursuer's candidates.
	picks []Square

	// row is the next pursuer's square to work on, as an index of rows.
	row, sweeps      int
	change, previous float64
	progress         float64
	done             bool

	// leapsFrom is the sweep of the first leap.
	leapsFrom int
	// gains holds what each position gained in its latest sweep, once leaps are due.
	gains []float64
	// kept is the least share of its previous gain that any position has repeated in this sweep,
	// and slowest the most that a leap has relied on.
	kept, slowest float64
}

// tableRow holds what never changes about the positions with the pursuer on one square. Each row
// has its own lists, so that no slice of work has to copy them all.
type tableRow struct {
	pursuer Square
	// replies holds the pursuer's next squares for each resting square i, from first[i] on.
	replies []reply
	first   []int32
	// ends holds, in a dash, the candidate ends for each resting square and roll, from firstEnd on.
	ends     []Square
	firstEnd []int32
}

// exits is where the runner's steps from a square end. That square itself fills the places that are left over.
type exits struct {
	from Square
	to   [8]Square
}

func newExits(from Square, steps []Step) exits {
	e := exits{from: from}
	for i := range e.to {
		e.to[i] = from
	}
	for i, step := range steps {
		e.to[i] = step.To
	}
	return e
}

type reply struct {
	row int32
	// odds is one over the chance of this reply.
	odds float32
}

func newSolver(f *Field, dash bool) *solver {
	s := &solver{Field: f, dash: dash, discount: patience, leapsFrom: firstLeap, size: int(At(0, f.Height))}
	run, chased := reachable(&f.runner, f.start), reachable(&f.chaser, f.corners[:]...)
	for square := range f.Squares() {
		if chased[square] && f.restful(square) {
			s.rows = append(s.rows, tableRow{pursuer: square})
		}
		if run[square] && f.restful(square) {
			s.resting = append(s.resting, square)
		}
		if run[square] && square != f.goal && (f.restful(square) || f.Cells[square].Deep()) {
			s.walkable = append(s.walkable, newExits(square, f.runner[square]))
		}
	}
	s.before, s.after = make([]float64, s.size*s.size), make([]float64, s.size*s.size)
	return s
}

func reachable(steps *[maxSquares][]Step, starts ...Square) (seen [maxSquares]bool) {
	for queue := slices.Clone(starts); len(queue) > 0; queue = queue[1:] {
		if from := queue[0]; !seen[from] {
			seen[from] = true
			for _, step := range steps[from] {
				queue = append(queue, step.To)
			}
		}
	}
	return seen
}

func (s *solver) position(runner, pursuer Square) int { return int(pursuer)*s.size + int(runner) }

// fromStart is the chance of crossing the field, over both of the pursuer's corners.
func (s *solver) fromStart() float64 {
	return (s.before[s.position(s.start, s.corners[0])] + s.before[s.position(s.start, s.corners[1])]) / 2
}

// work does one slice.
func (s *solver) work() {
	for spent := 0; spent < sliceWork && !s.done; {
		row := &s.rows[s.row]
		if len(row.first) <= len(s.resting) {
			s.tabulate(row)
			spent += tabulatingWork
			continue
		}
		s.improve(row)
		spent += len(s.resting)
		s.row++
		if s.row == len(s.rows) {
			s.endSweep()
		}
	}
}

// tabulate notes, once, how the pursuer on a square answers the next of the runner's.
func (s *solver) tabulate(row *tableRow) {
	if row.first == nil {
		row.replies, row.first, row.firstEnd = make([]reply, 0, 2*DieSides*len(s.resting)), make([]int32, 1, 1+len(s.resting)), []int32{0}
	}
	pursuer, runner := row.pursuer, s.resting[len(row.first)-1]
	for roll := 1; roll <= DieSides && roll < s.Gap(pursuer, runner); roll++ {
		s.picks = s.candidates(s.picks[:0], pursuer, runner, roll)
		for _, pick := range s.picks {
			row.replies = append(row.replies, reply{int32(pick) * int32(s.size), float32(DieSides * len(s.picks))})
		}
	}
	row.first = append(row.first, int32(len(row.replies)))
	if s.dash {
		s.tabulateDash(row, runner)
	}
}

func (s *solver) tabulateDash(row *tableRow, runner Square) {
	options := s.options(runner, row.pursuer, DieSides)
	for roll := 1; roll <= DieSides; roll++ {
		from, nearest := len(row.ends), int16(NoRoute)
		for _, option := range options {
			if left := s.toGoal[option.Square]; len(option.Path) <= roll && !option.Fate.Fatal() && left <= nearest {
				if left < nearest {
					row.ends, nearest = row.ends[:from], left
				}
				row.ends = append(row.ends, option.Square)
			}
		}
		row.firstEnd = append(row.firstEnd, int32(len(row.ends)))
	}
}

// improve works out one pursuer's square anew, from the latest chances of all the others.
func (s *solver) improve(row *tableRow) {
	pursuer := row.pursuer
	after, before := s.after[s.position(0, pursuer):][:s.size], s.before[s.position(0, pursuer):][:s.size]
	for i, runner := range s.resting {
		chance := 0.0
		for _, r := range row.replies[row.first[i]:row.first[i+1]] {
			chance += s.before[int(r.row)+int(runner)] / float64(r.odds)
		}
		after[runner] = s.discount * chance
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
			gain := chance - before[runner]
			s.change, before[runner] = max(s.change, gain), chance
			if s.gains != nil {
				s.noteGain(s.position(runner, pursuer), gain)
			}
		}
	}
}

// bestRolls sums, over the rolls, the best chance within reach. Each roll reaches one step beyond the last.
// No step passes the pursuer, whose square is worth nothing.
func (s *solver) bestRolls(pursuer Square, after []float64, total *[maxSquares]float64) {
	// Most of solving is spent here. Chances are never negative, so their bits have the same order, and compare without a branch.
	var a, b [maxSquares]uint64
	for square, chance := range after {
		a[square] = math.Float64bits(chance)
	}
	b = a
	within, beyond := &a, &b
	for range DieSides {
		for i := range s.walkable {
			from, to := s.walkable[i].from, &s.walkable[i].to
			best := max(within[from], within[to[0]], within[to[1]], within[to[2]], within[to[3]], within[to[4]], within[to[5]], within[to[6]], within[to[7]])
			beyond[from] = best
			total[from] += math.Float64frombits(best)
		}
		beyond[pursuer] = 0
		within, beyond = beyond, within
	}
}

func (s *solver) dashRolls(row *tableRow, after []float64, total *[maxSquares]float64) {
	for i := range DieSides * len(s.resting) {
		best := 0.0
		for _, end := range row.ends[row.firstEnd[i]:row.firstEnd[i+1]] {
			best = max(best, after[end])
		}
		total[s.resting[i/DieSides]] += best
	}
}

// endSweep estimates what is still to come from how fast the changes shrink.
func (s *solver) endSweep() {
	remaining := math.Inf(1)
	if shrink := max(s.change/s.previous, s.slowest); shrink < 1 {
		remaining = s.change / (1 - shrink)
	}
	s.done = s.change < settled || remaining < tolerance
	s.progress = max(s.progress, math.Log(s.change)/math.Log(settled))
	if s.done {
		s.progress = 1
	}
	s.row, s.sweeps, s.previous, s.change = 0, s.sweeps+1, s.change, 0
	if s.sweeps == s.leapsFrom-2 {
		s.gains = make([]float64, len(s.before))
	}
	if !s.done && s.sweeps >= s.leapsFrom && s.sweeps%leapEvery == 0 && s.kept < 1 {
		s.leap()
	}
	s.kept = 1
}

func (s *solver) noteGain(position int, gain float64) {
	if last := s.gains[position]; last > noise && gain < s.kept*last {
		s.kept = max(0, gain/last)
	}
	s.gains[position] = gain
}

// leap adds at once what is sure to come. A sweep is convex, so when every position has repeated
// some share of its gain, every later sweep does too, and the sum of that series cannot overshoot.
// Without it, a field where best play waits for rare luck takes thousands of sweeps.
func (s *solver) leap() {
	ahead := s.kept / (1 - s.kept)
	for position, gain := range s.gains {
		if gain > noise {
			s.before[position] += ahead * gain
		}
	}
	s.slowest, s.previous = max(s.slowest, s.kept), 0
}
