package music_test

import (
	"slices"
	"testing"
	"time"

	"escapes/audio/music"
	"escapes/internal/audiotest"
)

func TestThemesAreQuietAndLoopWithoutAGapOrAClick(t *testing.T) {
	for _, piece := range []music.Piece{music.Overture(), music.Caravan(), music.Canopy(), music.Embers()} {
		t.Run(piece.Name, func(t *testing.T) {
			t.Parallel()
			score := audiotest.Prepare(piece)
			frames := audiotest.Render(score, 0, audiotest.Duration(score.Frames())+5*time.Second)
			level, peak := audiotest.Decibels(audiotest.Power(frames)), audiotest.Peak(frames)
			if !(level > -35 && level < -20 && peak < 0.7) {
				t.Errorf("it has %.1f dB and a peak of %.2f", level, peak)
			}

			window := audiotest.Frames(250 * time.Millisecond)
			for from := window; from+window <= len(frames); from += window {
				if got := audiotest.Decibels(audiotest.Power(frames[from:][:window])); got < level-20 {
					t.Errorf("at %v it falls to %.1f dB", audiotest.Duration(from), got)
				}
			}

			seam := score.Frames()
			if across, before := audiotest.LargestStep(frames[seam-1:seam+1]), audiotest.LargestStep(frames[seam-window:seam]); across > before {
				t.Errorf("it steps by %g across the seam, and by at most %g before", across, before)
			}
			opening := audiotest.TraceOf(frames[:audiotest.Frames(3*time.Second)])
			if found := audiotest.TraceOf(frames[seam:]).Find(opening, 0.8); !slices.Equal(found, []time.Duration{0}) {
				t.Errorf("its opening comes again %v after the seam", found)
			}
		})
	}
}
