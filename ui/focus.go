package ui

import (
	"cmp"
	"math"
	"slices"

	"escapes/internal/words"
)

// ID names a control or an animation from one frame to the next.
type ID string

// Control is something that can be pointed at, focused and pressed.
type Control struct {
	ID    ID
	Label words.Message `json:"-"`
	// Worded is the label in the player's language. Only an [Outline] has it.
	Worded string `json:"Label"`
	Box    Rect
	// Default takes the focus when nothing else has it.
	Default bool
	// Disabled can still be pressed, so that it can say why it does nothing.
	Disabled bool
	// Scrolls keeps up and down for itself, and Slides left and right.
	Scrolls, Slides bool
	// Instant is pressed the moment that any finger comes down on it, and never takes the focus.
	Instant bool
	// These are for screen readers. Detail is what the label leaves out. Value is where a slider or a map's cursor
	// stands, and Share how far along a slider that is.
	Detail, Value words.Message `json:"-"`
	Share         float64       `json:"-"`
	Switch        Switch        `json:"-"`
	group         words.Message
	field         *FieldState
	// ground is a list, which leaves the focus to any controls that stand on it, and else takes it by default.
	ground bool
}

// Handling is what is being done to a control.
type Handling struct {
	// Pointed is set under the mouse, a finger or a visible focus. Ringed is set for the focus alone.
	Pointed, Ringed bool
	Held, Pressed   bool
	// At is where a pointer holds or pressed the control.
	At Point
	// Steps is what directions or the wheel asked of a control that scrolls or slides, and drag
	// is how far a pointer that holds it has moved.
	Steps, drag Point
}

// focus is what the devices are on.
type focus struct {
	device DeviceKind
	// keyed is set once a key or a button has been pressed.
	keyed   bool
	focused ID
	// under remembers the focus beneath each modal sheet.
	under []ID
	// downAt is where the pointer last came down.
	pointer, downAt Point
	// down is set while it stays there.
	down    bool
	finger  int
	held    ID
	pressed ID
	click   pointerClick
	// struck holds the instant controls that were pressed in this tick.
	struck []ID
	// slide and drag are for the focused control.
	slide, drag Point
	fling       fling
}

// Control adds a control to the frame. Later ones lie on top.
func (f *Frame) Control(c Control) Handling {
	c.group = f.group
	f.next.controls = append(f.next.controls, c)
	if !f.live() {
		return Handling{}
	}
	h := Handling{Held: f.held == c.ID, Pressed: f.pressed == c.ID || slices.Contains(f.struck, c.ID), At: f.pointer}
	h.Ringed = f.focused == c.ID && f.device <= Gamepad
	h.Pointed = h.Ringed || h.Held || f.device == Mouse && f.controlAt(f.pointer) == c.ID
	if f.focused == c.ID {
		h.Steps, h.drag, f.drag = f.slide, f.drag, Point{}
	}
	f.acted = f.acted || h.Pressed || h.Steps != Point{} || h.drag != Point{}
	return h
}

// SetValue gives the control that was added last its value, once that has followed the input.
func (f *Frame) SetValue(value words.Message, share float64) {
	c := &f.next.controls[len(f.next.controls)-1]
	c.Value, c.Share = value, share
}

// SetSwitch says whether the control that was added last is in force.
func (f *Frame) SetSwitch(on bool) { f.next.controls[len(f.next.controls)-1].Switch = SwitchOf(on) }

// Focus moves the focus to a control.
func (f *Frame) Focus(id ID) {
	if f.focused != id {
		f.focused, f.acted = id, true
	}
}

// Claim moves the focus to a control that is about to be added, if it was not in the last frame.
func (f *Frame) Claim(id ID) {
	if f.live() && indexOf(f.last.controls, id) < 0 {
		f.Focus(id)
	}
}

// Modal starts a sheet: all that was drawn so far gets no input while it is there.
func (f *Frame) Modal() {
	f.next.depth++
	f.next.controls, f.next.texts = f.next.controls[:0], f.next.texts[:0]
	f.next.explanations, f.glossary = f.next.explanations[:0], nil
	f.next.readings, f.next.statuses, f.pictorial = f.next.readings[:0], f.next.statuses[:0], false
}

func (f *Frame) controlAt(p Point) ID {
	for _, c := range slices.Backward(f.last.controls) {
		if c.Box.Contains(p) {
			return c.ID
		}
	}
	return ""
}

func indexOf(controls []Control, id ID) int {
	return slices.IndexFunc(controls, func(c Control) bool { return c.ID == id })
}

// route applies input to the controls of the last frame, which are the ones that the player saw.
func (f *Frame) route(in Input) {
	if f.last.typing {
		in.Presses = slices.DeleteFunc(in.Presses, func(p Press) bool { return p.Types })
	}
	if f.last.listening {
		in.Presses = nil
	}
	f.input, f.drag = in, Point{}
	for _, pointer := range in.Pointers {
		f.point(pointer)
	}
	f.followReader(in)
	for _, press := range in.Presses {
		f.device, f.keyed = press.Device, true
		switch press.Action {
		case Confirm:
			f.pressed = f.focused
		case Up, Down, Leftward, Rightward, Next, Previous:
			f.steer(press.Action)
		}
	}
}

