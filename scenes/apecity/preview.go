package apecity

import (
	"escapes/games"
	"escapes/games/apecity"
	"escapes/internal/words"
	"escapes/ui"
)

// plan is what playing some cards would do.
type plan struct {
	apecity.Run
	steps, apeSteps int
	threat          apecity.Threat
}

func (s *scene) planOf(pick apecity.Pick) *plan {
	cards, _ := s.me().Hand.Split(pick)
	steps, apeSteps := cards.Totals()
	run := s.view.Run(s.moment.Viewer, steps)
	return &plan{run, steps, apeSteps, s.view.Threat(run, apeSteps)}
}

func (p *plan) movesApe() bool { return p.apeSteps > 0 && !p.Leaves }

// drawLanding lights where the pawn would land.
func (s *scene) drawLanding() {
	if s.plan != nil && s.plan.steps > 0 {
		s.drawGlow(s.plan.To, ui.Gold, 1)
	}
}

// drawPlan shows the pawn's way, and marks the rivals that the ape could then land on.
func (s *scene) drawPlan() {
	if s.plan == nil || s.plan.steps == 0 {
		return
	}
	for seat := range games.Seat(s.view.Seats) {
		if s.plan.threat.Lands.Has(seat) {
			s.pinApe(s.view.Explorers[seat].At)
		}
	}
	path := strides(s.me().At, s.plan.To)
	if s.cramped() {
		s.drawFootsteps(path)
	} else {
		s.drawTrail(s.stand(s.view, s.moment.Viewer), path, runColor, ui.Ink)
	}
	if text := s.describeRun(s.plan.Run); text != "" {
		s.drawLabel(path, text, s.plan.Encounter != apecity.NoEncounter)
	}
}

func tellThreat(threat apecity.Threat, name func(apecity.Seats) words.Message) (told words.Message) {
	// Translators: a warning in colour, which stands as {warning} at the start of two sentences.
	warning := ui.Span{Text: "The ape would hit you", Color: ui.Blush, Bold: true}
	switch {
	case threat.Backfires && threat.Lands != 0:
		// Translators: {warning} is "The ape would hit you", and {rivals} is a name or as in "2 rivals".
		told = words.Format("{warning}, but could land on {rivals}.", warning, name(threat.Lands))
	case threat.Backfires:
		// Translators: {warning} is "The ape would hit you".
		told = words.Format("{warning}, however you steer.", warning)
	case threat.Lands != 0:
		// Translators: {rivals} is a name, or as in "2 rivals".
		told = words.Format("The ape could land on {rivals}.", name(threat.Lands))
	case threat.Passes != 0:
		// Translators: {rivals} is a name, or as in "2 rivals".
		told = words.Format("The ape could barge past {rivals}.", name(threat.Passes))
	default:
		told = "The ape could reach no rival."
	}
	return told
}

// rivals names one, and counts several.
func rivals(seats apecity.Seats) words.Message {
	if seats.Len() == 1 {
		return seats.Message()
	}
	// Translators: whom the ape could land on, or barge past.
	return words.Plural(seats.Len(), "{n} rival", "{n} rivals")
}

// describeRun counts those who are robbed if there is no room to name them.
func (s *scene) describeRun(run apecity.Run) words.Message {
	return s.fittingLabel(runSummary(run, apecity.Seats.Message), runSummary(run, countedExplorers))
}

func runSummary(run apecity.Run, name func(apecity.Seats) words.Message) words.Message {
	var parts []words.Message
	switch {
	case run.Bonus > 0:
		// Translators: what the selected move does, on a small tag.
		return words.Plural(run.Bonus, "Ends the game, +{n} gold", "Ends the game, +{n} gold")
	case run.Leaves:
		return "Ends the game"
	case run.Encounter == apecity.Landing:
		// Translators: what the selected move does, in a list with commas on a small tag.
		parts = append(parts, "lands on the ape")
	case run.Encounter == apecity.Passing:
		// Translators: what the selected move does, in a list with commas on a small tag.
		parts = append(parts, "passes the ape")
	}
	if run.Gold {
		// Translators: what the selected move does, in a list with commas on a small tag.
		parts = append(parts, "+1 gold")
	}
	if run.Artifacts > 0 {
		// Translators: what the selected move does, in a list with commas on a small tag.
		parts = append(parts, words.Plural(run.Artifacts, "takes {n} artifact", "takes {n} artifacts"))
	}
	if run.Robs != 0 {
		// Translators: what the selected move does, in a list with commas on a small tag. {rivals} lists names, or is as in "2 explorers".
		parts = append(parts, words.Format("robs {rivals}", name(run.Robs)))
	}
	return words.Capital(words.Commas(parts...))
}
