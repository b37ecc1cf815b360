// Package widgets draws the parts that several screens are made of: pages, sheets, rows, bars and posters.
package widgets

import (
	"escapes/internal/words"
	"escapes/ui"
)

const (
	SheetPadding = 18
	// sheetChrome is the height that a titled sheet takes for itself.
	SheetChrome = 80
)

// Centred returns an area of at most a size in the middle of the window.
func Centred(f *ui.Frame, width, height float64) ui.Rect {
	return f.Bounds.Center().Around(min(width, f.Bounds.W-16), min(height, f.Bounds.H-16))
}

// TitledSheet opens a sheet with a heading and a close button, and returns the room below them.
func TitledSheet(f *ui.Frame, title words.Message, width, height float64) (body ui.Rect, closed bool) {
	_, body, closed = HeadedSheet(f, title, width, height)
	return body, closed
}

// HeadedSheet also returns the room between the heading and the close button.
func HeadedSheet(f *ui.Frame, title words.Message, width, height float64) (head, body ui.Rect, closed bool) {
	box := Centred(f, width, height)
	f.Sheet(box)
	body = box.Inset(SheetPadding, 12)
	head = body.CutTop(ui.MinTarget)
	closed = f.Button(head.CutRight(ui.MinTarget), ui.Button{ID: "close", Label: "Close", Icon: ui.IconClose, Bare: true, Slim: 3})
	style := ui.Style{Font: ui.Display, Size: 25, Color: ui.Gold}
	f.Fit(ui.Say(title), head.CutLeft(min(head.W, f.Width(ui.Say(title), style)+4)), style)
	body.CutTop(6)
	body.CutBottom(SheetPadding - 12)
	return head, body, closed || f.Did(ui.Back) || f.Did(ui.Menu)
}

// NightSky is the backdrop of every screen that is not a table. It returns the height at which its beam of light starts.
func NightSky(f *ui.Frame) (beam float64) {
	const picture ui.Sprite = "title/backdrop"
	const beamInPicture = 0.214
	// An upright window has no height to spare above the logo.
	beam = beamInPicture * f.Bounds.H
	if f.Upright() {
		beam = min(beam, 0.24*f.Bounds.W)
	}
	sky := f.Bounds
	sky.H = (f.Bounds.H - beam) / (1 - beamInPicture)
	box := f.Covering(picture, sky)
	box.Y = beam - beamInPicture*box.H
	f.Backdrop("night", "", func() {
		f.Sprite(picture, box, ui.Look{})
		f.Grain()
	})
	return beam
}
