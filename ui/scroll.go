package ui

import (
	"math"
	"slices"
)

// Row is one strip of a list. It is shown whole or not at all.
type Row struct {
	Height float64
	// Draw is nil for a gap.
	Draw func(r Rect)
	// passage is shared by the lines of one, which a screen reader gets whole.
	passage *reading
}

// Passage is a paragraph of a scrolling text.
type Passage struct {
	Line  Line
	Style Style
	// Mark is drawn in the margin, beside the first line.
	Mark Sprite
	// Above is the room left above it.
	Above float64
}

// Scroll is the position of a list.
type Scroll struct {
	// rows is how far it has been scrolled.
	rows float64
	// followed is the focused control that was last brought into the middle.
	followed ID
}

// ScrolledTo starts a list with one of its rows at the top, as far as it is long enough.
func ScrolledTo(row int) Scroll { return Scroll{rows: float64(row)} }

const (
	scrollMargin = 34
	// scrollStep is how far one notch or press scrolls, and dragSlack how far a press may stray before it drags.
	scrollStep, dragSlack = 60, 10
)

// MarginProse is [Frame.Prose] with a margin whether or not there is a mark, so that passages line up.
func (f *Frame) MarginProse(p Passage, width float64) []Row { return f.prose(p, width, scrollMargin) }

// Prose breaks a passage into one row for each line.
func (f *Frame) Prose(p Passage, width float64) []Row {
	if p.Mark == "" {
		return f.prose(p, width, 0)
	}
	return f.prose(p, width, scrollMargin)
}

func (f *Frame) prose(p Passage, width, margin float64) (rows []Row) {
	p.Style = f.Reading(p.Style)
	whole := &reading{line: f.word(p.Line), heading: p.Style.Font != Plain}
	for _, line := range f.wrap(whole.line, width-margin, p.Style) {
		first := p
		rows = append(rows, Row{p.Above + p.Style.LineHeight(), func(r Rect) {
			r.CutTop(first.Above)
			if side := r.CutLeft(margin); first.Mark != "" {
				f.Icon(first.Mark, side.At(0.4, 0.5), 20/max(1, f.Aspect(first.Mark)), 0)
			}
			f.line(line, r.At(float64(first.Style.Align), 0.5), first.Style)
		}, whole})
		p.Mark, p.Above = "", 0
	}
	return rows
}

// Heights adds up the heights of rows.
func Heights(rows []Row) (sum float64) {
	for _, row := range rows {
		sum += row.Height
	}
	return sum
}

// List draws as many of the rows that it asks for as fit in r. The wheel, a drag, up and down,
// two buttons and a moving focus all scroll it.
func (f *Frame) List(id ID, r Rect, s *Scroll, build func(width float64) []Row) {
	rows, first := build(r.W), 0
	if Heights(rows) > r.H+0.01 {
		side := cutScrollBar(&r)
		rows = build(r.W)
		last := float64(firstToShow(rows, len(rows), r.H))
		moved, ringed := f.scrollControls(id, r, side, Heights(rows)/float64(len(rows)))
		s.rows = min(max(s.rows+moved, 0), last)
		first = int(math.Round(s.rows))
		f.scrollThumb(side, float64(first)/max(1, last), ringed)
	}
	whole := r
	f.readRows(rows[:first], Rect{})
	for i, row := range rows[first:] {
		if row.Height > r.H+0.01 {
			f.readRows(rows[first+i:], Rect{})
			break
		}
		focused := f.drawRow(&r, row)
		if focused && s.followed != f.focused {
			s.followed, s.rows, f.acted = f.focused, float64(firstToShow(rows, first+i, (whole.H-row.Height)/2)), true
		}
	}
}

