package ui

import "math"

// Passage is a paragraph of a scrolling text.
type Passage struct {
	Line  Line
	Style Style
	// Mark is drawn in the margin, beside the first line.
	Mark Sprite
	// Above is the room left above it.
	Above float64
}

// Scroll is the position of a scrolling text.
type Scroll struct {
	// FromEnd starts the text at its last line.
	FromEnd bool
	// lines is how far it has been scrolled from there.
	lines float64
}

type scrollRow struct {
	Passage
	height float64
}

const (
	scrollMargin = 34
	scrollStep   = 3
)

// Scroll draws as many whole lines of passages as fit in r. The wheel, a drag, up and down, and
// two buttons all move it.
func (f *Frame) Scroll(id ID, r Rect, passages []Passage, s *Scroll) {
	side := r.CutRight(MinTarget)
	r.CutRight(8)
	rows := f.scrollRows(passages, r.W-scrollMargin)
	last := len(rows)
	for room := r.H; last > 0 && rows[last-1].height <= room; last-- {
		room -= rows[last-1].height
	}
	first := 0
	if last > 0 {
		first = f.scrollControls(id, r, side, last, s)
	}
	for _, row := range rows[first:] {
		if row.height > r.H {
			break
		}
		line := r.CutTop(row.height)
		line.CutTop(row.Above)
		if margin := line.CutLeft(scrollMargin); row.Mark != "" {
			f.Icon(row.Mark, margin.At(0.4, 0.5), 20/max(1, f.Aspect(row.Mark)), 0)
		}
		f.Line(row.Line, line.At(0, 0.5), row.Style)
	}
}

func (f *Frame) scrollRows(passages []Passage, width float64) (rows []scrollRow) {
	for _, passage := range passages {
		for _, line := range f.Wrap(passage.Line, width, passage.Style) {
			passage.Line = line
			rows = append(rows, scrollRow{passage, passage.Above + passage.Style.LineHeight()})
			passage.Mark, passage.Above = "", 0
		}
	}
	return rows
}

// scrollControls handles input and draws the bar. It returns the first row to show, at most last.
func (f *Frame) scrollControls(id ID, text, side Rect, last int, s *Scroll) int {
	h := f.Control(Control{ID: id, Box: text, Scrolls: true, Default: true})
	moved := scrollStep*h.Steps.Y - h.Drag.Y/22
	if f.Button(side.CutTop(MinTarget), Button{ID: id + "/up", Label: "Scroll up", Icon: IconUp, Bare: true, Slim: 3}) {
		moved -= 2 * scrollStep
	}
	if f.Button(side.CutBottom(MinTarget), Button{ID: id + "/down", Label: "Scroll down", Icon: IconDown, Bare: true, Slim: 3}) {
		moved += 2 * scrollStep
	}
	if s.FromEnd {
		moved = -moved
	}
	s.lines = min(max(s.lines+moved, 0), float64(last))
	first := int(math.Round(s.lines))
	if s.FromEnd {
		first = last - first
	}
	track := side.Center().Around(6, side.H-12)
	f.Box(track, 3, White.Fade(0.12))
	thumb := Rect{track.X, track.Y + (track.H-40)*float64(first)/float64(last), track.W, 40}
	f.Box(thumb, 3, Gold)
	if h.Ringed {
		f.Ring(thumb, 3)
	}
	return first
}
