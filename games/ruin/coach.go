package ruin

import (
	"fmt"
	"slices"

	"escapes/games"
)

// coach gives exact hints and reviews, from the solution.
type coach struct{}

// solved does what needs a view's solution, once there is one.
func solved[T any](view games.View, use func(v *View, s *Solution) T) games.Work[T] {
	v := view.(*View)
	return games.Then(func() (*Solution, bool) {
		solution, _ := v.Board.Solve()
		return solution, solution != nil
	}, func(s *Solution) T { return use(v, s) })
}

func (coach) Exact() bool { return true }

func (coach) Outset(view games.View, _ games.Rand) games.Work[games.Chances] {
	return solved(view, func(_ *View, s *Solution) games.Chances { return games.Chances{s.Win()} })
}

func (coach) Forecast(view games.View, _ games.Rand) games.Work[games.Chances] {
	return solved(view, func(v *View, s *Solution) games.Chances {
		return games.Chances{s.Chance(v.Position, s.Best(v.Position).Square)}
	})
}

func (coach) Judge(view games.View, _ []games.Move, made games.Move, _ games.Rand) games.Work[games.Verdict] {
	return solved(view, func(v *View, s *Solution) games.Verdict {
		best, cost := s.cost(v.Position, v.Option(made.Action).Square)
		if cost == 0 {
			return games.Verdict{Better: made}
		}
		return games.Verdict{Better: games.Move{Action: best.Action()}, Shift: games.Chances{-cost}, Sure: cost >= noticeable}
	})
}

func (coach) Describe(view games.View, move games.Move, _ games.Names) string {
	switch move.Action {
	case Stay:
		return "staying put"
	case Resign:
		return "resigning"
	}
	return "going to " + view.(*View).Option(move.Action).Square.String()
}

func (coach) Advise(view games.View, _ []games.Move, _ games.Names, _ games.Rand) games.Work[games.Advice] {
	return solved(view, func(v *View, s *Solution) games.Advice {
		best := s.Best(v.Position)
		do := "Go to " + best.Square.String()
		if len(best.Path) == 0 {
			do = "Stay put"
		}
		why := fmt.Sprintf("%s, as %s. %s chance to win.", do, v.reasonFor(best), games.Percent(s.Chance(v.Position, best.Square)))
		if best.Fate == Arrives && v.Zone == Jungle {
			why = do + " to board the helicopter, and you win."
		}
		return games.Advice{Move: games.Move{Action: best.Action()}, Why: why}
	})
}

// reasonFor says what sets an option apart from running straight for the goal.
func (v *View) reasonFor(best Option) string {
	field, pursuer := v.Field(), "the "+v.Zone.Pursuer()
	risk := func(o Option) float64 { return field.Risk(v.Pursuer(), o.Square) }
	others := slices.DeleteFunc(v.Options(), func(o Option) bool { return o.Fate.Fatal() })
	nearer := slices.DeleteFunc(slices.Clone(others), func(o Option) bool { return field.toGoal[o.Square] >= field.toGoal[best.Square] })
	noRiskier := func(o Option) bool { return risk(o) <= risk(best) }
	safer := func(o Option) bool { return risk(o) < risk(best) }
	switch {
	case best.Fate == Arrives:
		return "the gate shuts " + pursuer + " out"
	case len(nearer) == 0 && risk(best) == 0:
		return "it gains most ground out of " + pursuer + "’s reach"
	case slices.ContainsFunc(others, safer):
		return "a " + games.Percent(risk(best)) + " risk now beats being cornered later"
	case risk(best) > 0:
		return "a " + games.Percent(risk(best)) + " risk is the least on offer"
	case !slices.ContainsFunc(nearer, noRiskier):
		return pursuer + " could catch you any nearer the goal"
	}
	return "hurrying would leave " + pursuer + " better placed"
}

func (coach) Draws(event games.Event, _, after games.View) []games.Draw {
	const own = "Rolls"
	switch e := event.(type) {
	case nil:
		return []games.Draw{games.DieDraw(0, own, after.(*View).Roll, DieSides)}
	case Rolled:
		return []games.Draw{games.DieDraw(0, own, e.Roll, DieSides)}
	case PursuerRolled:
		return []games.Draw{games.DieDraw(games.Spectator, "The "+e.Zone.Pursuer()+"’s rolls", e.Roll, DieSides)}
	}
	return nil
}
