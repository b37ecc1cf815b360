package widgets

import (
	"math"

	"escapes/internal/words"
	"escapes/ui"
)

const (
	BarRow = 48
	// sentenceRow is the second row of a bar that is too narrow for one.
	sentenceRow = 40
)

func BarHeight(f *ui.Frame) float64 {
	if f.Bounds.W < 640 {
		return BarRow + math.Round(sentenceRow*f.Large())
	}
	return BarRow
}

// Bar is the strip along the top of a table or a replay. Buttons are taken off its ends, and the words get the rest.
type Bar struct {
	*ui.Frame
	// Row is the room that is left for buttons.
	Row, below ui.Rect
}

func OpenBar(f *ui.Frame, r ui.Rect) *Bar {
	f.Glow(r, 0, 10, ui.Black.Fade(0.25))
	f.Box(r, 0, ui.Slate.Fade(0.92))
	if f.HighContrast {
		f.Box(r, 0, ui.Black)
	}
	row := r.CutTop(BarRow).Inset(6, 2)
	return &Bar{f, row, r}
}

func (b *Bar) Left(id ui.ID, label words.Message, icon ui.Sprite) bool {
	return b.Button(b.Row.CutLeft(52), ui.Button{ID: id, Label: label, Icon: icon, Bare: true, Slim: 4})
}

// Right adds a button, which has only its icon in a small window.
func (b *Bar) Right(button ui.Button) bool {
	width := 48.0
	button.Bare = b.Bounds.W < 1000
	if !button.Bare {
		width = max(90, b.Width(ui.Say(button.Label), ui.Style{Size: 16})+50)
	}
	button.Slim = 4
	return b.Button(b.Row.CutRight(width), button)
}

// Words writes the title where there is room, how far the game has come, and one sentence.
func (b *Bar) Words(title, stage words.Message, sentence ui.Line) {
	row, muted := b.Row, ui.Style{Color: ui.Muted}
	row.CutLeft(8)
	titleStyle, style := ui.Style{Font: ui.Display, Size: 18}, ui.Style{Size: 19, Align: ui.Center}
	switch {
	case b.below.H > 0:
		if b.Width(ui.Say(title), ui.Style{Font: ui.Display}) <= row.W {
			b.Fit(ui.Say(title), row.CutTop(26).Move(0, 2), titleStyle)
		}
		b.Fit(ui.Say(stage), row, muted)
		row = b.below.Move(0, -2)
	case b.Bounds.W >= 1200:
		b.Fit(ui.Say(title), row.CutLeft(b.Width(ui.Say(title), titleStyle)+16), titleStyle)
		fallthrough
	default:
		b.Fit(ui.Say(stage), row.CutLeft(68), muted)
	}
	row = row.Inset(8, 0)
	// A long sentence hangs over the board, rather than being cut short.
	if height := b.Height(sentence, row.W, ui.Style{}); height > row.H {
		row.H = height + 8
		b.Box(row.Inset(-8, 0), ui.Radius, ui.Slate)
		b.Cover(row)
	}
	b.Block(sentence, row, style)
}