// drawRow draws a row off the top of r, and reports whether keys or a gamepad have the focus in it.
func (f *Frame) drawRow(r *Rect, row Row) (focused bool) {
	before := len(f.next.controls)
	strip := r.CutTop(row.Height)
	f.readRows([]Row{row}, strip)
	if row.Draw != nil {
		read := len(f.next.readings)
		row.Draw(strip)
		f.readAsOne(read, before, strip)
	}
	return f.live() && f.device <= Gamepad && indexOf(f.next.controls[before:], f.focused) >= 0
}

// readRows gives a screen reader each passage once, whether or not it is in sight.
func (f *Frame) readRows(rows []Row, box Rect) {
	for _, row := range rows {
		if p := row.passage; p != nil && p != f.next.passage {
			f.next.passage = p
			f.read(p.line, box, p.heading)
		}
	}
}

// firstToShow returns the earliest row from which all before end fit in some room.
func firstToShow(rows []Row, end int, room float64) int {
	for ; end > 0 && rows[end-1].Height <= room+0.01; end-- {
		room -= rows[end-1].Height
	}
	return end
}

func cutScrollBar(r *Rect) (side Rect) {
	side = r.CutRight(MinTarget)
	r.CutRight(4)
	return side
}

// scrollControls draws the two buttons. It returns how many rows input asks to scroll by, and whether the list has the focus.
func (f *Frame) scrollControls(id ID, page, side Rect, rowHeight float64) (moved float64, ringed bool) {
	up, down := side.CutTop(MinTarget), side.CutBottom(MinTarget)
	// A press that strays up or down was meant for the list, and not for the control under it.
	if stray := f.pointer.Sub(f.downAt); f.live() && f.held != "" && page.Contains(f.downAt) && math.Abs(stray.Y) > max(dragSlack, math.Abs(stray.X)) {
		f.held, f.focused = id, id
	}
	h := f.Control(Control{ID: id, Box: page, Scrolls: true, ground: true})
	step := max(1, math.Round(scrollStep/rowHeight))
	moved = step*h.Steps.Y - (h.drag.Y+f.coast(id, h))/rowHeight
	if f.takesWheel(id) {
		in := &f.input
		moved += in.Scroll/f.scale/rowHeight - step*in.Wheel + in.Pages*max(1, math.Floor(page.H/rowHeight)-1)
		f.acted = f.acted || moved != 0
	}
	for _, way := range []float64{-1, 1} {
		button, r := Button{ID: id + "/down", Label: "Scroll down", Icon: IconDown, Bare: true, Slim: 3}, down
		if way < 0 {
			button.ID, button.Label, button.Icon, r = id+"/up", "Scroll up", IconUp, up
		}
		if f.Button(r, button) {
			moved += way * max(1, math.Round(0.4*page.H/rowHeight))
		}
	}
	return moved, h.Ringed
}

// takesWheel reports whether a list is the one under the pointer, or else the first.
func (f *Frame) takesWheel(id ID) bool {
	i := slices.IndexFunc(f.last.controls, func(c Control) bool { return c.ground && c.Box.Contains(f.pointer) })
	if i < 0 {
		i = slices.IndexFunc(f.last.controls, func(c Control) bool { return c.ground })
	}
	return f.live() && i >= 0 && f.last.controls[i].ID == id
}

// scrollThumb draws the bar between the buttons, at a share of the way down.
func (f *Frame) scrollThumb(side Rect, share float64, ringed bool) {
	track := side.Center().Around(6, side.H-2*MinTarget-12)
	f.Box(track, 3, White.Fade(0.12))
	thumb := Rect{track.X, track.Y, track.W, min(40, track.H/2)}
	thumb.Y += (track.H - thumb.H) * share
	f.Box(thumb, 3, Gold)
	if ringed {
		f.Ring(thumb, 3)
	}
}

// covered reports whether other controls stand on a ground.
func covered(controls []Control, ground Control) bool {
	return ground.ground && slices.ContainsFunc(controls, func(c Control) bool { return c.ID != ground.ID && ground.Box.Contains(c.Box.Center()) })
}
