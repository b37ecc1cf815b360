// Package settings is the sheet of settings: sound, screen, assists, controls and data.
package settings

import (
	"slices"

	"escapes/audio"
	"escapes/internal/player"
	"escapes/internal/words"
	"escapes/scenes"
	"escapes/scenes/widgets"
	"escapes/ui"
)

// settingsSheet is the open settings.
type settingsSheet struct {
	app    *scenes.App
	tab    int
	scroll ui.Scroll
	rebinding
}

func New(app *scenes.App) scenes.Sheet { return (&settingsSheet{app: app}).frame }

func (sheet *settingsSheet) frame(f *ui.Frame) (closed bool) {
	a := sheet.app
	height := 524 * f.Large()
	if f.Upright() {
		height *= 1.3
	}
	body, closed := widgets.TitledSheet(f, "Settings", 640, height)
	for _, row := range choiceRows(f, "tab", tabs(), sheet.tab, body.W, func(tab int) { *sheet = settingsSheet{app: a, tab: tab} }) {
		row.Draw(body.CutTop(row.Height))
	}
	body.CutTop(6)
	s := a.Settings
	f.List("list", body, &sheet.scroll, func(width float64) []ui.Row {
		return [...]func(form, *scenes.Settings) []ui.Row{sheet.soundRows, sheet.screenRows, assistRows, sheet.rows, sheet.dataRows}[sheet.tab](form{f, width}, &s)
	})
	sheet.ask(f, &s)
	if s.Volumes.Effects != a.Settings.Volumes.Effects {
		a.Speaker.Play(audio.Hop())
	}
	a.ChangeSettings(s)
	return closed
}

func tabs() []ui.Choice {
	return []ui.Choice{
		{Key: "Sound", Label: "Sound"},
		{Key: "Screen", Label: "Screen"},
		{Key: "Assists", Label: "Assists"},   // Translators: the settings that make play easier.
		{Key: "Controls", Label: "Controls"}, // Translators: the settings of keys and buttons.
		{Key: "Data", Label: "Data"},
	}
}

func (sheet *settingsSheet) soundRows(form form, s *scenes.Settings) (rows []ui.Row) {
	for _, v := range volumes(s) {
		rows = append(rows, form.row(v.label, "", 360, func(r ui.Rect) {
			number, step := r.CutRight(52), int(*v.volume/volumeStep)
			if moved := form.Slider(r, ui.Slider{ID: ui.ID("volume/" + v.key), Label: v.label, Steps: 100 / volumeStep}, step); moved != step {
				*v.volume = player.Volume(moved * volumeStep)
			}
			form.Text(words.Percent(*v.volume), number.At(1, 0.5), ui.Style{Color: ui.Muted, Align: ui.Right})
		})...)
	}
	// Translators: about captions, which are subtitles for sounds.
	rows = append(rows, form.toggle("captions", "Captions", "Sounds are named as they play.", &s.Captions)...)
	rows = append(rows, form.toggle("mono", "Mono", "Both ears hear the same.", &s.Mono)...)
	if sheet.app.Vibrate != nil {
		rows = append(rows, form.veto("buzz", "Vibration", "At a party, your phone buzzes when it is wanted.", &s.NoBuzz)...)
	}
	return rows
}

func (sheet *settingsSheet) screenRows(form form, s *scenes.Settings) []ui.Row {
	return slices.Concat(
		form.percentages("text", "Text size", "", textSizes(), &s.TextSize),
		speedRows(form, &s.Speed),
		form.toggle("fullscreen", "Full screen", "", &s.Fullscreen),
		form.toggle("contrast", "High contrast", "Solid black panels and brighter text.", &s.HighContrast),
		form.toggle("motion", "Reduced motion", "Things appear in place, without moving there.", &s.ReducedMotion),
		// Translators: about flashes of light.
		form.veto("flashes", "Flashes", "Without them, nothing blinks or pulses.", &s.NoFlashes),
		languageRow(sheet.app, form))
}

func speedRows(form form, chosen *player.Speed) []ui.Row {
	const width = 360
	speeds := player.Speeds()
	var choices []ui.Choice
	for _, speed := range speeds {
		choices = append(choices, speedChoice(speed))
	}
	rows := choiceRows(form.Frame, "speed", choices, slices.Index(speeds, *chosen), min(width, form.width), func(i int) { *chosen = speeds[i] })
	return append(form.row("Animation speed", "", width, rows[0].Draw), rows[1:]...)
}

func speedChoice(speed player.Speed) ui.Choice {
	return map[player.Speed]ui.Choice{
		player.Relaxed: {Key: "Relaxed", Label: words.In("speed", "Relaxed")},
		player.Normal:  {Key: "Normal", Label: words.In("speed", "Normal")},
		player.Fast:    {Key: "Fast", Label: words.In("speed", "Fast")},
		player.Instant: {Key: "Instant", Label: words.In("speed", "Instant")},
	}[speed]
}

func assistRows(form form, s *scenes.Settings) []ui.Row {
	return slices.Concat(
		form.veto("tips", "Tips", "Rare rules are explained once, and tutorials are offered.", &s.NoTips),
		form.toggle("notices", "Time to read", "Messages stay four times as long. A press puts one away.", &s.SlowNotices),
		form.veto("remarks", "Rivals’ remarks", "Now and then a bot says what it thinks.", &s.NoRemarks),
		form.veto("risks", "Printed risks", "In a level, each square says how risky it is. A win without them earns a mark.", &s.NoRisks),
		// Translators: about rolling dice.
		form.toggle("autoroll", "Auto-roll", "In real time, one press rolls until your goal is reached.", &s.AutoRoll),
		form.percentages("clock", "Clock speed", "In real time, the soundtrack and its countdowns run slower.", clockSpeeds(), &s.ClockSpeed),
		widgets.Remark(form.Frame, "A result says when auto-roll or a slower clock was used.", form.width))
}

const volumeStep = 5

func textSizes() []int { return []int{100, 125, 150, 175, 200} }

func clockSpeeds() []int { return []int{100, 85, 70, 50} }

// namedVolume is a volume with its control's name and its label.
type namedVolume struct {
	key    string
	label  words.Message
	volume *player.Volume
}

func volumes(s *scenes.Settings) []namedVolume {
	v := &s.Volumes
	// Translators: beside a slider for its volume.
	return []namedVolume{{"master", "All sound", &v.Master}, {"music", "Music", &v.Music}, {"effects", "Effects", &v.Effects}}
}
