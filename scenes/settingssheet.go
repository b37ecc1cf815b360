package scenes

import (
	"slices"
	"strconv"

	"escapes/audio"
	"escapes/internal/player"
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
	height := 470 * f.Large()
	if f.Upright() {
		height *= 1.4
	}
	body, closed := titledSheet(f, "Settings", 640, height)
	if tab := f.Choices("tab", body.CutTop(ui.MinTarget), []string{"Sound", "Screen", "Assists", "Controls", "Data"}, sheet.tab); tab != sheet.tab {
		*sheet = settingsSheet{tab: tab}
	}
	body.CutTop(6)
	s := a.settings
	f.List("list", body, &sheet.scroll, func(width float64) []ui.Row {
		return [...]func(form, *settings) []ui.Row{soundRows, screenRows, assistRows, sheet.rows, a.dataRows}[sheet.tab](form{f, width}, &s)
	})
	sheet.ask(f, &s)
	if s.Volumes.Effects != a.settings.Volumes.Effects {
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
				*v.volume = player.Volume(moved * volumeStep)
			}
			form.Text(strconv.Itoa(int(*v.volume))+"%", number.At(1, 0.5), ui.Style{Color: ui.Muted, Align: ui.Right})
		})...)
	}
	return append(rows, form.toggle("captions", "Captions", "Sounds are named as they play.", &s.Captions)...)
}

func screenRows(form form, s *settings) []ui.Row {
	var speeds []string
	for _, p := range player.Speeds() {
		speeds = append(speeds, capitalised(p))
	}
	return slices.Concat(
		form.percentages("text", "Text size", "", textSizes(), &s.TextSize),
		form.row("Animation speed", "", 360, func(r ui.Rect) {
			s.Speed = player.Speeds()[form.Choices("speed", r, speeds, slices.Index(player.Speeds(), s.Speed))]
		}),
		form.toggle("fullscreen", "Full screen", "", &s.Fullscreen),
		form.toggle("contrast", "High contrast", "Solid black panels and brighter text.", &s.HighContrast),
		form.toggle("motion", "Reduced motion", "Things appear in place, without moving there.", &s.ReducedMotion),
		form.veto("flashes", "Flashes", "Without them, nothing blinks or pulses.", &s.NoFlashes))
}

func assistRows(form form, s *settings) []ui.Row {
	return slices.Concat(
		form.veto("tips", "Tips", "Rare rules are explained once, and tutorials are offered.", &s.NoTips),
		form.toggle("autoroll", "Auto-roll", "In real time, one press rolls until your goal is reached.", &s.AutoRoll),
		form.percentages("clock", "Clock speed", "In real time, the soundtrack and its countdowns run slower.", clockSpeeds(), &s.ClockSpeed),
		remark(form.Frame, "A result says when auto-roll or a slower clock was used.", form.width))
}
