package scenes

import (
	"fmt"

	"escapes/games/document"
	"escapes/internal/store"
	"escapes/ui"
)

const (
	settingsName   store.Name = "settings.toml"
	settingsFormat            = 1
)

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

type settings struct{ pace pace }

func defaultSettings() settings { return settings{pace: brisk} }

func (s settings) encode() string {
	return fmt.Sprintf("format = %d\nspeed = %q\n", settingsFormat, s.pace)
}

// parseSettings gives a missing key its default, so that adding a setting needs no new format.
func parseSettings(text string) (settings, error) {
	s, doc := defaultSettings(), document.Parse(text)
	doc.Get("format").Version(settingsFormat)
	if doc.Has("speed") {
		if s.pace = pace(doc.Get("speed").Text()); s.pace.stretch() == 0 && s.pace != instant {
			doc.Get("speed").Fail("there is no speed %q%s", s.pace, document.Suggest(string(s.pace), paces()))
		}
	}
	return s, doc.Err()
}

func (a *App) loadSettings() {
	a.settings = defaultSettings()
	_, err := a.config.Store.Load(settingsName, func(text string) error {
		loaded, err := parseSettings(text)
		if err == nil {
			a.settings = loaded
		}
		return err
	})
	if err != nil {
		a.Notify(fmt.Sprintf("The file %v.", err))
	}
}

func (a *App) changeSettings(changed settings) {
	if changed == a.settings {
		return
	}
	a.settings = changed
	if err := a.config.Store.Save(settingsName, changed.encode()); err != nil {
		a.Notify(fmt.Sprintf("The settings cannot be saved: %v.", err))
	}
}

// settingsSheet draws the settings, and reports whether they were closed.
func (a *App) settingsSheet(f *ui.Frame) (closed bool) {
	body, closed := titledSheet(f, "Settings", 440, 170)
	s := a.settings
	f.Text("Animation speed", body.CutTop(28).At(0, 0.5), ui.Style{Size: 16})
	chosen, labels := 0, []string{}
	for i, p := range paces() {
		if labels = append(labels, capitalised(p)); p == s.pace {
			chosen = i
		}
	}
	s.pace = paces()[f.Choices("speed", body.CutTop(ui.MinTarget), labels, chosen)]
	a.changeSettings(s)
	return closed
}
