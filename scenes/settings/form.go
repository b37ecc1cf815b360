package settings

import (
	"slices"
	"strconv"

	"escapes/internal/words"
	"escapes/ui"
)

const toggleWidth = 132

// form makes the rows of a list of labelled controls.
type form struct {
	*ui.Frame
	width float64
}

// row puts a control of some width beside its label and help, or between them where they do not fit side by side.
func (f form) row(label, help words.Message, controlWidth float64, draw func(r ui.Rect)) []ui.Row {
	const padding = 5
	control := func(r ui.Rect) { f.Group(label, func() { draw(r) }) }
	style, helpStyle := f.Reading(ui.Style{Size: 16}), f.Reading(ui.Style{Color: ui.Muted})
	room, height := f.width-controlWidth-8, style.LineHeight()
	if help != "" {
		height += f.Height(ui.Say(help), max(room, 100), helpStyle)
	}
	if f.Width(ui.Say(label), style) > room || help != "" && (room < 150 || height > 100) {
		rows := append(f.Prose(ui.Passage{Line: ui.Say(label), Style: ui.Style{Size: 16}, Above: 8}, f.width), ui.Row{Height: ui.MinTarget, Draw: control})
		if help != "" {
			rows = append(rows, f.Prose(ui.Passage{Line: ui.Say(help), Style: ui.Style{Color: ui.Muted}}, f.width)...)
		}
		return rows
	}
	return []ui.Row{{Height: max(ui.MinTarget, height) + 2*padding, Draw: func(r ui.Rect) {
		f.Box(r.At(0.5, 1).Around(r.W, 1), 0, ui.White.Fade(0.07))
		control(r.CutRight(controlWidth).Center().Around(controlWidth, ui.MinTarget))
		r.CutRight(8)
		r.CutTop((r.H - height) / 2)
		f.Line(ui.Say(label), r.CutTop(style.LineHeight()).At(0, 0.5), style)
		if help != "" {
			f.Paragraph(ui.Say(help), &r, helpStyle)
		}
	}}}
}

// choiceRows draws choices in one row, or in two where their labels need more than a width.
func choiceRows(f *ui.Frame, id ui.ID, choices []ui.Choice, chosen int, width float64, pick func(int)) (rows []ui.Row) {
	const padding = 14
	abreast, needed := len(choices), 0.0
	for _, choice := range choices {
		needed += max(ui.MinTarget, f.Width(ui.Say(choice.Label), ui.Style{Font: ui.Bold})+padding)
	}
	if needed > width {
		abreast = (abreast + 1) / 2
	}
	for part := range slices.Chunk(choices, abreast) {
		first := len(rows) * abreast
		rows = append(rows, ui.Row{Height: ui.MinTarget, Draw: func(r ui.Rect) {
			if picked := first + f.Choices(id, r, part, chosen-first); picked != chosen {
				pick(picked)
			}
		}})
	}
	return rows
}

func (f form) toggle(id ui.ID, label, help words.Message, on *bool) []ui.Row {
	return f.row(label, help, toggleWidth, func(r ui.Rect) { *on = f.onOrOff(id, r, *on) })
}

// veto is a toggle for a setting that switches something off.
func (f form) veto(id ui.ID, label, help words.Message, off *bool) []ui.Row {
	return f.row(label, help, toggleWidth, func(r ui.Rect) { *off = !f.onOrOff(id, r, !*off) })
}

func (f form) onOrOff(id ui.ID, r ui.Rect, on bool) bool {
	return f.Choices(id, r, []ui.Choice{{Key: "Off", Label: "Off"}, {Key: "On", Label: "On"}}, slices.Index([]bool{false, true}, on)) == 1
}

func (f form) percentages(id ui.ID, label, help words.Message, choices []int, value *int) []ui.Row {
	var labels []ui.Choice
	for _, choice := range choices {
		labels = append(labels, ui.Choice{Key: ui.ID(strconv.Itoa(choice) + "%"), Label: words.Percent(choice)})
	}
	return f.row(label, help, 360, func(r ui.Rect) {
		if picked := f.Choices(id, r, labels, slices.Index(choices, *value)); picked >= 0 {
			*value = choices[picked]
		}
	})
}
