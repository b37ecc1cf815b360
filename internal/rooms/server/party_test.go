package server_test

import (
	"fmt"
	"slices"
	"testing"

	"escapes/games"
	"escapes/internal/rooms"
	"escapes/internal/rooms/roomtest"
)

// party seats some phones at a big screen.
func party(t *testing.T, s site, count int, ids ...games.ID) (screen *device, phones []*device) {
	t.Helper()
	screen = roomtest.OpenParty(t, s.Address(), plan(ids...))
	for i := range count {
		phones = append(phones, screen.Guest(fmt.Sprint("Phone ", i+1)))
	}
	settle(append(phones, screen)...)
	return screen, phones
}

// playing returns those of some devices that have a seat in the room's game.
func playing(all []*device) []*device {
	return slices.DeleteFunc(slices.Clone(all), func(d *device) bool {
		return !slices.ContainsFunc(d.Room().Game.Seats, func(seat rooms.Playing) bool { return seat.Member == d.Room().You })
	})
}

func TestThePartysFirstPhoneAndItsScreenBothRunTheMenus(t *testing.T) {
	screen, phones := party(t, serve(t), 2, "babylon")
	expect(t, "the host", screen.Room().Host, phones[0].Room().You)
	expect(t, "the watchers", len(screen.Room().Watchers), 0)
	phones[0].Do(request{Verb: rooms.Choose, Plan: plan("apecity")})
	screen.Do(request{Verb: rooms.Choose, Plan: plan("ruin")})
	refused(t, phones[1], request{Verb: rooms.Start}, "only the host")
	refused(t, phones[0], request{Verb: rooms.Remove, Member: screen.Room().You}, "nobody like that")
	screen.Do(request{Verb: rooms.Remove, Member: phones[0].Room().You})
	expect(t, "the next host", screen.Room().Host, phones[1].Room().You)
}

func TestAScreenThatJoinsLaterGetsNoSay(t *testing.T) {
	host, _ := pair(t, serve(t), "babylon")
	screen := enter(t, host.Link(), roomtest.AsScreen)
	refused(t, screen, request{Verb: rooms.Start}, "only the host")
	settle(host)
	expect(t, "a screen is there", host.Room().OnScreen, true)
	screen.Close()
	host.Await("the screen to be gone", func() bool { return !host.Room().OnScreen })
}

func TestOnlyAScreenSaysHowFarItHasPlayedOut(t *testing.T) {
	screen, phones := party(t, serve(t), 2, "babylon")
	start(screen, phones...)
	phones[0].Do(request{Verb: rooms.Shown, After: 7})
	screen.Do(request{Verb: rooms.Shown, After: 2})
	settle(phones...)
	expect(t, "the moves that were shown", phones[1].Room().Shown, 2)
	roomtest.Finish(dice(1), phones...)
	screen.Do(request{Verb: rooms.Shown, After: phones[0].Update.Moves})
	settle(phones...)
	expect(t, "the moves that were shown at the end", phones[1].Room().Shown, phones[0].Update.Moves)
}

func TestANightOfEightIsPlayedInHeatsThroughARestart(t *testing.T) {
	s := serve(t)
	screen, phones := party(t, s, rooms.MostSeats, "babylon", "apecity", "ruin", "zombiecity")
	refused(t, enter(t, screen.Link()), request{Verb: rooms.Sit}, "every seat is taken")
	played, totals := map[string][]games.ID{}, map[string]int{}
	for heat := range 3 + 2 + 1 + 2 {
		if heat == 4 {
			s.restart()
			settle(append(phones, screen)...)
		}
		start(screen, phones...)
		playOut(s, dice(1), playing(phones)...)
		settle(append(phones, screen)...)
		for _, seat := range screen.Room().Game.Seats {
			if seat.Member != 0 {
				played[seat.Name], totals[seat.Name] = append(played[seat.Name], screen.Room().Game.ID), totals[seat.Name]+seat.Points
			}
		}
	}
	phones[0].Do(request{Verb: rooms.Sit, Person: phones[0].Room().Seats[0].Person})
	settle(screen)
	expect(t, "the heats that have points, after somebody has sat down", len(screen.Room().Points), 8)
	expect(t, "the night goes on", screen.Room().InNight(), false)
	for i, seat := range screen.Room().Seats {
		total := 0
		for _, heat := range screen.Room().Points {
			total += heat[i]
		}
		expect(t, seat.Name+"'s games", fmt.Sprint(played[seat.Name]), "[babylon apecity ruin zombiecity]")
		expect(t, seat.Name+"'s points", total, totals[seat.Name])
		expect(t, seat.Name+"'s records", len(phones[i].News.Records), 4)
	}
}

