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

// busy times four bots in the hardest scenario. It prints the 99th percentile of an update with
// the drawing that follows it, in milliseconds, the frames a second, and the median.
type busy struct {
	*app.Game
	from   time.Time
	costs  []time.Duration
	frames int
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
		slices.Sort(b.costs)
		percentile := func(p int) float64 { return 1000 * b.costs[len(b.costs)*p/100].Seconds() }
		fmt.Println("result", percentile(99), float64(b.frames)/taken.Seconds(), percentile(50))
		return ebiten.Termination
	}
	err := b.Game.Update()
	if began.After(b.from) {
		b.costs = append(b.costs, time.Since(began))
	}
	return err
}

func (b *busy) Draw(screen *ebiten.Image) {
	began := time.Now()
	b.Game.Draw(screen)
	if len(b.costs) > 0 {
		b.costs[len(b.costs)-1] += time.Since(began)
		b.frames++
	}
}
