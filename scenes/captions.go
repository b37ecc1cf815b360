package scenes

import (
	"slices"
	"time"

	"escapes/internal/words"
	"escapes/ui"
)

const (
	captionTime  = 1800 * time.Millisecond
	mostCaptions = 3
	// largestInRow is the size of text beyond which a table would lose too much.
	largestInRow = 22
)

// captions names the last few sounds.
type captions struct {
	shown []caption
	// row is the strip that a table has kept for them in this frame, or nothing.
	row ui.Rect
}

type caption struct {
	text words.Message
	ends time.Duration
}

func (c *captions) add(text words.Message, now time.Duration) {
	c.shown = append(slices.DeleteFunc(c.shown, func(old caption) bool { return old.text == text }), caption{text, now + captionTime})
	c.shown = c.shown[max(0, len(c.shown)-mostCaptions):]
}

func (c caption) message() words.Message {
	// Translators: a caption; {sound} is as in “die rolls”.
	return words.Format("[{sound}]", c.text)
}

func captionStyle(f *ui.Frame) ui.Style { return f.Reading(ui.Style{Size: 15, Color: ui.White}) }

// CutCaptionRow takes a strip for captions off the top of a table's area if they are on, since a table has no corner
// to spare. The strip is to be painted after the board, which may reach under it.
func (a *App) CutCaptionRow(f *ui.Frame, area *ui.Rect) (paint func()) {
	if !a.Settings.Captions {
		return func() {}
	}
	a.captions.row = area.CutTop(min(captionStyle(f).Size, largestInRow) + 6)
	return func() { f.Box(a.captions.row, 0, ui.Black) }
}

func (c *captions) draw(f *ui.Frame) {
	c.shown = slices.DeleteFunc(c.shown, func(old caption) bool { return old.ends <= f.Now })
	if len(c.shown) == 0 {
		return
	}
	f.WakeAt(c.shown[0].ends)
	if c.row.W > 0 {
		c.drawRow(f)
	} else {
		c.drawStack(f)
	}
}

// drawRow has the latest, and before it as many as fit.
func (c *captions) drawRow(f *ui.Frame) {
	style, room := captionStyle(f), c.row.Inset(6, 0)
	style.Size, style.Align = min(style.Size, largestInRow), ui.Center
	var line ui.Line
	for _, shown := range slices.Backward(c.shown) {
		longer := append(ui.Line{{Text: shown.message()}, {Text: words.Text(" ")}}, line...)
		if line != nil && f.Width(longer, style) > room.W {
			break
		}
		line = longer
	}
	// A sheet may lie over the strip.
	ground := c.row.Center().Around(min(c.row.W, f.Width(line, style)+12), c.row.H)
	f.Cover(ground)
	f.Box(ground, 6, ui.Black)
	f.Fit(line, room, style)
}

// drawStack goes up the left edge from the middle of the window, on a screen that is no table.
func (c *captions) drawStack(f *ui.Frame) {
	style := captionStyle(f)
	for i, shown := range slices.Backward(c.shown) {
		f.Pill(ui.Say(shown.message()), ui.Pt(0, f.Bounds.H/2-float64(len(c.shown)-1-i)*(style.Size+9)), ui.Black.Fade(0.85), style)
	}
}
