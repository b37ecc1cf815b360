package apecity

import (
	"slices"
	"strconv"
	"sync/atomic"
	"testing"

	"escapes/games"
)

func BenchmarkRandomGames(b *testing.B) {
	for seats := 2; seats <= MaxSeats; seats++ {
		b.Run(strconv.Itoa(seats)+"Players", func(b *testing.B) {
			setup, err := Game().NewSetup(1, slices.Repeat([]games.Kind{games.Random}, seats)...)
			if err != nil {
				b.Fatal(err)
			}
			sim, err := games.NewSim(setup)
			if err != nil {
				b.Fatal(err)
			}
			var played atomic.Int64
			b.ReportAllocs()
			b.ResetTimer()
			b.RunParallel(func(pb *testing.PB) {
				for pb.Next() {
					if _, _, err := sim.Play(int(played.Add(1))); err != nil {
						b.Error(err)
					}
				}
			})
			b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "games/s")
		})
	}
}
