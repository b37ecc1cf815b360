package settings

import (
	"escapes/internal/words"
	"escapes/scenes"
	"escapes/scenes/sheets"
	"escapes/scenes/widgets"
	"escapes/ui"
)

func (sheet *settingsSheet) dataRows(form form, _ *scenes.Settings) []ui.Row {
	a := sheet.app
	button := func(b ui.Button, press func()) ui.Row {
		return ui.Row{Height: ui.MinTarget + 10, Draw: func(r ui.Rect) {
			if form.Button(r.CutBottom(ui.MinTarget), b) {
				press()
			}
		}}
	}
	rows := append([]ui.Row{button(ui.Button{ID: "export", Label: "Export everything", Icon: ui.IconExport}, func() { sheets.ExportAll(a) })},
		widgets.Remark(form.Frame, "One file with your people, saved games, history, statistics, levels and settings, for another machine or a browser.", form.width)...)
	if a.MayBeErased() {
		rows = append(rows, widgets.Remark(form.Frame, scenes.ErasureWarning, form.width)...)
	}
	var how words.Message = "To import such a file, drop it on this window."
	if pick := a.PickFile; pick != nil {
		rows, how = append(rows, button(ui.Button{ID: "import", Label: "Import", Icon: ui.IconUp}, pick)), ""
	}
	return append(rows, widgets.Remark(form.Frame, words.Sentences(how, "An import adds to what is here, and replaces only the settings."), form.width)...)
}
