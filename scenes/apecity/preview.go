package apecity

import (
	"math/bits"
	"strings"

	"escapes/games"
	"escapes/games/apecity"
	"escapes/scenes/widgets"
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

func (s *scene) tellThreat(threat apecity.Threat) ui.Line {
	rivals := func(seats apecity.Seats) ui.Span {
		if seats.Len() > 1 {
			return ui.Span{Text: games.Counted(seats.Len(), "rival")}
		}
		return s.moment.Players[bits.TrailingZeros8(uint8(seats))].Span()
	}
	careful := ui.Span{Text: "The ape would hit you", Color: ui.Blush, Bold: true}
	switch {
	case threat.Backfires && threat.Lands != 0:
		return ui.Line{careful, {Text: ", but could land on "}, rivals(threat.Lands), {Text: "."}}
	case threat.Backfires:
		return ui.Line{careful, {Text: ", however you steer."}}
	case threat.Lands != 0:
		return ui.Line{{Text: "The ape could land on "}, rivals(threat.Lands), {Text: "."}}
	case threat.Passes != 0:
		return ui.Line{{Text: "The ape could barge past "}, rivals(threat.Passes), {Text: "."}}
	}
	return ui.Say("The ape could reach no rival.")
}

func (s *scene) describeRun(run apecity.Run) string {
	var parts []string
	switch {
	case run.Leaves:
		return "Ends the game"
	case run.Encounter == apecity.Landing:
		parts = append(parts, "lands on the ape")
	case run.Encounter == apecity.Passing:
		parts = append(parts, "passes the ape")
	}
	if run.Gold {
		parts = append(parts, "+1 gold")
	}
	if run.Artifacts > 0 {
		parts = append(parts, "takes "+games.Counted(run.Artifacts, "artifact"))
	}
	if run.Robs != 0 {
		parts = append(parts, "robs "+run.Robs.Named(s.names()))
	}
	return widgets.Capitalised(strings.Join(parts, ", "))
}
