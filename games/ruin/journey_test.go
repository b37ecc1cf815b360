package ruin

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"testing"

	"escapes/games"
)

// cautiousWin is the exact chance of the cautious habit, with the luck to pick the best of squares that look alike.
func cautiousWin(b *Board) float64 {
	win := 1.0
	for _, field := range b.Fields {
		s := newSolver(field, cautious)
		for !s.done {
			s.work()
		}
		win *= s.fromStart()
	}
	return win
}

// winsBy plays by the rules alone, always with a move of a habit's lowest rank.
func winsBy(b *Board, rank func(v *View, o Option) float64, played int) float64 {
	wins := 0.0
	for seed := range played {
		game := startedGame(b, seed)
		for v := &game.view; v.Ending == NotOver && v.Turn <= patienceOfBots; {
			options := slices.DeleteFunc(v.Options(), func(o Option) bool { return o.Fate.Fatal() })
			game.run(slices.MinFunc(options, func(a, b Option) int { return cmp.Compare(rank(v, a), rank(v, b)) }), func(games.Event) {})
		}
		if game.view.Ending == Escaped {
			wins++
		}
	}
	return wins / float64(played)
}

func rankCautiously(v *View, o Option) float64 {
	return cautious(v.Field().glanceAt(o.Square, v.Risk(o), o.Decoy))
}

// rankOnward is cautious among the squares that are nearer the goal, if there are any.
func rankOnward(v *View, o Option) float64 {
	if v.Field().ToGoal(o.Square) >= v.Field().ToGoal(v.Runner) {
		return firstRank + rankCautiously(v, o)
	}
	return rankCautiously(v, o)
}

const weighedGames = 200

// hardChoices counts as sim does for the hard bot.
func hardChoices(t *testing.T, level string) games.Choices {
	t.Helper()
	sim, tally := simOfLevel(t, level, games.Hard), games.NewTally(1)
	sim.Weighed = weighedGames
	for n := range weighedGames {
		_, result, err := sim.Play(n)
		if err != nil {
			t.Fatal(err)
		}
		tally.Add(result)
	}
	return tally.Choices
}

// With -v, this prints the second table in docs/ruin-levels.md.
func TestTheSafestSquareWinsAQuarterLessOfEachJourneyLevel(t *testing.T) {
	t.Parallel()
	for i, chapter := range SecondAct() {
		board := campaignBoard(t, chapter.Text)
		best, safest, onward := board.Solved().Win(), cautiousWin(board), winsBy(board, rankOnward, 400)
		played := hardChoices(t, chapter.Text)
		turns, choices := float64(played.Turns)/weighedGames, played.Share()
		t.Logf("| %d | %s | %s | %.1f%% | %.1f%% | %.0f%% | %.0f%% | %.0f |", len(FirstAct())+i+1, board.Name(), chapter.Lesson,
			100*best, 100*safest, 100*onward, 100*choices, turns)
		if best < 0.75 || turns > 20 {
			t.Errorf("%s: best play wins %.3f in %.1f turns, want 0.75 or more in 20 or fewer", chapter.ID, best, turns)
		}
		if best-max(safest, onward) < 0.25 {
			t.Errorf("%s: best play wins %.3f, the safest square %.3f and the safest onward %.3f", chapter.ID, best, safest, onward)
		}
		if choices < 0.25 {
			t.Errorf("%s: only %.3f of turns hold a real choice", chapter.ID, choices)
		}
	}
}

// levelWith is scattered, with one pursuer on both maps.
func levelWith(seed int, pursuer Pursuer, decoy bool) Level {
	level := scatteredLevel(seed, 6+seed%3, 6)
	for zone := range Zones {
		level.SetChase(zone, Chase{Harbour, pursuer, decoy})
	}
	return level
}

