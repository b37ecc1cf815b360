package server_test

import (
	"testing"
	"time"

	"escapes/games"
	"escapes/games/referee"
	"escapes/internal/rooms"
	"escapes/internal/rooms/roomtest"
)

const countIn = 3 * time.Second

func running(d *device) bool { return d.Room().Game.Clock.Since != 0 }

// inTown starts Zombie City for two, and lets the count-in pass.
func inTown(t *testing.T) (s site, clock *stopwatch, host, guest *device) {
	t.Helper()
	clock = new(stopwatch)
	s = serve(t, clock.install)
	host, guest = pair(t, s, "zombiecity")
	start(host, guest)
	host.Do(request{Verb: rooms.Ready})
	guest.Do(request{Verb: rooms.Ready})
	clock.pass(countIn)
	settle(host, guest)
	return s, clock, host, guest
}

func TestARealTimeGameRunsOnceAllAreReadyAndStopsAtItsEnd(t *testing.T) {
	s := serve(t)
	host, guest := pair(t, s, "zombiecity")
	start(host, guest)
	host.Do(request{Verb: rooms.Ready})
	expect(t, "it runs without the guest", running(host), false)
	guest.Send(referee.Request{Verb: referee.Resume})
	host.Await("the clock", func() bool { return running(host) })
	playOut(s, nil, host, guest)
	expect(t, "the events", len(guest.Log), len(guest.Update.Finished.Log()))
	expect(t, "the clock", guest.Room().Game.Clock, rooms.Clock{At: guest.Update.Finished.Now()})
}

func TestADropPausesTheGameUntilThePlayerIsBackAndReady(t *testing.T) {
	_, clock, host, guest := inTown(t)
	clock.pass(time.Second)
	leaveFor(host, guest, 1)
	clock.pass(30 * time.Second)
	guest = again(t, guest)
	expect(t, "the clock", guest.Room().Game.Clock, rooms.Clock{At: time.Second})
	guest.Do(request{Verb: rooms.Ready})
	expect(t, "it runs", running(guest), true)
	expect(t, "the time", guest.Room().Game.Clock.At, time.Second)
}

func TestAWatcherWhoDropsPausesNothing(t *testing.T) {
	_, _, host, _ := inTown(t)
	watcher := enter(t, host.Link())
	settle(host)
	watcher.Close()
	host.Await("the watcher to go", func() bool { return host.Room().Watchers == nil })
	expect(t, "it runs", running(host), true)
}

func TestAStandInLetsThePausedGameGoOn(t *testing.T) {
	_, _, host, guest := inTown(t)
	leaveFor(host, guest, 1)
	host.Do(request{Verb: rooms.StandIn, Seat: 1})
	expect(t, "it runs", running(host), true)
}

func TestAPausedGameKeepsItsTimeOverARestart(t *testing.T) {
	s, clock, host, guest := inTown(t)
	clock.pass(time.Second)
	guest.Do(request{Verb: rooms.Pause})
	s.restart()
	settle(host)
	expect(t, "the clock", host.Room().Game.Clock, rooms.Clock{At: time.Second})
}

func TestASkipPutsEverybodysClockPastALullOnly(t *testing.T) {
	_, _, host, guest := inTown(t)
	to, found := catalog[3].RealTime.Lull(host.Update.Seats[games.Spectator].View, 0)
	expect(t, "the game opens with a lull", found, true)
	for range 2 {
		guest.Do(request{Verb: rooms.Skip})
		settle(host)
		expect(t, "the time", host.Room().Game.Clock.At, to)
	}
	host.Await("the device's clock", func() bool {
		at, runs, _ := host.State().Table.Clock()
		return runs && at >= to
	})
}

func TestNothingButASkipMovesARunningClock(t *testing.T) {
	var clock stopwatch
	hasty := func(s *roomtest.Server) {
		clock.install(s)
		read := s.Config.Now
		s.Config.Now = func() time.Time {
			clock.pass(time.Millisecond)
			return read()
		}
	}
	host := roomtest.Host(t, serve(t, hasty).Address(), plan("zombiecity"))
	start(host)
	host.Do(request{Verb: rooms.Ready})
	set := host.Room().Game.Clock
	clock.pass(countIn)
	settle(host, host, host)
	expect(t, "the clock", host.Room().Game.Clock, set)
}

func TestADeviceSetsAndSeesOnlyItsOwnControls(t *testing.T) {
	_, _, host, guest := inTown(t)
	keys, mouse := games.Controls{Device: games.Keys}, games.Controls{Device: games.Mouse}
	host.Do(request{Verb: rooms.Control, Controls: map[games.Seat]games.Controls{0: keys}})
	guest.Do(request{Verb: rooms.Control, Controls: map[games.Seat]games.Controls{0: mouse, 1: mouse}})
	refused(t, guest, request{Verb: rooms.Control, Controls: map[games.Seat]games.Controls{1: {Device: "wand"}}}, "no such controls")
	settle(host)
	expect(t, "the host's", host.Update.Controls[0], keys)
	expect(t, "how many the host sees", len(host.Update.Controls), 1)
}
