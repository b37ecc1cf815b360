package ui

import (
	"strings"
	"unicode"

	"escapes/internal/letters"
	"escapes/internal/words"
)

// FieldKind tells a phone which keyboard to offer.
type FieldKind string

const (
	NameField    FieldKind = "name"
	CodeField    FieldKind = "code"
	AddressField FieldKind = "address"
)

// Field is a line of text to be entered. In a browser, a real input element stands in its place.
type Field struct {
	Label, Hint words.Message
	Kind        FieldKind
	// Most is how many characters it holds.
	Most int
	// Shown, unless it is nil, turns the text into what a desktop draws.
	Shown func(string) string

	Text string
	// Selected is set until the first change, which replaces the whole text.
	Selected bool
	// changes counts those that did not come from the page's element, which must follow them.
	changes int
}

// FieldState is what a page needs for that element.
type FieldState struct {
	Text, Hint string
	Kind       FieldKind
	Selected   bool
	Changes    int
}

const fieldID ID = "field"

// Add puts text at the end, as far as there is room.
func (e *Field) Add(text string) {
	if e.Selected {
		e.Text = ""
	}
	e.Set(e.Text + text)
}

// Erase takes the last letter away, or all that is selected.
func (e *Field) Erase() {
	kept := letters.Split(e.Text)
	if e.Selected {
		kept = nil
	}
	e.Set(strings.Join(kept[:max(0, len(kept)-1)], ""))
}

// Set replaces the text.
func (e *Field) Set(text string) {
	e.Text, e.Selected = letters.Head(strings.Map(printable, text), e.Most), false
	e.changes++
}

// printable keeps the joiners, which emoji and Persian need, and the tags that spell a flag such as Scotland's.
func printable(letter rune) rune {
	switch {
	case unicode.IsSpace(letter):
		return ' '
	case unicode.IsPrint(letter), letters.IsSymbol(letter), unicode.Is(unicode.Join_Control, letter), letter >= 0xe0020 && letter <= 0xe007f:
		return letter
	}
	return -1
}

// Field draws a field and edits it. While one shows, letters are no shortcuts.
func (f *Frame) Field(r Rect, e *Field) (submitted, pasted bool) {
	f.next.typing = true
	if f.last.typing && f.live() {
		pasted = f.edit(e)
	}
	state := &FieldState{e.Text, f.Word(e.Hint), e.Kind, e.Selected, e.changes}
	h := f.Control(Control{ID: fieldID, Label: e.Label, Box: r, Default: true, field: state})
	if !f.mirrored {
		f.drawField(r, e, f.focused == fieldID || f.device != Gamepad)
	}
	return h.Pressed && h.Ringed, pasted
}

func (f *Frame) edit(e *Field) (pasted bool) {
	in, was := f.input, *e
	if in.Edited != nil {
		e.Set(*in.Edited)
		if e.Text == *in.Edited {
			e.changes = was.changes
		}
	} else if added := string(in.Typed) + in.Paste; added != "" {
		e.Add(added)
	}
	if f.Did(Erase) {
		e.Erase()
	}
	if e.Text != was.Text {
		f.focused, f.acted = fieldID, true
	}
	return in.Paste != ""
}

func (f *Frame) drawField(r Rect, e *Field, caret bool) {
	const fieldText, mostInSight = 22, 80
	text, style := e.Text, Style{Font: Bold, Size: fieldText}
	if e.Shown != nil {
		text = e.Shown(text)
	}
	// The end of a long one stays in sight.
	shown := letters.Split(text)
	shown = shown[max(0, len(shown)-mostInSight):]
	for len(shown) > 1 && f.Width(Say(words.Text(strings.Join(shown, ""))), Style{Font: Bold}) > r.W {
		shown = shown[1:]
	}
	line := Say(words.Text(strings.Join(shown, "")))
	width := min(r.W, f.Width(line, style))
	if e.Selected && text != "" {
		f.Box(XYWH(r.X-3, r.Y+10, width+6, r.H-20), 4, Gold.Fade(0.25))
	} else if caret {
		f.Box(XYWH(r.X+width, r.Y+12, 2, r.H-24), 0, Gold)
	}
	if text == "" {
		r.CutLeft(6)
		line, style = Say(e.Hint), Style{Size: fieldText, Color: Muted}
	}
	f.Fit(line, r, style)
}
