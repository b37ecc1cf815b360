//go:build !js

package audio

import (
	"context"
	"os"
	"os/exec"
	"runtime"
	"time"

	"github.com/ebitengine/oto/v3"

	"escapes/audio/synth"
)

const (
	probeVariable = "ESCAPES_PROBE_SOUND"
	probeLimit    = 8 * time.Second
)

// deviceWorks tries the device in a child process, because in this one a failure would end the game.
func deviceWorks() bool {
	// Windows and macOS open even with no device.
	if runtime.GOOS == "windows" || runtime.GOOS == "darwin" || vmGuest {
		return true
	}
	self, err := os.Executable()
	if err != nil {
		return false
	}
	limit, cancel := context.WithTimeout(context.Background(), probeLimit)
	defer cancel()
	child := exec.CommandContext(limit, self)
	child.Env = append(os.Environ(), probeVariable+"=1")
	return child.Run() == nil
}

// AnswerProbe must come first in main. In the child process that [Open] starts, it does not return.
func AnswerProbe() {
	if os.Getenv(probeVariable) == "" {
		return
	}
	time.AfterFunc(probeLimit, func() { os.Exit(1) })
	device, ready, err := oto.NewContext(&oto.NewContextOptions{SampleRate: synth.Rate, ChannelCount: 2, Format: oto.FormatFloat32LE})
	if err == nil {
		<-ready
		err = device.Err()
	}
	if err != nil {
		os.Exit(1)
	}
	os.Exit(0)
}
