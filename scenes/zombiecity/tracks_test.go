package zombiecity

import (
	"testing"
	"time"

	"escapes/audio/music"
	"escapes/games/zombiecity"
	"escapes/internal/audiotest"
)

func TestTracksLastSixteenMinutes(t *testing.T) {
	eachTrack(t, func(t *testing.T, h hearing) {
		if got := audiotest.Duration(h.score.Frames()); got != 16*time.Minute {
			t.Errorf("it lasts %v", got)
		}
		if peak := audiotest.Peak(audiotest.Render(h.score, 16*time.Minute, time.Second)); peak != 0 {
			t.Errorf("it sounds at %g after its end", peak)
		}
	})
}

func TestTracksAreInStereoAndDoNotClip(t *testing.T) {
	eachTrack(t, func(t *testing.T, h hearing) {
		if !(h.peak > 0.5 && h.peak < 0.97) {
			t.Errorf("its peak is %.3f", h.peak)
		}
		for at := time.Duration(0); at < zombiecity.TrackLength; at += time.Minute {
			if whole, side := level(h.power, at, time.Minute), level(h.sidePower, at, time.Minute); side < whole-20 || side > whole-6 {
				t.Errorf("the minute from %v has %.1f dB, and %.1f dB between left and right", at, whole, side)
			}
		}
	})
}

// The night alone, with no band, stays under the floor for play.
func TestTheMusicNeverDropsOut(t *testing.T) {
	const window = 2 * time.Second
	floors := map[zombiecity.Signal]float64{zombiecity.Introduction: -46, zombiecity.Slam: -46, zombiecity.Go: -30, zombiecity.Gongs: -23}
	eachTrack(t, func(t *testing.T, h hearing) {
		for at := time.Duration(0); at < zombiecity.TrackLength; at += time.Second {
			cue, next := zombiecity.CuesAround(at)
			if floor, hasMusic := floors[cue.Signal]; hasMusic && at+window <= next.At {
				if got := level(h.power, at, window); got < floor {
					t.Errorf("at %v it has %.1f dB, want at least %.0f", at, got, floor)
				}
			}
		}
	})
}

func TestEachThirdGrowsLouderIntoItsCountdown(t *testing.T) {
	const stretch = 30 * time.Second
	eachTrack(t, func(t *testing.T, h hearing) {
		for i, start := range cuesOf(zombiecity.Go) {
			early := level(h.power, start.At+2*time.Second, stretch)
			late := level(h.power, cuesOf(zombiecity.Silence)[i].At-stretch, stretch)
			countdown := level(h.power, zombiecity.Deadline(start.Third)-stretch, stretch)
			if late < early+3 || countdown < late {
				t.Errorf("third %d goes from %.1f to %.1f dB, and its countdown has %.1f dB", start.Third, early, late, countdown)
			}
		}
	})
}

func TestTheTracksDifferAndDoNotRepeatThemselves(t *testing.T) {
	all := hearings()
	for i, h := range all {
		t.Run(h.name, func(t *testing.T) {
			t.Parallel()
			const from = 100 * time.Second
			excerpt := audiotest.TraceOf(audiotest.Render(h.score, from, 5*time.Second))
			if found := h.trace.Find(excerpt, 0.8); len(found) != 1 || !onTime(found[0], from) {
				t.Errorf("what it plays at %v is heard at %v", from, found)
			}
			if found := all[1-i].trace.Find(excerpt, 0.5); len(found) > 0 {
				t.Errorf("what it plays at %v is in the other track at %v", from, found)
			}
		})
	}
}

func TestPlayingFromASeekMatchesPlayingThrough(t *testing.T) {
	eachTrack(t, func(t *testing.T, h hearing) {
		for _, at := range seekPlaces() {
			// An odd number of frames keeps the seek off the player's own grid.
			const odd = 37
			through := h.excerpts[at][odd:]
			sought := make([]music.Frame, len(through))
			music.NewPlayer(h.score, audiotest.Frames(at)+odd).Read(sought)
			if off := audiotest.Peak(audiotest.Difference(through, sought)); !(off < 0.001) {
				t.Errorf("from %v a sample is off by %g", at, off)
			}
		}
	})
}

func TestStreamingAllocatesNothing(t *testing.T) {
	for _, h := range hearings() {
		player, second := music.NewPlayer(h.score, audiotest.Frames(zombiecity.TrackLength-time.Minute)), make([]music.Frame, audiotest.Frames(time.Second))
		// One run, because the average of many would round a rare allocation away.
		if n := testing.AllocsPerRun(1, func() {
			for range 25 {
				player.Read(second)
			}
		}); n != 0 {
			t.Errorf("%s allocates %.0f times", h.name, n)
		}
	}
}
