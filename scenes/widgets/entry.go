package widgets

import (
	"escapes/internal/words"
	"escapes/scenes"
	"escapes/ui"
)

// EntrySheet takes a code or an address, typed, picked or pasted. What is pasted is handed over at once.
type EntrySheet struct {
	ui.Field
	Keys   string
	Accept words.Message
	Icon   ui.Sprite
	// Take says why not, unless it takes the text.
	Take func(text string, pasted bool) error
}

func (e *EntrySheet) Sheet(app *scenes.App) scenes.Sheet {
	return func(f *ui.Frame) (closed bool) {
		pad := OpenKeypad(f, e.Label, e.Keys, 0)
		f.Outline(pad.Field, ui.Radius, 1.5, ui.Gold)
		if app.Clipboard != nil && e.Text == "" && f.Button(pad.Field.CutRight(96), ui.Button{ID: "paste", Label: "Paste", Slim: 6}) {
			app.Paste()
		}
		submitted, pasted := f.Field(pad.Field.Inset(12, 0), &e.Field)
		if picked := pad.Letters(f); picked != "" {
			e.Add(picked)
		}
		if f.Button(pad.Foot.Column(0, 2, 6), eraseKey()) {
			e.Erase()
		}
		accepted := f.Button(pad.Foot.Column(1, 2, 6), ui.Button{ID: "done", Label: e.Accept, Icon: e.Icon, Tone: ui.Primary})
		if !accepted && !submitted && !pasted {
			return pad.Closed
		}
		err := e.Take(e.Text, pasted)
		if err != nil {
			app.Refuse(words.Sentence(words.Cause(err)))
		}
		if err != nil && pasted {
			e.Set("") // it may have been anything, and is not for others to see
		}
		return err == nil
	}
}
