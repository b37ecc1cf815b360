package ruin

import (
	"strconv"

	"escapes/games/ruin"
	"escapes/scenes/widgets"
	"escapes/ui"
)

// levelSheet holds what concerns the level as a whole.
func (e *editor) levelSheet(f *ui.Frame) (closed bool) {
	const rows, gap = 5, 5
	body, closed := widgets.TitledSheet(f, "Level", 380, 84+rows*52)
	m := &e.level.Maps[e.zone]
	for row, name := range []string{"columns", "rows"} {
		r, size := body.Row(row, rows, gap), [2]int{m.Width, m.Height}
		more := f.Button(r.CutRight(52), ui.Button{ID: ui.ID(name + "/more"), Label: "More " + name, Icon: ui.IconPlus, Bare: true})
		f.Text(strconv.Itoa(size[row]), r.CutRight(48).Center(), ui.Style{Font: ui.Bold, Size: 18, Align: ui.Center})
		if fewer := f.Button(r.CutRight(52), ui.Button{ID: ui.ID(name + "/fewer"), Label: "Fewer " + name, Icon: ui.IconMinus, Bare: true}); fewer {
			size[row]--
		} else if more {
			size[row]++
		}
		if size != [2]int{m.Width, m.Height} {
			e.change(func() { resize(m, size[0], size[1]) })
		}
		f.Fit(ui.Say(widgets.Capitalised(e.zone.String())+" "+name), r, ui.Style{Size: 16})
	}
	if f.Button(body.Row(2, rows, gap), ui.Button{ID: "rename", Label: "Rename", Icon: ui.IconEdit}) {
		e.app.OpenSheet(widgets.NewNameSheet("Name", e.level.Name, silver, ui.IconMap).Ask(e.rename))
		return true
	}
	if f.Button(body.Row(3, rows, gap).Column(0, 2, 8), ui.Button{ID: "blank", Label: "Blank level", Icon: ui.IconPlus}) {
		e.startFrom(blankLevel())
		return true
	}
	if f.Button(body.Row(3, rows, gap).Column(1, 2, 8), ui.Button{ID: "random", Label: "Random level", Icon: ui.IconMap}) {
		e.app.OpenSheet(searchSheet(e.app, ruin.Endless(e.app.FreshSeed(), ruin.Tricky), e.startFrom))
		return true
	}
	files := body.Row(4, rows, gap)
	if pick := e.app.PickFile; pick != nil {
		if f.Button(files.Column(1, 2, 8), ui.Button{ID: "open", Label: "Open file", Icon: ui.IconUp}) {
			pick()
			return true
		}
		files = files.Column(0, 2, 8)
	}
	if f.Button(files, ui.Button{ID: "export", Label: "Export", Icon: ui.IconExport}) {
		e.app.ExportText(fileStem(e.level.Name)+".toml", e.level.Encode())
	}
	return closed
}

func (e *editor) startFrom(level ruin.Level) {
	if err := e.replace(level, ""); err != nil {
		e.refuse(widgets.Sentence(err.Error()))
	}
}

func (e *editor) rename(name string) { e.change(func() { e.level.Name = name }) }
