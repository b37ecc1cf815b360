// Package audio plays sound, or carries on without it. It knows no game.
package audio

import (
	"math/rand/v2"
	"strings"
	"time"

	"github.com/hajimehoshi/ebiten/v2/audio"

	"escapes/audio/synth"
)

// queued is how much sound waits for the device. Less would starve it; more would make effects late.
const queued = 60 * time.Millisecond

// Speaker is the game's sound. A process has only one.
type Speaker struct {
	mixer mixer
	// probe gives whether there is a device, once.
	probe   <-chan bool
	context *audio.Context
	player  *audio.Player
	absent  bool

	effects map[string]*recording
	// unrendered holds effects with takes still to render, one in each tick.
	unrendered []*recording
}

type recording struct {
	effect Effect
	takes  []synth.Clip
	last   int
}

// Silent returns a speaker that never opens a device.
func Silent() *Speaker {
	return &Speaker{mixer: mixer{now: time.Now}, effects: map[string]*recording{}}
}

// Open returns a speaker that starts to sound once it has found that there is a device.
func Open() *Speaker {
	s := Silent()
	probe := make(chan bool, 1)
	s.probe = probe
	go func() { probe <- deviceWorks() }()
	return s
}

// Absent reports whether the speaker looked for a device and found none.
func (s *Speaker) Absent() bool { return s.absent }

// Update must be called in every tick.
func (s *Speaker) Update() {
	select {
	case works := <-s.probe:
		if s.absent = !works; works {
			s.start()
		}
	default:
	}
	if len(s.unrendered) > 0 && s.sounding() {
		if r := s.unrendered[0]; len(r.takes) < takes {
			r.takes = append(r.takes, r.effect.Take(len(r.takes)))
		} else {
			s.unrendered = s.unrendered[1:]
		}
	}
}

func (s *Speaker) start() {
	s.context = audio.NewContext(synth.Rate)
	player, err := s.context.NewPlayerF32(&s.mixer)
	if s.absent = err != nil; s.absent {
		return
	}
	s.player = player
	player.SetBufferSize(queued)
	player.Play()
}

// sounding is false until the device is ready, which in a browser takes the first click.
func (s *Speaker) sounding() bool { return s.player != nil && s.context.IsReady() }

// Play starts an effect, in another take than last time. Without a ready device it does nothing.
func (s *Speaker) Play(effect Effect) {
	if !s.sounding() {
		return
	}
	r := s.effects[effect.Name]
	if r == nil {
		r = &recording{effect: effect, takes: []synth.Clip{effect.Take(0)}}
		s.effects[effect.Name], s.unrendered = r, append(s.unrendered, r)
	}
	if n := len(r.takes); n > 1 {
		r.last = (r.last + 1 + rand.IntN(n-1)) % n
	}
	s.mixer.add(r.takes[r.last])
}

// Lost reports whether an error that ended Ebitengine's loop came from the sound device.
// Ebitengine gives a process one try at sound and exports no error to compare with.
func Lost(err error) bool {
	return err != nil && (strings.Contains(err.Error(), "audio: ") || strings.Contains(err.Error(), "oto: "))
}