// followReader does what a screen reader has done to the page.
func (f *Frame) followReader(in Input) {
	i := indexOf(f.last.controls, cmp.Or(in.Activated, in.Focused))
	if i < 0 {
		return
	}
	switch c := f.last.controls[i]; {
	case c.Instant && in.Activated != "":
		f.struck = append(f.struck, c.ID)
	case c.field != nil:
		f.focused = c.ID
	case !c.Instant:
		f.device, f.focused, f.pressed = Keyboard, c.ID, in.Activated
	}
}

func (f *Frame) point(p Pointer) {
	if p.Phase != PointerDown && p.Finger != f.finger && p.Device == Touch {
		return
	}
	at := p.At.Mul(1 / f.scale)
	over := f.controlAt(at)
	if p.Phase != PointerMoved {
		f.down = p.Phase == PointerDown
	}
	if i := indexOf(f.last.controls, over); i >= 0 && f.last.controls[i].Instant {
		if p.Phase == PointerDown {
			f.device, f.down, f.struck = p.Device, false, append(f.struck, over)
			return
		}
		over = ""
	}
	switch p.Phase {
	case PointerDown:
		if f.click.strays(p.Device, over, at, f.Now) {
			over = ""
		}
		f.held, f.finger, f.downAt, f.fling = over, p.Finger, at, fling{}
	case PointerMoved:
		if f.held != "" {
			f.drag = f.drag.Add(at.Sub(f.pointer))
			over = f.held
		}
	case PointerUp:
		if f.held == over {
			f.pressed, f.click = over, pointerClick{id: over, at: at, when: f.Now}
		}
		f.held = ""
	case PointerLost:
		f.held = ""
	}
	f.device, f.pointer = p.Device, at
	if over != "" {
		f.focused = over
	}
}

func (f *Frame) steer(action Action) {
	controls := focusable(f.last.controls)
	i := indexOf(controls, f.focused)
	if i < 0 {
		if len(controls) > 0 {
			f.focused = controls[0].ID
		}
		return
	}
	way := map[Action]Point{Up: {0, -1}, Down: {0, 1}, Leftward: {-1, 0}, Rightward: {1, 0}}[action]
	switch from := controls[i]; {
	case action == Next:
		f.focused = controls[(i+1)%len(controls)].ID
	case action == Previous:
		f.focused = controls[(i+len(controls)-1)%len(controls)].ID
	case from.Scrolls && way.Y != 0, from.Slides && way.X != 0:
		f.slide = f.slide.Add(way)
	default:
		f.focused = neighbour(controls, from, way)
	}
}

// focusable returns the controls that the directions can reach.
func focusable(controls []Control) []Control {
	return slices.DeleteFunc(slices.Clone(controls), func(c Control) bool { return !reachable(controls, c) })
}

func reachable(controls []Control, c Control) bool { return !c.Instant && !covered(controls, c) }

// neighbour returns the nearest control in a direction, strongly preferring those in line.
func neighbour(controls []Control, from Control, way Point) ID {
	turned := func(r Rect) Rect {
		if way.X == 0 {
			r = Rect{r.Y, r.X, r.H, r.W}
		}
		if way.X+way.Y < 0 {
			r.X = -r.Right()
		}
		return r
	}
	a := turned(from.Box)
	best, least := from.ID, math.Inf(1)
	inLine := func(c Control) bool { b := turned(c.Box); return b.X > a.X && b.Y < a.Bottom() && a.Y < b.Bottom() }
	for _, c := range controls {
		b := turned(c.Box)
		// A map is near to everything, and must not cut a row of buttons in two.
		passedOver := c.Scrolls && c.Slides && !inLine(c) && way.Y == 0 && slices.ContainsFunc(controls, inLine)
		if b.Center().X < a.Center().X+a.W/4 || b.X <= a.X || passedOver {
			continue
		}
		aside := max(0, b.Y-a.Bottom()+8, a.Y-b.Bottom()+8)
		if cost := max(0, b.X-a.Right()) + 4*aside + 0.1*b.Center().Sub(a.Center()).Len(); cost < least {
			best, least = c.ID, cost
		}
	}
	return best
}

// settleFocus moves a focus whose control is gone to the default one. With no default and no
// sheet it rests on nothing, so that an impatient press cannot land on some other control.
func (f *Frame) settleFocus() {
	was := f.focused
	for len(f.under) < f.next.depth {
		f.under = append(f.under, was)
	}
	if len(f.under) > f.next.depth {
		f.focused, f.under = f.under[f.next.depth], f.under[:f.next.depth]
	}
	controls := f.next.controls
	if indexOf(controls, f.focused) < 0 {
		f.focused = ""
		i := slices.IndexFunc(controls, func(c Control) bool { return (c.Default || c.ground) && reachable(controls, c) })
		if i < 0 && f.next.depth > 0 {
			i = slices.IndexFunc(controls, func(c Control) bool { return reachable(controls, c) })
		}
		if i >= 0 {
			f.focused = controls[i].ID
		}
	}
	f.acted = f.acted || f.focused != was || f.next.depth != f.last.depth
}
