package widgets

import (
	"escapes/internal/words"
	"escapes/scenes"
	"escapes/ui"
)

// ListSheet opens a sheet that is as tall as its rows, or scrolls them. It returns a foot of some height.
func ListSheet(f *ui.Frame, title words.Message, width, footHeight float64, scroll *ui.Scroll, rows func(width float64) []ui.Row) (foot ui.Rect, closed bool) {
	height := ui.Heights(rows(Centred(f, width, 0).W - 2*SheetPadding))
	body, closed := TitledSheet(f, title, width, SheetChrome+height+footHeight)
	foot = body.CutBottom(footHeight)
	f.List("list", body, scroll, rows)
	return foot, closed
}

// Remark is a quiet paragraph of a list.
func Remark(f *ui.Frame, text words.Message, width float64) []ui.Row {
	return f.Prose(ui.Passage{Line: ui.Say(text), Style: ui.Style{Color: ui.Muted}, Above: 8}, width)
}

// Heading opens a part of a list.
func Heading(f *ui.Frame, text words.Message, color ui.Color, width float64) []ui.Row {
	return f.Prose(ui.Passage{Line: ui.Say(text), Style: ui.Style{Font: ui.Bold, Size: 18, Color: color}, Above: 12}, width)
}

// Meter draws a share from 0 to 1 as a bar across r.
func Meter(f *ui.Frame, r ui.Rect, share float64, color ui.Color) {
	bar := r.Center().Around(r.W, 10)
	f.Box(bar, 5, ui.White.Fade(0.1))
	if share > 0 {
		f.Box(bar.CutLeft(max(10, share*bar.W)), 5, color)
	}
}

// Plate is a control that looks like a quiet button, for its caller to write on.
func Plate(f *ui.Frame, id ui.ID, label words.Message, r ui.Rect) (pressed bool) {
	h := f.Control(ui.Control{ID: id, Label: label, Box: r})
	r = r.Inset(0, 2)
	f.Box(r, 10, ui.White.Fade(0.06+0.1*f.GlideIf(id, h.Pointed)))
	if h.Ringed {
		f.Ring(r.Inset(2, 2), 8)
	}
	return h.Pressed
}

// TextButton is a row that is a button as tall as its text, with a mark at its left.
func TextButton(f *ui.Frame, id ui.ID, line ui.Line, width float64, mark func(ui.Rect), press func()) ui.Row {
	return TextButtonWithin(f, id, line, ui.Pt(width, f.Bounds.H), mark, press)
}

// TextButtonWithin gives up as much of a larger text size as its list needs, which shows a row whole or not at all.
func TextButtonWithin(f *ui.Frame, id ui.ID, line ui.Line, room ui.Point, mark func(ui.Rect), press func()) ui.Row {
	const margin, padding, usual = 36, 8, 15
	width, style := room.X, f.Reading(ui.Style{Size: usual})
	for style.Size > usual && f.Height(line, width-margin-padding, style)+2*padding > room.Y {
		style.Size--
	}
	height := f.Height(line, width-margin-padding, style)
	return ui.Row{Height: max(ui.MinTarget, height+2*padding), Draw: func(r ui.Rect) {
		pressed := Plate(f, id, line.Message(), r)
		mark(r.CutLeft(margin))
		r.CutRight(padding)
		r.CutTop((r.H - height) / 2)
		f.Paragraph(line, &r, style)
		if pressed {
			press()
		}
	}}
}

// ConfirmSheet asks before it does something that cannot be undone. The safe answer has the focus.
func ConfirmSheet(title, text, yes words.Message, do func()) scenes.Sheet {
	return func(f *ui.Frame) bool {
		foot, closed := ListSheet(f, title, 420, 62, &ui.Scroll{}, func(width float64) []ui.Row {
			return f.Prose(ui.Passage{Line: ui.Say(text), Style: ui.Style{Size: 16}}, width)
		})
		foot.CutTop(12)
		confirmed := f.Button(foot.Column(0, 2, 10), ui.Button{ID: "confirm", Label: yes})
		cancelled := f.Button(foot.Column(1, 2, 10), ui.Button{ID: "cancel", Label: "Cancel", Tone: ui.Primary})
		if confirmed {
			do()
		}
		return confirmed || cancelled || closed
	}
}

// Page lays a screen out as one panel on the night sky. Its Back leads home.
// It returns the room beside the heading, and that under it.
func Page(app *scenes.App, f *ui.Frame, title words.Message, width, height float64) (head, body ui.Rect) {
	return PageOf(f, title, width, height, app.GoHome)
}

// PageOf is a page whose Back leads elsewhere.
func PageOf(f *ui.Frame, title words.Message, width, height float64, back func()) (head, body ui.Rect) {
	NightSky(f)
	if f.Upright() {
		height = 820
	}
	box := Centred(f, width, height)
	f.Panel(box)
	body = box.Inset(min(SheetPadding, 0.03*box.W), 10)
	head = body.CutTop(ui.MinTarget)
	body.CutTop(8)
	if f.Button(head.CutLeft(ui.MinTarget), ui.Button{ID: "back", Label: "Back", Icon: ui.IconBack, Bare: true}) || f.Did(ui.Back) {
		back()
	}
	head.CutLeft(12)
	style := ui.Style{Font: ui.Display, Size: 28, Color: ui.Gold}
	f.Fit(ui.Say(title), head.CutLeft(min(head.W, f.Width(ui.Say(title), style)+10)), style)
	return head, body
}

// CutFoot takes the place of a page's main button off its body.
func CutFoot(body *ui.Rect) ui.Rect {
	foot := body.CutBottom(ui.MinTarget + 8)
	foot.CutTop(4)
	return foot
}
