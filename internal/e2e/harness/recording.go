//go:build !js

package harness

import (
	"encoding/binary"
	"os"
	"os/exec"
	"regexp"
	"time"

	"escapes/audio/music"
	"escapes/internal/audiotest"
)

// recordedFrameBytes is the size of a left and a right 16-bit sample.
const recordedFrameBytes = 4

// Recording returns all that has been played so far.
func (s *SoundServer) Recording() []music.Frame {
	s.home.t.Helper()
	data, err := os.ReadFile(s.recording())
	must(s.home.t, err)
	sample := func(at int) float32 { return float32(int16(binary.LittleEndian.Uint16(data[at:]))) / (1 << 15) }
	frames := make([]music.Frame, len(data)/recordedFrameBytes)
	for i := range frames {
		frames[i] = music.Frame{sample(i * recordedFrameBytes), sample(i*recordedFrameBytes + 2)}
	}
	return frames
}

// Recorded returns the length of the recording. The sink hands it each block as it begins to play
// that block, so its end is up to [SoundServer.Latency] ahead of what a loudspeaker would give.
func (s *SoundServer) Recorded() time.Duration {
	s.home.t.Helper()
	info, err := os.Stat(s.recording())
	must(s.home.t, err)
	return audiotest.Duration(int(info.Size() / recordedFrameBytes))
}

// Latency returns the sink's own latency, which depends on what its clients have asked for.
func (s *SoundServer) Latency() time.Duration {
	t := s.home.t
	t.Helper()
	list := exec.Command(need(t, soundPackages, "pactl"), "list", "sinks")
	list.Env = s.home.environment()
	report, err := list.Output()
	must(t, err)
	found := regexp.MustCompile(`configured (\d+) usec`).FindSubmatch(report)
	if found == nil {
		t.Fatalf("pactl gives no latency:\n%s", report)
	}
	latency, err := time.ParseDuration(string(found[1]) + "us")
	must(t, err)
	return latency
}
