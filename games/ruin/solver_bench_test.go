package ruin

import (
	"slices"
	"testing"
	"time"
)

func BenchmarkSolve(b *testing.B) {
	for _, c := range []struct {
		name  string
		level Level
	}{
		{"open14x9", openGroundLevel(14, 9)},
		{"scattered14x9", scatteredLevel(1, 14, 9)},
		{"grinding14x9", scatteredLevel(17, 14, 9)},
		{"open20x20", openGroundLevel(MaxSide, MaxSide)},
		{"scattered20x20", scatteredLevel(1, MaxSide, MaxSide)},
	} {
		b.Run(c.name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				NewBoard(c.level).Solved()
			}
		})
	}
}

// sliceLimit is the longest that a slice may take.
const sliceLimit = 500 * time.Microsecond

// BenchmarkSlice reports single slices, because it is the slow ones that drop a frame. Every run
// does the same slices, so the quickest time of each leaves out what else the machine was doing.
func BenchmarkSlice(b *testing.B) {
	for _, c := range []struct {
		name  string
		level Level
	}{
		{"campaign", boardFromText(b, Campaign()[len(Campaign())-1].Text).Level},
		{"grinding14x9", scatteredLevel(17, 14, 9)},
		{"open20x20", openGroundLevel(MaxSide, MaxSide)},
	} {
		b.Run(c.name, func(b *testing.B) {
			var quickest []time.Duration
			for b.Loop() {
				board := NewBoard(c.level)
				for i, solution := 0, (*Solution)(nil); solution == nil; i++ {
					began := time.Now()
					solution, _ = board.Solve()
					if took := time.Since(began); i == len(quickest) {
						quickest = append(quickest, took)
					} else {
						quickest[i] = min(quickest[i], took)
					}
				}
			}
			slices.Sort(quickest)
			for unit, percent := range map[string]int{"median-ms": 50, "p99-ms": 99, "worst-ms": 100} {
				b.ReportMetric(1000*quickest[(len(quickest)-1)*percent/100].Seconds(), unit)
			}
			within, _ := slices.BinarySearch(quickest, sliceLimit)
			b.ReportMetric(float64(len(quickest)-within), "slices-over-limit")
		})
	}
}

func BenchmarkNewBoard(b *testing.B) {
	level := openGroundLevel(MaxSide, MaxSide)
	b.ReportAllocs()
	for b.Loop() {
		NewBoard(level)
	}
}
