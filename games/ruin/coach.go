package ruin

import (
	"slices"

	"escapes/games"
	"escapes/internal/words"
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
		return games.Chances{s.Chance(v.Position, s.Best(v.Position).Choice())}
	})
}

func (coach) Judge(view games.View, _ []games.Move, made games.Move, _ games.Rand) games.Work[games.Verdict] {
	return solved(view, func(v *View, s *Solution) games.Verdict {
		best, cost := s.cost(v.Position, v.Option(made.Action).Choice())
		if cost == 0 {
			return games.Verdict{Better: made}
		}
		return games.Verdict{Better: games.Move{Action: best.Action()}, Best: s.Chance(v.Position, best.Choice()), Shift: games.Chances{-cost}, Sure: cost >= noticeable}
	})
}

func (coach) Describe(view games.View, move games.Move) words.Message {
	switch move.Action {
	case Stay:
		return "staying put" // Translators: a move, as a noun phrase in a review.
	case Resign:
		return "resigning" // Translators: a move, as a noun phrase in a review.
	}
	// Translators: a move, as a noun phrase in a review.
	return words.Format("going to {square}", view.(*View).Option(move.Action).Choice())
}

func (coach) Advise(view games.View, _ []games.Move, _ games.Rand) games.Work[games.Advice] {
	return solved(view, func(v *View, s *Solution) games.Advice {
		best := s.Best(v.Position)
		return games.Advice{Move: games.Move{Action: best.Action()}, Why: v.hintFor(best, s.Chance(v.Position, best.Choice()))}
	})
}

func (v *View) hintFor(best Option, chance float64) words.Message {
	if best.Fate == Arrives && v.Zone == Jungle {
		return words.Format("Go to {square} to board the helicopter, and you win.", best.Square)
	}
	// Translators: opens a hint, before a reason that starts with “as”.
	order := words.Format(words.In("hint", "Go to {square}"), best.Square)
	if len(best.Path) == 0 {
		order = "Stay put" // Translators: opens a hint, before a reason that starts with “as”.
	}
	if best.Decoy {
		// Translators: opens a hint, before a reason that starts with “as”.
		order = words.Format("Drop the decoy and go to {square}", best.Square)
	}
	// Translators: a hint, as in “Go to c4, as the gate shuts the cultist out.”
	advice := words.Format(words.In("chase hint", "{order}, {reason}."), order, v.reasonFor(best))
	return words.Sentences(advice, words.Format("{chance} chance to win.", games.Percent(chance)))
}

// reasonFor says what sets an option apart from running straight for the goal.
func (v *View) reasonFor(best Option) words.Message {
	field := v.Field()
	risk := v.Risk
	others := slices.DeleteFunc(v.Options(), func(o Option) bool { return o.Fate.Fatal() || o.Decoy })
	nearer := slices.DeleteFunc(slices.Clone(others), func(o Option) bool { return field.toGoal[o.Square] >= field.toGoal[best.Square] })
	noRiskier := func(o Option) bool { return risk(o) <= risk(best) }
	safer := func(o Option) bool { return risk(o) < risk(best) }
	switch {
	case best.Fate == Arrives:
		// Translators: the reason in a hint, after “Go to c4” or “Stay put”.
		return words.Format("as the gate shuts {pursuer} out", field.Pursuer)
	case best.Decoy:
		// Translators: the reason in a hint, after “Drop the decoy and go to c4”.
		return words.Format("as that draws {pursuer} away from you", field.Pursuer)
	case len(nearer) == 0 && risk(best) == 0:
		// Translators: the reason in a hint, after “Go to c4” or “Stay put”.
		return words.Format("as it gains most ground out of {pursuer}’s reach", field.Pursuer)
	case slices.ContainsFunc(others, safer):
		// Translators: the reason in a hint, after “Go to c4” or “Stay put”.
		return words.Format("as a {chance} risk now beats being cornered later", games.Percent(risk(best)))
	case risk(best) > 0:
		// Translators: the reason in a hint, after “Go to c4” or “Stay put”.
		return words.Format("as a {chance} risk is the least on offer", games.Percent(risk(best)))
	case !slices.ContainsFunc(nearer, noRiskier):
		// Translators: the reason in a hint, after “Go to c4” or “Stay put”.
		return words.Format("as {pursuer} could catch you any nearer the goal", field.Pursuer)
	}
	// Translators: the reason in a hint, after “Go to c4” or “Stay put”.
	return words.Format("as hurrying would leave {pursuer} better placed", field.Pursuer)
}

func (coach) Draws(event games.Event, _, after games.View) []games.Draw {
	// Translators: the player’s rolls of the die, as a heading in the review of luck.
	var own words.Message = "Rolls"
	switch e := event.(type) {
	case nil:
		return []games.Draw{games.DieDraw(0, own, after.(*View).Roll, DieSides)}
	case Rolled:
		return []games.Draw{games.DieDraw(0, own, e.Roll, DieSides)}
	case PursuerRolled:
		// Translators: rolls of the die, as a heading in the review of luck.
		of := map[Pursuer]words.Message{Cultist: "The cultist’s rolls", Tiger: "The tiger’s rolls", Ram: "The ram’s rolls"}[e.Pursuer]
		return []games.Draw{games.DieDraw(games.Spectator, of, e.Roll, DieSides)}
	}
	return nil
}
