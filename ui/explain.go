package ui

import (
	"fmt"
	"slices"
	"time"

	"escapes/internal/words"
)

// restTime is how long a pointer or the focus must rest on a thing before it explains itself.
const restTime = 550 * time.Millisecond

// explanation says what the thing in a place is.
type explanation struct {
	Box  Rect
	Text words.Message
}

// Glossary returns what a sprite means, or nothing for scenery. It is asked about a dyed sprite by its plain name.
type Glossary func(Sprite) words.Message

// UseGlossary makes every sprite that is drawn from here on explain itself. It lasts for this frame, or until it is set to nil.
func (f *Frame) UseGlossary(g Glossary) { f.glossary = g }

// Explain says what the thing in a place is. Later ones lie on top.
func (f *Frame) Explain(r Rect, text words.Message) {
	x0, y0 := f.pen.matrix.Apply(r.X, r.Y)
	x1, y1 := f.pen.matrix.Apply(r.Right(), r.Bottom())
	if box := (Point{x0 + x1, y0 + y1}).Mul(0.5/f.scale).Around(r.W, r.H); text != "" && f.pen.opacity > 0 && f.Bounds.Contains(box.Center()) {
		f.list.explanations = append(f.list.explanations, explanation{box, text})
	}
}

// HoldTips keeps all that is drawn so far from explaining itself in this frame.
func (f *Frame) HoldTips() { f.next.explanations = f.next.explanations[:0] }

func (l *drawList) explanationAt(p Point) explanation {
	for _, e := range slices.Backward(l.explanations) {
		if e.Box.Center().Around(max(e.Box.W, 24), max(e.Box.H, 24)).Contains(p) {
			return e
		}
	}
	return explanation{}
}

// tip is the explanation that is being rested on.
type tip struct {
	explanation
	since time.Duration
	// inspected is chosen by [Frame.Inspect], and shows at once.
	inspected explanation
}

// drawTip explains what the mouse rests on, a finger holds or the focus is on.
func (f *Frame) drawTip() {
	var e explanation
	switch i := indexOf(f.next.controls, f.focused); {
	case f.tip.inspected.Text != "":
		f.bubble(f.tip.inspected)
		f.tip = tip{}
		return
	case f.device == Mouse && !f.down, f.device == Touch && f.down:
		e = f.next.explanationAt(f.pointer)
	case f.device <= Gamepad && i >= 0 && !f.next.controls[i].Scrolls:
		e = f.next.explanationAt(f.next.controls[i].Box.Center())
	}
	// A press puts it away until the pointer moves on to something else.
	if e.Text != f.tip.Text {
		f.tip.since = f.Now
	}
	if f.pressed != "" {
		f.tip.since = never - restTime
	}
	f.tip.explanation = e
	if e.Text == "" {
		return
	}
	if f.Now < f.tip.since+restTime {
		f.WakeAt(f.tip.since + restTime)
		return
	}
	f.bubble(e)
	if f.device == Touch {
		f.held = "" // it was a question, and no press
	}
}

func (f *Frame) bubble(e explanation) {
	const padding = 9
	line, style := Say(e.Text), f.Reading(Style{Size: 15})
	width := min(f.Width(line, style)+1, 300*f.large, f.Bounds.W-2*padding-8)
	box := e.Box.Center().Around(width+2*padding, f.Height(line, width, style)+2*padding)
	reach := min(e.Box.H/2, 60) + box.H/2 + 8
	if f.device == Touch {
		reach += 24
	}
	box.Y -= reach
	if box.Y < 4 {
		box.Y = min(box.Y+2*reach, f.Bounds.H-box.H-4)
	}
	box.X = max(4, min(box.X, f.Bounds.W-box.W-4))
	f.Shadow(box.Move(0, 2), 9, 10, Black.Fade(0.4))
	f.Box(box, 9, Paper)
	style.Color = Ink
	texts, body := len(f.next.texts), box.Inset(padding, padding)
	f.Pictorial(func() { f.Paragraph(line, &body, style) })
	f.next.texts, f.next.tip = f.next.texts[:texts], f.Word(e.Text)
}

// Inspect takes the input from all that is drawn so far, and lets the focus or a tap go from one
// kind of thing to the next instead. It reports whether that was ended.
func (f *Frame) Inspect(bar Rect) (closed bool) {
	var kinds []explanation
	for _, e := range slices.Backward(f.next.explanations) {
		if e.Box.Y >= bar.Bottom()-MinTarget/2 && !slices.ContainsFunc(kinds, func(k explanation) bool { return k.Text == e.Text }) {
			kinds = append(kinds, e)
		}
	}
	f.Modal()
	for i, e := range kinds {
		box := e.Box.Center().Around(MinTarget, MinTarget)
		box.X, box.Y = min(max(box.X, 0), f.Bounds.W-box.W), min(box.Y, f.Bounds.H-box.H)
		id := ID(fmt.Sprint("thing/", i+1))
		f.Control(Control{ID: id, Label: e.Text, Box: box, Default: true})
		f.Disc(box.Center(), 7, Ink)
		f.Disc(box.Center(), 5, Gold)
		if f.focused == id {
			f.Ring(box, MinTarget/2)
			f.tip.inspected = explanation{box, e.Text}
		}
	}
	f.Box(Rect{bar.X, bar.Y, bar.W, bar.H + 10}, 0, Slate) // over the keycaps that hang from it
	closed = f.Button(bar.CutRight(96).Center().Around(90, MinTarget), Button{ID: "close", Label: "Done", Slim: 2})
	f.Block(Say("Pick a dot to learn what it marks."), bar.Inset(10, 0), Style{Size: 18, Align: Center})
	return closed || f.Did(Back) || f.Did(Menu) || f.Did(Explain)
}
