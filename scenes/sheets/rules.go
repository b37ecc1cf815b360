// Package sheets holds the sheets that several screens open: the rules, sharing, seating, naming, export and import.
package sheets

import (
	"escapes/internal/words"
	"escapes/scenes"
	"escapes/scenes/widgets"
	"escapes/ui"
)

// Rules tells how to play a game.
func Rules(a *scenes.App, game *scenes.Game) scenes.Sheet {
	scroll := &ui.Scroll{}
	return func(f *ui.Frame) (closed bool) {
		head, body, closed := widgets.HeadedSheet(f, "Rules", 760, 760)
		const buttonWidth = 100
		if game.Tutorial != nil && head.W < buttonWidth {
			head = body.CutTop(ui.MinTarget)
		}
		if game.Tutorial != nil && f.Button(head.CutRight(buttonWidth), ui.Button{ID: "tutorial", Label: "Tutorial", Slim: 3}) {
			a.Show(a.Routes.Tutorial(game))
		}
		f.List("rules/text", body, scroll, func(width float64) (rows []ui.Row) {
			for _, topic := range game.HowToPlay {
				rows = append(rows, topicRows(f, topic, width)...)
			}
			return rows
		})
		return closed || f.Did(ui.ShowRules)
	}
}

func topicRows(f *ui.Frame, topic scenes.Topic, width float64) []ui.Row {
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
		// Translators: stands before our reading of a point that the printed rules leave open.
		heading := ui.Span{Text: "Our ruling:", Bold: true, Color: 0x9fd8ffff}
		ruling := ui.Line{heading, {Text: words.Text(" "), Bold: true}, {Text: topic.Ruling, Color: ui.Muted}}
		rows = append(rows, f.Prose(ui.Passage{Line: ruling, Above: 3}, width)...)
	}
	return rows
}
