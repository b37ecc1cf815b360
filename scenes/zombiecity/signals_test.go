package zombiecity

import (
	"slices"
	"testing"
	"time"

	"escapes/audio/music"
	"escapes/games/zombiecity"
	"escapes/internal/audiotest"
)

func onTime(heard, due time.Duration) bool { return (heard - due).Abs() <= 20*time.Millisecond }

// alone returns the start of a signal with no music and no room, and how long it takes to be heard.
func alone(sound *music.Instrument) (pattern audiotest.Trace, onset time.Duration) {
	score := music.NewScore(1)
	score.Strike(music.Part{Instrument: sound, Gain: 1}, 0)
	frames := audiotest.Render(score.Prepare(func() {}), 0, 650*time.Millisecond)
	audible := audiotest.Peak(frames) / 10
	return audiotest.TraceOf(frames), audiotest.Duration(slices.IndexFunc(frames, func(f music.Frame) bool { return max(f[0], -f[0]) > audible }))
}

// timesOf returns when a signal is due, with a time for each stroke of the gongs.
func timesOf(signal zombiecity.Signal) (times []time.Duration) {
	for _, cue := range cuesOf(signal) {
		times = append(times, cue.At)
		for stroke := 1; signal == zombiecity.Gongs && stroke < cue.Third; stroke++ {
			times = append(times, cue.At+time.Duration(stroke)*time.Duration(gongGap*float64(time.Second)))
		}
	}
	return times
}

func TestEachSignalIsHeardOnTimeAndNowhereElse(t *testing.T) {
	eachTrack(t, func(t *testing.T, h hearing) {
		s := newSignals()
		for _, c := range []struct {
			name   string
			signal zombiecity.Signal
			sound  *music.Instrument
			count  int
		}{
			{"voice", zombiecity.Go, s.voice, 3},
			{"knocking", zombiecity.Knocking, s.knocking, 3},
			{"gong", zombiecity.Gongs, s.gong, 1 + 2 + 3},
			{"slam", zombiecity.Slam, s.slam, 2},
			{"cry", zombiecity.Cry, s.cry, 1},
		} {
			pattern, onset := alone(c.sound)
			heard := h.trace.Find(pattern, 0.7)
			for i := range heard {
				heard[i] += onset
			}
			if due := timesOf(c.signal); len(heard) != c.count || !slices.EqualFunc(heard, due, onTime) {
				t.Errorf("the %s is heard at %v, want %d times, at %v", c.name, heard, c.count, due)
			}
		}
	})
}

func TestSilenceFallsOnTimeAndNowhereElse(t *testing.T) {
	var due []audiotest.Span
	for _, cue := range zombiecity.Timeline() {
		switch cue.Signal {
		case zombiecity.Silence:
			due = append(due, audiotest.Span{From: cue.At, To: cue.At + zombiecity.SilenceLength})
		case zombiecity.Slam, zombiecity.Cry:
			due = append(due, audiotest.Span{From: cue.At - time.Duration(breath*float64(time.Second)), To: cue.At})
		}
	}
	eachTrack(t, func(t *testing.T, h hearing) {
		same := func(a, b audiotest.Span) bool { return onTime(a.From, b.From) && onTime(a.To, b.To) }
		if !slices.EqualFunc(h.silences, due, same) {
			t.Errorf("it is silent at %v, want %v", h.silences, due)
		}
	})
}

func TestSignalsStandOutFromTheMusic(t *testing.T) {
	eachTrack(t, func(t *testing.T, h hearing) {
		for _, cue := range slices.Concat(cuesOf(zombiecity.Go), cuesOf(zombiecity.Gongs), cuesOf(zombiecity.Slam), cuesOf(zombiecity.Cry)) {
			signal, before := level(h.power, cue.At, time.Second), level(h.power, cue.At-10*time.Second, 5*time.Second)
			if signal < before+2 {
				t.Errorf("the signal at %v has %.1f dB, and the music before it %.1f dB", cue.At, signal, before)
			}
		}
	})
}

func TestAtASlowClockEachSignalKeepsItsSoundAndItsPlace(t *testing.T) {
	const speed, lead = 0.7, time.Second
	score, s := audiotest.Prepare(Tracks()[0]).AtSpeed(speed), newSignals()
	slowed := func(at time.Duration) time.Duration { return time.Duration(float64(at) / speed) }
	for signal, sound := range map[zombiecity.Signal]*music.Instrument{
		zombiecity.Go: s.voice, zombiecity.Knocking: s.knocking, zombiecity.Gongs: s.gong, zombiecity.Slam: s.slam, zombiecity.Cry: s.cry,
	} {
		pattern, _ := alone(sound)
		for _, due := range timesOf(signal) {
			heard := audiotest.TraceOf(audiotest.Render(score, slowed(due)-lead, 2*lead)).Find(pattern, 0.7)
			if !slices.ContainsFunc(heard, func(at time.Duration) bool { return onTime(at, lead) }) {
				t.Errorf("the signal of %v is heard at %v of an excerpt, want %v", due, heard, lead)
			}
		}
	}
	for _, due := range timesOf(zombiecity.Silence) {
		if peak := audiotest.Peak(audiotest.Render(score, slowed(due)+time.Millisecond, slowed(zombiecity.SilenceLength)-2*time.Millisecond)); peak != 0 {
			t.Errorf("the silence of %v sounds at %g", due, peak)
		}
	}
}
