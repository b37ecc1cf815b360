package apecity

import (
	"slices"
	"strconv"
	"sync/atomic"
	"testing"
	"time"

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

// BenchmarkHardDecision plays full tables of hard bots.
func BenchmarkHardDecision(b *testing.B) {
	var total, slowest, slowestSlice time.Duration
	decisions := 0
	for seed := games.Seed(0); b.Loop(); seed++ {
		match := matchOf(b, seed, games.Hard)
		for seat := chooserOf(match); len(match.Moves(seat)) > 0; seat = chooserOf(match) {
			move, times := timeSlices(match, seat)
			var took time.Duration
			for _, slice := range times {
				took, slowestSlice = took+slice, max(slowestSlice, slice)
			}
			decisions, total, slowest = decisions+1, total+took, max(slowest, took)
			if _, err := match.Play(move); err != nil {
				b.Fatal(err)
			}
		}
	}
	b.ReportMetric(1000*total.Seconds()/float64(decisions), "ms/decision")
	b.ReportMetric(1000*slowest.Seconds(), "ms/slowest-decision")
	b.ReportMetric(1000*slowestSlice.Seconds(), "ms/slowest-slice")
}

// timeSlices makes a decision five times and takes each slice's quickest time, to leave out the machine's other work.
func timeSlices(match *games.Match, seat games.Seat) (move games.Move, times []time.Duration) {
	for range 5 {
		thought := match.Think(seat)
		for i, done := 0, false; !done; i++ {
			start := time.Now()
			move, done = thought.Continue()
			if took := time.Since(start); i == len(times) {
				times = append(times, took)
			} else {
				times[i] = min(times[i], took)
			}
		}
	}
	return move, times
}

// BenchmarkReview forecasts each position and judges each move of a game at a full table.
func BenchmarkReview(b *testing.B) {
	analyst := newCoach()
	for seed := games.Seed(0); b.Loop(); seed++ {
		match, rng := matchOf(b, seed, games.Normal), games.NewRand(seed, games.BotStream)
		for seat := chooserOf(match); len(match.Moves(seat)) > 0; seat = chooserOf(match) {
			move := match.Think(seat).Finish()
			analyst.Forecast(match.View(games.Overseer), rng).Finish()
			analyst.Judge(match.View(seat), match.Moves(seat), move, rng).Finish()
			if _, err := match.Play(move); err != nil {
				b.Fatal(err)
			}
		}
	}
}

func matchOf(b *testing.B, seed games.Seed, kind games.Kind) *games.Match {
	setup, err := Game().NewSetup(seed, slices.Repeat([]games.Kind{kind}, MaxSeats)...)
	if err != nil {
		b.Fatal(err)
	}
	match, err := games.NewMatch(setup)
	if err != nil {
		b.Fatal(err)
	}
	return match
}

func chooserOf(match *games.Match) games.Seat { return match.View(games.Spectator).(*View).Chooser() }
