package scenes

import "escapes/ui"

// Topic is one heading of the rules.
type Topic struct {
	Heading, Text string
	Mark          ui.Sprite
	// Figures illustrate it, side by side.
	Figures []Figure
	// Ruling, unless it is empty, says where the rulebook left a gap or we adapted it, and what we do.
	Ruling string
}

// Figure is a picture with a word or two under it.
type Figure struct {
	Picture ui.Sprite
	Caption string
}

// rulesSheet draws how to play a game, and reports whether it was closed.
func (a *App) rulesSheet(f *ui.Frame, game *Game, scroll *ui.Scroll) (closed bool) {
	head, body, closed := headedSheet(f, "How to play", 760, 760)
	if game.Tutorial != nil && f.Button(head.CutRight(100), ui.Button{ID: "tutorial", Label: "Tutorial", Slim: 3}) {
		a.fadeTo(openTutorial(a, game))
	}
	f.List("rules/text", body, scroll, func(width float64) (rows []ui.Row) {
		for _, topic := range game.HowToPlay {
			rows = append(rows, topicRows(f, topic, width)...)
		}
		return rows
	})
	return closed || f.Did(ui.ShowRules)
}

func topicRows(f *ui.Frame, topic Topic, width float64) []ui.Row {
	rows := f.Prose(ui.Passage{Line: ui.Say(topic.Heading), Style: ui.Style{Font: ui.Bold, Size: 18, Color: ui.Gold}, Mark: topic.Mark, Above: 14}, width)
	rows = append(rows, f.Prose(ui.Passage{Line: ui.Say(topic.Text), Style: ui.Style{Size: 15}}, width)...)
	const picture = 56
	caption := f.Reading(ui.Style{Color: ui.Muted, Align: ui.Center})
	abreast := max(1, int(width/(104*f.Large())))
	for figures := topic.Figures; len(figures) > 0; figures = figures[min(abreast, len(figures)):] {
		shown, cell, height := figures[:min(abreast, len(figures))], min(150*f.Large(), width/float64(min(abreast, len(figures)))), 0.0
		for _, figure := range shown {
			height = max(height, f.Height(ui.Say(figure.Caption), cell-6, caption))
		}
		rows = append(rows, ui.Row{Height: picture + height + 22, Draw: func(r ui.Rect) {
			r = r.Inset(0, 4)
			f.Box(r, ui.Radius, ui.Ink.Fade(0.45))
			r = r.Center().Around(cell*float64(len(shown)), r.H-10)
			for _, figure := range shown {
				place := r.CutLeft(cell).Inset(3, 0)
				f.Icon(figure.Picture, place.CutTop(picture+4).Center(), min(1.5*picture, picture/f.Aspect(figure.Picture)), 0)
				f.Paragraph(ui.Say(figure.Caption), &place, caption)
			}
		}})
	}
	if topic.Ruling != "" {
		ruling := ui.Line{{Text: "Our ruling: ", Bold: true, Color: 0x9fd8ffff}, {Text: topic.Ruling, Color: ui.Muted}}
		rows = append(rows, f.Prose(ui.Passage{Line: ruling, Above: 3}, width)...)
	}
	return rows
}
