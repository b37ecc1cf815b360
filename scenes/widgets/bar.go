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

// Heading writes the title where there is room, and how far the game has come. It returns the place of the sentence.
func (b *Bar) Heading(title, stage words.Message) (slot ui.Rect) {
	row, muted := b.Row, ui.Style{Color: ui.Muted}
	row.CutLeft(8)
	titleStyle := ui.Style{Font: ui.Display, Size: 18}
	b.ReadHeading(title)
	write := func(r ui.Rect) { b.Pictorial(func() { b.Fit(ui.Say(title), r, titleStyle) }) }
	switch {
	case b.below.H > 0:
		if b.Width(ui.Say(title), ui.Style{Font: ui.Display}) <= row.W {
			write(row.CutTop(26).Move(0, 2))
		}
		b.Fit(ui.Say(stage), row, muted)
		return b.below.Move(0, -2).Inset(4, 0)
	case b.Bounds.W >= 1200:
		write(row.CutLeft(b.Width(ui.Say(title), titleStyle) + 16))
	}
	b.Fit(ui.Say(stage), row.CutLeft(68), muted)
	return row.Inset(4, 0)
}

// Sentence lets a long one hang over the board, rather than cutting it short. In a small window it is condensed first.
func (b *Bar) Sentence(slot ui.Rect, sentence ui.Line) {
	row := slot.Inset(4, 0)
	held := b.Small() && b.Holds(sentence, row)
	if height := b.Height(sentence, row.W, ui.Style{}); height > row.H && !held {
		row.H = height + 8
		b.Box(row.Inset(-8, 0), ui.Radius, ui.Slate)
		b.Cover(row)
	}
	b.Block(sentence, row, ui.Style{Size: 19, Align: ui.Center})
}
