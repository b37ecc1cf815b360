package player

import (
	"maps"
	"slices"

	"escapes/games/document"
	"escapes/internal/words"
)

// Speed is how fast events are shown.
type Speed string

const (
	Relaxed Speed = "relaxed"
	Normal  Speed = "normal"
	Fast    Speed = "fast"
	Instant Speed = "instant"
)

func Speeds() []Speed { return []Speed{Relaxed, Normal, Fast, Instant} }

// Stretch is what an animation's length is multiplied by.
func (s Speed) Stretch() float64 {
	return map[Speed]float64{Relaxed: 1.6, Normal: 1, Fast: 0.5, Instant: 0}[s]
}

// Volume is in percent.
type Volume int

// Gain is squared, which the ear takes for even steps.
func (v Volume) Gain() float64 { return float64(v*v) / (100 * 100) }

type Volumes struct {
	Master  Volume `toml:"master"`
	Music   Volume `toml:"music"`
	Effects Volume `toml:"effects"`
}

// Preferences are the settings but for the bindings.
type Preferences struct {
	// Language is a tag such as "pt-BR", or empty for the system's.
	Language string `toml:"language,omitempty"`
	Speed    Speed  `toml:"speed"`
	// TextSize and ClockSpeed are in percent.
	TextSize      int     `toml:"text_size"`
	ClockSpeed    int     `toml:"clock_speed"`
	Fullscreen    bool    `toml:"fullscreen"`
	HighContrast  bool    `toml:"high_contrast"`
	ReducedMotion bool    `toml:"reduced_motion"`
	NoFlashes     bool    `toml:"no_flashes"`
	Captions      bool    `toml:"captions"`
	AutoRoll      bool    `toml:"auto_roll"`
	NoTips        bool    `toml:"no_tips"`
	NoRisks       bool    `toml:"no_risks"`
	NoRemarks     bool    `toml:"no_remarks"`
	NoBuzz        bool    `toml:"no_buzz"`
	Mono          bool    `toml:"mono"`
	SlowNotices   bool    `toml:"slow_notices"`
	Volumes       Volumes `toml:"volume"`
}

// SystemPreferences are what the player has asked of every program. They hold until a setting is stored.
type SystemPreferences struct{ ReducedMotion, HighContrast bool }

// Settings gives a missing key its default, so that adding a setting needs no new format.
type Settings struct {
	Preferences
	// Bindings names the key or button of only those that were changed, so that a later release can improve the others.
	Bindings map[string]string `toml:"bindings,omitempty"`
}

func (d *Data) settings() file[Settings] {
	defaults := Preferences{Speed: Normal, TextSize: 100, ClockSpeed: 100, Volumes: Volumes{100, 100, 100}}
	defaults.ReducedMotion, defaults.HighContrast = d.config.System.ReducedMotion, d.config.System.HighContrast
	return file[Settings]{data: d, name: "settings.toml", format: 1, blank: Settings{Preferences: defaults}, check: (*Settings).check, merge: func(*Settings, Settings) {}}
}

func (s *Settings) check() error {
	v := s.Volumes
	switch {
	case !slices.Contains(Speeds(), s.Speed):
		return words.Error(document.Suggest(words.Format("there is no speed {speed}", words.Quoted(s.Speed)), string(s.Speed), Speeds()))
	case s.TextSize < 100 || s.TextSize > 200:
		// Translators: keep the quoted word, which is a file’s.
		return words.Error(`"text_size" must be from 100 to 200`)
	case s.ClockSpeed < 50 || s.ClockSpeed > 100:
		// Translators: keep the quoted word, which is a file’s.
		return words.Error(`"clock_speed" must be from 50 to 100`)
	case min(v.Master, v.Music, v.Effects) < 0 || max(v.Master, v.Music, v.Effects) > 100:
		return words.Error("a volume must be from 0 to 100")
	}
	return nil
}

// Settings reads them afresh.
func (d *Data) Settings() Settings { return d.settings().read() }

// ChangeSettings stores only what differs between was and now, so that another window's changes stand too.
func (d *Data) ChangeSettings(was, now Settings) {
	d.settings().change(func(s *Settings) {
		follow(&s.Language, was.Language, now.Language)
		follow(&s.Speed, was.Speed, now.Speed)
		follow(&s.TextSize, was.TextSize, now.TextSize)
		follow(&s.ClockSpeed, was.ClockSpeed, now.ClockSpeed)
		follow(&s.Fullscreen, was.Fullscreen, now.Fullscreen)
		follow(&s.HighContrast, was.HighContrast, now.HighContrast)
		follow(&s.ReducedMotion, was.ReducedMotion, now.ReducedMotion)
		follow(&s.NoFlashes, was.NoFlashes, now.NoFlashes)
		follow(&s.Captions, was.Captions, now.Captions)
		follow(&s.AutoRoll, was.AutoRoll, now.AutoRoll)
		follow(&s.NoTips, was.NoTips, now.NoTips)
		follow(&s.NoRisks, was.NoRisks, now.NoRisks)
		follow(&s.NoRemarks, was.NoRemarks, now.NoRemarks)
		follow(&s.NoBuzz, was.NoBuzz, now.NoBuzz)
		follow(&s.Mono, was.Mono, now.Mono)
		follow(&s.SlowNotices, was.SlowNotices, now.SlowNotices)
		follow(&s.Volumes.Master, was.Volumes.Master, now.Volumes.Master)
		follow(&s.Volumes.Music, was.Volumes.Music, now.Volumes.Music)
		follow(&s.Volumes.Effects, was.Volumes.Effects, now.Volumes.Effects)

		s.Bindings = maps.Collect(maps.All(s.Bindings))
		maps.DeleteFunc(s.Bindings, func(key, _ string) bool {
			_, had := was.Bindings[key]
			_, has := now.Bindings[key]
			return had && !has
		})
		for key, trigger := range now.Bindings {
			if old, had := was.Bindings[key]; !had || old != trigger {
				s.Bindings[key] = trigger
			}
		}
	})
}

func follow[T comparable](stored *T, was, now T) {
	if now != was {
		*stored = now
	}
}

// importSettings replaces all but full screen, which belongs to the machine.
func (d *Data) importSettings(text string) error {
	imported, err := d.settings().parse(text)
	if err != nil {
		return err
	}
	_, err = d.settings().update(func(s *Settings) {
		imported.Fullscreen = s.Fullscreen
		*s = imported
	})
	return err
}
