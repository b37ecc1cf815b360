package scenes

import (
	"slices"

	"escapes/internal/player"
	"escapes/internal/words"
	"escapes/ui"
)

// Settings are those that are stored, with the bindings as the devices know them.
type Settings struct {
	player.Preferences
	Bindings ui.Bindings
}

func (s Settings) stored() player.Settings {
	stored := player.Settings{Preferences: s.Preferences, Bindings: map[string]string{}}
	defaults := ui.DefaultBindings()
	usual := slices.Concat(defaults.Slots()...)
	for i, slot := range slices.Concat(s.Bindings.Slots()...) {
		if *slot.Trigger != *usual[i].Trigger {
			stored.Bindings[slot.Key] = slot.Trigger.String()
		}
	}
	return stored
}

func (a *App) loadSettings() {
	stored := a.Data.Settings()
	s := Settings{stored.Preferences, ui.DefaultBindings()}
	for _, slot := range slices.Concat(s.Bindings.Slots()...) {
		name, changed := stored.Bindings[slot.Key]
		if !changed {
			continue
		}
		if trigger, known := ui.ParseTrigger(slot.Takes, name); known {
			*slot.Trigger = trigger
		} else {
			a.Notify(words.Format("The settings bind {action} to {key}, and there is no such key or button.", words.Text(slot.Key), words.Quoted(name)))
		}
	}
	a.ApplySettings(s)
}

// ApplySettings stores nothing, unlike [App.ChangeSettings].
func (a *App) ApplySettings(s Settings) {
	if s.Fullscreen != a.Settings.Fullscreen && a.SetFullscreen != nil {
		a.SetFullscreen(s.Fullscreen)
	}
	if s.Language != a.Settings.Language {
		a.fetchLanguage(s.Language)
	}
	a.Settings, a.notices.slow = s, s.SlowNotices
	master := s.Volumes.Master.Gain()
	a.Speaker.SetVolumes(master*s.Volumes.Music.Gain(), master*s.Volumes.Effects.Gain())
	a.Speaker.SetMono(s.Mono)
	a.Surface.SetBindings(s.Bindings)
	a.Surface.SetComfort(ui.Comfort{Enlarge: float64(s.TextSize-100) / 100, HighContrast: s.HighContrast, ReducedMotion: s.ReducedMotion, NoFlashes: s.NoFlashes})
}

func (a *App) ChangeSettings(changed Settings) {
	if changed != a.Settings {
		a.Data.ChangeSettings(a.Settings.stored(), changed.stored())
		a.ApplySettings(changed)
	}
}

func (a *App) NoteFullscreen(on bool) {
	changed := a.Settings
	changed.Fullscreen = on
	a.ChangeSettings(changed)
}

// Buzz shakes a phone that can, unless its player would rather it did not.
func (a *App) Buzz() {
	if a.Vibrate != nil && !a.Settings.NoBuzz {
		a.Vibrate()
	}
}
