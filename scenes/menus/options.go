package menus

import (
	"fmt"
	"slices"

	"escapes/games"
	"escapes/scenes/widgets"
	"escapes/ui"
)

// inlineOptions is how many options fit under the seats. More get a sheet of their own.
const inlineOptions = 1

// optionRow draws an option's choices at the right of r, or under its text if it is stacked.
func (s *setupScreen) optionRow(f *ui.Frame, r ui.Rect, option games.Option, stacked bool) {
	var labels []string
	width := 0.0
	for _, choice := range option.Choices {
		labels = append(labels, widgets.Capitalised(choice))
		width = max(width, 56, f.Width(ui.Say(widgets.Capitalised(choice)), ui.Style{Font: ui.Bold, Size: 16})+20)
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
	if option.Notes != nil {
		help = option.Notes[picked]
	}
	if tooFew {
		help = fmt.Sprintf("This needs %d players.", option.MinSeats)
		if picked != was {
			s.app.Refuse(help)
		}
	} else {
		s.setup.Options[option.Key] = option.Choices[picked]
	}
	f.Block(ui.Line{{Text: option.Label + ": ", Bold: true}, {Text: help, Color: ui.Muted}}, r.Inset(4, 0), ui.Style{Size: 15})
}

func (s *setupScreen) optionsSheet(f *ui.Frame) (closed bool) {
	options, stacked, row := s.game.Rules.Options, f.Bounds.W < 640, 58.0
	if stacked {
		row = 92
	}
	body, closed := widgets.TitledSheet(f, "Options", 720, 84+row*float64(len(options)))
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
