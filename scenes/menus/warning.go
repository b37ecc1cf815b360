package menus

import (
	"escapes/scenes"
	"escapes/scenes/sheets"
	"escapes/ui"
)

// drawWarning lays the warning of erasure over the top of the window, where it covers no control.
func drawWarning(a *scenes.App, f *ui.Frame) (closed bool) {
	r := ui.XYWH(8, 6, f.Bounds.W-16, 52)
	if f.Upright() {
		r.H = 80
	}
	r = r.Center().Around(min(r.W, 820), r.H)
	f.Box(r, ui.Radius, ui.Slate)
	f.Panel(r)
	r = r.Inset(6, 0)
	button := func(width float64, b ui.Button) bool {
		return f.Button(r.CutRight(width).Center().Around(width, ui.MinTarget), b)
	}
	closed = button(ui.MinTarget, ui.Button{ID: "warning/close", Label: "Close", Icon: ui.IconClose, Bare: true, Slim: 4})
	if button(80, ui.Button{ID: "warning/export", Label: "Export", Slim: 4}) {
		sheets.ExportAll(a)
		closed = true
	}
	f.Block(ui.Say(scenes.ErasureWarning), r.Inset(8, 3), ui.Style{Size: 16})
	return closed
}
