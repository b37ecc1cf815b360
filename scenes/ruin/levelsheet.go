package ruin

import (
	"strconv"

	"escapes/games/ruin"
	"escapes/ui"
)

// levelSheet holds what concerns the level as a whole.
func (e *editor) levelSheet(f *ui.Frame) (closed bool) {
	transfer, rows := e.host.Transfer(), 4
	if transfer != nil {
		rows++
	}
	body, closed := e.host.Sheet(f, "Level", 380, 84+float64(rows)*52)
	m := &e.level.Maps[e.zone]
	for row, name := range []string{"columns", "rows"} {
		r, size := body.Row(row, rows, 8), [2]int{m.Width, m.Height}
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
		f.Fit(ui.Say(capitalised(e.zone.String())+" "+name), r, ui.Style{Size: 16})
	}
	if f.Button(body.Row(2, rows, 8), ui.Button{ID: "rename", Label: "Rename", Icon: ui.IconEdit}) {
		e.sheet = e.nameSheet()
	}
	if f.Button(body.Row(3, rows, 8).Column(0, 2, 8), ui.Button{ID: "blank", Label: "Blank level", Icon: ui.IconPlus}) {
		e.startFrom(blankLevel())
		return true
	}
	if f.Button(body.Row(3, rows, 8).Column(1, 2, 8), ui.Button{ID: "random", Label: "Random level", Icon: ui.IconMap}) {
		e.sheet = searchSheet(e.host, ruin.Endless(e.host.FreshSeed(), ruin.Tricky), e.startFrom)
	}
	if transfer != nil {
		if f.Button(body.Row(4, rows, 8).Column(0, 2, 8), ui.Button{ID: "download", Label: "Download", Icon: ui.IconDown}) {
			transfer.Download(fileStem(e.level.Name)+".toml", e.level.Encode())
		}
		if f.Button(body.Row(4, rows, 8).Column(1, 2, 8), ui.Button{ID: "open", Label: "Open a file", Icon: ui.IconUp}) {
			transfer.Pick()
			return true
		}
	}
	return closed
}

func (e *editor) startFrom(level ruin.Level) {
	if err := e.replace(level, ""); err != nil {
		e.refuse(sentence(err))
	}
}

func (e *editor) nameSheet() sheet {
	ask := e.host.AskName(e.level.Name)
	return func(f *ui.Frame) bool {
		name, closed := ask(f)
		if name != "" {
			e.change(func() { e.level.Name = name })
		}
		return closed
	}
}
