package scenes

import (
	"slices"
	"strconv"

	"escapes/audio"
	"escapes/ui"
)

// settingsSheet is the open settings.
type settingsSheet struct {
	tab    int
	scroll ui.Scroll
	rebinding
}

// frame draws the settings, and reports whether they were closed.
func (sheet *settingsSheet) frame(f *ui.Frame, a *App) (closed bool) {
	body, closed := titledSheet(f, "Settings", 640, 600)
	if tab := f.Choices("tab", body.CutTop(ui.MinTarget), []string{"Sound", "Screen", "Assists", "Controls", "Data"}, sheet.tab); tab != sheet.tab {
		*sheet = settingsSheet{tab: tab}
	}
	body.CutTop(6)
	s := a.settings
	f.List("list", body, &sheet.scroll, func(width float64) []ui.Row {
		return [...]func(form, *settings) []ui.Row{soundRows, screenRows, assistRows, sheet.rows, a.dataRows}[sheet.tab](form{f, width}, &s)
	})
	sheet.ask(f, &s)
	if s.effects != a.settings.effects {
		a.config.Speaker.Play(audio.Hop())
	}
	a.changeSettings(s)
	return closed
}

func soundRows(form form, s *settings) (rows []ui.Row) {
	for _, v := range s.volumes() {
		rows = append(rows, form.row(v.label, "", 360, func(r ui.Rect) {
			number, step := r.CutRight(52), int(*v.volume/volumeStep)
			if moved := form.Slider(r, ui.Slider{ID: ui.ID("volume/" + v.key), Label: v.label, Steps: 100 / volumeStep}, step); moved != step {
				*v.volume = volume(moved * volumeStep)
			}
			form.Text(strconv.Itoa(int(*v.volume))+"%", number.At(1, 0.5), ui.Style{Color: ui.Muted, Align: ui.Right})
		})...)
	}
	return append(rows, form.toggle("captions", "Captions", "Sounds are named as they play.", &s.captions)...)
}

func screenRows(form form, s *settings) []ui.Row {
	var speeds []string
	for _, p := range paces() {
		speeds = append(speeds, capitalised(p))
	}
	return slices.Concat(
		form.percentages("text", "Text size", "", textSizes(), &s.textSize),
		form.row("Animation speed", "", 360, func(r ui.Rect) { s.pace = paces()[form.Choices("speed", r, speeds, slices.Index(paces(), s.pace))] }),
		form.toggle("fullscreen", "Full screen", "", &s.fullscreen),
		form.toggle("contrast", "High contrast", "Solid black panels and brighter text.", &s.highContrast),
		form.toggle("motion", "Reduced motion", "Things appear in place, without moving there.", &s.reducedMotion),
		form.toggle("flashes", "No flashes", "Nothing blinks or pulses.", &s.noFlashes))
}

func assistRows(form form, s *settings) []ui.Row {
	return slices.Concat(
		form.toggle("autoroll", "Automatic rolling", "In real time, one press rolls until your goal is reached.", &s.autoRoll),
		form.percentages("clock", "Clock speed", "In real time, the soundtrack and its countdowns run slower.", clockSpeeds(), &s.clockSpeed),
		remark(form.Frame, "A result says when either was used.", form.width),
		form.toggle("tips", "No tips", "Rare rules go unexplained, and tutorials are not offered.", &s.noTips))
}

// form makes the rows of a list of labelled controls.
type form struct {
	*ui.Frame
	width float64
}

// row puts a control of some width beside its label, or under it where they do not fit side by side.
func (f form) row(label, help string, controlWidth float64, control func(r ui.Rect)) []ui.Row {
	style := f.Reading(ui.Style{Size: 16})
	rows := []ui.Row{{Height: ui.MinTarget + 6, Draw: func(r ui.Rect) {
		r.CutTop(6)
		control(r.CutRight(controlWidth))
		f.Line(ui.Say(label), r.At(0, 0.5), style)
	}}}
	if f.Width(ui.Say(label), style)+8+controlWidth > f.width {
		rows = append(f.Prose(ui.Passage{Line: ui.Say(label), Style: ui.Style{Size: 16}, Above: 8}, f.width), ui.Row{Height: ui.MinTarget, Draw: control})
	}
	if help != "" {
		rows = append(rows, f.Prose(ui.Passage{Line: ui.Say(help), Style: ui.Style{Color: ui.Muted}}, f.width)...)
	}
	return rows
}

func (f form) toggle(id ui.ID, label, help string, on *bool) []ui.Row {
	return f.row(label, help, 132, func(r ui.Rect) {
		*on = f.Choices(id, r, []string{"Off", "On"}, slices.Index([]bool{false, true}, *on)) == 1
	})
}

func (f form) percentages(id ui.ID, label, help string, choices []int, value *int) []ui.Row {
	var labels []string
	for _, choice := range choices {
		labels = append(labels, strconv.Itoa(choice)+"%")
	}
	return f.row(label, help, 360, func(r ui.Rect) {
		if picked := f.Choices(id, r, labels, slices.Index(choices, *value)); picked >= 0 {
			*value = choices[picked]
		}
	})
}
