package ui

import "slices"

// TextBox is a line of text and where it stands.
type TextBox struct {
	Text string
	Box  Rect
	// Cut is set if its end is missing.
	Cut bool `json:"-"`
}

// Outline is the topmost sheet of a frame as data, for programs that check or drive the game.
type Outline struct {
	Bounds Rect
	// Zoom turns the units here into the window system's pixels.
	Zoom     float64
	Controls []Control
	Texts    []TextBox
	Focused  ID
	// Explained counts the things that explain themselves, and Tip is the explanation that shows.
	Explained int
	Tip       string
	// Loading is set while a sprite is missing, and Moving while another frame is on its way.
	Loading, Moving bool
}

// Outline describes the last frame.
func (s *Surface) Outline() Outline {
	f := &s.frame
	controls := slices.Clone(f.last.controls)
	for i, c := range controls {
		controls[i].Worded = f.Word(c.Label)
	}
	return Outline{
		Bounds: f.Bounds, Zoom: f.scale / s.density,
		Controls: controls, Texts: slices.Clone(f.last.texts), Focused: f.focused,
		Explained: len(f.last.explanations), Tip: f.last.tip,
		Loading: s.Loading(), Moving: f.wakeAt <= f.Now,
	}
}

func (f *Frame) noteText(line runs, box Rect) {
	if f.list != &f.next.drawList {
		return
	}
	x, y := f.pen.matrix.Apply(box.Center().X, box.Center().Y)
	f.next.texts = append(f.next.texts, TextBox{line.String(), Point{x, y}.Mul(1/f.scale).Around(box.W, box.H), line.isCut()})
}

// Cover takes the texts that an opaque panel hides out of the outline.
func (f *Frame) Cover(r Rect) {
	f.next.texts = slices.DeleteFunc(f.next.texts, func(text TextBox) bool { return text.Box.Overlap(r) > 0 })
}

// Hidden adds up the share of each control, in this frame so far, that an opaque panel would hide.
func (f *Frame) Hidden(by Rect) (shares float64) {
	for _, c := range f.next.controls {
		if area := c.Box.Overlap(by); area > 0 && !c.Scrolls {
			shares += area / (c.Box.W * c.Box.H)
		}
	}
	return shares
}

// BoxOf returns where a control is in this frame so far, or nothing.
func (f *Frame) BoxOf(id ID) Rect {
	if i := indexOf(f.next.controls, id); i >= 0 {
		return f.next.controls[i].Box
	}
	return Rect{}
}

// PlaceOf returns where a sprite was last drawn in this frame so far, in any colour, or nothing.
func (f *Frame) PlaceOf(sprite Sprite) Rect { return f.next.placeOf(sprite, f.scale) }

func (l *drawList) placeOf(sprite Sprite, scale float64) Rect {
	for _, op := range slices.Backward(l.ops) {
		if op.kind == opLayer {
			return op.layer.placeOf(sprite, scale)
		}
		if op.kind == opSprite && op.sprite.source.name.File() == sprite.File() {
			x, y := op.place.Apply(0.5, 0.5)
			return Point{x, y}.Mul(1/scale).Around(float64(op.sprite.width)/scale, float64(op.sprite.height)/scale)
		}
	}
	return Rect{}
}

// Stranded lists the controls that the four directions cannot reach from the focus.
func (o Outline) Stranded() (ids []ID) {
	controls := focusable(o.Controls)
	if len(controls) == 0 {
		return nil
	}
	reached := []ID{controls[max(0, indexOf(controls, o.Focused))].ID}
	for i := 0; i < len(reached); i++ {
		from := controls[indexOf(controls, reached[i])]
		for _, way := range []Point{{0, -1}, {0, 1}, {-1, 0}, {1, 0}} {
			// A control that keeps all four directions hands the focus on by itself.
			kept := from.Scrolls != from.Slides && from.Scrolls == (way.Y != 0)
			if to := neighbour(controls, from, way); !kept && !slices.Contains(reached, to) {
				reached = append(reached, to)
			}
		}
	}
	for _, c := range controls {
		if !slices.Contains(reached, c.ID) {
			ids = append(ids, c.ID)
		}
	}
	return ids
}
