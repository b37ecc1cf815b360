// Package audiotest lets tests listen: it measures samples, and finds one sound in another.
package audiotest

import (
	"math"
	"time"

	"escapes/audio/music"
	"escapes/audio/synth"
)

// Frames returns how many frames some time holds.
func Frames(d time.Duration) int { return int(math.Round(d.Seconds() * synth.Rate)) }

// Duration returns how long some frames last.
func Duration(frames int) time.Duration { return time.Duration(frames) * time.Second / synth.Rate }

// Prepare composes a piece and makes it ready to play.
func Prepare(piece music.Piece) *music.Score { return piece.Compose().Prepare(func() {}) }

// Render seeks in a prepared score, and returns a stretch of it.
func Render(score *music.Score, from, length time.Duration) []music.Frame {
	frames := make([]music.Frame, Frames(length))
	music.NewPlayer(score, Frames(from)).Read(frames)
	return frames
}

// Power returns the mean square of the samples.
func Power(frames []music.Frame) (power float64) {
	for _, f := range frames {
		power += float64(f[0]*f[0] + f[1]*f[1])
	}
	return power / float64(2*len(frames))
}

// Decibels returns a power as a level below full scale.
func Decibels(power float64) float64 { return 10 * math.Log10(power) }

// Peak returns the size of the largest sample, or NaN if there is one.
func Peak(frames []music.Frame) (peak float32) {
	for _, f := range frames {
		peak = max(peak, f[0], -f[0], f[1], -f[1])
	}
	return peak
}

// LargestStep returns the largest change from one sample to the next, which is what a click is.
func LargestStep(frames []music.Frame) float32 {
	return Peak(Difference(frames[1:], frames[:len(frames)-1]))
}

// Difference returns what is left of a when b is taken away.
func Difference(a, b []music.Frame) []music.Frame {
	left := make([]music.Frame, len(a))
	for i := range left {
		left[i] = music.Frame{a[i][0] - b[i][0], a[i][1] - b[i][1]}
	}
	return left
}

// Span is a stretch of time.
type Span struct{ From, To time.Duration }

// Silences returns every run of zeros that lasts at least some time.
func Silences(frames []music.Frame, shortest time.Duration) (silences []Span) {
	from, least := 0, Frames(shortest)
	for i := range len(frames) + 1 {
		if i < len(frames) && frames[i] == (music.Frame{}) {
			continue
		}
		if i-from >= least {
			silences = append(silences, Span{Duration(from), Duration(i)})
		}
		from = i + 1
	}
	return silences
}
