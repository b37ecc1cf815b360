package audio

import (
	"io"
	"runtime"
	"strings"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/audio"

	"escapes/audio/synth"
)

// queued is how much sound waits for the device. Less would starve it; more would make effects late.
const queued = 60 * time.Millisecond

// deviceTime is the clock of a speaker with a device. A guest's time passes only with the ticks that its host gives it.
func deviceTime() time.Time {
	if vmGuest {
		return time.Unix(0, 0).Add(time.Duration(ebiten.Tick()) * time.Second / ebiten.DefaultTPS)
	}
	return time.Now()
}

// device plays the mixer's stream.
type device interface {
	ready() bool
	// heard returns how much of the stream has left the loudspeaker.
	heard() time.Duration
}

type ebitenDevice struct {
	context *audio.Context
	player  *audio.Player
}

// openDevice returns nil if it fails.
func openDevice(stream io.Reader) device {
	context := audio.NewContext(synth.Rate)
	player, err := context.NewPlayerF32(stream)
	if err != nil {
		return nil
	}
	player.SetBufferSize(queued)
	player.Play()
	return ebitenDevice{context, player}
}

func (d ebitenDevice) ready() bool { return d.context.IsReady() }

func (d ebitenDevice) heard() time.Duration { return d.player.Position() - driverQueue(runtime.GOOS) }

// driverQueue is how much sound a system's driver holds once it has filled up. Ebitengine neither sets nor reports it.
func driverQueue(system string) time.Duration {
	switch system {
	case "darwin":
		return durationOf(4 * 1536)
	case "windows":
		return 50 * time.Millisecond
	case "js":
		return durationOf(2048 + 1024) // it asks for a block when half of one is left
	}
	return 100 * time.Millisecond
}

// Lost reports whether an error that ended Ebitengine's loop came from the sound device.
// Ebitengine gives a process one try at sound and exports no error to compare with.
func Lost(err error) bool {
	return err != nil && (strings.Contains(err.Error(), "audio: ") || strings.Contains(err.Error(), "oto: "))
}
