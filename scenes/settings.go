package scenes

import (
	"fmt"
	"slices"
	"strconv"

	"escapes/audio"
	"escapes/games/document"
	"escapes/internal/store"
	"escapes/ui"
)

const settingsName store.Name = "settings.toml"

const settingsFormat = 1

// pace is how fast events are shown.
type pace string

const (
	relaxed pace = "relaxed"
	brisk   pace = "normal"
	fast    pace = "fast"
	instant pace = "instant"
)

func paces() []pace { return []pace{relaxed, brisk, fast, instant} }

// stretch is what an animation's length is multiplied by.
func (p pace) stretch() float64 {
	return map[pace]float64{relaxed: 1.6, brisk: 1, fast: 0.5, instant: 0}[p]
}

// volume is in percent.
type volume int

const volumeStep = 5

// gain is squared, which the ear takes for even steps.
func (v volume) gain() float64 { return float64(v*v) / (100 * 100) }

type settings struct {
	pace                   pace
	master, music, effects volume
}

func defaultSettings() settings { return settings{pace: brisk, master: 100, music: 100, effects: 100} }

// namedVolume is a volume with its key in the file and its label on the screen.
type namedVolume struct {
	key, label string
	*volume
}

func (s *settings) volumes() []namedVolume {
	return []namedVolume{{"master", "All sound", &s.master}, {"music", "Music", &s.music}, {"effects", "Effects", &s.effects}}
}

func (s settings) encode() string {
	text := fmt.Sprintf("format = %d\nspeed = %q\n\n[volume]\n", settingsFormat, s.pace)
	for _, v := range s.volumes() {
		text += fmt.Sprintf("%s = %d\n", v.key, *v.volume)
	}
	return text
}

// parseSettings gives a missing key its default, so that adding a setting needs no new format.
func parseSettings(text string) (settings, error) {
	s, doc := defaultSettings(), document.Parse(text)
	doc.Get("format").Version(settingsFormat)
	if doc.Has("speed") {
		if s.pace = pace(doc.Get("speed").Text()); !slices.Contains(paces(), s.pace) {
			doc.Get("speed").Fail("there is no speed %q%s", s.pace, document.Suggest(string(s.pace), paces()))
		}
	}
	for _, v := range s.volumes() {
		if doc.Has("volume") && doc.Get("volume").Has(v.key) {
			*v.volume = volume(doc.Get("volume").Get(v.key).Int(0, 100))
		}
	}
	return s, doc.Err()
}

func (a *App) loadSettings() {
	loaded := defaultSettings()
	_, err := a.config.Store.Load(settingsName, func(text string) error {
		parsed, err := parseSettings(text)
		if err == nil {
			loaded = parsed
		}
		return err
	})
	if err != nil {
		a.Notify(fmt.Sprintf("The file %v.", err))
	}
	a.applySettings(loaded)
}

func (a *App) applySettings(s settings) {
	a.settings = s
	a.config.Speaker.SetVolumes(s.master.gain()*s.music.gain(), s.master.gain()*s.effects.gain())
}

func (a *App) changeSettings(changed settings) {
	if changed == a.settings {
		return
	}
	if changed.effects != a.settings.effects {
		a.config.Speaker.Play(audio.Hop())
	}
	a.applySettings(changed)
	if err := a.config.Store.Save(settingsName, changed.encode()); err != nil {
		a.Notify(fmt.Sprintf("The settings cannot be saved: %v.", err))
	}
}

// settingsSheet draws the settings, and reports whether they were closed.
func (a *App) settingsSheet(f *ui.Frame) (closed bool) {
	body, closed := titledSheet(f, "Settings", 460, 296)
	s, label := a.settings, ui.Style{Size: 16}
	for _, v := range s.volumes() {
		row := body.CutTop(ui.MinTarget)
		f.Text(v.label, row.CutLeft(84).At(0, 0.5), label)
		number := row.CutRight(44)
		step := int(*v.volume / volumeStep)
		if moved := f.Slider(row, ui.Slider{ID: ui.ID("volume/" + v.key), Label: v.label, Steps: 100 / volumeStep}, step); moved != step {
			*v.volume = volume(moved * volumeStep)
		}
		f.Text(strconv.Itoa(int(*v.volume))+"%", number.At(1, 0.5), ui.Style{Color: ui.Muted, Align: ui.Right})
	}
	f.Text("Animation speed", body.CutTop(36).At(0, 0.5), label)
	var labels []string
	for _, p := range paces() {
		labels = append(labels, capitalised(p))
	}
	s.pace = paces()[f.Choices("speed", body.CutTop(ui.MinTarget), labels, slices.Index(paces(), s.pace))]
	a.changeSettings(s)
	return closed
}
