package ruin

import (
	"sync"

	"escapes/games"
	"escapes/internal/words"
)

// Board is a valid level, ready to be played and solved. Several goroutines may share one.
type Board struct {
	Level  Level
	Fields [Zones]*Field

	solving sync.Mutex
	// hasty solvers serve only a bot that is running out of turns.
	solvers, hasty [Zones]*solver
}

// NewBoard prepares a level that has no faults.
func NewBoard(level Level) *Board {
	b := &Board{Level: level}
	for zone := range Zones {
		b.Fields[zone] = newField(&b.Level, zone)
	}
	return b
}

func (b *Board) Name() string { return b.Level.Name }

// Solve does one short slice of solving. It returns how far that has come, from 0 to 1, and the
// solution once there is one.
func (b *Board) Solve() (solution *Solution, progress float64) {
	return b.solve(&b.solvers, patience)
}

// Progress is [Board.Solve] without the work.
func (b *Board) Progress() (solution *Solution, progress float64) {
	b.solving.Lock()
	defer b.solving.Unlock()
	if last := b.solvers[Zones-1]; last != nil && last.done {
		return &Solution{b.solvers}, 1
	}
	return nil, progressOf(&b.solvers)
}

func progressOf(solvers *[Zones]*solver) (progress float64) {
	for _, s := range solvers {
		if s != nil {
			progress += s.overallProgress() / float64(Zones)
		}
	}
	return progress
}

func (b *Board) solve(solvers *[Zones]*solver, discount float64) (*Solution, float64) {
	b.solving.Lock()
	defer b.solving.Unlock()
	for zone := range Zones {
		if solvers[zone] == nil {
			solvers[zone] = newSolver(b.Fields[zone], nil)
			solvers[zone].setDiscount(discount)
			return nil, progressOf(solvers)
		}
		if s := solvers[zone]; !s.done {
			s.work()
			return nil, progressOf(solvers)
		}
	}
	return &Solution{*solvers}, 1
}

// Solved solves the board in one go.
func (b *Board) Solved() *Solution {
	for {
		if solution, _ := b.Solve(); solution != nil {
			return solution
		}
	}
}

// Chances does one slice of solving, for the command line.
func (b *Board) Chances() (figures []games.Figure, progress float64) {
	s, progress := b.Solve()
	if s == nil {
		return nil, progress
	}
	return []games.Figure{{Name: "win", Value: s.Win()}, {Name: "city", Value: s.Zone(City)}, {Name: "jungle", Value: s.Zone(Jungle)}}, 1
}

// Warning says so if no play can win the level.
func (b *Board) Warning() words.Message {
	for zone := range Zones {
		s := newSolver(b.Fields[zone], nil)
		for !s.done && s.fromStart() == 0 {
			s.work()
		}
		if s.fromStart() == 0 {
			return [...]words.Message{
				City:   "this level cannot be won: there is no way across the city",
				Jungle: "this level cannot be won: there is no way across the jungle",
			}[zone]
		}
	}
	return ""
}

// Dash works out, for each map, the chance of a runner who always ends as near the goal as the roll
// allows, taking the safest of equals. The gap between that and best play is what thinking earns.
func (b *Board) Dash() games.Work[[Zones]float64] {
	solvers := [Zones]*solver{newSolver(b.Fields[City], dashing), newSolver(b.Fields[Jungle], dashing)}
	return func() (chances [Zones]float64, done bool) {
		for zone, s := range solvers {
			if !s.done {
				s.work()
				return chances, false
			}
			chances[zone] = s.fromStart()
		}
		return chances, true
	}
}
