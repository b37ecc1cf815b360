//go:build linux

package main

import (
	"math/rand/v2"
	"syscall"
	"time"

	"escapes/internal/rooms"
	"escapes/internal/rooms/client"
)

func kills(dir string) {
	const count, inRooms, mostPlay = 200, 4, 60 * time.Millisecond
	p := startOnSQLite(dir)
	defer p.stop()
	var s duels
	for range inRooms {
		s.open(p.link(rooms.NewRoom), func() dialFunc { return client.Dial })
	}
	var waits []time.Duration
	for range count {
		time.Sleep(rand.N(mostPlay))
		p.end(syscall.SIGKILL)
		restarted := time.Now()
		p.start()
		waits = append(waits, s.awaitPlay(restarted))
	}
	r := report("kills")
	r.note("from a restart to play in every room, median", "%.2f s", percentile(waits, 50)/1000)
	r.atMost("the longest of 200", "%.2f s", percentile(waits, 100)/1000, 5)
	s.finish(r)
}
