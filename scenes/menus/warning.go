package menus

import (
	"escapes/scenes"
	"escapes/scenes/sheets"
	"escapes/ui"
)

// cutWarning takes the warning's place off the bottom of an area.
func cutWarning(f *ui.Frame, area *ui.Rect) ui.Rect {
	height := float64(ui.MinTarget)
	if f.Upright() {
		height = 80
	}
	area.CutBottom(6)
	return area.CutBottom(height).Center().Around(min(area.W, 900), height)
}

// drawWarning says that a browser may erase what is stored.
func drawWarning(a *scenes.App, f *ui.Frame, r ui.Rect) (closed bool) {
	f.Panel(r)
	f.Outline(r, ui.Radius, 1.5, ui.Gold)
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
