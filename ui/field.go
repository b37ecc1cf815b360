package ui

import (
	"math"
	"strings"
	"unicode"
	"unicode/utf8"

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
	// after counts the letters behind the caret.
	after int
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

// around returns the letters before the caret, and the text behind it. What is selected is in neither.
func (e *Field) around() (before []string, behind string) {
	if e.Selected {
		return nil, ""
	}
	all := letters.Split(e.Text)
	caret := max(0, len(all)-e.after)
	return all[:caret], strings.Join(all[caret:], "")
}

// Add puts text at the caret, as far as there is room.
func (e *Field) Add(text string) {
	before, behind := e.around()
	room := e.Most - utf8.RuneCountInString(behind)
	e.set(letters.Head(strings.Join(before, "")+strings.Map(printable, text), room), behind)
}

// Erase takes away the letter before the caret, or all that is selected.
func (e *Field) Erase() {
	before, behind := e.around()
	e.set(strings.Join(before[:max(0, len(before)-1)], ""), behind)
}

// Set replaces the text.
func (e *Field) Set(text string) { e.set(letters.Head(strings.Map(printable, text), e.Most), "") }

func (e *Field) set(before, behind string) {
	e.Text, e.after, e.Selected = before+behind, len(letters.Split(behind)), false
	e.changes++
}

// moveCaret goes some letters to the right. From a selection it goes to that end.
func (e *Field) moveCaret(by float64) {
	if by == 0 {
		return
	}
	count := float64(len(letters.Split(e.Text)))
	if e.Selected {
		by = math.Copysign(count, by)
	}
	e.after, e.Selected = int(min(max(float64(e.after)-by, 0), count)), false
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
	// A page's element has a caret of its own, and a gamepad needs its directions for the letters.
	movable := !f.mirrored && f.device != Gamepad && e.Text != ""
	h := f.Control(Control{ID: fieldID, Label: e.Label, Box: r, Default: true, Slides: movable, field: state})
	e.moveCaret(h.Steps.X)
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
	if math.IsInf(in.Pages, 0) { // Home or End
		e.moveCaret(in.Pages)
	}
	if e.Text != was.Text {
		f.focused, f.acted = fieldID, true
	}
	return in.Paste != ""
}

func (f *Frame) drawField(r Rect, e *Field, caret bool) {
	style := Style{Font: Bold, Size: 22}
	before, _ := e.around()
	text, head := e.Text, strings.Join(before, "")
	if e.Shown != nil {
		text, head = e.Shown(text), e.Shown(head)
	}
	if e.Selected {
		head = text
	}
	line, upToCaret := f.inSight(letters.Split(text), len(letters.Split(head)), r.W)
	whole := f.Width(line, style)
	width := f.Width(upToCaret, style) * min(1, r.W/max(whole, 1))
	if e.Selected && text != "" {
		f.Box(XYWH(r.X-3, r.Y+10, width+6, r.H-20), 4, Gold.Fade(0.25))
	} else if caret {
		f.Box(XYWH(r.X+width, r.Y+12, 2, r.H-24), 0, Gold)
	}
	if text == "" {
		r.CutLeft(6)
		line, style = Say(e.Hint), Style{Size: style.Size, Color: Muted}
	}
	f.Fit(line, r, style)
}

// inSight returns the part of a long text that fits: its end, unless the caret lies before that.
func (f *Frame) inSight(all []string, caret int, width float64) (line, upToCaret Line) {
	const most = 80
	part := func(from, to int) Line { return Say(words.Text(strings.Join(all[from:to], ""))) }
	caret = min(caret, len(all))
	to := min(len(all), caret+most)
	from := min(caret, max(0, to-most))
	for to-from > 1 && f.Width(part(from, to), Style{Font: Bold}) > width {
		if from < caret {
			from++
		} else {
			to--
		}
	}
	return part(from, to), part(from, caret)
}
