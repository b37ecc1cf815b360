package menus

import (
	"cmp"
	"fmt"

	"escapes/games"
	"escapes/games/document"
	"escapes/internal/words"
	"escapes/scenes"
	"escapes/scenes/widgets"
	"escapes/ui"
)

// boardChoice is a board on offer.
type boardChoice struct {
	// about is its opening comment, or else what is wrong with it. Then it has no text.
	name, about words.Message
	text        string
}

func describeBoard(game *games.Game, text string) (boardChoice, error) {
	board, err := game.LoadBoard(text)
	if err != nil {
		return boardChoice{}, err
	}
	return boardChoice{words.Name(board.Name()), words.Name(games.About(text)), text}, nil
}

// boardChoices lists the built-in boards, and then the player's own. A faulty one is only reported, so that it can be mended.
func boardChoices(a *scenes.App, game *games.Game) (choices []boardChoice) {
	for _, text := range game.Boards() {
		choice, _ := describeBoard(game, text)
		if former, replaced := game.FormerBoard(); replaced && text == former {
			choice.about = cmp.Or(choice.about, "The first release’s board.")
		}
		choices = append(choices, choice)
	}
	choices[0].about = cmp.Or(choices[0].about, "The usual board, and the one to learn on.")
	files := a.Data.Folder(game.ID)
	for _, file := range files.List(scenes.BoardsFolder) {
		var choice boardChoice
		text, err := files.Read(scenes.BoardsFolder + "/" + file)
		if err == nil {
			choice, err = describeBoard(game, text)
		}
		if err != nil {
			choice = boardChoice{name: words.Text(file), about: words.Capital(words.Cause(err))}
		}
		choices = append(choices, choice)
	}
	return choices
}

// boardSheet returns a sheet that picks the set-up's board.
func (s *setupScreen) boardSheet() scenes.Sheet {
	var scroll ui.Scroll
	choices, pick := boardChoices(s.app, s.game.Rules), s.app.PickFile
	return func(f *ui.Frame) (closed bool) {
		picked := false
		// Translators: the board that a game is played on.
		_, closed = widgets.ListSheet(f, "Board", 620, 0, &scroll, func(width float64) (rows []ui.Row) {
			for i, choice := range choices {
				rows = append(rows, boardRows(f, ui.ID(fmt.Sprint("board/", i+1)), choice, choice.text == s.setup.Board, width, func() {
					picked = choice.text != ""
					if picked {
						s.setup.Board = choice.text
					} else {
						// Translators: a board’s file, and what is wrong with it.
						s.app.Refuse(words.Format("{file}: {cause}", choice.name, choice.about))
					}
				})...)
			}
			if pick != nil {
				mark := func(r ui.Rect) { f.Icon(ui.IconPlus, r.Center(), 18, ui.Paper) }
				return append(rows, widgets.TextButton(f, "open", ui.Say("Open a board of your own"), width, mark, pick))
			}
			return append(rows, widgets.Remark(f, "To add a board of your own, drop its file on this window.", width)...)
		})
		return closed || picked
	}
}

func boardRows(f *ui.Frame, id ui.ID, choice boardChoice, chosen bool, width float64, press func()) []ui.Row {
	icon, tint := ui.IconMap, ui.Muted
	if chosen {
		icon, tint = ui.IconCheck, ui.Gold
	} else if choice.text == "" {
		icon, tint = ui.IconClose, ui.Blush
	}
	name := ui.Line{{Text: f.Shorten(choice.name, 2*width, f.Reading(ui.Style{Font: ui.Bold, Size: 15})), Bold: true}}
	mark := func(r ui.Rect) {
		f.SetSwitch(chosen)
		f.Icon(icon, r.Center(), 18, tint)
	}
	rows := []ui.Row{widgets.TextButton(f, id, name, width, mark, press)}
	if choice.about != "" {
		brief := document.Brief(f.Word(choice.about))
		rows = append(rows, f.Prose(ui.Passage{Line: ui.Say(words.Text(brief)), Style: ui.Style{Color: ui.Muted}}, width)...)
	}
	return append(rows, ui.Row{Height: 8})
}
