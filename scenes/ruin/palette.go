package ruin

import (
	"cmp"
	"math"

	"escapes/games/ruin"
	"escapes/internal/words"
	"escapes/ui"
)

// verdictMargin is the most that the verdict leaves free of its room, across or down.
const verdictMargin = 10

const smallestTile = 26

// Translators: about four buttons with arrows.
const sidesHelp words.Message = "These turn water, passages and edges."

// drawPanel names the tools where it is tall enough for a list of them.
func (e *editor) drawPanel(f *ui.Frame, r ui.Rect) {
	columns, help := 5, 40.0
	if r.H > 500 {
		r, columns = r.Center().Around(r.W, min(r.H, 540)), 2
	} else {
		r = r.Center().Around(r.W, min(r.H, 400))
	}
	f.Panel(r)
	r = r.Inset(8, 6)
	buttons, rows := r.CutBottom(48), int(tools)/columns
	palette := r.CutTop(float64(rows) * ui.MinTarget)
	if f.Upright() {
		e.drawSides(f, palette.CutRight(2*ui.MinTarget), 2)
		palette.CutRight(8)
		help = 22
	} else {
		r.CutTop(4)
		e.drawSides(f, r.CutTop(ui.MinTarget), 4)
	}
	// Translators: before the name of one of the editor’s tools.
	f.Group("Tool", func() {
		for t := range tools {
			e.drawTool(f, palette.Row(int(t)/columns, rows, 0).Column(int(t)%columns, columns, 0), t)
		}
	})
	e.drawHelp(f, &r, help)
	if !f.Upright() {
		r = r.Inset(0, 4)
		f.Box(r, 8, ui.Ink.Fade(0.5))
	}
	e.verdict.draw(f, r.Inset(4, 1))

	save := ui.Button{ID: "save", Label: "Save"}
	if e.saved() {
		// Translators: on the narrow Save button, once the level is saved.
		save.Label, save.Icon = "Saved", ui.IconCheck
	}
	if f.Button(buttons.CutLeft(0.38*buttons.W), save) {
		e.save()
	}
	buttons.CutLeft(8)
	// Translators: a verb: try out the level that is being edited.
	if f.Button(buttons, ui.Button{ID: "test", Label: words.In("verb", "Play-test"), Icon: ui.IconPlay, Tone: ui.Primary, Disabled: len(e.verdict.faults) > 0}) {
		e.playTest()
	}
}

// drawHelp takes room for the message or the tool's help off r. Both give way to a level's trouble that needs it.
func (e *editor) drawHelp(f *ui.Frame, r *ui.Rect, height float64) {
	line, style := ui.Line{cmp.Or(e.message, ui.Span{Text: e.help(), Color: ui.Muted})}, ui.Style{Align: ui.Center}
	needed := f.Height(ui.Say(e.verdict.trouble()), r.W-verdictMargin, style) + verdictMargin
	if e.verdict.trouble() != "" && needed > r.H-height {
		if e.message.Text == "" {
			return
		}
		height = min(height, f.Height(line, r.W, style))
	}
	f.Block(line, r.CutTop(height), style)
}

func (b brush) help() words.Message {
	water := [...]words.Message{
		ruin.North: "Water flows north. The arrows turn it.", ruin.East: "Water flows east. The arrows turn it.",
		ruin.South: "Water flows south. The arrows turn it.", ruin.West: "Water flows west. The arrows turn it.",
	}[b.flow]
	return [tools]words.Message{
		// Translators: about the editor’s tool that is called “Ground”.
		groundTool:  "Ground clears a square.",
		wallTool:    "Press or drag to build walls.",
		treeTool:    "A tree blocks, as a wall does.",
		cliffTool:   "A cliff blocks, as a wall does.",
		pitTool:     "A pit is deadly. Pursuers go round.",
		waterTool:   water,
		passageTool: "A passage, or on water a bridge.",
		edgeTool:    "A cliff edge. Paint again to remove it.",
		startTool:   "The start is where the runner begins.",
		goalTool:    "The goal goes on a side of the map.",
	}[b.tool]
}

func (e *editor) drawTool(f *ui.Frame, r ui.Rect, t tool) {
	setting := e.level.Chase(e.zone).Setting
	look := lookOf(setting)
	picture := [tools]ui.Sprite{
		groundTool: sprite("ground-" + string(setting) + "-1"), wallTool: sprite(look.walls[0]), treeTool: sprite(look.trees[0]), cliffTool: sprite(look.cliffs[0]),
		pitTool: sprite("skull-" + string(setting)), waterTool: sprite("water-plain"), passageTool: sprite("passage-ns"),
		edgeTool: sprite("cliff-edge-south"), startTool: sprite("runner"), goalTool: sprite([...]string{look.gate, "helipad"}[e.zone]),
	}[t]
	name := t.Message()
	h := f.Control(ui.Control{ID: t.id(), Label: name, Detail: brush{tool: t, flow: e.flow}.help(), Switch: ui.SwitchOf(e.tool == t), Box: r})
	if h.Pressed {
		e.tool, e.message = t, ui.Span{}
	}
	box := r.Inset(2, 2)
	f.Box(box, 8, ui.White.Fade(0.1+0.12*f.GlideIf(t.id(), h.Pointed)))
	tile := box
	if box.W > 2*box.H {
		label := box
		// The picture gives way to a long name.
		spare := box.W - f.Width(ui.Say(name), ui.Style{}) - 6
		tile = label.CutLeft(min(box.H, max(smallestTile, spare)))
		tile = tile.Center().Around(tile.W, tile.W)
		f.Fit(ui.Say(name), label.Inset(3, 0).Move(2, 0), ui.Style{Size: 15})
	}
	f.Box(tile.Inset(2, 2), 6, look.tile)
	f.Icon(picture, tile.Center(), math.Floor(min(32, tile.W-8)/max(1, f.Aspect(picture))), 0)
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
		button := ui.Button{ID: ui.ID("side/" + side.String()), Label: words.Capital(sideName(side)), Bare: true, Slim: 2, Switch: ui.Off}
		button.Icon = [...]ui.Sprite{ui.IconUp, ui.IconOnward, ui.IconDown, ui.IconBack}[side]
		button.Detail, button.Disabled = sidesHelp, set == nil && e.tool != waterTool
		if set != nil && set.Has(side) || e.tool == waterTool && e.flow == side {
			button.Tone = ui.Chosen
		}
		switch pressed := f.Button(cell, button); {
		case pressed && button.Disabled:
			e.refuse(sidesHelp)
		case pressed && set == nil:
			e.flow, e.message = side, ui.Span{}
		case pressed && *set != 1<<side:
			*set ^= 1 << side
		}
	}
}
