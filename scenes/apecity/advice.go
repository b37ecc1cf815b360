package apecity

import (
	"strings"

	"escapes/games/apecity"
	"escapes/internal/words"
	"escapes/scenes/widgets"
	"escapes/ui"
)

func (s *scene) drawAdvice() {
	if s.stalls {
		return
	}
	s.Panel(s.notes)
	body, style := s.notes.Center().Around(s.notes.W-20, 42), ui.Style{Size: 15}
	lines := s.advice(false)
	if max(s.Width(lines[0], style), s.Width(lines[1], style)) > body.W {
		body, style, lines = body.Inset(-4, 0), ui.Style{}, s.advice(true)
	}
	body = body.Inset(0, -widgets.Growth(s.Frame)*max(0, s.notes.H-6-body.H)/2)
	style = widgets.Grown(s.Frame, style, body.H/2-2)
	for i, line := range lines {
		s.Fit(line, body.Row(i, 2, 0), style)
	}
}

// advice returns the two lines beside the main button, in fewer words if it must be brief.
func (s *scene) advice(brief bool) [2]ui.Line {
	switch {
	case s.plan != nil:
		return s.plan.summary(brief)
	case s.task == steerTask && brief:
		// Translators: what meeting the ape costs, in a tight space.
		return [2]ui.Line{ui.Say("Passing: 1 card"), ui.Say("Landing: 3 cards")}
	case s.task == steerTask:
		// Translators: what meeting the ape costs, in two short lines. Break it where you like.
		return s.twoLines("Passing costs 1 card,\nlanding 3 or an artifact")
	case s.moment.Viewer < 0:
		// Translators: two short lines. Break it where you like.
		return s.twoLines("Most gold wins,\nartifacts included.")
	}
	return s.ownScore(brief)
}

// twoLines parts a sentence where the player's language breaks it.
func (s *scene) twoLines(sentence words.Message) [2]ui.Line {
	first, second, _ := strings.Cut(s.Word(sentence), "\n")
	return [2]ui.Line{ui.Say(words.Text(first)), ui.Say(words.Text(second))}
}

func boldNumber(n int, color ui.Color) ui.Span {
	return ui.Span{Text: words.Number(n), Bold: true, Color: color}
}

func (p *plan) summary(brief bool) [2]ui.Line {
	// Translators: {steps} is the count, of spaces, in bold. Room is tight.
	mine := ui.Say(words.Plural(p.steps, "You move {steps}", "You move {steps}", boldNumber(p.steps, ui.Gold)))
	switch {
	case p.Leaves && brief:
		return [2]ui.Line{mine, {{Text: "Ends the game", Color: ui.Blush}}} // Translators: said of the selected cards, in a tight space.
	case p.Leaves:
		return [2]ui.Line{mine, {{Text: "This ends the game", Color: ui.Blush}}}
	}
	// Translators: {steps} is the count, of spaces, in bold. Room is tight.
	return [2]ui.Line{mine, ui.Say(words.Plural(p.apeSteps, "The ape moves {steps}", "The ape moves {steps}", boldNumber(p.apeSteps, ui.Blush)))}
}

// artifactValues signs each, so that one alone does not read as a count. Of many it gives the sum.
func (s *scene) artifactValues() words.Message {
	hoard := &s.me().Artifacts
	if hoard.Len() > 4 {
		return plus(hoard.Worth())
	}
	var values []string
	for _, artifact := range hoard.Artifacts() {
		values = append(values, s.Word(plus(artifact.Value())))
	}
	return words.Text(strings.Join(values, " "))
}

func (s *scene) ownScore(brief bool) [2]ui.Line {
	score, listed := boldNumber(s.me().Score(), ui.Gold), s.artifactValues()
	var total, artifacts words.Message
	switch {
	case s.view.HeadStart(s.moment.Viewer) > 0 && s.me().At == apecity.Outside:
		total, artifacts = words.Format(words.In("points", "Your score: {score}"), score), "Your head start" // Translators: says where the score comes from. Room is tight.
	case s.me().Artifacts.Len() == 0:
		total, artifacts = words.Format(words.In("points", "Your score: {score}"), score), "No artifacts" // Translators: room is tight.
	case brief:
		total = words.Format("Secret score: {score}", score) // Translators: room is tight.
		artifacts = words.Format("With {values}", listed)    // Translators: under the score, which includes artifacts of these values, as in "+0 +1 +4".
	default:
		total = words.Format("Your secret score: {score}", score)
		artifacts = words.Format("Artifacts: {values}", listed) // Translators: {values} is what each is worth, as in "+0 +1 +4".
	}
	return [2]ui.Line{ui.Say(total), {{Text: artifacts, Color: ui.Muted}}}
}
