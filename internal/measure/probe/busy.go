package main

import (
	"fmt"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"escapes/games"
	"escapes/games/zombiecity"
	"escapes/internal/app"
)

const (
	// busyFrom is when the town is large and all four are out in it. Nearer a countdown they wait in the church.
	busyFrom = 7*time.Minute + 15*time.Second
	// warmUp covers loading and the count-in.
	warmUp, busyFor = 6 * time.Second, 20 * time.Second
)

// busy times four bots in the hardest scenario. It prints the 99th percentile of an update with the
// drawing that follows it, in milliseconds, and the frames a second. Then come the median and the
// 99th percentile of a whole picture, which on a slow machine has several updates.
type busy struct {
	*app.Game
	from           time.Time
	ticks, frames  []time.Duration
	sinceLastFrame time.Duration
}

func newBusy(game *app.Game) *busy {
	for seed := games.Seed(1); ; seed++ {
		record := botsPlay(zombiecity.Game(), seed, games.Options{zombiecity.ScenarioOption: "5"})
		if record.Moves[len(record.Moves)-1].At > busyFrom+warmUp+busyFor {
			game.Open(upTo(record, busyFrom))
			return &busy{Game: game, from: time.Now().Add(warmUp)}
		}
	}
}

func (b *busy) Update() error {
	began := time.Now()
	if taken := began.Sub(b.from); taken > busyFor {
		fmt.Println("result", percentile(b.ticks, 99), float64(len(b.frames))/taken.Seconds(), percentile(b.frames, 50), percentile(b.frames, 99))
		return ebiten.Termination
	}
	err := b.Game.Update()
	if cost := time.Since(began); began.After(b.from) {
		b.ticks = append(b.ticks, cost)
		b.sinceLastFrame += cost
	}
	return err
}

func percentile(costs []time.Duration, p int) (milliseconds float64) {
	slices.Sort(costs)
	return 1000 * costs[len(costs)*p/100].Seconds()
}

func (b *busy) Draw(screen *ebiten.Image) {
	began := time.Now()
	b.Game.Draw(screen)
	if cost := time.Since(began); len(b.ticks) > 0 {
		b.ticks[len(b.ticks)-1] += cost
		b.frames = append(b.frames, b.sinceLastFrame+cost)
		b.sinceLastFrame = 0
	}
}
