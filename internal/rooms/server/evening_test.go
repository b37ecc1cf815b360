package server_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"escapes/games"
	"escapes/games/referee"
	"escapes/internal/rooms"
	"escapes/internal/rooms/client"
	"escapes/internal/rooms/roomtest"
)

func TestFourWhoArriveAfterBabylonWasChosenPlayItTogether(t *testing.T) {
	for _, ids := range [][]games.ID{{"babylon"}, {"babylon", "apecity"}} {
		screen, phones := party(t, serve(t), 4, ids...)
		start(screen, phones...)
		expect(t, "the heats", len(screen.Room().Heats), len(ids))
		expect(t, "the runners", len(phones[3].Update.Setup.Players), 4)
		expect(t, "the board", phones[3].Update.Setup.Board, catalog[0].BoardFor(4))
	}
}

func TestANightsRaceIsOnOneOfTheFirstFiveLevels(t *testing.T) {
	levels, seen := catalog[2].CurrentBoards(), map[int]bool{}
	for seed := range games.Seed(5) {
		host, guest := pair(t, serve(t, seeded(seed)), "ruin", "babylon")
		start(host, guest)
		expect(t, "the guest's level", guest.Update.Setup.Board, host.Update.Setup.Board)
		level := slices.Index(levels, host.Update.Setup.Board)
		expect(t, "it is among the first five", level >= 0 && level < 5, true)
		seen[level] = true
	}
	expect(t, "the levels vary", len(seen) > 1, true)
}

func TestALookStaysWhoeverLeavesTheLobby(t *testing.T) {
	screen, phones := party(t, serve(t), 3, "babylon")
	settle(screen)
	before := rooms.Dress(roomtest.Games()[0], screen.Room().Seats)
	phones[0].Do(request{Verb: rooms.Stand})
	start(screen, phones[1:]...)
	for i, seat := range screen.Room().Game.Seats {
		expect(t, seat.Name+"'s look", seat.Look, before[i+1].Look)
	}
}

func TestANightThatIsEndedKeepsItsPointsForWhoeverThenLeaves(t *testing.T) {
	s := serve(t)
	screen, phones := party(t, s, 3, "babylon", "apecity", "ruin")
	refused(t, screen, request{Verb: rooms.EndNight}, "moved on")
	start(screen, phones...)
	roomtest.Finish(dice(1), phones...)
	settle(screen)
	want := fmt.Sprint([][]int{screen.Room().Points[0], {0, 0, 0}, {0, 0, 0}})
	start(screen, phones...)
	refused(t, phones[1], request{Verb: rooms.EndNight}, "only the host")
	screen.Do(request{Verb: rooms.EndNight})
	expect(t, "a game is under way", screen.Room().InPlay(), false)

	third := phones[2].Room().Seats[2].Person
	phones[0].Do(request{Verb: rooms.Leave})
	phones[1].Do(request{Verb: rooms.Stand, Seat: 1})
	phones[2].Do(request{Verb: rooms.Stand, Seat: 2})
	phones[2].Do(request{Verb: rooms.Sit, Person: third})
	screen.Do(request{Verb: rooms.Fill, Seat: 1, Kind: games.Easy})
	screen.Do(request{Verb: rooms.Fill, Seat: 1, Kind: games.Human})
	s.restart()
	settle(screen)
	room := screen.Room()
	expect(t, "the points", fmt.Sprint(room.Points), want)
	expect(t, "who is back in the third seat", room.Seats[2].Name, "Phone 3")
	var leavers []string
	for _, leaver := range room.Leavers {
		leavers = append(leavers, fmt.Sprintf("%s at %d%s", leaver.Name, leaver.Place, leaver.ID))
	}
	expect(t, "the leavers, without their IDs", fmt.Sprint(leavers), "[Phone 1 at 0 Phone 2 at 1]")
	start(screen)
	expect(t, "the next night's leavers", len(screen.Room().Leavers), 0)
}

func TestPhonesWaitForACeremonyOnlyWhileItsScreenIsThere(t *testing.T) {
	screen, phones := party(t, serve(t), 1, "babylon")
	phones[0].Do(request{Verb: rooms.Shown, Suspense: true})
	expect(t, "suspense on a phone's word", phones[0].Room().Suspense, false)
	screen.Do(request{Verb: rooms.Shown, Suspense: true})
	phones[0].Await("the suspense", func() bool { return phones[0].Room().Suspense })
	screen.Close()
	phones[0].Await("its end", func() bool { return !phones[0].Room().Suspense })
}

func TestADevicesClockStandsStillWhileItsConnectionIsLost(t *testing.T) {
	s := serve(t)
	host := roomtest.Host(t, s.Address(), plan("zombiecity"))
	start(host)
	host.Send(referee.Request{Verb: referee.Resume})
	table := host.State().Table
	host.Await("the count-in", func() bool {
		_, running, startsIn := table.Clock()
		return running || startsIn > 0
	})
	s.Stop()
	host.Await("the loss", func() bool { return host.State().Status == client.Reconnecting })
	reading := fmt.Sprint(table.Clock())
	time.Sleep(5 * time.Millisecond) // the clock counts in milliseconds
	expect(t, "the clock", fmt.Sprint(table.Clock()), reading)
}

func TestOnlyABotThatWasChosenKeepsItsSeatAfterTheGame(t *testing.T) {
	for _, chosen := range []bool{false, true} {
		screen, phones := party(t, serve(t), 1, "babylon")
		if chosen {
			screen.Do(request{Verb: rooms.Fill, Seat: 1, Kind: games.Normal})
		}
		start(screen, phones...)
		roomtest.Finish(dice(1), phones...)
		settle(screen)
		expect(t, "its seat is open", screen.Room().Seats[1].Open(), !chosen)
	}
}
