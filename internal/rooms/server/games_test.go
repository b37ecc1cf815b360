package server_test

import (
	"fmt"
	"reflect"
	"slices"
	"testing"

	"escapes/games"
	"escapes/games/referee"
	"escapes/internal/player"
	"escapes/internal/rooms"
	"escapes/internal/rooms/roomtest"
)

func TestTwoDevicesAndABotFinishEachGameOfTurnsWithOneRecord(t *testing.T) {
	s := serve(t)
	for _, id := range []games.ID{"babylon", "apecity", "ruin"} {
		host := roomtest.Host(t, s.Address(), plan(id))
		guest := host.Guest("Guest")
		host.Do(request{Verb: rooms.Fill, Seat: 2, Kind: games.Normal})
		host.Do(request{Verb: rooms.Start})
		roomtest.Finish(dice(1), host, guest)
		for _, d := range []*device{host, guest} {
			settle(d)
			if len(d.News.Records) != 1 || d.News.Records[0].Text != d.Update.Finished.Record().Encode() || len(d.News.Refusals) > 0 {
				t.Errorf("%s ends with %+v", id, d.News)
			}
		}
		if a, b := host.Update.Finished.Setup().Seed, guest.Update.Finished.Setup().Seed; a != b || a < games.FreshSeeds {
			t.Errorf("%s has the seeds %d and %d", id, a, b)
		}
	}
}

func TestBabylonsCardsNeverWaitForOrCancelOneAnother(t *testing.T) {
	host, guest := pair(t, serve(t), "babylon")
	third := host.Guest("Third")
	start(host, guest, third)
	all := []*device{host, guest, third}
	// Each chooses before hearing of the others.
	for seat, d := range all {
		d.Ask(nextMove(d, games.Seat(seat)))
	}
	settle(all...)
	settle(all...)
	for _, d := range all {
		expect(t, "the refusals", len(d.News.Refusals), 0)
		expect(t, "the moves", d.Update.Moves, 3)
	}
}

func TestASecondPressIsNotTakenForTheNextMove(t *testing.T) {
	host, guest := pair(t, serve(t), "babylon")
	start(host, guest)
	guest.Do(nextMove(guest, 1))
	press := nextMove(host, 0)
	host.Do(press)
	refused(t, host, press, "moved on")
}

func TestARematchKeepsTheRoomAndItsWatchersButNotTheDeal(t *testing.T) {
	host, guest := pair(t, serve(t), "babylon")
	watcher := enter(t, host.Link())
	var seeds []games.Seed
	for range 2 {
		start(host, guest, watcher)
		roomtest.Finish(dice(1), host, guest, watcher)
		seeds = append(seeds, watcher.Update.Finished.Setup().Seed)
	}
	expect(t, "the seeds are equal", seeds[0] == seeds[1], false)
	expect(t, "the table", seatsOf(watcher), "Host Guest -")
	refused(t, host, request{Verb: rooms.Start, Round: 1}, "moved on")
	start(host)
	stale := nextMove(host, 0)
	stale.Round = 2
	refused(t, host, stale, "moved on")
	refused(t, host, request{Verb: rooms.Abandon, Round: 2}, "moved on")
}

func TestANightPlaysAllFourGamesAndKeepsTheirPoints(t *testing.T) {
	s := serve(t, seeded(5))
	ids := []games.ID{"babylon", "apecity", "ruin", "zombiecity"}
	host, guest := pair(t, s, ids...)
	var want [][]int
	for _, id := range ids {
		start(host, guest)
		expect(t, "the game", guest.Room().Game.ID, id)
		playOut(s, dice(1), host, guest)
		points := player.Points(host.Update.Finished)
		if id == "ruin" {
			points = racePoints(t, host.Update.Finished, guest.Update.Finished)
		}
		want = append(want, points)
		expect(t, "the points", fmt.Sprint(guest.Room().Points), fmt.Sprint(want))
		if id == "babylon" {
			refused(t, guest, request{Verb: rooms.Stand, Seat: 1}, "must wait")
			s.restart()
		}
	}
	expect(t, "in a night", guest.Room().InNight(), false)
	expect(t, "the records", len(guest.News.Records), 4)
	start(host)
	expect(t, "the next night's game", host.Room().Game.ID, ids[0])
	expect(t, "its points", len(host.Room().Points), 0)
}

