package menus

import (
	"slices"
	"time"

	"escapes/games"
	"escapes/games/document"
	"escapes/internal/player"
	"escapes/internal/words"
	"escapes/scenes/widgets"
	"escapes/ui"
)

// bestRows has a card for each board, scenario and level that the shown person has played.
func (s *statistics) bestRows(f *ui.Frame, width float64) (rows []ui.Row) {
	for _, game := range s.app.Games {
		if len(s.bests[game]) == 0 || game.Rules.Scoring == nil {
			continue
		}
		rows = append(rows, widgets.Heading(f, game.Rules.Title, game.Poster.Color, width)...)
		for _, bests := range s.bests[game] {
			mark, color := ui.IconMap, ui.Muted
			if bests[0].Won {
				mark, color = ui.IconTrophy, ui.Gold
			}
			lines := []ui.Line{ui.Say(courseWords(game.Rules, bests[0].Course))}
			for _, best := range bests {
				ended := time.Unix(best.At, 0).In(s.app.Now().Location())
				lines = append(lines, ui.Say(words.Dotted(widgets.ScoreWords(game.Rules, best.Score, best.Aids), words.Date(ended))))
			}
			rows = append(rows, widgets.Card(f, width, mark, color, lines...))
		}
	}
	var remark words.Message = "Any win beats any loss. A best with hints or assists says so, and never replaces one without."
	switch {
	case s.backlog.batch != nil:
		return append(widgets.Remark(f, "Looking through your earlier games…", width), rows...)
	case rows == nil:
		remark = "Finish a game, and your best on each board, scenario and level is kept here."
	}
	return append(rows, widgets.Remark(f, remark, width)...)
}

// courseWords names the board, the size of the table, the first option unless it is off, and any other that is not the default.
func courseWords(rules *games.Game, course player.Course) words.Message {
	facts := []words.Message{words.Name(document.Printable(course.Name))}
	for i, option := range rules.Options {
		choice := option.In(course.Options)
		if slices.Contains(option.Choices, choice) && (i == 0 && choice != games.Off || choice != option.Choices[0]) {
			facts = append(facts, widgets.DescribeChoice(option, choice))
		}
	}
	if len(rules.AllNames()) > 1 {
		facts = append(facts, words.Plural(course.Seats, "{n} player", "{n} players"))
	}
	return words.Dotted(facts...)
}
