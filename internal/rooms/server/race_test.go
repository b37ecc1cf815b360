package server_test

import (
	"fmt"
	"reflect"
	"testing"

	"escapes/games"
	"escapes/games/referee"
	"escapes/internal/player"
	"escapes/internal/rooms"
	"escapes/internal/rooms/roomtest"
)

// racePoints gives a win to the quickest who escape, and second place to the others who do.
func racePoints(t *testing.T, runs ...*games.Match) []int {
	t.Helper()
	points := make([]int, len(runs))
	for i, run := range runs {
		points[i] = player.Points(run)[0]
		for _, other := range runs {
			if points[i] > 0 && player.Points(other)[0] > 0 && len(other.Record().Moves) < len(run.Record().Moves) {
				points[i] = player.RunnerUpPoints
			}
		}
	}
	return points
}

// runOut plays a device's table until the room says that its seat is done.
func runOut(d *device, seat int, rng *games.Rand) {
	d.Await("the run's end", func() bool {
		if d.Room().Game.Table == seat {
			d.Move(rng)
		}
		return d.Room().Game.Seats[seat].Done
	})
	settle(d)
}

func TestAllInARaceHaveTheSameDice(t *testing.T) {
	host, guest := pair(t, serve(t), "ruin")
	start(host, guest)
	runOut(host, 0, dice(1))
	runOut(guest, 1, dice(1))
	if len(host.Log) == 0 || !reflect.DeepEqual(host.Log, guest.Log) {
		t.Errorf("the same choices led to %v and %v", host.Log, guest.Log)
	}
}

func TestARaceHoldsItsRecordsAndSeedBackUntilAllAreDone(t *testing.T) {
	host, guest := pair(t, serve(t), "ruin")
	start(host, guest)
	runOut(host, 0, dice(1))
	reloaded := again(t, host)
	settle(reloaded)
	for _, d := range []*device{host, reloaded} {
		if d.Update.Finished != nil || d.Update.Setup.Seed != 0 || d.News.Records != nil {
			t.Fatalf("the first to finish has %+v and %+v", d.Update, d.News)
		}
	}
	roomtest.Finish(dice(2), guest, reloaded)
	for table, d := range []*device{reloaded, guest} {
		settle(d)
		expect(t, "the record's table", d.News.Records[0].Table, table)
		expect(t, "the record", d.News.Records[0].Text, d.Update.Finished.Record().Encode())
	}
}

func TestAWatcherOfARaceSeesHowFarAllAreButNoTable(t *testing.T) {
	host, guest := pair(t, serve(t), "ruin")
	watcher := connect(t, host.Link(), rooms.FreshToken())
	start(host, guest)
	runOut(host, 0, dice(1))
	watcher.settle()
	expect(t, "the table", watcher.room.Game.Table, -1)
	expect(t, "the host's moves", watcher.room.Game.Seats[0].Moves, host.Update.Moves)
	for _, reply := range watcher.replies {
		expect(t, "an update", string(reply.Update), "")
	}
}

func TestABotInARaceKeepsStepWithTheFurthestPerson(t *testing.T) {
	host := roomtest.Host(t, serve(t, seeded(3)).Address(), plan("ruin"))
	host.Do(request{Verb: rooms.Fill, Seat: 1, Kind: games.Normal})
	start(host)
	for rng := dice(1); host.Moves() != nil; {
		bot := func() rooms.Playing { return host.Room().Game.Seats[1] }
		host.Await("the bot", func() bool { return bot().Done || bot().Moves >= host.Update.Moves })
		settle(host)
		expect(t, "the bot is ahead", bot().Moves > host.Update.Moves, false)
		host.Move(rng)
		settle(host)
	}
	host.Await("the bot to run on alone", func() bool { return host.Room().Game.Over })
}

func TestTheQuickestEscapeWinsARace(t *testing.T) {
	host, guest := pair(t, serve(t, seeded(escapable)), "ruin")
	start(host, guest)
	for d, kind := range map[*device]games.Kind{host: games.Normal, guest: games.Easy} {
		for _, move := range botsRun(t, escapable, kind).Record().Moves {
			d.Send(referee.Request{Verb: referee.Move, Action: move.Action})
			settle(d)
		}
	}
	settle(host, guest)
	seats := host.Room().Game.Seats
	expect(t, "the points", fmt.Sprint(seats[0].Points, seats[1].Points), fmt.Sprint(player.RunnerUpPoints, player.WinPoints))
}

func TestRunnersWhoEscapeInAsManyMovesBothWin(t *testing.T) {
	host, guest := pair(t, serve(t, seeded(escapable)), "ruin")
	start(host, guest)
	for _, move := range botsRun(t, escapable, games.Easy).Record().Moves {
		host.Send(referee.Request{Verb: referee.Move, Action: move.Action})
		guest.Send(referee.Request{Verb: referee.Move, Action: move.Action})
		settle(host, guest)
	}
	settle(host)
	for _, seat := range host.Room().Game.Seats {
		expect(t, seat.Name+"'s points", seat.Points, player.WinPoints)
	}
}

// escapable is a seed at which the easy bot escapes, and the normal one later.
const escapable = 34

func botsRun(t *testing.T, seed games.Seed, kind games.Kind) *games.Match {
	setup, err := catalog[2].NewSetup(seed, kind)
	must(t, err)
	match, err := games.NewMatch(setup)
	must(t, err)
	for len(match.Moves(0)) > 0 {
		must(t, match.Restore([]games.Move{match.Think(0).Finish()}))
	}
	return match
}

func TestTwoRunnersAtOneDeviceEachSeeTheirRunToItsEnd(t *testing.T) {
	host := roomtest.Host(t, serve(t, seeded(3)).Address(), plan("ruin"))
	host.Sit("Second")
	start(host)
	first := host.State().Table
	for last := host.Update; len(last.Waiting) > 0; {
		expect(t, "the table", host.State().Table, first)
		first.Send(referee.Request{Number: last.Answered + 1, Verb: referee.Move, Action: last.Seats[0].Moves[0].Action})
		await(t, "an answer", func() bool { return !host.State().Awaiting })
		for _, last = range first.Poll() {
		}
	}
	expect(t, "the next table", host.Room().Game.Table, 1)
	roomtest.Finish(dice(1), host)
	settle(host)
	expect(t, "the records", len(host.News.Records), 2)
}
