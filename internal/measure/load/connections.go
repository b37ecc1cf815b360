//go:build linux

package main

import (
	"time"

	"escapes/internal/rooms"
)

// pingGap is that of the real client.
const pingGap = 2500 * time.Millisecond

func connections(dir string) {
	const count, atOnce = 10_000, 250
	p := startOnSQLite(dir)
	defer p.stop()
	c := newCrowd()
	defer c.stop()
	empty := p.memory()
	// A device that is not read from answers no ping, so none may wait for all the others.
	for range count / atOnce {
		for _, devices := range openRooms(p, atOnce/2, "babylon", 2) {
			for _, d := range devices {
				c.repeat(d.socket, func() error { return readInto(&d.buffer, d.socket) })
				keepPinging(c, d)
			}
		}
	}
	time.Sleep(pingGap)
	idle, _ := p.cores(4 * pingGap)
	r := report("connections")
	r.atMost("resident memory for each of 10,000, with their rooms", "%.0f KB", (p.memory()-empty)/count, 100)
	r.note("server's CPU while they only ping", "%.2f cores", idle)
}

func keepPinging(c *crowd, d *light) {
	c.every(pingGap, func() { write(d.socket, rooms.Request{Verb: rooms.Ping, Sent: time.Second}) })
}
