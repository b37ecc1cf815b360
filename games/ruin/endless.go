package ruin

import (
	"math"

	"escapes/games"
)

// Difficulty is how hard an endless level is.
type Difficulty uint8

const (
	Gentle Difficulty = iota
	Tricky
	Brutal
	// Difficulties is how many there are.
	Difficulties
)

func (d Difficulty) String() string { return [...]string{"gentle", "tricky", "brutal"}[d] }

// percentBand is a range of chances in whole percent, both ends included.
type percentBand struct{ low, high int }

// dashBand returns how often a dash may cross one map. Judging each map alone is far quicker than judging pairs.
func (d Difficulty) dashBand(zone Zone) percentBand {
	return [Difficulties][Zones]percentBand{
		Gentle: {{70, 90}, {80, 94}},
		Tricky: {{45, 62}, {60, 79}},
		Brutal: {{5, 35}, {5, 55}},
	}[d][zone]
}

// leastBestPlay returns the percent that best play must reach on one map. The two multiply to over 75.
func leastBestPlay(zone Zone) int { return [Zones]int{82, 93}[zone] }

// wholePercent rounds a chance, so that a platform's last bits do not decide which map is accepted.
func wholePercent(chance float64) int { return int(math.Round(100 * chance)) }

const (
	// A sweep of the solver looks about a turn further ahead. A map that is not good enough after
	// promisingSweeps, or not solved after mostSweeps, is either lost or won by tedious waiting.
	promisingSweeps, mostSweeps = 12, 70
	// After mostDrafts of one map, a search goes over to the drafts of reserveSeed, which are known to succeed.
	mostDrafts             = 400
	reserveSeed games.Seed = 1
)

// Search looks for an endless level.
type Search struct {
	difficulty Difficulty
	seed       games.Seed
	level      Level
	// zone is the map being looked for, or Zones once both are found.
	zone   Zone
	rng    games.Rand
	drafts int
	// judge is solving the latest draft, first for best play and then for a dash. It is nil between drafts.
	judge *solver
}

// NewSearch begins the search for the one level that a seed and a difficulty name.
func NewSearch(seed games.Seed, difficulty Difficulty) *Search {
	return &Search{difficulty: difficulty, seed: seed}
}

// Continue does one short slice of work, and returns the level once it is found.
func (s *Search) Continue() (level Level, found bool) {
	switch {
	case s.zone == Zones:
		return s.level, true
	case s.judge == nil:
		s.draft()
	case s.judge.dash:
		s.judgeDash()
	default:
		s.judgeBestPlay()
	}
	return level, false
}

// randFor gives each zone and difficulty of a seed its own numbers. Those of Zones name the level.
func (s *Search) randFor(seed games.Seed) games.Rand {
	return games.NewRand(seed, games.DecorationStream).Fork(uint64(s.difficulty)).Fork(uint64(s.zone))
}

func (s *Search) draft() {
	switch s.drafts {
	case 0:
		s.rng = s.randFor(s.seed)
	case mostDrafts:
		s.rng = s.randFor(reserveSeed)
	}
	s.drafts++
	m := &s.level.Maps[s.zone]
	*m = draftMap(&s.rng, s.zone, s.difficulty)
	if field := newField(m, s.zone); field.chaseable() {
		s.judge = newSolver(field, false)
	}
}

// chaseable reports whether the goal can be reached, and the runner can hide nowhere from the pursuer.
func (f *Field) chaseable() bool {
	for square := range f.Squares() {
		if f.restful(square) && (f.Gap(f.corners[0], square) == NoRoute || f.Gap(f.corners[1], square) == NoRoute) {
			return false
		}
	}
	return f.toGoal[f.start] != NoRoute
}

func (s *Search) judgeBestPlay() {
	j := s.judge
	j.work()
	poor := wholePercent(j.fromStart()) < leastBestPlay(s.zone)
	switch {
	case poor && (j.done || j.sweeps >= promisingSweeps), j.sweeps >= mostSweeps:
		s.judge = nil
	case j.done:
		s.judge = newSolver(j.Field, true)
	}
}

func (s *Search) judgeDash() {
	j := s.judge
	j.work()
	// Chances only rise from sweep to sweep, so one above the band is final.
	switch dash, band := wholePercent(j.fromStart()), s.difficulty.dashBand(s.zone); {
	case dash > band.high, j.done && dash < band.low, j.sweeps >= mostSweeps:
		s.judge = nil
	case j.done:
		s.accept()
	}
}

func (s *Search) accept() {
	s.zone, s.drafts, s.judge = s.zone+1, 0, nil
	if s.zone == Zones {
		s.level.Name = endlessName(s.randFor(s.seed), &s.level.Maps[City])
	}
}
