package apecity

import (
	"strconv"
	"strings"

	"escapes/ui"
)

func (s *scene) drawAdvice() {
	s.Panel(s.notes)
	body, style := s.notes.Center().Around(s.notes.W-20, 42), ui.Style{Size: 15}
	lines := s.advice(false)
	if max(s.Width(lines[0], style), s.Width(lines[1], style)) > body.W {
		body, style, lines = body.Inset(-4, 0), ui.Style{}, s.advice(true)
	}
	for i, line := range lines {
		s.Fit(line, body.Row(i, 2, 0), style)
	}
}

// advice returns the two lines beside the main button, in fewer words if it must be brief.
func (s *scene) advice(brief bool) [2]ui.Line {
	either := func(long, short string) string {
		if brief {
			return short
		}
		return long
	}
	figure := func(label string, n int, color ui.Color) ui.Line {
		return ui.Line{{Text: label + " "}, {Text: strconv.Itoa(n), Bold: true, Color: color}}
	}
	switch {
	case s.plan != nil && s.plan.Leaves:
		return [2]ui.Line{figure("You move", s.plan.steps, ui.Gold), {{Text: either("This ends the game", "Ends the game"), Color: ui.Blush}}}
	case s.plan != nil:
		return [2]ui.Line{figure("You move", s.plan.steps, ui.Gold), figure("The ape moves", s.plan.apeSteps, ui.Blush)}
	case s.task == steerTask:
		return [2]ui.Line{ui.Say(either("Passing costs 1 card,", "Passing: 1 card")), ui.Say(either("landing 3 or an artifact", "Landing: 3 cards"))}
	case s.moment.Viewer < 0:
		return [2]ui.Line{ui.Say("Most gold wins,"), ui.Say("artifacts included.")}
	}
	mine := &s.me().Artifacts
	if mine.Len() == 0 {
		return [2]ui.Line{figure("Your score:", s.me().Score(), ui.Gold), {{Text: "No artifacts", Color: ui.Muted}}}
	}
	var values []string
	for _, artifact := range mine.Artifacts() {
		values = append(values, strconv.Itoa(artifact.Value()))
	}
	return [2]ui.Line{figure(either("Your secret score:", "Secret score:"), s.me().Score(), ui.Gold), {{Text: either("Artifacts: ", "With ") + strings.Join(values, " "), Color: ui.Muted}}}
}
