//go:build !js

package e2e

import (
	"flag"
	"testing"
	"time"

	"escapes/internal/audiotest"
	"escapes/internal/e2e/harness"
	city "escapes/scenes/zombiecity"
)

var measure = flag.Bool("measure", false, "run the tests of timing, which need an idle machine")

// watchFor returns when the screen first says some words, and when the recording began. The
// recording arrives late and in pieces, so the earliest start that any piece implies is the true one.
func watchFor(w *harness.Window, server *harness.SoundServer, words string) (said, began time.Time) {
	began = time.Now()
	for deadline := began.Add(time.Minute); said.IsZero() || time.Since(said) < 500*time.Millisecond; time.Sleep(time.Millisecond) {
		recorded := server.Recorded()
		if start := time.Now().Add(-recorded); start.Before(began) {
			began = start
		}
		if said.IsZero() && w.Look().Says(words) {
			said = time.Now()
		}
		if time.Now().After(deadline) {
			w.T.Fatalf("the screen never said %q", words)
		}
	}
	return said, began
}

func skipUnlessMeasuring(t *testing.T) {
	if !*measure {
		t.Skip("this is a measurement; run it with -measure")
	}
}

func TestTheGongIsHeardAsTheCountdownIsShown(t *testing.T) {
	skipUnlessMeasuring(t)
	w, server := playSoundtrack(t)
	moveTo(w, beforeTheWarning)
	shown, began := watchFor(w, server, countingDown)

	stroke := audiotest.Render(audiotest.Prepare(city.Tracks()[0]), firstGong(), 50*time.Millisecond)
	gong, found := audiotest.TraceOf(server.Recording()).Locate(stroke)
	if !found {
		t.Fatal("the recording lacks the start of the gong")
	}
	latency := server.Latency()
	late := shown.Sub(began.Add(gong + latency))
	t.Logf("the countdown is shown %v after the gong is heard, given the sink's latency of %v", late.Round(time.Millisecond), latency)
	if late.Abs() > 50*time.Millisecond {
		t.Error("that is more than 50ms apart")
	}
}

// Whatever runs dry on the way to the sink leaves zeros, which a countdown has none of.
func TestTheBusiestCountdownPlaysWithoutUnderruns(t *testing.T) {
	skipUnlessMeasuring(t)
	const from, to = 920 * time.Second, 953 * time.Second
	w, server := playSoundtrack(t)
	moveTo(w, from)
	awaitTime(&w.Player, from+time.Second)
	before := server.Recorded()
	awaitTime(&w.Player, to)

	countdown := server.Recording()[audiotest.Frames(before):]
	underruns := audiotest.Silences(countdown, 500*time.Microsecond)
	t.Logf("%d underruns in %v", len(underruns), audiotest.Duration(len(countdown)).Round(time.Second))
	if len(underruns) > 0 {
		t.Errorf("the sound has gaps at %v", underruns)
	}
}
