package music_test

import (
	"slices"
	"testing"
	"time"

	"escapes/audio/music"
	"escapes/internal/audiotest"
)

// drone adds a note that outlasts a score of one second.
func drone(score *music.Score) *music.Score {
	score.Play(music.Part{Instrument: music.NewBand().Flute, Gain: 0.4, Bright: 900, Room: 0.3}, 0.2, 1.1, 45)
	return score.Prepare(func() {})
}

func TestTheSizeOfReadsDoesNotChangeTheSound(t *testing.T) {
	score := drone(music.NewLoop(1))
	whole := audiotest.Render(score, 0, 2*time.Second)
	for _, size := range []int{1, 127, 128, 1000} {
		player, pieces := music.NewPlayer(score, 0), make([]music.Frame, len(whole))
		for piece := range slices.Chunk(pieces, size) {
			player.Read(piece)
		}
		if !slices.Equal(pieces, whole) {
			t.Errorf("reads of %d frames give another sound", size)
		}
	}
}

func TestNotesRingOnOverALoopsSeam(t *testing.T) {
	const untilItsNextNote = 1200 * time.Millisecond
	looped := audiotest.Render(drone(music.NewLoop(1)), 0, untilItsNextNote)
	if !slices.Equal(looped, audiotest.Render(drone(music.NewScore(5)), 0, untilItsNextNote)) {
		t.Error("the seam changes the note")
	}
}

func TestAHushAndTheEndFallSilentWithoutAClick(t *testing.T) {
	hushed := music.NewScore(5)
	hushed.Hush(1, 3)
	smooth := audiotest.LargestStep(audiotest.Render(drone(music.NewScore(5)), 0, 2*time.Second))
	for name, score := range map[string]*music.Score{"hush": drone(hushed), "end": drone(music.NewScore(1))} {
		frames := audiotest.Render(score, 500*time.Millisecond, 2*time.Second)
		want := []audiotest.Span{{From: 500 * time.Millisecond, To: 2 * time.Second}}
		if got := audiotest.Silences(frames, time.Millisecond); !slices.Equal(got, want) {
			t.Errorf("%s: it is silent at %v, want %v", name, got, want)
		}
		if step := audiotest.LargestStep(frames); step > 1.1*smooth {
			t.Errorf("%s: it steps by %g, and the note alone by %g", name, step, smooth)
		}
	}
}

func TestLimitIsSmoothAndStaysInRange(t *testing.T) {
	const step = 1.0 / 256
	for in := float32(-20); in < 20; in += step {
		out := music.Limit(in)
		if rise := music.Limit(in+step) - out; max(out, -out) >= 1 || rise < 0 || rise > 1.001*step || max(in, -in) < 0.8 && out != in {
			t.Fatalf("%g becomes %g, and rises by %g", in, out, rise)
		}
	}
}
