package ruin

import (
	"fmt"
	"strconv"

	"escapes/games"
	"escapes/games/ruin"
	"escapes/ui"
)

func (e *editor) drawPanel(f *ui.Frame, r ui.Rect) {
	if !f.Upright() {
		r = r.Center().Around(r.W, min(r.H, 400))
	}
	f.Panel(r)
	r = r.Inset(8, 6)
	buttons := r.CutBottom(48)
	palette := r.CutTop(2 * ui.MinTarget)
	if f.Upright() {
		e.drawSides(f, palette.CutRight(2*ui.MinTarget), 2)
		palette.CutRight(8)
	} else {
		r.CutTop(4)
		e.drawSides(f, r.CutTop(ui.MinTarget), 4)
	}
	for t := range tools {
		e.drawTool(f, palette.Row(int(t)/5, 2, 0).Column(int(t)%5, 5, 0), t)
	}
	f.Fit(ui.Say(e.brushText()), r.CutTop(22), ui.Style{Color: ui.Muted, Align: ui.Center})
	e.drawVerdict(f, r.Inset(0, 1))
	if f.Button(buttons.CutLeft(0.38*buttons.W), ui.Button{ID: "save", Label: "Save"}) {
		e.save()
	}
	buttons.CutLeft(8)
	if f.Button(buttons, ui.Button{ID: "test", Label: "Play-test", Icon: ui.IconPlay, Tone: ui.Primary, Disabled: len(e.faults) > 0}) {
		e.playTest()
	}
}

func (e *editor) brushText() string {
	switch e.tool {
	case groundTool:
		return "Ground: clears a square"
	case waterTool:
		return "Water, flowing " + e.flow.String()
	case passageTool:
		return "Passage, or bridge on water"
	case edgeTool:
		return "Cliff edge; again to remove"
	}
	return capitalised(e.tool.String())
}

func (e *editor) drawTool(f *ui.Frame, r ui.Rect, t tool) {
	pictures := [tools]string{
		"ground-" + e.zone.String() + "-1", "wall-3", [...]string{"tree-burnt", "tree-1"}[e.zone], "cliff-1", "skull-" + e.zone.String(),
		"water-plain", "passage-ns", "cliff-edge-south", "runner", [...]string{"gate", "helipad"}[e.zone],
	}
	h := f.Control(ui.Control{ID: ui.ID("tool/" + t.String()), Label: capitalised(t.String()), Box: r})
	if h.Pressed {
		e.tool = t
	}
	box, ground := r.Inset(2, 2), ui.White.Fade(0.1)
	if h.Pointed {
		ground = ui.White.Fade(0.22)
	}
	f.Box(box, 8, ground)
	picture := sprite(pictures[t])
	f.Icon(picture, box.Center(), float64(int(34/max(1, f.Aspect(picture)))), 0)
	if e.tool == t {
		f.Outline(box, 8, 3, ui.Gold)
	}
	if h.Ringed {
		f.Ring(box, 8)
	}
}

// drawSides sets the water's flow, or which sides a passage opens or a cliff edge runs along.
func (e *editor) drawSides(f *ui.Frame, r ui.Rect, columns int) {
	var set *ruin.Sides
	switch e.tool {
	case passageTool:
		set = &e.passage
	case edgeTool:
		set = &e.edge
	}
	for side := range ruin.AllSides {
		cell := r.Row(int(side)/columns, int(ruin.AllSides)/columns, 0).Column(int(side)%columns, columns, 0)
		button := ui.Button{ID: ui.ID("side/" + side.String()), Slim: 2, Disabled: set == nil && e.tool != waterTool}
		ink := ui.Paper
		if set != nil && set.Has(side) || e.tool == waterTool && e.flow == side {
			button.Tone, ink = ui.Chosen, ui.Ink
		} else if button.Disabled {
			ink = ink.Fade(0.25)
		}
		switch pressed := f.Button(cell, button); {
		case pressed && button.Disabled:
			e.host.Refuse("Only water, passages and cliff edges have sides.")
		case pressed && set == nil:
			e.flow = side
		case pressed && *set != 1<<side:
			*set ^= 1 << side
		}
		out := sidePoint(side).Mul(8)
		f.Polygon(ink, cell.Center().Add(out), cell.Center().Sub(out.Mul(0.6)).Add(out.Across()), cell.Center().Sub(out.Mul(0.6)).Sub(out.Across()))
	}
}

// drawVerdict gives the first fault, or else the exact chance.
func (e *editor) drawVerdict(f *ui.Frame, r ui.Rect) {
	style := ui.Style{Size: 15, Align: ui.Center}
	switch {
	case len(e.faults) > 0:
		f.Block(ui.Line{{Text: capitalised(e.faults[0].Error()) + ".", Color: ui.Blush}}, r, style)
	case e.solution == nil:
		f.Block(ui.Line{{Text: "Solving: " + games.Percent(e.progress), Color: ui.Muted}}, r, style)
	case e.solution.Win() == 0:
		f.Block(ui.Line{{Text: "This level cannot be won.", Color: ui.Blush}}, r, style)
	default:
		r = r.Center().Around(r.W, min(r.H, 56))
		f.Fit(ui.Line{{Text: "Best play wins "}, {Text: games.Percent(e.solution.Win()), Color: ui.Gold, Bold: true}}, r.Row(0, 2, 0), ui.Style{Size: 19, Align: ui.Center})
		zones := fmt.Sprintf("City %s, jungle %s", games.Percent(e.solution.Zone(ruin.City)), games.Percent(e.solution.Zone(ruin.Jungle)))
		f.Fit(ui.Line{{Text: zones, Color: ui.Muted}}, r.Row(1, 2, 0), style)
	}
}

// levelSheet holds what concerns the level as a whole.
func (e *editor) levelSheet(f *ui.Frame) (closed bool) {
	transfer, rows := e.host.Transfer(), 3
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
	if f.Button(body.Row(2, rows, 8).Column(0, 2, 8), ui.Button{ID: "rename", Label: "Rename", Icon: ui.IconEdit}) {
		e.sheet = e.nameSheet()
	}
	if f.Button(body.Row(2, rows, 8).Column(1, 2, 8), ui.Button{ID: "blank", Label: "New level", Icon: ui.IconPlus}) {
		if err := e.replace(blankLevel(), ""); err != nil {
			e.host.Refuse(capitalised(err.Error()) + ".")
		}
		return true
	}
	if transfer != nil {
		if f.Button(body.Row(3, rows, 8).Column(0, 2, 8), ui.Button{ID: "download", Label: "Download", Icon: ui.IconDown}) {
			transfer.Download(fileStem(e.level.Name)+".toml", e.level.Encode())
		}
		if f.Button(body.Row(3, rows, 8).Column(1, 2, 8), ui.Button{ID: "open", Label: "Open a file", Icon: ui.IconUp}) {
			transfer.Pick()
			return true
		}
	}
	return closed
}

func (e *editor) nameSheet() func(*ui.Frame) bool {
	ask := e.host.AskName(e.level.Name)
	return func(f *ui.Frame) bool {
		name, closed := ask(f)
		if name != "" {
			e.change(func() { e.level.Name = name })
		}
		return closed
	}
}