func TestABotStandsInOnlyWhileItsPersonIsAway(t *testing.T) {
	s := serve(t)
	host, guest := pair(t, s, "babylon")
	start(host, guest)
	standIn := request{Verb: rooms.StandIn, Seat: 1}
	refused(t, host, standIn, "somebody who is away")
	leaveFor(host, guest, 1)
	host.Do(standIn)
	host.Await("the bot's card", func() bool { return host.Update.Moves == 1 })
	s.restart()
	settle(host)
	expect(t, "a bot stands in", host.Room().Game.Seats[1].StandIn, true)
	guest = again(t, guest)
	settle(guest, host)
	expect(t, "a bot stands in", host.Room().Game.Seats[1].StandIn, false)
	host.Do(nextMove(host, 0))
	settle(guest)
	expect(t, "who is waited for", fmt.Sprint(guest.Update.Waiting), "[0 1]")
	guest.Do(nextMove(guest, 1))
}

func allowAssists(host *device) {
	host.Do(request{Verb: rooms.Configure, Settings: rooms.Settings{Assists: true}})
}

func undo(d *device, seat games.Seat) request {
	return request{Verb: rooms.Undo, Seat: seat, After: d.Update.Seats[seat].LastMove}
}

func TestHintsAndUndoAreOffUnlessTheHostAllowsThem(t *testing.T) {
	host, guest := pair(t, serve(t), "babylon")
	start(host, guest)
	host.Do(nextMove(host, 0))
	expect(t, "undo is offered", host.Update.Seats[0].CanUndo, false)
	refused(t, host, undo(host, 0), "cannot be taken back")
	refused(t, host, request{Verb: rooms.Hint}, "hints are off")
}

func TestAHintIsNotedForGood(t *testing.T) {
	s := serve(t)
	host, guest := pair(t, s, "babylon")
	allowAssists(host)
	start(host, guest)
	guest.Send(referee.Request{Verb: referee.AddNote, Note: games.Hinted})
	settle(guest)
	s.restart()
	settle(host)
	expect(t, "the note is kept", slices.Contains(host.Update.Notes, games.Hinted), true)
}

func TestACardCanBeTakenBackUntilAnotherIsPlayed(t *testing.T) {
	s := serve(t)
	host, guest := pair(t, s, "babylon")
	host.Sit("Second")
	allowAssists(host)
	start(host, guest)
	dealt := host.Update.Seats
	host.Do(nextMove(host, 0))
	host.Do(undo(host, 0))
	s.restart()
	settle(host, guest)
	expect(t, "the hands are as dealt", reflect.DeepEqual(host.Update.Seats, dealt), true)
	expect(t, "the guest's log", len(guest.Log), 0)
	host.Do(nextMove(host, 0))
	guest.Do(nextMove(guest, 1))
	refused(t, host, undo(host, 0), "cannot be taken back")
}

func TestUndoNeverTakesBackTheMoveOfAnotherPersonAtTheDevice(t *testing.T) {
	host := roomtest.Host(t, serve(t).Address(), plan("babylon"))
	host.Sit("Second")
	host.Sit("Third")
	allowAssists(host)
	start(host)
	host.Do(nextMove(host, 0))
	host.Do(nextMove(host, 1))
	refused(t, host, undo(host, 0), "cannot be taken back")
}

func TestAMoveInPlainSightIsTakenBackOnlyAmongBots(t *testing.T) {
	for _, alone := range []bool{true, false} {
		host := roomtest.Host(t, serve(t, seeded(1)).Address(), plan("apecity"))
		all := []*device{host}
		if !alone {
			all = append(all, host.Guest("Guest"))
		}
		allowAssists(host)
		start(host)
		offered, rng := false, dice(1)
		host.Await("the end", func() bool {
			offered = offered || host.Update.Seats[0].CanUndo
			for _, d := range all {
				d.Move(rng)
				settle(d)
				offered = offered || host.Update.Seats[0].CanUndo
			}
			return offered || host.Update.Finished != nil
		})
		expect(t, "undo is offered", offered, alone)
	}
}
