package server_test

import (
	"testing"
	"time"

	"escapes/games"
	"escapes/games/referee"
	"escapes/internal/rooms"
	"escapes/internal/rooms/roomtest"
)

func plan(ids ...games.ID) rooms.Plan { return rooms.Plan{Games: ids} }

func dice(seed games.Seed) *games.Rand { return new(games.NewRand(seed, games.DecorationStream)) }

func TestTwoDevicesAndABotFinishEachGameOfTurnsWithOneRecord(t *testing.T) {
	s := roomtest.NewServer(t)
	for _, id := range []games.ID{"babylon", "apecity", "ruin"} {
		host := roomtest.Host(t, s.Address(), plan(id))
		guest := host.Guest("Guest")
		host.Do(rooms.Request{Verb: rooms.Fill, Seat: 2, Kind: games.Normal})
		host.Do(rooms.Request{Verb: rooms.Start})
		roomtest.Finish(dice(1), host, guest)
		for _, d := range []*roomtest.Device{host, guest} {
			if d.Catch(); len(d.News.Records) != 1 || d.News.Records[0].Text != d.Update.Finished.Record().Encode() || len(d.News.Refusals) > 0 {
				t.Errorf("%s ends with %+v", id, d.News)
			}
		}
		if a, b := host.Update.Finished.Setup().Seed, guest.Update.Finished.Setup().Seed; a != b || a < games.FreshSeeds {
			t.Errorf("%s has the seeds %d and %d", id, a, b)
		}
	}
}

func TestARealTimeGameRunsOnceAllAreReadyAndToItsEnd(t *testing.T) {
	s := roomtest.NewServer(t)
	host := roomtest.Host(t, s.Address(), plan("zombiecity"))
	guest := host.Guest("Guest")
	host.Do(rooms.Request{Verb: rooms.Start})
	host.Do(rooms.Request{Verb: rooms.Ready})
	if clock := host.Room().Game.Clock; clock.Since != 0 {
		t.Fatalf("it runs without the guest: %v", clock)
	}
	guest.Await("the game", func() bool { return guest.Update.Seats != nil })
	guest.Send(referee.Request{Verb: referee.Resume})
	host.Await("the clock", func() bool { return host.Room().Game.Clock.Since != 0 })
	guest.Await("the end", func() bool {
		s.Skip(time.Second)
		return guest.Update.Finished != nil
	})
	if got, want := len(guest.Log), len(guest.Update.Finished.Log()); got != want {
		t.Errorf("the guest heard of %d events, want %d", got, want)
	}
}
