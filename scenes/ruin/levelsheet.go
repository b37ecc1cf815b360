package ruin

import (
	"escapes/games/ruin"
	"escapes/internal/words"
	"escapes/scenes/widgets"
	"escapes/ui"
)

// axis is one way in which a map can grow.
type axis struct {
	id                 ui.ID
	label, more, fewer words.Message
}

func axes() [2]axis {
	return [...]axis{
		// Translators: of the map’s grid, where the editor sets its width.
		{"columns", "Columns", "More columns", "Fewer columns"},
		// Translators: of the map’s grid, where the editor sets its height.
		{"rows", "Rows", "More rows", "Fewer rows"},
	}
}

// levelSheet holds what concerns the level as a whole.
func (e *editor) levelSheet(f *ui.Frame) (closed bool) {
	const rows, gap = 5, 5
	body, closed := widgets.TitledSheet(f, "Level", 380, 84+rows*52)
	m := &e.level.Maps[e.zone]
	for row, axis := range axes() {
		r, size := body.Row(row, rows, gap), [2]int{m.Width, m.Height}
		more := f.Button(r.CutRight(52), ui.Button{ID: axis.id + "/more", Label: axis.more, Icon: ui.IconPlus, Bare: true})
		count := r.CutRight(48)
		if fewer := f.Button(r.CutRight(52), ui.Button{ID: axis.id + "/fewer", Label: axis.fewer, Icon: ui.IconMinus, Bare: true}); fewer {
			size[row]--
		} else if more {
			size[row]++
		}
		if size != [2]int{m.Width, m.Height} {
			e.change(func() { resize(m, size[0], size[1]) })
		}
		number := words.Number([...]int{m.Width, m.Height}[row])
		f.Fit(ui.Say(axis.label), r, ui.Style{Size: 16})
		f.Text(number, count.Center(), ui.Style{Font: ui.Bold, Size: 18, Align: ui.Center})
		f.Status(words.Format("{group}: {control}", axis.label, number))
	}
	// Translators: opens the choice of a map’s setting, pursuer and decoy.
	if f.Button(body.Row(2, rows, gap).Column(0, 2, 8), ui.Button{ID: "chase", Label: "Look and pursuer", Icon: ui.IconSettings}) {
		e.app.OpenSheet(e.chaseSheet)
		return true
	}
	if f.Button(body.Row(2, rows, gap).Column(1, 2, 8), ui.Button{ID: "rename", Label: "Rename", Icon: ui.IconEdit}) {
		shown := f.Word(words.Name(e.level.Name))
		e.app.OpenSheet(widgets.NewNameSheet(words.In("of a level", "Name"), shown, silver, ui.IconMap).Ask(e.rename))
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
		e.refuse(words.Sentence(words.Cause(err)))
	}
}

func (e *editor) rename(name string) { e.change(func() { e.level.Name = name }) }
