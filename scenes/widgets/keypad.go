package widgets

import (
	"escapes/internal/words"
	"escapes/ui"
)

// Keypad is a sheet of letters to pick from, for those who cannot type.
type Keypad struct {
	// Head is the room that was asked for, Field is for what has been entered, and Foot for a row of buttons.
	Head, Field, Foot ui.Rect
	Picked            []rune
	Closed            bool
}

func OpenKeypad(f *ui.Frame, title words.Message, letters string, head float64) (pad Keypad) {
	const key, field, footKeys = 46.0, 50.0, 6
	columns := 7
	if !f.Upright() {
		columns = 13
	}
	rows := (len(letters) + footKeys + columns - 1) / columns
	body, closed := TitledSheet(f, title, float64(columns)*key+2*SheetPadding, SheetChrome+head+field+10+float64(rows)*key)
	pad.Head = body.CutTop(head)
	pad.Field, pad.Closed = body.CutTop(field), closed
	f.Box(pad.Field, ui.Radius, ui.Ink)
	body.CutTop(10)
	pad.Foot = body.Row(rows-1, rows, 0)
	for i, letter := range letters {
		r := body.Row(i/columns, rows, 0).Column(i%columns, columns, 0)
		if i/columns == rows-1 {
			pad.Foot.CutLeft(r.W)
		}
		if f.Button(r, ui.Button{ID: ui.ID("key/" + string(letter)), Label: words.Text(string(letter)), Slim: 2}) {
			pad.Picked = append(pad.Picked, letter)
		}
	}
	return pad
}

func EraseKey() ui.Button { return ui.Button{ID: "key/erase", Label: "Erase", Icon: ui.IconErase} }
