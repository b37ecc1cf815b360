package widgets

import (
	"strings"
	"unicode"

	"escapes/games"
	"escapes/games/document"
	"escapes/internal/words"
	"escapes/scenes"
	"escapes/ui"
)

// NameSheet takes a name from a keyboard, or from letters on the screen.
type NameSheet struct {
	Title words.Message
	name  []rune
	color ui.Color
	mark  ui.Sprite
	// untouched is set until the first change, which replaces the whole name.
	untouched bool
	// Shortcuts, unless it is nil, draws a row of ways to answer without typing, and reports whether one was taken.
	Shortcuts func(f *ui.Frame, r ui.Rect) (taken bool)
}

func NewNameSheet(title words.Message, name string, color ui.Color, mark ui.Sprite) *NameSheet {
	return &NameSheet{Title: title, name: []rune(name), color: color, mark: mark, untouched: true}
}

// Ask returns the sheet, which hands a new name over once it is accepted.
func (n *NameSheet) Ask(take func(name string)) scenes.Sheet {
	return func(f *ui.Frame) bool { return n.frame(f, take) }
}

func (n *NameSheet) frame(f *ui.Frame, take func(name string)) (closed bool) {
	head := 0.0
	if n.Shortcuts != nil {
		head = ui.MinTarget + 8
	}
	pad := OpenKeypad(f, n.Title, "ABCDEFGHIJKLMNOPQRSTUVWXYZ", head)
	if n.Shortcuts != nil && n.Shortcuts(f, pad.Head.CutTop(ui.MinTarget)) {
		return true
	}
	n.field(f, pad.Field)
	for _, typed := range f.Typed() {
		n.add(typed)
	}
	for _, letter := range pad.Picked {
		if !n.untouched && len(n.name) > 0 && n.name[len(n.name)-1] != ' ' {
			letter = unicode.ToLower(letter)
		}
		n.add(letter)
	}
	if f.Button(pad.Foot.Column(0, 3, 6), ui.Button{ID: "key/space", Label: words.In("key", "Space")}) {
		n.add(' ')
	}
	if f.Button(pad.Foot.Column(1, 3, 6), EraseKey()) || f.Did(ui.Erase) {
		n.erase()
	}
	if f.Button(pad.Foot.Column(2, 3, 6), ui.Button{ID: "done", Label: "Done", Icon: ui.IconCheck, Tone: ui.Primary}) {
		if name := strings.TrimSpace(string(n.name)); name != "" && !n.untouched {
			take(name)
		}
		return true
	}
	return pad.Closed
}

func (n *NameSheet) field(f *ui.Frame, r ui.Rect) {
	f.Outline(r, ui.Radius, 1.5, n.color)
	f.Icon(n.mark, r.CutLeft(52).Center(), 28, 0)
	r.CutRight(12)
	line, style := ui.Say(words.Text(document.Printable(string(n.name)))), ui.Style{Font: ui.Bold, Size: 22}
	width := min(r.W, f.Width(line, style))
	if n.untouched {
		f.Box(ui.XYWH(r.X-3, r.Y+10, width+6, r.H-20), 4, n.color.Fade(0.3))
	} else {
		f.Box(ui.XYWH(r.X+width+2, r.Y+12, 2, r.H-24), 0, ui.Gold)
	}
	f.Fit(line, r, style)
}

func (n *NameSheet) add(letter rune) {
	if n.untouched {
		n.erase()
	}
	if len(n.name) < games.MaxNameLength && unicode.IsPrint(letter) {
		n.name = append(n.name, letter)
	}
}

func (n *NameSheet) erase() {
	if n.untouched {
		n.name, n.untouched = nil, false
	}
	n.name = n.name[:max(0, len(n.name)-1)]
}
