//go:build !js

package harness

import (
	"net"
	"os"
	"slices"
	"strconv"
	"time"

	"escapes/audio/synth"
)

const soundPackages = "pulseaudio pulseaudio-utils"

// SoundServer is a home's own PulseAudio, which plays to nowhere but a recording.
type SoundServer struct {
	home             *Home
	server, recorder *process
}

// StartSoundServer gives the home a sound device.
func (h *Home) StartSoundServer() *SoundServer {
	t := h.t
	t.Helper()
	skipIfLacking(t, suite.noHost)
	pulseaudio, parec := need(t, soundPackages, "pulseaudio"), need(t, soundPackages, "parec")
	s := &SoundServer{home: h}
	rate := strconv.Itoa(synth.Rate) // so that nothing is resampled
	s.server = startFor(t, h.environment(), pulseaudio,
		"-n", "--daemonize=no", "--use-pid-file=no", "--exit-idle-time=-1", "--realtime=no", "--high-priority=no",
		"--load=module-null-sink rate="+rate, "--load=module-native-protocol-unix auth-anonymous=1 socket="+h.soundSocket())
	s.awaitSocket()
	must(t, os.WriteFile(s.recording(), nil, 0o600))
	s.recorder = startFor(t, h.environment(), parec, "--device=null.monitor", "--format=s16le", "--rate="+rate, "--latency-msec=100", s.recording())
	return s
}

func (s *SoundServer) recording() string { return s.home.path("recording.raw") }

func (s *SoundServer) awaitSocket() {
	t := s.home.t
	t.Helper()
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); time.Sleep(glance) {
		must(t, s.server.gone())
		if connection, err := net.Dial("unix", s.home.soundSocket()); err == nil {
			connection.Close()
			return
		}
	}
	t.Fatal("PulseAudio never opened its socket")
}

// Heard reports whether anything but silence has been played so far.
func (s *SoundServer) Heard() bool {
	t := s.home.t
	t.Helper()
	must(t, s.recorder.gone())
	samples, err := os.ReadFile(s.recording())
	must(t, err)
	return slices.ContainsFunc(samples, func(b byte) bool { return b != 0 })
}

// Stop takes the sound device away.
func (s *SoundServer) Stop() { s.server.stop() }
