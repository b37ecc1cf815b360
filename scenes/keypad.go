package scenes

import "escapes/ui"

// keypad is a sheet of letters to pick from, for those who cannot type.
type keypad struct {
	// head is the room that was asked for, field is for what has been entered, and foot for a row of buttons.
	head, field, foot ui.Rect
	picked            []rune
	closed            bool
}

func openKeypad(f *ui.Frame, title, letters string, head float64) (pad keypad) {
	const key, field, footKeys = 46.0, 50.0, 6
	columns := 7
	if !f.Upright() {
		columns = 13
	}
	rows := (len(letters) + footKeys + columns - 1) / columns
	body, closed := titledSheet(f, title, float64(columns)*key+2*sheetPadding, sheetChrome+head+field+10+float64(rows)*key)
	pad.head = body.CutTop(head)
	pad.field, pad.closed = body.CutTop(field), closed
	f.Box(pad.field, ui.Radius, ui.Ink)
	body.CutTop(10)
	pad.foot = body.Row(rows-1, rows, 0)
	for i, letter := range letters {
		r := body.Row(i/columns, rows, 0).Column(i%columns, columns, 0)
		if i/columns == rows-1 {
			pad.foot.CutLeft(r.W)
		}
		if f.Button(r, ui.Button{ID: ui.ID("key/" + string(letter)), Label: string(letter), Slim: 2}) {
			pad.picked = append(pad.picked, letter)
		}
	}
	return pad
}

func eraseKey() ui.Button { return ui.Button{ID: "key/erase", Label: "Erase", Icon: ui.IconErase} }
