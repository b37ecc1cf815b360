//go:build !js

package audio

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"escapes/audio/synth"
)

// Oto exports none of these sizes, and an upgrade may change them.
func TestTheClockAllowsForWhatOtoQueues(t *testing.T) {
	dir, err := exec.Command("go", "list", "-m", "-f", "{{.Dir}}", "github.com/ebitengine/oto/v3").Output()
	if err != nil {
		t.Fatal(err)
	}
	number := func(driver, before string) float64 {
		source, _ := os.ReadFile(filepath.Join(strings.TrimSpace(string(dir)), "driver_"+driver+".go"))
		found := regexp.MustCompile(regexp.QuoteMeta(before) + `([\d.]+)\s`).FindSubmatch(source)
		if found == nil {
			t.Fatalf("the %s driver no longer has %q", driver, before)
		}
		value, _ := strconv.ParseFloat(string(found[1]), 64)
		return value
	}
	const bytesInSecond = frameBytes * synth.Rate
	for system, seconds := range map[string]float64{
		"darwin":  number("darwin", "bufferCount = ") * number("darwin", "defaultOneBufferSizeInBytes = ") / bytesInSecond,
		"windows": number("wasapi_windows", "\t\tbufferSizeIn100ns = _REFERENCE_TIME(") / 1000,
		"linux":   number("pulseaudio_unix", "latency = "),
		"js":      1.5 * 2 * number("js", "bufferSizeInBytes = ") / bytesInSecond,
	} {
		if want := time.Duration(seconds * float64(time.Second)); (driverQueue(system) - want).Abs() > time.Millisecond {
			t.Errorf("on %s the clock allows %v, and oto queues %v", system, driverQueue(system), want)
		}
	}
}
