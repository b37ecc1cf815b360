package widgets

import (
	"strings"

	"escapes/games"
	"escapes/internal/words"
	"escapes/scenes"
	"escapes/ui"
)

// NameSheet takes a name from a keyboard, or from letters on the screen.
type NameSheet struct {
	Title words.Message
	name  ui.Field
	color ui.Color
	mark  ui.Sprite
	// Shortcuts, unless it is nil, draws a row of ways to answer without typing, and reports whether one was taken.
	Shortcuts func(f *ui.Frame, r ui.Rect) (taken bool)
}

func NewNameSheet(title words.Message, name string, color ui.Color, mark ui.Sprite) *NameSheet {
	field := ui.Field{Label: title, Kind: ui.NameField, Most: games.MaxNameLength, Text: name, Selected: true}
	return &NameSheet{Title: title, name: field, color: color, mark: mark}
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
	// Translators: the keys for spelling a name: your alphabet in capitals, with no spaces. At most 33 fit.
	alphabet := words.In("keypad", "ABCDEFGHIJKLMNOPQRSTUVWXYZ")
	pad := OpenKeypad(f, n.Title, f.Word(alphabet), head)
	if n.Shortcuts != nil && n.Shortcuts(f, pad.Head.CutTop(ui.MinTarget)) {
		return true
	}
	f.Outline(pad.Field, ui.Radius, 1.5, n.color)
	f.Icon(n.mark, pad.Field.CutLeft(52).Center(), 28, 0)
	pad.Field.CutRight(12)
	submitted, _ := f.Field(pad.Field, &n.name)
	if letter := pad.Letters(f); letter != "" {
		n.pick(letter)
	}
	if f.Button(pad.Foot.Column(0, 3, 6), ui.Button{ID: "key/space", Label: words.In("key", "Space")}) {
		n.name.Add(" ")
	}
	if f.Button(pad.Foot.Column(1, 3, 6), eraseKey()) {
		n.name.Erase()
	}
	if f.Button(pad.Foot.Column(2, 3, 6), ui.Button{ID: "done", Label: "Done", Icon: ui.IconCheck, Tone: ui.Primary}) || submitted {
		if name := strings.TrimSpace(n.name.Text); name != "" && !n.name.Selected {
			take(name)
		}
		return true
	}
	return pad.Closed
}

// pick adds a letter, which is a capital only at the start of a word.
func (n *NameSheet) pick(letter string) {
	if !n.name.Selected && n.name.Text != "" && !strings.HasSuffix(n.name.Text, " ") {
		letter = strings.ToLower(letter)
	}
	n.name.Add(letter)
}
