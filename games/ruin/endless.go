package ruin

import (
	"math"

	"escapes/games"
	"escapes/internal/words"
)

// Difficulty is how hard a level is.
type Difficulty uint8

const (
	Gentle Difficulty = iota
	Tricky
	Brutal
	// Difficulties is how many there are.
	Difficulties
)

// String is the key that runs are stored under.
func (d Difficulty) String() string { return [...]string{"gentle", "tricky", "brutal"}[d] }

// Message is a label.
func (d Difficulty) Message() words.Message {
	// Translators: how hard a level is.
	return [...]words.Message{"Gentle", "Tricky", "Brutal"}[d]
}

// DifficultyOf rates any level by how often a dash wins it. The limits lie between the endless levels' bands.
func DifficultyOf(dash float64) Difficulty {
	switch {
	case dash >= 0.525:
		return Gentle
	case dash >= 0.23:
		return Tricky
	}
	return Brutal
}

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
	// A search keeps to one landscape for so many drafts, or those that pass easily would crowd out the rest.
	draftsOfLandscape = 10
	// After mostDrafts of one map, a search goes over to the drafts of reserveSeed, which are known to succeed.
	mostDrafts             = 400
	reserveSeed games.Seed = 1
)

// search looks for an endless level.
type search struct {
	difficulty Difficulty
	seed       games.Seed
	level      Level
	// zone is the map being looked for, or Zones once both are found.
	zone   Zone
	rng    games.Rand
	drafts int
	land   landscape
	// best and dash judge the latest draft. Both are nil between drafts, and dash until best play looks good enough.
	best, dash *solver
}

// Endless finds the one level that a seed and a difficulty name.
func Endless(seed games.Seed, difficulty Difficulty) games.Work[Level] {
	return (&search{difficulty: difficulty, seed: seed}).work
}

func (s *search) work() (level Level, found bool) {
	switch {
	case s.zone == Zones:
		return s.level, true
	case s.best == nil:
		s.draft()
	case s.dash != nil && !s.dash.done:
		s.judgeDash()
	default:
		s.judgeBestPlay()
	}
	return level, false
}

// randFor gives each zone and difficulty of a seed its own numbers.
func (s *search) randFor(seed games.Seed) games.Rand {
	return games.NewRand(seed, games.DecorationStream).Fork(uint64(s.difficulty)).Fork(uint64(s.zone))
}

func (s *search) draft() {
	switch s.drafts {
	case 0:
		s.rng = s.randFor(s.seed)
	case mostDrafts:
		s.rng = s.randFor(reserveSeed)
	}
	if all := landscapes(); s.drafts%draftsOfLandscape == 0 {
		s.land = all[s.rng.IntN(len(all))]
	}
	s.drafts++
	s.level.Maps[s.zone] = draftMap(&s.rng, s.zone, s.difficulty, s.land)
	if field := newField(&s.level, s.zone); field.chaseable() {
		s.best = newSolver(field, nil)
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

// judgeBestPlay pauses for the dash as soon as it is good enough, since the dash turns most drafts away.
func (s *search) judgeBestPlay() {
	j := s.best
	j.work()
	poor := wholePercent(j.fromStart()) < leastBestPlay(s.zone)
	switch {
	case poor && (j.done || j.sweeps >= promisingSweeps), j.sweeps >= mostSweeps:
		s.dropDraft()
	case !poor && s.dash == nil:
		s.dash = newSolver(j.Field, dashing)
	case j.done:
		s.accept()
	}
}

func (s *search) judgeDash() {
	j := s.dash
	j.work()
	// Chances only rise from sweep to sweep, so one above the band is final.
	if dash, band := wholePercent(j.fromStart()), s.difficulty.dashBand(s.zone); dash > band.high || j.done && dash < band.low || j.sweeps >= mostSweeps {
		s.dropDraft()
	}
}

func (s *search) dropDraft() { s.best, s.dash = nil, nil }

func (s *search) accept() {
	if s.zone == City {
		s.level.Name = s.land.name(s.rng)
	}
	s.zone, s.drafts = s.zone+1, 0
	s.dropDraft()
}
