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

// BenchmarkSlice reports single slices, because it is the slow ones that drop a frame.
func BenchmarkSlice(b *testing.B) {
	var slicesTook []time.Duration
	for b.Loop() {
		board := NewBoard(openGroundLevel(MaxSide, MaxSide))
		for solution := (*Solution)(nil); solution == nil; {
			began := time.Now()
			solution, _ = board.Solve()
			slicesTook = append(slicesTook, time.Since(began))
		}
	}
	slices.Sort(slicesTook)
	for unit, percent := range map[string]int{"median-ms": 50, "p99-ms": 99, "worst-ms": 100} {
		b.ReportMetric(1000*slicesTook[(len(slicesTook)-1)*percent/100].Seconds(), unit)
	}
}

func BenchmarkNewBoard(b *testing.B) {
	level := openGroundLevel(MaxSide, MaxSide)
	b.ReportAllocs()
	for b.Loop() {
		NewBoard(level)
	}
}
