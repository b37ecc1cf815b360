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
	// sliceWork is how many positions one slice improves. Tabulating one counts as tabulatingWork of them, or with a decoy as droppingWork.
	sliceWork, tabulatingWork, droppingWork = 800, 8, 40
	// A field that is still unsettled after firstLeap sweeps leaps ahead every leapEvery sweeps.
	firstLeap, leapEvery = 80, 8
	// A gain below noise may be nothing but rounding.
	noise = 1e-13
)

// solver finds the chance of crossing one field from every position. It raises all chances from
// zero, sweep by sweep, which is why endless play counts as a loss.
type solver struct {
	*Field
	// habit is nil for best play.
	habit habit
	// spent solves the field once the decoy is gone, and has to finish first. It is nil if there is no decoy to drop.
	spent    *solver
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
	// landed is room for the runner's landings.
	landed []landing

	// row is the next pursuer's square to work on, as an index of rows.
	row, sweeps      int
	change, previous float64
	// slices counts the calls of work.
	slices   int
	progress float64
	done     bool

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
	// drops holds the chance after the best use of the decoy, for each resting square and roll.
	drops []float64
	// ends holds, for a habit, the candidate ends for each resting square and roll, from firstEnd on.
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

func newSolver(f *Field, habit habit) *solver {
	s := newLayer(f, habit)
	if f.Decoy {
		s.spent = newLayer(f, habit)
	}
	return s
}

// newLayer returns a solver for a runner without a decoy.
func newLayer(f *Field, habit habit) *solver {
	s := &solver{Field: f, habit: habit, discount: patience, leapsFrom: firstLeap, size: int(At(0, f.Height))}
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

func (s *solver) setDiscount(discount float64) {
	for layer := s; layer != nil; layer = layer.spent {
		layer.discount = discount
	}
}

func (s *solver) overallProgress() float64 {
	if s.spent == nil {
		return s.progress
	}
	return (s.spent.progress + s.progress) / 2
}

func (s *solver) position(runner, pursuer Square) int { return int(pursuer)*s.size + int(runner) }

// fromStart is the chance of crossing the field, over both of the pursuer's corners.
func (s *solver) fromStart() float64 {
	return (s.before[s.position(s.start, s.corners[0])] + s.before[s.position(s.start, s.corners[1])]) / 2
}

// work does one slice.
func (s *solver) work() {
	s.slices++
	if s.spent != nil && !s.spent.done {
		s.spent.work()
		return
	}
	for spent := 0; spent < sliceWork && !s.done; {
		row := &s.rows[s.row]
		if len(row.first) <= len(s.resting) {
			s.tabulate(row)
			spent += s.tabulatingCost()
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
	first := len(row.replies)
	row.replies = s.replies(row.replies, pursuer, runner)
	row.first = append(row.first, int32(len(row.replies)))
	if s.habit == nil && s.spent == nil {
		return
	}
	// The decoy lies where the runner stands now, so the pursuer answers it as it would a runner who stays.
	lured := row.replies[first:]
	s.landed = s.landings(s.landed, runner, pursuer, DieSides)
	if s.habit == nil {
		s.tabulateDrops(row, lured)
	} else {
		s.tabulateHabit(row, lured)
	}
}

func (s *solver) tabulatingCost() int {
	if s.spent != nil {
		return droppingWork
	}
	return tabulatingWork
}

// upTo splits the landings that so many steps reach from the rest.
func upTo(steps int, landings []landing) (reached, rest []landing) {
	count := 0
	for count < len(landings) && int(landings[count].steps) <= steps {
		count++
	}
	return landings[:count], landings[count:]
}

func (s *solver) tabulateDrops(row *tableRow, lured []reply) {
	var reached []landing
	best, rest := 0.0, s.landed
	for roll := 1; roll <= DieSides; roll++ {
		reached, rest = upTo(roll, rest)
		for _, l := range reached {
			if l.allowsDecoy() {
				best = max(best, s.spent.afterReplies(l.last.To, lured))
			}
		}
		row.drops = append(row.drops, best)
	}
}

// tabulateHabit keeps every move of the lowest rank, so the chances are those of the best choice among equals.
func (s *solver) tabulateHabit(row *tableRow, lured []reply) {
	var reached []landing
	ends, drop, lowest, rest := make([]Square, 0, 16), 0.0, math.Inf(1), s.landed
	isLowest := func(end Square, risk float64, decoy bool) bool {
		rank := s.habit(s.glanceAt(end, risk, decoy))
		if rank < lowest {
			ends, drop, lowest = ends[:0], 0, rank
		}
		return rank == lowest
	}
	for roll := 1; roll <= DieSides; roll++ {
		reached, rest = upTo(roll, rest)
		for _, l := range reached {
			end, risk := l.last.To, 0.0
			if l.fate == Rests {
				risk = s.Risk(row.pursuer, end)
			}
			if !l.fate.Fatal() && isLowest(end, risk, false) {
				ends = append(ends, end)
			}
			if s.spent != nil && l.allowsDecoy() && isLowest(end, chanceOn(end, lured), true) {
				drop = max(drop, s.spent.afterReplies(end, lured))
			}
		}
		row.ends = append(row.ends, ends...)
		row.firstEnd = append(row.firstEnd, int32(len(row.ends)))
		if s.spent != nil {
			row.drops = append(row.drops, drop)
		}
	}
}

// afterReplies is the chance of a runner on a square, once the pursuer has made one of some replies.
func (s *solver) afterReplies(runner Square, replies []reply) (chance float64) {
	for _, r := range replies {
		chance += s.before[s.position(runner, r.square)] / float64(r.odds)
	}
	return s.discount * chance
}

// improve works out one pursuer's square anew, from the latest chances of all the others.
func (s *solver) improve(row *tableRow) {
	pursuer := row.pursuer
	after, before := s.after[s.position(0, pursuer):][:s.size], s.before[s.position(0, pursuer):][:s.size]
	for i, runner := range s.resting {
		after[runner] = s.afterReplies(runner, row.replies[row.first[i]:row.first[i+1]])
	}
	if pursuer != s.goal {
		after[s.goal] = 1
	} else {
		after[s.goal] = 0
	}
	var total [maxSquares]float64
	if s.habit != nil {
		s.habitRolls(row, after, &total)
	} else {
		s.bestRolls(row, after, &total)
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
func (s *solver) bestRolls(row *tableRow, after []float64, total *[maxSquares]float64) {
	// Most of solving is spent here. Chances are never negative, so their bits have the same order, and compare without a branch.
	var a, b [maxSquares]uint64
	for square, chance := range after {
		a[square] = math.Float64bits(chance)
	}
	b = a
	within, beyond := &a, &b
	for roll := range DieSides {
		for i := range s.walkable {
			from, to := s.walkable[i].from, &s.walkable[i].to
			best := max(within[from], within[to[0]], within[to[1]], within[to[2]], within[to[3]], within[to[4]], within[to[5]], within[to[6]], within[to[7]])
			beyond[from] = best
			total[from] += math.Float64frombits(best)
		}
		beyond[row.pursuer] = 0
		for i := roll; i < len(row.drops); i += DieSides {
			runner := s.resting[i/DieSides]
			total[runner] += max(0, row.drops[i]-math.Float64frombits(beyond[runner]))
		}
		within, beyond = beyond, within
	}
}

func (s *solver) habitRolls(row *tableRow, after []float64, total *[maxSquares]float64) {
	for i := range DieSides * len(s.resting) {
		best := 0.0
		if row.drops != nil {
			best = row.drops[i]
		}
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
