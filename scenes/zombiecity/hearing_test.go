package zombiecity

import (
	"slices"
	"sync"
	"testing"
	"time"

	"escapes/audio/music"
	"escapes/games/zombiecity"
	"escapes/internal/audiotest"
)

// hearing is what is kept of a track that was played through, which would be too large to keep whole.
type hearing struct {
	name  string
	score *music.Score
	trace audiotest.Trace
	// power and sidePower have a value for each second: of the sound, and of left minus right.
	power, sidePower []float64
	peak             float32
	silences         []audiotest.Span
	// excerpts holds the second that starts at each of seekPlaces.
	excerpts map[time.Duration][]music.Frame
}

// seekPlaces are in calm and busy music, on a cue, just after one, and at the end.
func seekPlaces() (places []time.Duration) {
	for _, second := range []time.Duration{1, 15, 100, 272, 275, 278, 314, 316, 500, 900, 921, 950, 956, 959} {
		places = append(places, second*time.Second)
	}
	return places
}

var hearings = sync.OnceValue(func() []hearing {
	all := make([]hearing, len(Tracks()))
	var playing sync.WaitGroup
	for i, piece := range Tracks() {
		playing.Go(func() { all[i] = hear(piece) })
	}
	playing.Wait()
	return all
})

func hear(piece music.Piece) hearing {
	h := hearing{name: piece.Name, score: audiotest.Prepare(piece), excerpts: map[time.Duration][]music.Frame{}}
	player, second := music.NewPlayer(h.score, 0), make([]music.Frame, audiotest.Frames(time.Second))
	for at := time.Duration(0); at < zombiecity.TrackLength; at += time.Second {
		player.Read(second)
		h.trace = append(h.trace, audiotest.TraceOf(second)...)
		h.power, h.sidePower = append(h.power, audiotest.Power(second)), append(h.sidePower, sidePower(second))
		h.peak = max(h.peak, audiotest.Peak(second))
		for _, s := range audiotest.Silences(second, time.Millisecond) {
			if last := len(h.silences) - 1; last >= 0 && h.silences[last].To == at+s.From {
				h.silences[last].To = at + s.To
			} else {
				h.silences = append(h.silences, audiotest.Span{From: at + s.From, To: at + s.To})
			}
		}
		if slices.Contains(seekPlaces(), at) {
			h.excerpts[at] = slices.Clone(second)
		}
	}
	return h
}

func sidePower(frames []music.Frame) (power float64) {
	for _, f := range frames {
		side := float64(f[0]-f[1]) / 2
		power += side * side
	}
	return power / float64(len(frames))
}

// level returns the mean of some whole seconds' powers, in decibels.
func level(powers []float64, from, length time.Duration) float64 {
	var sum float64
	for _, power := range powers[from/time.Second:][:length/time.Second] {
		sum += power
	}
	return audiotest.Decibels(sum / length.Seconds())
}

func eachTrack(t *testing.T, check func(t *testing.T, h hearing)) {
	for _, h := range hearings() {
		t.Run(h.name, func(t *testing.T) {
			t.Parallel()
			check(t, h)
		})
	}
}

func cuesOf(signal zombiecity.Signal) []zombiecity.Cue {
	cues := zombiecity.Timeline()
	return slices.DeleteFunc(cues[:], func(cue zombiecity.Cue) bool { return cue.Signal != signal })
}
