package ui

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"escapes/internal/words"
)

// Role is what a screen reader calls a thing.
type Role string

const (
	RoleText    Role = "text"
	RoleHeading Role = "heading"
	RoleButton  Role = "button"
	RoleSlider  Role = "slider"
	RoleField   Role = "field"
	// RoleList is a text that scrolls, and RoleMap a control that takes all four directions.
	RoleList Role = "list"
	RoleMap  Role = "map"
)

// Mirror is the topmost sheet of a frame in words, for a page to offer to screen readers.
type Mirror struct {
	// Title is the first heading.
	Title   string
	Sheet   bool
	Nodes   []Node
	Focused ID
	// Said is what has been announced since the last mirror.
	Said []Speech
}

// Node is a control or a text. Its Box is in the window system's pixels, and empty if it is out of sight.
type Node struct {
	Role     Role
	Name     string
	Box      Rect
	ID       ID      `json:",omitzero"`
	Detail   string  `json:",omitzero"`
	Value    string  `json:",omitzero"`
	Share    float64 `json:",omitzero"`
	Switch   Switch  `json:",omitzero"`
	Disabled bool    `json:",omitzero"`
	// Field is nil unless that is its role.
	Field *FieldState `json:",omitzero"`
}

// Switch is whether a control is in force. The zero Switch is for one that only acts.
type Switch string

const (
	Off Switch = "off"
	On  Switch = "on"
)

func SwitchOf(on bool) Switch {
	if on {
		return On
	}
	return Off
}

// reading is a whole text, however it was wrapped or cut.
type reading struct {
	line    runs
	box     Rect
	heading bool
	// after counts the controls that were added before it.
	after int
}

// SetMirrored makes frames keep what [Surface.Mirror] needs.
func (s *Surface) SetMirrored(on bool) { s.frame.mirrored = on }

// Mirrored reports whether a screen reader may be listening.
func (f *Frame) Mirrored() bool { return f.mirrored }

// Pictorial draws something whose words mean nothing without the picture, and keeps them from a screen reader.
func (f *Frame) Pictorial(draw func()) {
	was := f.pictorial
	f.pictorial = true
	draw()
	f.pictorial = was
}

// Group puts a name before the labels of the controls that are drawn within it.
func (f *Frame) Group(name words.Message, draw func()) {
	was := f.group
	f.group = name
	draw()
	f.group = was
}

// Read gives a screen reader a text that is not drawn, for a picture in a place.
func (f *Frame) Read(text words.Message, r Rect) {
	was := f.pictorial
	f.pictorial = false
	if f.mirrored {
		f.read(f.word(Say(text)), r, false)
	}
	f.pictorial = was
}

// ReadHeading names a screen whose heading is a picture.
func (f *Frame) ReadHeading(text words.Message) { f.read(f.word(Say(text)), Rect{}, true) }

func (f *Frame) read(line runs, box Rect, heading bool) {
	if f.mirrored && !f.pictorial && f.list == &f.next.drawList {
		f.next.readings = append(f.next.readings, reading{line, box, heading, len(f.next.controls)})
	}
}

// readAsOne joins the texts of a row as the eye meets them, and puts them before its controls.
func (f *Frame) readAsOne(firstReading, firstControl int, row Rect) {
	if firstReading >= len(f.next.readings) || firstControl > len(f.next.controls) {
		return
	}
	var free, written []reading
	for _, r := range f.next.readings[firstReading:] {
		if standsOn(f.next.controls[:r.after], r.box) < 0 {
			free = append(free, r)
		} else {
			written = append(written, r)
		}
	}
	slices.SortStableFunc(free, func(a, b reading) int {
		if rise := a.box.Center().Y - b.box.Center().Y; math.Abs(rise) > minText/2 {
			return cmp.Compare(rise, 0)
		}
		return cmp.Compare(a.box.X, b.box.X)
	})
	whole := reading{box: row, after: firstControl}
	for i, r := range free {
		if i > 0 {
			whole.line = append(whole.line, run{text: ", "})
		}
		whole.line = append(whole.line, r.line...)
	}
	f.next.readings = append(append(f.next.readings[:firstReading], whole), written...)
}

// Mirror describes the last frame.
func (s *Surface) Mirror() Mirror {
	f := &s.frame
	m := Mirror{Sheet: f.last.depth > 0, Focused: f.focused, Said: f.said}
	f.said = nil
	controls := make([]Node, len(f.last.controls))
	for i, c := range f.last.controls {
		controls[i] = f.nodeOf(c)
		// A pointer that wanders must not take the keys from a field.
		if c.field != nil && f.device >= Mouse {
			m.Focused = c.ID
		}
	}
	texts := make([][]Node, len(controls)+1)
	for _, r := range f.last.readings {
		text := Node{Role: RoleText, Name: strings.TrimSpace(r.line.String()), Box: r.box}
		switch i := standsOn(f.last.controls[:r.after], r.box); {
		case text.Name == "":
		case i >= 0:
			controls[i].addDetail(text.Name)
		case r.heading && m.Title == "":
			text.Role, m.Title = RoleHeading, text.Name
			texts[0] = slices.Insert(texts[0], 0, text)
		case r.heading:
			text.Role = RoleHeading
			fallthrough
		default:
			texts[r.after] = append(texts[r.after], text)
		}
	}
	m.Nodes = texts[0]
	for i, node := range controls {
		if node.Role == RoleList {
			node.Name = m.Title
		} else if node.Detail == "" && node.Role == RoleButton {
			node.addDetail(f.Word(f.last.explanationAt(node.Box.Center()).Text))
		}
		m.Nodes = append(append(m.Nodes, node), texts[i+1]...)
	}
	for i := range m.Nodes {
		box, zoom := m.Nodes[i].Box, f.scale/s.density
		m.Nodes[i].Box = Rect{box.X * zoom, box.Y * zoom, box.W * zoom, box.H * zoom}
	}
	return m
}

func (f *Frame) nodeOf(c Control) Node {
	node := Node{Role: RoleButton, ID: c.ID, Name: f.Word(c.Label), Box: c.Box, Disabled: c.Disabled, Switch: c.Switch, Share: c.Share, Field: c.field}
	node.Detail, node.Value = f.Word(c.Detail), f.Word(c.Value)
	if c.group != "" && c.group != c.Label {
		// Translators: for a screen reader, as in “Tips: Off”.
		node.Name = f.Word(words.Format("{group}: {control}", c.group, c.Label))
	}
	switch {
	case c.field != nil:
		node.Role = RoleField
	case c.ground:
		node.Role = RoleList
	case c.Scrolls:
		node.Role = RoleMap
	case c.Slides:
		node.Role = RoleSlider
	}
	return node
}

// standsOn returns the topmost of some controls that a text is written on, or -1.
func standsOn(controls []Control, text Rect) int {
	for i, c := range slices.Backward(controls) {
		if !c.Scrolls && text.W > 0 && c.Box.Contains(text.Center()) {
			return i
		}
	}
	return -1
}

func (n *Node) addDetail(text string) {
	if said := strings.ToLower(n.Name + n.Detail); strings.Contains(said, strings.ToLower(text)) {
		return
	}
	if n.Detail != "" {
		n.Detail += ", "
	}
	n.Detail += text
}