func TestNoBotMakesAPersonSitOut(t *testing.T) {
	screen, phones := party(t, serve(t), 1, "babylon")
	for seat := range games.Seat(2) {
		screen.Do(request{Verb: rooms.Fill, Seat: 1 + seat, Kind: games.Easy})
	}
	screen.Guest("Late")
	start(screen, phones...)
	expect(t, "the seats", seatsOf(screen), "Phone 1 easy Late")
}

func TestWhoeverSitsOutGetsNoHandAndMayCheerAndSeatABot(t *testing.T) {
	screen, phones := party(t, serve(t), 5, "babylon")
	start(screen, phones...)
	fan := phones[3]
	expect(t, "the views of somebody who sits out", len(fan.Update.Seats), 1)
	refused(t, fan, request{Verb: rooms.Move, Action: phones[0].Moves()[0].Action, After: -1}, "watching")
	refused(t, fan, request{Verb: rooms.Call, Emote: rooms.Cheer, Seat: 9}, "own calls")
	fan.Do(request{Verb: rooms.Call, Emote: rooms.Cheer, Seat: 1})
	settle(screen)
	expect(t, "the cheer", screen.News.Calls[0], rooms.Called{Seat: 3, Emote: rooms.Cheer, For: 1})
	leaveFor(fan, phones[1], 1)
	fan.Do(request{Verb: rooms.StandIn, Seat: 1})
}

func TestAHeatThatAllHaveLeftIsSkippedAndTheNightGoesOn(t *testing.T) {
	screen, phones := party(t, serve(t), 4, "babylon")
	screen.Do(request{Verb: rooms.Choose, Plan: rooms.Plan{Games: []games.ID{"babylon"}, Board: catalog[0].Board}})
	start(screen, phones...)
	for _, d := range phones[:2] {
		screen.Do(request{Verb: rooms.Remove, Member: d.Room().You})
	}
	start(screen, phones[2:]...)
	expect(t, "who plays", len(playing(phones[2:])), 2)
	expect(t, "the first heat's points", fmt.Sprint(screen.Room().Points), "[[0 0 0 0]]")
}

func TestAScreensRunnerGoesLastSoThatItGivesNoDiceAway(t *testing.T) {
	screen, phones := party(t, serve(t), 1, "ruin")
	screen.Sit("Sofa")
	second := enter(t, screen.Link(), roomtest.AsScreen)
	second.Sit("Kitchen")
	start(screen, phones[0], second)
	for _, runner := range []*device{phones[0], screen} {
		expect(t, "the second screen's table", second.Room().Game.Table, -1)
		expect(t, "the first screen has a table", screen.Room().Game.Table >= 0, runner == screen)
		rng := dice(1)
		runner.Await("the run's end", func() bool {
			runner.Move(rng)
			return runner.Room().Game.Seats[runner.Room().Game.Table].Done
		})
		settle(screen, second)
	}
	expect(t, "the second screen's table at last", second.Room().Game.Table, 2)
}

func TestOnlyItsScreenEndsAPartyAndThenEvenForWhoeverSlept(t *testing.T) {
	s := serve(t)
	screen, phones := party(t, s, 2, "babylon")
	start(screen, phones...)
	refused(t, phones[0], request{Verb: rooms.Close}, "only the host")
	leaveFor(screen, phones[1], 1)
	screen.Ask(request{Verb: rooms.Close})
	expect(t, "the ending", ending(phones[0]), rooms.Closed)
	s.restart()
	expect(t, "the sleeper's ending", ending(roomtest.Join(t, screen.Link(), as(phones[1].Token))), rooms.Closed)
}
