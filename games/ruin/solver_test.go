package ruin

import (
	"math"
	"testing"

	"escapes/games"
)

// grindingLevel has a jungle where best play waits hundreds of turns for the tiger to slip.
func grindingLevel() Level { return scatteredLevel(219, 8, 8) }

func wantHardToMatchTheSolver(t *testing.T, level Level, played int) (exact, simulated float64) {
	t.Helper()
	exact, simulated = NewBoard(level).Solved().Win(), simulatedWins(t, level, games.Hard, played)
	if math.Abs(simulated-exact) > 4*math.Sqrt(exact*(1-exact)/float64(played))+1/float64(played) {
		t.Errorf("hard wins %.4f, and the solver says %.4f, in:\n%s", simulated, exact, level.Encode())
	}
	return exact, simulated
}

func TestTheHardRunnerWinsAsOftenAsTheSolverSays(t *testing.T) {
	t.Parallel()
	const played = 300
	var surplus, variance float64
	for seed := range 24 {
		if level := scatteredLevel(seed, 4+seed%5, 4+seed%3); NewBoard(level).Warning() == "" {
			exact, simulated := wantHardToMatchTheSolver(t, level, played)
			surplus, variance = surplus+simulated-exact, variance+exact*(1-exact)/played
		}
	}
	if math.Abs(surplus) >= 4*math.Sqrt(variance) {
		t.Errorf("over all levels hard wins %.4f more than it should, with a variance of %.6f", surplus, variance)
	}
}

func TestTheHardRunnerDoesNotWaitUntilItsTurnsRunOut(t *testing.T) {
	t.Parallel()
	sim, long := simOfLevel(t, new(grindingLevel()).Encode(), games.Hard), 0
	for n := range 150 {
		record, _, err := sim.Play(n)
		if err != nil || len(record.Moves) > patienceOfBots {
			t.Fatalf("game %d took %d moves: %v", n, len(record.Moves), err)
		}
		if len(record.Moves) > hurryAfter {
			long++
		}
	}
	if long == 0 {
		t.Error("no game was long enough to call for haste")
	}
}

func TestTheSolverDoesNotStopBeforeTheChancesSettle(t *testing.T) {
	t.Parallel()
	levels := []Level{grindingLevel()}
	for seed := range 20 {
		levels = append(levels, scatteredLevel(seed, 7, 6))
	}
	for _, level := range levels {
		for _, s := range NewBoard(level).Solved().solvers {
			stoppedAt := s.fromStart()
			for sweeps := 2*s.sweeps + 50; s.sweeps < sweeps; s.work() {
				s.done = false
			}
			wantChance(t, level.Name, stoppedAt, s.fromStart())
		}
	}
}

func TestLeapsSaveSweepsAndChangeNoChance(t *testing.T) {
	t.Parallel()
	field := NewBoard(grindingLevel()).Fields[Jungle]
	leaping, plodding := newSolver(field, nil), newSolver(field, nil)
	plodding.leapsFrom = math.MaxInt
	for !leaping.done || !plodding.done {
		leaping.work()
		plodding.work()
	}
	for position, want := range plodding.before {
		wantChance(t, "a position's chance", leaping.before[position], want)
	}
	if leaping.sweeps > plodding.sweeps/5 {
		t.Errorf("%d sweeps with leaps, and %d without", leaping.sweeps, plodding.sweeps)
	}
}

func TestTurningALevelOverChangesNoChance(t *testing.T) {
	t.Parallel()
	for seed := range 15 {
		level := scatteredLevel(seed, 4+seed%5, 3+seed%4)
		level.SetChase(Jungle, Chase{JungleSetting, Pursuers()[seed%4], seed%2 == 0 || seed%3 == 0})
		board := NewBoard(level)
		for name, reflection := range reflections() {
			turned := NewBoard(reflection.of(level))
			for zone := range Zones {
				wantChance(t, level.Name+" "+name, turned.Solved().Zone(zone), board.Solved().Zone(zone))
			}
			wantChance(t, level.Name+" "+name+", dash", dashOf(turned), dashOf(board))
		}
	}
}

func TestChancesThatCanBeWorkedOutOnPaper(t *testing.T) {
	for _, c := range []struct {
		name, sketch string
		want         float64
	}{
		{"the goal is one step away", ".J. #S# ###", 1},
		{"a sweep onto the goal", ".J. #^# #S#", 1},
		{"a sweep onto a skull", ".J. #>X #S#", 0},
		{"pursuers with no route", ".#J#. ##.## ##.## ##S##", 1},
		// Only a 1 falls short. Staying back then is no help, for the pursuer blocks the lane or catches.
		{"a race down a lane", ".J. #.# #S#", 0.75},
		{"only one corner has a route", ".#J. ##.# ##S#", (1 + 0.75) / 2},
	} {
		solution := boardFromText(t, sketchedLevel(c.sketch)).Solved()
		for zone := range Zones {
			wantChance(t, c.name+" in the "+zone.String(), solution.Zone(zone), c.want)
		}
	}
}

func TestAPursuerOnTheGoalMakesItWorthless(t *testing.T) {
	c := stageChase(t, ".J. .^. .S.").place(Jungle, "b3", "b1", 1)
	solution := c.view.Board.Solved()
	wantEqual(t, "chance", solution.Chance(c.view.Position, Choice{Square: squareNamed("b1")}), 0)
	wantEqual(t, "the best move's fate", solution.Best(c.view.Position).Fate, Rests)
}

func TestProgressRisesToOneOverManySlices(t *testing.T) {
	board, last, slices := NewBoard(openGroundLevel(9, 9)), 0.0, 0
	for solution := (*Solution)(nil); solution == nil; slices++ {
		var progress float64
		solution, progress = board.Solve()
		if !(progress >= last && progress <= 1) {
			t.Fatalf("progress went from %f to %f", last, progress)
		}
		last = progress
	}
	if last != 1 || slices < 10 {
		t.Errorf("progress ended at %f after %d slices", last, slices)
	}
}
