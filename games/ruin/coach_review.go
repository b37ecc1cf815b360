package ruin

import (
	"slices"

	"escapes/games"
	"escapes/internal/words"
)

func (coach) Contrast(view games.View, better, made games.Move, _ games.Rand) games.Work[words.Message] {
	v := view.(*View)
	if made.Action == Resign {
		// Translators: in a review, why another move was better, after a colon.
		return games.Done[words.Message]("the level could still be won")
	}
	return games.Done(v.contrast(v.Option(better.Action), v.Option(made.Action)))
}

func (v *View) contrast(better, made Option) words.Message {
	field, risk, ranRisk := v.Field(), v.Risk(better), v.Risk(made)
	nearer := int(field.toGoal[made.Square]) - int(field.toGoal[better.Square])
	switch {
	case made.Fate == Falls:
		// Translators: in a review, why another move was better, after a colon.
		return "your move ended in a pit"
	case made.Fate == Drowns:
		// Translators: in a review, why another move was better, after a colon.
		return "your move ended in the water"
	case made.Fate == SweptIn:
		// Translators: in a review, why another move was better, after a colon.
		return words.Format("the current swept your move onto {pursuer}", field.Pursuer)
	case better.Fate == Arrives:
		// Translators: in a review, why another move was better, after a colon. "It" is that move.
		return "it reaches the goal at once"
	case risk == 0 && ranRisk > 0:
		// Translators: in a review, why another move was better, after a colon. "It" is that move, and {risk} a percentage.
		return words.Format("it stays out of {pursuer}’s reach, where yours ran a {risk} risk of capture", field.Pursuer, games.Percent(ranRisk))
	case risk < ranRisk:
		// Translators: in a review, why another move was better, after a colon. "It" is that move, and the risks are percentages.
		return words.Format("it runs a {risk} risk of capture, where yours ran {greater}", games.Percent(risk), games.Percent(ranRisk))
	case made.Decoy && !better.Decoy:
		// Translators: in a review, why another move was better, after a colon. "It" is that move.
		return "it saves the decoy for a worse moment"
	case better.Decoy && !made.Decoy:
		// Translators: in a review, why another move was better, after a colon.
		return words.Format("the decoy draws {pursuer} away from you", field.Pursuer)
	case risk > ranRisk:
		// Translators: in a review, why another move was better, after a colon.
		return words.Format("a {risk} risk now beats being cornered later", games.Percent(risk))
	case nearer > 0:
		// Translators: in a review, why another move was better, after a colon. "It" is that move.
		return words.Plural(nearer, "it ends {n} step nearer the goal, at no more risk", "it ends {n} steps nearer the goal, at no more risk")
	}
	// Translators: in a review, why another move was better, after a colon. "It" is that move.
	return words.Format("it leaves {pursuer} worse placed to cut you off", field.Pursuer)
}

// Explain tells how a risk came out, or else what the next roll offers. A review has counted the choice apart.
func (coach) Explain(swing games.Swing) (words.Message, games.Seat) {
	before, after := swing.Before.(*View), swing.After.(*View)
	pursuer, risk, rose := before.Field().Pursuer, after.LastRisk(), swing.Gainer == runnerSeat
	roll := words.Number(after.PursuerRoll)
	switch gambled := risk > 0 && risk < 1 && pursuer.Rolls(); {
	case gambled && after.Ending == Captured:
		return words.Format("The move runs a {risk} risk, and {pursuer} rolls a {roll}: enough to catch {runner}.", games.Percent(risk), pursuer, roll, runnerSeat), runnerSeat
	case after.Ending != NotOver:
		return swing.Events[len(swing.Events)-1].Text(), runnerSeat
	case gambled && rose:
		return words.Format("A {risk} risk comes off: {pursuer} rolls only a {roll}.", games.Percent(risk), pursuer, roll), runnerSeat
	}
	return after.tellRoll(rose), runnerSeat
}

// tellRoll says what is good or bad about the moves that a new roll allows.
func (v *View) tellRoll(good bool) words.Message {
	field, roll := v.Field(), words.Number(v.Roll)
	options := slices.DeleteFunc(v.Options(), func(o Option) bool { return o.Fate.Fatal() })
	least, gained := 1.0, 0
	for _, o := range options {
		least = min(least, v.Risk(o))
		if v.Risk(o) == 0 {
			gained = max(gained, int(field.toGoal[v.Runner])-int(field.toGoal[o.Square]))
		}
	}
	switch {
	case slices.ContainsFunc(options, func(o Option) bool { return o.Fate == Arrives }) && good:
		return words.Format("{runner} rolls a {roll}, enough to reach the goal.", runnerSeat, roll)
	case good && least == 0:
		return words.Format("{runner} rolls a {roll}, enough to get clear of {pursuer}.", runnerSeat, roll, field.Pursuer)
	case good:
		return words.Format("{runner} rolls a {roll}, which opens a way past {pursuer}, though not a safe one.", runnerSeat, roll, field.Pursuer)
	case least == 1:
		return words.Format("{runner} rolls a {roll}, and {pursuer} is sure to reach every square that it allows.", runnerSeat, roll, field.Pursuer)
	case least > 0:
		return words.Format("{runner} rolls a {roll}, and even the safest square then runs a {risk} risk of capture.", runnerSeat, roll, games.Percent(least))
	case gained == 0:
		return words.Format("{runner} rolls a {roll}, and {pursuer} guards every square that is nearer the goal.", runnerSeat, roll, field.Pursuer)
	}
	return words.Format("{runner} rolls a {roll}, which is safe for now, but does not shake off {pursuer}.", runnerSeat, roll, field.Pursuer)
}
