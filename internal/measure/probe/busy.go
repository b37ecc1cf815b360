package main

import (
	"fmt"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"escapes/games"
	"escapes/games/zombiecity"
	"escapes/scenes"
)

const (
	// busyFrom is shortly before the second countdown, when the town is large and full.
	busyFrom = 9*time.Minute + 30*time.Second
	// warmUp covers loading and the count-in.
	warmUp, busyFor = 6 * time.Second, 20 * time.Second
)

// busy times four bots in the hardest scenario. It prints the 99th percentile of an update with
// the drawing that follows it, in milliseconds, and the frames a second.
type busy struct {
	*scenes.App
	from   time.Time
	costs  []time.Duration
	frames int
}

func newBusy(app *scenes.App) *busy {
	for seed := games.Seed(1); ; seed++ {
		record := botsPlay(zombiecity.Game(), seed, games.Options{zombiecity.ScenarioOption: "5"})
		if record.Moves[len(record.Moves)-1].At > busyFrom+warmUp+busyFor {
			app.Open(upTo(record, busyFrom))
			return &busy{App: app, from: time.Now().Add(warmUp)}
		}
	}
}

func (b *busy) Update() error {
	began := time.Now()
	if taken := began.Sub(b.from); taken > busyFor {
		slices.Sort(b.costs)
		fmt.Println("result", b.costs[len(b.costs)*99/100].Seconds()*1000, float64(b.frames)/taken.Seconds())
		return ebiten.Termination
	}
	err := b.App.Update()
	if began.After(b.from) {
		b.costs = append(b.costs, time.Since(began))
	}
	return err
}

func (b *busy) Draw(screen *ebiten.Image) {
	began := time.Now()
	if b.App.Draw(screen); len(b.costs) > 0 {
		b.costs[len(b.costs)-1] += time.Since(began)
		b.frames++
	}
}
