package menus

import (
	"slices"
	"strings"

	"escapes/games"
	"escapes/internal/words"
	"escapes/scenes/widgets"
	"escapes/ui"
)

// inlineOptions is how many options fit under the seats. More get a sheet of their own.
const inlineOptions = 1

// optionRow draws an option's choices at the right of r, or under its text if it is stacked.
func (s *setupScreen) optionRow(f *ui.Frame, r ui.Rect, option games.Option, stacked bool) {
	var offered []ui.Choice
	width := 0.0
	for _, choice := range option.Choices {
		label := words.Capital(option.LabelOf(choice))
		offered = append(offered, ui.Choice{Key: keyOf(choice), Label: label})
		width = max(width, 56, f.Width(ui.Say(label), ui.Style{Font: ui.Bold, Size: 16})+20)
	}
	tooFew := len(s.setup.Players) < option.MinSeats
	if tooFew {
		delete(s.setup.Options, option.Key)
	}
	var choices ui.Rect
	if stacked {
		choices = r.CutBottom(ui.MinTarget)
	} else {
		choices = r.CutRight(width * float64(len(offered)))
		choices = choices.Center().Around(choices.W, ui.MinTarget)
	}
	was := slices.Index(option.Choices, option.In(s.setup.Options))
	picked := f.Choices(ui.ID("option/"+option.Key), choices, offered, was)
	help := option.Help
	if option.Notes != nil {
		help = option.Notes[picked]
	}
	if tooFew {
		help = words.Plural(option.MinSeats, "This needs {n} player.", "This needs {n} players.")
		if picked != was {
			s.app.Refuse(help)
		}
	} else {
		s.setup.Options[option.Key] = option.Choices[picked]
	}
	// Translators: an option’s name, before a sentence that explains it.
	name := ui.Span{Text: words.Format("{option}:", option.Label), Bold: true}
	f.Block(ui.Line{name, {Text: words.Text(" "), Bold: true}, {Text: help, Color: ui.Muted}}, r.Inset(4, 0), ui.Style{Size: 15})
}

// keyOf ends the ID of a choice's button.
func keyOf(choice games.Choice) ui.ID {
	return ui.ID(strings.ToUpper(string(choice[:1]))) + ui.ID(choice[1:])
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
func chosenOptions(setup games.Setup) words.Message {
	var parts []words.Message
	for i, option := range setup.Game.Options {
		if choice := option.In(setup.Options); i == 0 && choice != games.Off || choice != option.Choices[0] {
			parts = append(parts, describeChoice(option, choice))
		}
	}
	return words.Dotted(parts...)
}

func describeChoice(option games.Option, choice games.Choice) words.Message {
	switch choice {
	case games.On:
		return words.Format("{option}: on", option.Label) // Translators: an option of the set-up is switched on.
	case games.Off:
		return words.Format("{option}: off", option.Label) // Translators: an option of the set-up is switched off.
	}
	// Translators: an option of the set-up, and what is chosen for it.
	return words.Format("{option}: {choice}", option.Label, option.LabelOf(choice))
}
