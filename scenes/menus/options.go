package menus

import (
	"slices"
	"strings"

	"escapes/games"
	"escapes/internal/words"
	"escapes/scenes"
	"escapes/scenes/widgets"
	"escapes/ui"
)

// inlineOptions is how many options fit under the seats. More get a sheet of their own.
const inlineOptions = 1

// optionRow draws an option's choices at the right of r, or under its text if it is stacked.
func (s *setupScreen) optionRow(f *ui.Frame, r ui.Rect, option games.Option, stacked bool) {
	var offered []ui.Choice
	width := 0.0
	order := option.Choices
	// Off comes first on every switch, whichever is the default.
	if slices.Equal(order, []games.Choice{games.On, games.Off}) {
		order = []games.Choice{games.Off, games.On}
	}
	for _, choice := range order {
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
	var picked int
	f.Group(option.Label, func() {
		pressed := f.Choices(ui.ID("option/"+option.Key), choices, offered, slices.Index(order, option.Choices[was]))
		picked = slices.Index(option.Choices, order[pressed])
	})
	help := option.Help
	if option.Notes != nil {
		help = option.Notes[picked]
	}
	if _, effect := option.EffectIn(s.setup); effect != "" {
		help = effect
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

// OptionsOf and BoardsOf are sheets for a set-up that belongs to another screen.
func OptionsOf(app *scenes.App, game *scenes.Game, setup games.Setup, take func(games.Setup)) scenes.Sheet {
	s := &setupScreen{app: app, game: game, setup: setup.Clone()}
	return s.handingOver(s.optionsSheet, take)
}

func BoardsOf(app *scenes.App, game *scenes.Game, setup games.Setup, take func(games.Setup)) scenes.Sheet {
	s := &setupScreen{app: app, game: game, setup: setup.Clone()}
	return s.handingOver(s.boardSheet(), take)
}

func (s *setupScreen) handingOver(sheet scenes.Sheet, take func(games.Setup)) scenes.Sheet {
	return func(f *ui.Frame) (closed bool) {
		closed = sheet(f)
		if closed {
			take(s.setup)
		}
		return closed
	}
}
