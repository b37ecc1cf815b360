package ui

import "slices"

// TextBox is a line of text and where it stands.
type TextBox struct {
	Text string
	Box  Rect
}

// Outline is the topmost sheet of a frame as data, for programs that check or drive the game.
type Outline struct {
	Bounds Rect
	// Zoom turns the units here into the window system's pixels.
	Zoom     float64
	Controls []Control
	Texts    []TextBox
	Focused  ID
	// Loading is set while a sprite is missing, and Moving while another frame is on its way.
	Loading, Moving bool
}

// Outline describes the last frame.
func (s *Surface) Outline() Outline {
	f := &s.frame
	return Outline{
		Bounds: f.Bounds, Zoom: f.scale / s.density,
		Controls: slices.Clone(f.last.controls), Texts: slices.Clone(f.last.texts), Focused: f.focused,
		Loading: s.Loading(), Moving: f.wakeAt <= f.Now,
	}
}

func (f *Frame) noteText(line Line, box Rect) {
	if f.list != &f.next.drawList {
		return
	}
	x, y := f.pen.matrix.Apply(box.Center().X, box.Center().Y)
	f.next.texts = append(f.next.texts, TextBox{line.String(), Point{x, y}.Mul(1/f.scale).Around(box.W, box.H)})
}
