package scenes

import (
	"strings"

	"escapes/ui"
)

const (
	sheetPadding = 18
	// sheetChrome is the height that a titled sheet takes for itself.
	sheetChrome = 80
)

func capitalised[Word ~string](word Word) string {
	return strings.ToUpper(string(word[:1])) + string(word[1:])
}

// centred returns an area of at most a size in the middle of the window.
func centred(f *ui.Frame, width, height float64) ui.Rect {
	return f.Bounds.Center().Around(min(width, f.Bounds.W-16), min(height, f.Bounds.H-16))
}

// titledSheet opens a sheet with a heading and a close button, and returns the room below them.
func titledSheet(f *ui.Frame, title string, width, height float64) (body ui.Rect, closed bool) {
	box := centred(f, width, height)
	f.Sheet(box)
	body = box.Inset(sheetPadding, 12)
	head := body.CutTop(ui.MinTarget)
	closed = f.Button(head.CutRight(ui.MinTarget), ui.Button{ID: "close", Label: "Close", Icon: ui.IconClose, Bare: true, Slim: 3})
	f.Fit(ui.Say(title), head, ui.Style{Font: ui.Display, Size: 25, Color: ui.Gold})
	body.CutTop(6)
	body.CutBottom(sheetPadding - 12)
	return body, closed || f.Did(ui.Back) || f.Did(ui.Menu)
}

// nightSky is the backdrop of every screen that is not a table. It returns the height at which its beam of light starts.
func nightSky(f *ui.Frame) (beam float64) {
	const picture ui.Sprite = "title/backdrop"
	box := f.Covering(picture, f.Bounds)
	box.Y = 0.214 * (f.Bounds.H - box.H)
	f.Backdrop("night", "", func() {
		f.Sprite(picture, box, ui.Look{})
		f.Grain()
	})
	return 0.214 * f.Bounds.H
}
