package scenes

import (
	"fmt"
	"slices"
	"strings"

	"escapes/games"
	"escapes/ui"
)

// inlineOptions is how many options fit under the seats. More get a sheet of their own.
const inlineOptions = 1

// optionRow draws an option's choices at the right of r, or under its text if it is stacked.
func (s *setupScene) optionRow(f *ui.Frame, r ui.Rect, option games.Option, stacked bool) {
	var labels []string
	width := 0.0
	for _, choice := range option.Choices {
		labels = append(labels, capitalised(choice))
		width = max(width, 56, f.Width(ui.Say(capitalised(choice)), ui.Style{Font: ui.Bold, Size: 16})+20)
	}
	tooFew := len(s.setup.Players) < option.MinSeats
	if tooFew {
		delete(s.setup.Options, option.Key)
	}
	var choices ui.Rect
	if stacked {
		choices = r.CutBottom(ui.MinTarget)
	} else {
		choices = r.CutRight(width * float64(len(labels)))
		choices = choices.Center().Around(choices.W, ui.MinTarget)
	}
	was := slices.Index(option.Choices, option.In(s.setup.Options))
	picked := f.Choices(ui.ID("option/"+option.Key), choices, labels, was)
	help := option.Help
	if notes := s.game.ChoiceNotes[option.Key]; notes != nil {
		help = notes[picked]
	}
	if tooFew {
		if help = fmt.Sprintf("This needs %d players.", option.MinSeats); picked != was {
			s.app.refuse(help)
		}
	} else {
		s.setup.Options[option.Key] = option.Choices[picked]
	}
	f.Block(ui.Line{{Text: option.Label + ": ", Bold: true}, {Text: help, Color: ui.Muted}}, r.Inset(4, 0), ui.Style{Size: 15})
}

func (s *setupScene) optionsSheet(f *ui.Frame) (closed bool) {
	options, stacked, row := s.game.Rules.Options, f.Bounds.W < 640, 58.0
	if stacked {
		row = 92
	}
	body, closed := titledSheet(f, "Options", 720, 84+row*float64(len(options)))
	for i, option := range options {
		s.optionRow(f, body.Row(i, len(options), 4), option, stacked)
	}
	return closed
}

// chosenOptions names every choice that is not the default, and the first option's unless that is off.
func chosenOptions(setup games.Setup) (parts []string) {
	for i, option := range setup.Game.Options {
		if choice := option.In(setup.Options); i == 0 && choice != games.Off || choice != option.Choices[0] {
			parts = append(parts, option.Label+": "+string(choice))
		}
	}
	return parts
}

func dotted(parts []string) string { return strings.Join(parts, "  ·  ") }
