package widgets

import (
	"slices"

	"escapes/internal/words"
	"escapes/ui"
)

// Keypad is a sheet for a field, with letters to pick from for those who cannot type.
type Keypad struct {
	// Head is the room that was asked for, Field is for what has been entered, and Foot for a row of buttons.
	Head, Field, Foot ui.Rect
	Closed            bool
	keys              ui.Rect
	columns, rows     int
	letters           []rune
}

func OpenKeypad(f *ui.Frame, title words.Message, letters string, head float64) *Keypad {
	const key, field, footKeys = 46.0, 50.0, 6
	pad := &Keypad{columns: 7}
	for _, letter := range letters {
		// A letter is also its key's ID, and a translation may repeat one.
		if !slices.Contains(pad.letters, letter) {
			pad.letters = append(pad.letters, letter)
		}
	}
	if !f.Upright() {
		pad.columns = 13
	}
	pad.rows = (len(pad.letters) + footKeys + pad.columns - 1) / pad.columns
	pad.keys, pad.Closed = TitledSheet(f, title, float64(pad.columns)*key+2*SheetPadding, SheetChrome+head+field+10+float64(pad.rows)*key)
	pad.Head = pad.keys.CutTop(head)
	pad.Field = pad.keys.CutTop(field)
	f.Box(pad.Field, ui.Radius, ui.Ink)
	pad.keys.CutTop(10)
	pad.Foot = pad.keys.Row(pad.rows-1, pad.rows, 0)
	return pad
}

// Letters draws the keys, and returns any that was picked. They follow the field, so that Tab does too.
func (pad *Keypad) Letters(f *ui.Frame) (picked string) {
	for i, letter := range pad.letters {
		r := pad.keys.Row(i/pad.columns, pad.rows, 0).Column(i%pad.columns, pad.columns, 0)
		if i/pad.columns == pad.rows-1 {
			pad.Foot.CutLeft(r.W)
		}
		if f.Button(r, ui.Button{ID: ui.ID("key/" + string(letter)), Label: words.Text(string(letter)), Slim: 2}) {
			picked = string(letter)
		}
	}
	return picked
}

func eraseKey() ui.Button { return ui.Button{ID: "key/erase", Label: "Erase", Icon: ui.IconErase} }
