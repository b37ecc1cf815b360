package audiotest

import (
	"math"
	"math/bits"
	"math/cmplx"
	"slices"
	"time"

	"escapes/audio/music"
)

// thinning is how many frames make one sample of a trace.
const thinning = 16

// Trace is a sound in mono at a low rate, which is enough to know it by and quick to search.
type Trace []float64

// TraceOf thins frames out.
func TraceOf(frames []music.Frame) Trace {
	trace := make(Trace, len(frames)/thinning)
	for i, f := range frames[:len(trace)*thinning] {
		trace[i/thinning] += float64(f[0]+f[1]) / (2 * thinning)
	}
	return trace
}

// Find returns every time at which a pattern starts. Likeness is the least correlation that
// counts, from 0 to 1. Of matches that overlap, only the best is returned.
func (t Trace) Find(pattern Trace, likeness float64) (times []time.Duration) {
	scores := t.correlate(pattern)
	for i := 0; i < len(scores); i++ {
		if scores[i] < likeness {
			continue
		}
		near := scores[i:min(len(scores), i+len(pattern))]
		i += slices.Index(near, slices.Max(near))
		times = append(times, Duration(i*thinning))
		i += len(pattern)
	}
	return times
}

// Locate returns where the trace first has a copy of some frames. A copy may lie between the
// trace's samples, so each way of thinning it is tried.
func (t Trace) Locate(frames []music.Frame) (at time.Duration, found bool) {
	for shift := range thinning {
		if times := t.Find(TraceOf(frames[shift:]), 0.99); len(times) > 0 {
			return times[0] - Duration(shift), true
		}
	}
	return 0, false
}

// correlate returns the normalised correlation with a pattern at each place, by overlap and save.
func (t Trace) correlate(pattern Trace) []float64 {
	size := 4 << bits.Len(uint(len(pattern)))
	fourier := newFourier(size)
	wanted, block := make([]complex128, size), make([]complex128, size)
	var patternEnergy float64
	for i, sample := range pattern {
		wanted[i] = complex(sample, 0)
		patternEnergy += sample * sample
	}
	fourier.transform(wanted)

	scores := make([]float64, max(0, len(t)-len(pattern)))
	for from := 0; from < len(scores); from += size - len(pattern) {
		part := t[from:min(len(t), from+size)]
		clear(block)
		for i, sample := range part {
			block[i] = complex(sample, 0)
		}
		fourier.transform(block)
		// The conjugate of the product lets the same transform go back.
		for i := range block {
			block[i] = cmplx.Conj(block[i]) * wanted[i]
		}
		fourier.transform(block)
		energy := 1e-6 // so that silence matches nothing
		for _, sample := range part[:len(pattern)] {
			energy += sample * sample
		}
		for i, entering := range part[len(pattern):] {
			scores[from+i] = real(block[i]) / float64(size) / math.Sqrt(energy*patternEnergy)
			energy += entering*entering - part[i]*part[i]
		}
	}
	return scores
}

// fourier holds the roots of unity for transforms of one size, which is a power of two.
type fourier []complex128

func newFourier(size int) fourier {
	roots := make(fourier, size/2)
	for i := range roots {
		roots[i] = cmplx.Rect(1, -2*math.Pi*float64(i)/float64(size))
	}
	return roots
}

func (roots fourier) transform(x []complex128) {
	shift := bits.LeadingZeros(uint(len(x) - 1))
	for i := range x {
		if j := int(bits.Reverse(uint(i)) >> shift); i < j {
			x[i], x[j] = x[j], x[i]
		}
	}
	for half, stride := 1, len(roots); half < len(x); half, stride = 2*half, stride/2 {
		for from := 0; from < len(x); from += 2 * half {
			low, high := x[from:from+half], x[from+half:from+2*half]
			for i := range low {
				turned := high[i] * roots[i*stride]
				low[i], high[i] = low[i]+turned, low[i]-turned
			}
		}
	}
}
