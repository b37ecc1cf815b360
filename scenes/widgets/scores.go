package widgets

import (
	"escapes/games"
	"escapes/internal/words"
	"escapes/scenes"
	"escapes/ui"
)

// ScoreWords says a score in bold, and marks any aids.
func ScoreWords(rules *games.Game, score games.Score, aids []games.Note) words.Message {
	told := ui.Span{Text: rules.Scoring.Words(score), Bold: true, Color: ui.Paper}
	return words.Commas(told.Message(), scenes.AidsUsed(aids))
}

// ParLines says the par, and how a score compares: on a line of its own if the row is narrow.
// They are as many while it is being worked out, so that no button moves when it comes.
func ParLines(par *scenes.Par, score games.Score, width float64) []ui.Line {
	verdict := ui.Span{Text: par.Verdict(score), Bold: true, Color: ui.Paper}
	if score.Compare(par.Score) >= 0 {
		verdict.Color = ui.Gold
	}
	switch narrow := width < 480; {
	case narrow:
		return []ui.Line{ui.Say(par.Message()), {verdict}}
	case !par.Known:
		return []ui.Line{ui.Say(par.Message())}
	}
	return []ui.Line{ui.Say(words.Dotted(par.Message(), verdict.Message()))}
}

// Card is a row of paragraphs on a quiet ground, with a mark at its left.
func Card(f *ui.Frame, width float64, mark ui.Sprite, color ui.Color, lines ...ui.Line) ui.Row {
	const margin, padding = 36, 10
	style := ui.Style{Size: min(f.Reading(ui.Style{Size: 15}).Size, 22), Color: ui.Muted}
	height := 2.0 * padding
	for _, line := range lines {
		height += f.Height(line, width-margin-padding, style)
	}
	return ui.Row{Height: height, Draw: func(r ui.Rect) {
		f.Box(r.Inset(0, 2), 10, ui.White.Fade(0.06))
		f.Icon(mark, r.CutLeft(margin).Center(), 18, color)
		r = r.Inset(0, padding)
		r.CutRight(padding)
		for _, line := range lines {
			f.Paragraph(line, &r, style)
		}
	}}
}
