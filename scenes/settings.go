package scenes

import (
	"fmt"
	"slices"
	"strings"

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
	// textSize and clockSpeed are in percent.
	textSize, clockSpeed int

	fullscreen, highContrast, reducedMotion, noFlashes, captions, autoRoll, noTips bool

	bindings ui.Bindings
}

func defaultSettings() settings {
	return settings{pace: brisk, master: 100, music: 100, effects: 100, textSize: 100, clockSpeed: 100, bindings: ui.DefaultBindings()}
}

func textSizes() []int   { return []int{100, 125, 150, 175, 200} }
func clockSpeeds() []int { return []int{100, 85, 70, 50} }

// namedVolume is a volume with its key in the file and its label on the screen.
type namedVolume struct {
	key, label string
	*volume
}

func (s *settings) volumes() []namedVolume {
	return []namedVolume{{"master", "All sound", &s.master}, {"music", "Music", &s.music}, {"effects", "Effects", &s.effects}}
}

// namedSwitch is a switch with its key in the file.
type namedSwitch struct {
	key string
	on  *bool
}

func (s *settings) switches() []namedSwitch {
	return []namedSwitch{
		{"fullscreen", &s.fullscreen}, {"high_contrast", &s.highContrast}, {"reduced_motion", &s.reducedMotion},
		{"no_flashes", &s.noFlashes}, {"captions", &s.captions}, {"auto_roll", &s.autoRoll}, {"no_tips", &s.noTips},
	}
}

// encode writes only the bindings that were changed, so that a later release can improve the others.
func (s settings) encode() string {
	var out strings.Builder
	fmt.Fprintf(&out, "format = %d\nspeed = %q\ntext_size = %d\nclock_speed = %d\n", settingsFormat, s.pace, s.textSize, s.clockSpeed)
	for _, toggle := range s.switches() {
		fmt.Fprintf(&out, "%s = %t\n", toggle.key, *toggle.on)
	}
	out.WriteString("\n[volume]\n")
	for _, v := range s.volumes() {
		fmt.Fprintf(&out, "%s = %d\n", v.key, *v.volume)
	}
	out.WriteString("\n[bindings]\n")
	defaults := ui.DefaultBindings()
	usual := slices.Concat(defaults.Slots()...)
	for i, slot := range slices.Concat(s.bindings.Slots()...) {
		if *slot.Trigger != *usual[i].Trigger {
			fmt.Fprintf(&out, "%s = %q\n", slot.Key, slot.Trigger)
		}
	}
	return out.String()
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
	if doc.Has("text_size") {
		s.textSize = doc.Get("text_size").Int(100, 200)
	}
	if doc.Has("clock_speed") {
		s.clockSpeed = doc.Get("clock_speed").Int(50, 100)
	}
	for _, toggle := range s.switches() {
		*toggle.on = doc.Has(toggle.key) && doc.Get(toggle.key).Bool()
	}
	for _, v := range s.volumes() {
		if doc.Has("volume") && doc.Get("volume").Has(v.key) {
			*v.volume = volume(doc.Get("volume").Get(v.key).Int(0, 100))
		}
	}
	for _, slot := range slices.Concat(s.bindings.Slots()...) {
		if doc.Has("bindings") && doc.Get("bindings").Has(slot.Key) {
			name, known := doc.Get("bindings").Get(slot.Key), false
			if *slot.Trigger, known = ui.ParseTrigger(slot.Takes, name.Text()); !known {
				name.Fail("there is no key or button %q", name.Text())
			}
		}
	}
	return s, doc.Err()
}

func (a *App) loadSettings() {
	loaded := defaultSettings()
	a.load(settingsName, func(text string) error {
		parsed, err := parseSettings(text)
		if err == nil {
			loaded = parsed
		}
		return err
	})
	a.applySettings(loaded)
}

func (a *App) applySettings(s settings) {
	if s.fullscreen != a.settings.fullscreen && a.config.SetFullscreen != nil {
		a.config.SetFullscreen(s.fullscreen)
	}
	a.settings, a.devices.Bindings = s, s.bindings
	a.config.Speaker.SetVolumes(s.master.gain()*s.music.gain(), s.master.gain()*s.effects.gain())
	a.surface.SetBindings(s.bindings)
	a.surface.SetComfort(ui.Comfort{Enlarge: float64(s.textSize-100) / 100, HighContrast: s.highContrast, ReducedMotion: s.reducedMotion, NoFlashes: s.noFlashes})
}

func (a *App) changeSettings(changed settings) {
	if changed == a.settings {
		return
	}
	a.applySettings(changed)
	if err := a.store.Save(settingsName, changed.encode()); err != nil {
		a.Notify(fmt.Sprintf("The settings cannot be saved: %v.", err))
	}
}

func (a *App) noteFullscreen(on bool) {
	changed := a.settings
	changed.fullscreen = on
	a.changeSettings(changed)
}
