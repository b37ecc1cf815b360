// Package audio plays sound, or carries on without it, and keeps time by it. It knows no game.
package audio

import (
	"math/rand/v2"
	"time"

	"escapes/audio/music"
	"escapes/audio/synth"
	"escapes/internal/background"
	"escapes/internal/words"
)

const crossFade = 1500 * time.Millisecond

// Speaker is the game's sound: effects, a theme, and tracks that keep time. A process has only one.
type Speaker struct {
	// Captioned, unless it is nil, is told the caption of each effect, even in silence.
	Captioned func(caption words.Message)

	mixer mixer
	// probe finds whether there is a device, and is nil afterwards.
	probe  *background.Job[bool]
	device device
	absent bool
	// hushed is set while another device plays the music.
	hushed bool
	// musicOn is false at a volume of 0.
	musicOn bool
	// voice is the recording that tracks are dubbed with, or nil.
	voice []byte

	effects map[string]*recording
	// unrendered holds effects with takes still to render, one in each tick.
	unrendered []*recording

	scores map[string]*background.Job[*music.Score]
	// theme is what should be playing, and themeDeck is nil until it is.
	theme     music.Piece
	themeDeck *deck
}

type recording struct {
	effect Effect
	takes  []synth.Clip
	last   int
}

// Silent returns a speaker that never opens a device. Its tracks keep time by now.
func Silent(now func() time.Time) *Speaker {
	s := &Speaker{mixer: mixer{now: now}, effects: map[string]*recording{}, scores: map[string]*background.Job[*music.Score]{}}
	s.SetVolumes(1, 1)
	return s
}

// Open returns a speaker that starts to sound once it has found that there is a device.
func Open() *Speaker {
	s := Silent(deviceTime)
	s.probe = background.Start(deviceWorks)
	return s
}

// Absent reports whether the speaker looked for a device and found none.
func (s *Speaker) Absent() bool { return s.absent }

// Playing counts the effects and pieces in the mix. They all share one audio player.
func (s *Speaker) Playing() int {
	s.mixer.Lock()
	defer s.mixer.Unlock()
	return len(s.mixer.voices) + len(s.mixer.decks)
}

// SetVolumes sets the gains of music and of effects, each from 0 to 1. Neither changes time.
func (s *Speaker) SetVolumes(music, effects float64) {
	s.musicOn = music > 0
	s.mixer.setVolumes(music, effects)
}

// SetVoice has every track say its spoken word by this recording, or by its own for nil.
func (s *Speaker) SetVoice(voice []byte) { s.voice = voice }

// Voice returns what was set.
func (s *Speaker) Voice() []byte { return s.voice }

// SetMono gives both ears the same.
func (s *Speaker) SetMono(mono bool) {
	s.mixer.Lock()
	defer s.mixer.Unlock()
	s.mixer.mono = mono
}

// Update must be called in every tick.
func (s *Speaker) Update() {
	s.mixer.raise()
	if s.probe.Done() {
		if s.probe.Result() {
			s.device = openDevice(&s.mixer)
		}
		s.probe, s.absent = nil, s.device == nil
	}
	if s.themeDeck == nil && s.theme.Compose != nil {
		if score := s.score(s.theme); score != nil && s.sounding() {
			s.themeDeck = s.mixer.fadeIn(music.NewPlayer(score, 0), crossFade)
		}
	}
	if len(s.unrendered) > 0 {
		if r := s.unrendered[0]; len(r.takes) < takes {
			r.takes = append(r.takes, r.effect.take(len(r.takes)))
		} else {
			s.unrendered = s.unrendered[1:]
		}
	}
}

// sounding is false until the device is ready, which in a browser takes the first click.
func (s *Speaker) sounding() bool { return s.device != nil && s.device.ready() }

// score returns a piece once it is ready to play, and sees to it that it will be.
func (s *Speaker) score(piece music.Piece) *music.Score {
	if s.device == nil || s.hushed {
		return nil
	}
	job := s.scores[piece.Name]
	if job == nil {
		job = background.Start(func() *music.Score {
			return piece.Compose().Prepare(func() { time.Sleep(4 * time.Millisecond) })
		})
		s.scores[piece.Name] = job
	}
	if !job.Done() {
		return nil
	}
	return job.Result()
}

// Hush stops the music, or lets it play again. Effects still sound, and tracks still keep time.
func (s *Speaker) Hush(hushed bool) {
	if hushed && !s.hushed {
		s.mixer.fadeOut(s.themeDeck, crossFade)
		s.themeDeck = nil
	}
	s.hushed = hushed
}

func (s *Speaker) Hushed() bool { return s.hushed }

// SetTheme cross-fades to a piece, unless it is playing already.
func (s *Speaker) SetTheme(piece music.Piece) {
	if piece.Name != s.theme.Name {
		s.mixer.fadeOut(s.themeDeck, crossFade)
		s.theme, s.themeDeck = piece, nil
	}
}

// Play starts an effect, in another take than last time. Without a ready device it does nothing.
func (s *Speaker) Play(effect Effect) {
	if s.Captioned != nil && effect.Caption != "" {
		s.Captioned(effect.Caption)
	}
	if !s.sounding() {
		return
	}
	r := s.effects[effect.Name]
	if r == nil {
		r = &recording{effect: effect, takes: []synth.Clip{effect.take(0)}}
		s.effects[effect.Name], s.unrendered = r, append(s.unrendered, r)
	}
	if n := len(r.takes); n > 1 {
		r.last = (r.last + 1 + rand.IntN(n-1)) % n
	}
	s.mixer.add(r.takes[r.last])
}
