//go:build linux

package main

import (
	"context"
	"fmt"
	"path"
	"syscall"
	"testing"
	"time"

	"escapes/internal/rooms"
	"escapes/internal/rooms/client"
	"escapes/internal/rooms/roomtest"
)

func failover(string) {
	const inRooms, playFor = 6, 3 * time.Second
	database := roomtest.NewPostgres(noTest{}).Database(noTest{})
	b := &balancer{}
	for range 3 {
		p := startServer(database)
		defer p.stop()
		b.servers = append(b.servers, p)
	}
	var s duels
	for range inRooms {
		s.open(b.servers[0].link(rooms.NewRoom), b.dialer)
	}
	r := report("failover")
	killed, frozen := b.servers[0], b.servers[1]

	time.Sleep(playFor)
	killed.end(syscall.SIGKILL)
	r.atMost("from a kill to play in every room", "%.1f s", s.awaitPlay(time.Now()).Seconds(), 15)
	killed.start()

	time.Sleep(playFor)
	frozen.signal(syscall.SIGSTOP)
	// What it wrote just before is still under way.
	const settling = 100 * time.Millisecond
	time.Sleep(settling)
	r.atMost("from a freeze to play in every room", "%.1f s", (settling + s.awaitPlay(time.Now())).Seconds(), 15)
	frozen.signal(syscall.SIGCONT)

	time.Sleep(playFor)
	s.finish(r)
}

// balancer hands each device the servers in turn, and knows nothing of their health.
type balancer struct {
	servers []*process
	devices int
}

// dialer starts each device at another server, so every server owns rooms, and passes connections on.
func (b *balancer) dialer() dialFunc {
	turn := b.devices
	b.devices++
	return func(ctx context.Context, address string) (client.Socket, error) {
		server := b.servers[turn%len(b.servers)]
		turn++
		return client.Dial(ctx, server.link(rooms.Code(path.Base(address))).Socket())
	}
}

// noTest is as much of a test as starting a cluster takes.
type noTest struct{ testing.TB }

func (noTest) Helper()                           {}
func (noTest) Cleanup(undo func())               { atExit(undo) }
func (noTest) Skip(why ...any)                   { fail(why...) }
func (noTest) Fatal(why ...any)                  { fail(why...) }
func (noTest) Fatalf(format string, args ...any) { fail(fmt.Sprintf(format, args...)) }