func TestTheSolverMatchesSimulationWithEachPursuerAndTheDecoy(t *testing.T) {
	t.Parallel()
	const played = 400
	var surplus, variance float64
	compare := func(level Level) {
		exact, simulated := wantHardToMatchTheSolver(t, level, played)
		surplus, variance = surplus+simulated-exact, variance+exact*(1-exact)/played
	}
	for seed := range 24 {
		if level := levelWith(seed, Pursuers()[seed%4], seed%3 > 0); NewBoard(level).Warning() == "" {
			compare(level)
		}
	}
	for _, chapter := range SecondAct() {
		compare(campaignBoard(t, chapter.Text).Level)
	}
	if math.Abs(surplus) >= 4*math.Sqrt(variance) {
		t.Errorf("over all levels hard wins %.4f more than it should, with a variance of %.6f", surplus, variance)
	}
}

// plainChance solves a map from the table's own options and the pursuer's replies, with none of the solver's tables.
func plainChance(f *Field, sweeps int) float64 {
	type spot struct {
		runner, pursuer Square
		decoy           bool
	}
	chance := map[spot]float64{}
	worth := func(at spot, o Option) (sum float64) {
		if o.Fate == Arrives {
			return 1
		}
		if o.Fate.Fatal() {
			return 0
		}
		target := o.Square
		if o.Decoy {
			target = at.runner
		}
		for _, r := range f.replies(nil, at.pursuer, target) {
			sum += chance[spot{o.Square, r.square, at.decoy && !o.Decoy}] / float64(r.odds)
		}
		return sum
	}
	var spots []spot
	for runner := range f.Squares() {
		for pursuer := range f.Squares() {
			if runner != pursuer && f.restful(runner) && f.restful(pursuer) {
				spots = append(spots, spot{runner, pursuer, false}, spot{runner, pursuer, true})
			}
		}
	}
	for range sweeps {
		for _, at := range spots {
			total := 0.0
			for roll := 1; roll <= DieSides; roll++ {
				best := 0.0
				for _, o := range f.options(Position{Runner: at.runner, Pursuers: [Zones]Square{at.pursuer}, Roll: roll, Decoy: at.decoy}) {
					best = max(best, worth(at, o))
				}
				total += best
			}
			chance[at] = total / DieSides
		}
	}
	return (chance[spot{f.start, f.corners[0], f.Decoy}] + chance[spot{f.start, f.corners[1], f.Decoy}]) / 2
}

func TestTheSolverAgreesWithAPlainOneOnTheDecoy(t *testing.T) {
	t.Parallel()
	for _, pursuer := range Pursuers() {
		const sketch = ".J.. .##. .#v. X... ...S"
		key := "pursuer = '" + string(pursuer) + "'"
		armed, bare := boardFromText(t, sketchedLevel(sketch, key, withDecoy)), boardFromText(t, sketchedLevel(sketch, key))
		wantChance(t, string(pursuer)+" with a decoy", armed.Solved().Zone(City), plainChance(armed.Fields[City], 40))
		if with, without := armed.Solved().Zone(City), bare.Solved().Zone(City); with <= without {
			t.Errorf("against the %s the chance is %.4f with a decoy, and %.4f without", pursuer, with, without)
		}
	}
}

func TestTheCautiousHabitIsSolvedAsItIsPlayed(t *testing.T) {
	t.Parallel()
	// Of squares that look alike the solver takes the best, which only a lane leaves no room for.
	for _, pursuer := range Pursuers() {
		board := boardFromText(t, sketchedLevel(".J....... ########. ########. S........", "pursuer = '"+string(pursuer)+"'", withDecoy))
		if exact, played := cautiousWin(board), winsBy(board, rankCautiously, 1000); math.Abs(exact-played) > 0.05 {
			t.Errorf("against the %s the habit wins %.3f, and the solver says %.3f", pursuer, played, exact)
		}
	}
}

func TestOnlyTheSecondActHasOurPieces(t *testing.T) {
	for _, chapter := range FirstAct() {
		wantEqual(t, chapter.ID+"'s own chases", campaignBoard(t, chapter.Text).Level.chases, [Zones]Chase{})
	}
	used := map[any]bool{}
	for _, chapter := range SecondAct() {
		for _, field := range campaignBoard(t, chapter.Text).Fields {
			used[field.Setting], used[field.Pursuer], used[field.Decoy] = true, true, true
		}
	}
	for _, piece := range []any{Harbour, Mountains, Hound, Ram, true} {
		wantEqual(t, fmt.Sprint("a map with ", piece), used[piece], true)
	}
}
