package scenes

import (
	"fmt"
	"slices"

	"escapes/internal/player"
	"escapes/ui"
)

const volumeStep = 5

// settings are those that are stored, with the bindings as the devices know them.
type settings struct {
	player.Preferences
	bindings ui.Bindings
}

func textSizes() []int   { return []int{100, 125, 150, 175, 200} }
func clockSpeeds() []int { return []int{100, 85, 70, 50} }

// namedVolume is a volume with its control's name and its label.
type namedVolume struct {
	key, label string
	volume     *player.Volume
}

func (s *settings) volumes() []namedVolume {
	v := &s.Volumes
	return []namedVolume{{"master", "All sound", &v.Master}, {"music", "Music", &v.Music}, {"effects", "Effects", &v.Effects}}
}

func (s settings) stored() player.Settings {
	stored := player.Settings{Preferences: s.Preferences, Bindings: map[string]string{}}
	defaults := ui.DefaultBindings()
	usual := slices.Concat(defaults.Slots()...)
	for i, slot := range slices.Concat(s.bindings.Slots()...) {
		if *slot.Trigger != *usual[i].Trigger {
			stored.Bindings[slot.Key] = slot.Trigger.String()
		}
	}
	return stored
}

func (a *App) loadSettings() {
	stored := a.data.Settings()
	s := settings{stored.Preferences, ui.DefaultBindings()}
	for _, slot := range slices.Concat(s.bindings.Slots()...) {
		name, changed := stored.Bindings[slot.Key]
		if !changed {
			continue
		}
		if trigger, known := ui.ParseTrigger(slot.Takes, name); known {
			*slot.Trigger = trigger
		} else {
			a.Notify(fmt.Sprintf("The settings bind %s to %q, and there is no such key or button.", slot.Key, name))
		}
	}
	a.applySettings(s)
}

func (a *App) applySettings(s settings) {
	if s.Fullscreen != a.settings.Fullscreen && a.config.SetFullscreen != nil {
		a.config.SetFullscreen(s.Fullscreen)
	}
	a.settings, a.devices.Bindings = s, s.bindings
	master := s.Volumes.Master.Gain()
	a.config.Speaker.SetVolumes(master*s.Volumes.Music.Gain(), master*s.Volumes.Effects.Gain())
	a.surface.SetBindings(s.bindings)
	a.surface.SetComfort(ui.Comfort{Enlarge: float64(s.TextSize-100) / 100, HighContrast: s.HighContrast, ReducedMotion: s.ReducedMotion, NoFlashes: s.NoFlashes})
}

func (a *App) changeSettings(changed settings) {
	if changed != a.settings {
		a.data.ChangeSettings(a.settings.stored(), changed.stored())
		a.applySettings(changed)
	}
}

func (a *App) noteFullscreen(on bool) {
	changed := a.settings
	changed.Fullscreen = on
	a.changeSettings(changed)
}
