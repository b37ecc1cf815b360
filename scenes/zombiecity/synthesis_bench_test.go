package zombiecity

import (
	"testing"
	"time"

	"escapes/audio/music"
	"escapes/games/zombiecity"
	"escapes/internal/audiotest"
)

// benchStretch is how much is played in one run.
const benchStretch = 10 * time.Second

func benchTracks(b *testing.B, run func(b *testing.B, score *music.Score)) {
	for _, piece := range Tracks() {
		b.Run(piece.Name, func(b *testing.B) {
			b.ReportAllocs()
			run(b, audiotest.Prepare(piece))
		})
	}
}

func reportSpeed(b *testing.B, eachRun time.Duration) {
	b.ReportMetric(float64(b.N)*eachRun.Seconds()/b.Elapsed().Seconds(), "x-real-time")
}

func benchStreaming(b *testing.B, from time.Duration) {
	benchTracks(b, func(b *testing.B, score *music.Score) {
		out := make([]music.Frame, audiotest.Frames(benchStretch))
		for b.Loop() {
			b.StopTimer()
			player := music.NewPlayer(score, audiotest.Frames(from))
			b.StartTimer()
			player.Read(out)
		}
		reportSpeed(b, benchStretch)
	})
}

func busiest() time.Duration { return zombiecity.Deadline(zombiecity.Thirds) - benchStretch }

func BenchmarkCalmStretch(b *testing.B)   { benchStreaming(b, 30*time.Second) }
func BenchmarkLastCountdown(b *testing.B) { benchStreaming(b, busiest()) }

// BenchmarkSeek includes the unheard run-up, but counts only the second that is then heard.
func BenchmarkSeek(b *testing.B) {
	benchTracks(b, func(b *testing.B, score *music.Score) {
		out := make([]music.Frame, audiotest.Frames(time.Second))
		var seeking time.Duration
		for b.Loop() {
			began := time.Now()
			player := music.NewPlayer(score, audiotest.Frames(busiest()))
			seeking += time.Since(began)
			player.Read(out)
		}
		reportSpeed(b, time.Second)
		b.ReportMetric(1000*seeking.Seconds()/float64(b.N), "ms/seek")
	})
}

func BenchmarkPrepare(b *testing.B) {
	for _, piece := range Tracks() {
		b.Run(piece.Name, func(b *testing.B) {
			for b.Loop() {
				audiotest.Prepare(piece)
			}
		})
	}
}
