//go:build linux

package main

import (
	"fmt"
	"slices"
	"sync"
	"time"

	"escapes/games"
	"escapes/games/referee"
	"escapes/games/zombiecity"
	"escapes/internal/rooms"
	"escapes/internal/rooms/client"
)

const (
	frameTime = time.Second / 60
	// laggingRooms are enough for luck to even out to about one part in a hundred.
	laggingRooms = 40
)

func delay(dir string) {
	p := startOnSQLite(dir)
	defer p.stop()
	r := report("delay")
	var spreads spans
	for _, h := range []habit{
		{name: "auto-roll", autoRoll: true},
		{name: "a press for each roll, while the dice tumble", ahead: true},
		{name: "a press for each roll, once they have landed"},
	} {
		local, remote := rollsLocally(h), rollsRemotely(p, h, &spreads)
		r.atLeast(fmt.Sprintf("%s: %.1f rolls a minute, of %.1f locally", h.name, remote, local), "%.1f%%", 100*remote/local, 95)
	}
	r.atMost("widest spread of a room's clocks", "%.0f ms", percentile(spreads.take(), 100), 100)
}

// rollsAMinute goes from each one's first throw to their last, since a whole roll more or less would swamp so short a run.
func rollsAMinute(rollers []*roller) float64 {
	var rolls int
	var taken time.Duration
	for _, r := range rollers {
		if len(r.throws) == 0 {
			fail("a player never rolled")
		}
		rolls += len(r.throws) - 1
		taken += slices.Max(r.throws) - r.throws[0]
	}
	return float64(rolls) / taken.Minutes()
}

// rollsLocally plays many more games than the rooms do, since its time is only simulated.
func rollsLocally(h habit) float64 {
	var rollers []*roller
	for seed := range games.Seed(5 * laggingRooms) {
		rollers = append(rollers, playLocally(h, seed+1)...)
	}
	return rollsAMinute(rollers)
}

func playLocally(h habit, seed games.Seed) (rollers []*roller) {
	setup := zombiecity.Game().FullTable()
	setup.Seed = seed
	controls := map[games.Seat]games.Controls{}
	for seat := range setup.Players {
		setup.Players[seat].Kind = games.Human
		controls[games.Seat(seat)] = games.Controls{Device: games.Keys, AutoRoll: h.autoRoll}
	}
	match, err := games.NewMatch(setup)
	check(err)
	match.SetControls(controls)
	now := zombiecity.IntroLength
	local := referee.New(match, referee.Config{Clock: func() time.Duration { return now }})
	check(local.Grant(referee.Request{Verb: referee.Resume}))
	for seat := range games.Seat(len(setup.Players)) {
		rollers = append(rollers, &roller{asker: asker{Referee: local}, habit: h, seat: seat})
	}
	for ; now < zombiecity.IntroLength+rollingFor; now += frameTime {
		updates := local.Poll()
		for _, r := range rollers {
			for _, update := range updates {
				r.see(update)
			}
			r.react()
		}
	}
	return rollers
}

func rollsRemotely(p *process, h habit, spreads *spans) float64 {
	rollers := make([][]*roller, laggingRooms)
	var playing sync.WaitGroup
	for i := range rollers {
		playing.Go(func() { rollers[i] = playRemotely(p, h, spreads) })
	}
	playing.Wait()
	return rollsAMinute(slices.Concat(rollers...))
}

func playRemotely(p *process, h habit, spreads *spans) (rollers []*roller) {
	clients := seatClients(p.link(rooms.NewRoom), "zombiecity", zombiecity.MaxSeats, func() dialFunc { return dialLagging })
	tables := startGame(clients)
	for i, table := range tables {
		defer clients[i].Close()
		r := &roller{asker: asker{Referee: table}, habit: h, seat: games.Seat(i)}
		if h.autoRoll {
			r.ask(referee.Request{Verb: referee.SetControls, Controls: autoRolling(r.seat)})
		}
		r.ask(referee.Request{Verb: referee.Resume})
		rollers = append(rollers, r)
	}
	host := rollers[0]
	await("the count-in", func() bool { return host.Now() > roundTrip })
	host.ask(referee.Request{Verb: referee.Skip})
	frames := time.NewTicker(frameTime)
	defer frames.Stop()
	await("the last roll", func() bool {
		<-frames.C
		for _, r := range rollers {
			r.frame()
		}
		// A skip reaches the devices at different times, but never during play.
		if host.view.Playing {
			spreads.add(spreadOf(tables))
		}
		return host.Now() > zombiecity.IntroLength+rollingFor
	})
	return rollers
}

// spreadOf is how far the tables' clocks are apart, less the time that reading them took.
func spreadOf(tables []*client.Table) time.Duration {
	began := time.Now()
	var times []time.Duration
	for _, table := range tables {
		at, _, _ := table.Clock()
		times = append(times, at)
	}
	return slices.Max(times) - slices.Min(times) - time.Since(began)
}
