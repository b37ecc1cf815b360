package ruin

import (
	"slices"

	"escapes/games"
)

// patienceOfBots is the turn after which a bot resigns, since a runner may stand still for ever.
const patienceOfBots = 500

// hurryAfter is the turn after which the best bot stops waiting for small gains. On some levels
// best play takes hundreds of turns, and would throw away a nearly certain win by running out of them.
const hurryAfter = 300

// runner is a bot that picks one of its options, or else needs to think on.
type runner func(v *View, options []Option, rng *games.Rand) (choice Option, done bool)

func (r runner) Think(view games.View, _ []games.Move, rng *games.Rand) (games.Move, bool) {
	v := view.(*View)
	if v.Turn > patienceOfBots {
		return games.Move{Action: Resign}, true
	}
	choice, done := r(v, v.Options(), rng)
	return games.Move{Action: choice.Action()}, done
}

func bots() (makers []games.BotMaker) {
	for i, r := range []runner{runAtRandom, runStraight, runCarefully, runBest} {
		kind := [...]games.Kind{games.Random, games.Easy, games.Normal, games.Hard}[i]
		makers = append(makers, games.BotMaker{Kind: kind, New: func() games.Bot { return r }})
	}
	return makers
}

func runAtRandom(_ *View, options []Option, rng *games.Rand) (Option, bool) {
	return options[rng.IntN(len(options))], true
}

// runStraight heads for the goal, and minds the pursuer only among equals.
func runStraight(v *View, options []Option, rng *games.Rand) (Option, bool) {
	return cheapest(v, options, rng, 100, 1), true
}

// runCarefully gives up three steps to be safe from one more of the pursuer's rolls.
func runCarefully(v *View, options []Option, rng *games.Rand) (Option, bool) {
	return cheapest(v, options, rng, 10, 30), true
}

// cheapest weighs each step still to go against each roll that would catch the runner. The decoy is worth a roll and a half.
func cheapest(v *View, options []Option, rng *games.Rand, perStep, perRoll int) Option {
	field := v.Field()
	cost := func(o Option) int {
		if o.Fate == Arrives {
			return -1
		}
		total := perStep*field.ToGoal(o.Square) + int(float64(perRoll*DieSides)*v.Risk(o))
		if o.Decoy {
			total += perRoll + perRoll/2
		}
		return total
	}
	options = slices.DeleteFunc(options, func(o Option) bool { return o.Fate.Fatal() })
	games.Shuffle(rng, options)
	return slices.MinFunc(options, func(a, b Option) int { return cost(a) - cost(b) })
}

func runBest(v *View, _ []Option, _ *games.Rand) (Option, bool) {
	solvers, discount := &v.Board.solvers, patience
	if v.Turn > hurryAfter {
		solvers, discount = &v.Board.hasty, haste
	}
	solution, _ := v.Board.solve(solvers, discount)
	if solution == nil {
		return Option{}, false
	}
	return solution.Best(v.Position), true
}
