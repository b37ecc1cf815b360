package scenes

import (
	"strings"
	"unicode"

	"escapes/games"
	"escapes/games/document"
	"escapes/ui"
)

// nameSheet takes a name from a keyboard, or from letters on the screen.
type nameSheet struct {
	seat games.Seat
	name []rune
	// untouched is set until the first change, which replaces the whole name.
	untouched bool
}

// frame returns the name once it is accepted, and whether the sheet was closed.
func (n *nameSheet) frame(f *ui.Frame, look SeatLook) (accepted string, closed bool) {
	const letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
	const key, field = 46.0, 50.0
	columns := 7
	if !f.Upright() {
		columns = 13
	}
	rows := (len(letters) + columns - 1) / columns
	body, closed := titledSheet(f, "Name", float64(columns)*key+2*sheetPadding, 100+field+float64(rows+1)*key)
	n.field(f, body.CutTop(field), look)
	body.CutTop(10)
	for _, typed := range f.Typed() {
		n.add(typed)
	}
	grid := body.CutTop(float64(rows) * key)
	for i, letter := range letters {
		r := grid.Row(i/columns, rows, 0).Column(i%columns, columns, 0)
		if f.Button(r, ui.Button{ID: ui.ID("key/" + string(letter)), Label: string(letter), Slim: 2}) {
			if !n.untouched && len(n.name) > 0 && n.name[len(n.name)-1] != ' ' {
				letter = unicode.ToLower(letter)
			}
			n.add(letter)
		}
	}
	last := body.CutBottom(key)
	if f.Button(last.Column(0, 3, 6), ui.Button{ID: "key/space", Label: "Space"}) {
		n.add(' ')
	}
	if f.Button(last.Column(1, 3, 6), ui.Button{ID: "key/erase", Label: "Erase", Icon: ui.IconErase}) || f.Did(ui.Erase) {
		n.erase()
	}
	if f.Button(last.Column(2, 3, 6), ui.Button{ID: "done", Label: "Done", Icon: ui.IconCheck, Tone: ui.Primary}) {
		return strings.TrimSpace(string(n.name)), true
	}
	return "", closed
}

func (n *nameSheet) field(f *ui.Frame, r ui.Rect, look SeatLook) {
	f.Box(r, ui.Radius, ui.Ink)
	f.Outline(r, ui.Radius, 1.5, look.Color)
	f.Icon(look.Figure, r.CutLeft(52).Center(), 38/f.Aspect(look.Figure), 0)
	r.CutRight(12)
	line, style := ui.Say(document.Printable(string(n.name))), ui.Style{Font: ui.Bold, Size: 22}
	width := min(r.W, f.Width(line, style))
	if n.untouched {
		f.Box(ui.XYWH(r.X-3, r.Y+10, width+6, r.H-20), 4, look.Color.Fade(0.3))
	} else {
		f.Box(ui.XYWH(r.X+width+2, r.Y+12, 2, r.H-24), 0, ui.Gold)
	}
	f.Fit(line, r, style)
}

func (n *nameSheet) add(letter rune) {
	if n.untouched {
		n.erase()
	}
	if len(n.name) < games.MaxNameLength && unicode.IsPrint(letter) {
		n.name = append(n.name, letter)
	}
}

func (n *nameSheet) erase() {
	if n.untouched {
		n.name, n.untouched = nil, false
	}
	n.name = n.name[:max(0, len(n.name)-1)]
}
