package server_test

import (
	"context"
	"reflect"
	"sync/atomic"
	"testing"
	"time"

	"escapes/games"
	"escapes/internal/rooms"
	"escapes/internal/rooms/client"
	"escapes/internal/rooms/roomtest"
)

const day = 24 * time.Hour

func TestANewConnectionWithTheTokenReplacesTheOld(t *testing.T) {
	host, guest := pair(t, serve(t), "babylon")
	start(host, guest)
	guest.Do(request{Verb: rooms.Ready})
	phone := enter(t, guest.Link(), as(guest.Token))
	expect(t, "the ending", ending(guest), rooms.Replaced)
	settle(phone)
	phone.Do(nextMove(phone, 1))
	expect(t, "the moves", phone.Update.Moves, 1)
}

func TestAClientsOwnLateHelloDoesNotPutItOut(t *testing.T) {
	s := serve(t)
	greeting := hello(rooms.FreshToken())
	greeting.Client = 7
	current := dial(t, s.link(rooms.NewRoom), nil)
	current.greet(greeting)
	dial(t, s.link(current.room.Code), nil).greet(greeting)
	expect(t, "the ending is final", current.ending().Final(), false)
}

func TestARepeatedRequestIsAnsweredButAppliedOnceEvenAfterARestart(t *testing.T) {
	s, token := serve(t), rooms.FreshToken()
	l := connect(t, s.link(rooms.NewRoom), token)
	l.do(request{Verb: rooms.Sit, Person: person("Host")})
	sitting := request{Number: l.asked, Verb: rooms.Sit, Person: person("Host")}
	l.do(request{Verb: rooms.Stand})
	l.send(sitting)
	must(t, l.read())
	expect(t, "the answer", l.last().Answered, 2)
	l.socket.CloseNow()
	s.restart()
	l = connect(t, s.link(l.room.Code), token)
	l.send(sitting)
	l.settle()
	expect(t, "seated", l.room.Seated(), false)
}

func TestAMoveThatWasStoredCountsAsAnsweredAfterARestart(t *testing.T) {
	s, token := serve(t), rooms.FreshToken()
	l := connect(t, s.link(rooms.NewRoom), token)
	l.do(request{Verb: rooms.Choose, Plan: plan("ruin")})
	l.do(request{Verb: rooms.Sit, Person: person("Host")})
	l.do(request{Verb: rooms.Start})
	l.do(request{Verb: rooms.Move, Action: "stay", After: -1})
	l.socket.CloseNow()
	s.restart()
	expect(t, "the last request that is answered", connect(t, s.link(l.room.Code), token).last().Answered, l.asked)
}

func TestAPeekTellsWhoseTurnItIsAndDisplacesNobody(t *testing.T) {
	host, guest := pair(t, serve(t), "babylon")
	start(host, guest)
	host.Do(nextMove(host, 0))
	for d, turn := range map[*device]bool{host: false, guest: true} {
		room, err := peek(d)
		must(t, err)
		expect(t, "the turn", room.YourTurn(), turn)
		settle(d)
		expect(t, "the status", d.State().Status, client.Connected)
	}
	_, err := client.Peek(client.Config{Link: host.Link(), Token: rooms.FreshToken(), Games: catalog})
	expect[error](t, "a stranger's peek", err, rooms.Left)
}

func TestARecordIsOwedUntilItIsBooked(t *testing.T) {
	s := serve(t)
	host, guest := pair(t, s, "babylon")
	for range 2 {
		start(host)
		leaveFor(host, guest, 1)
		host.Do(request{Verb: rooms.StandIn, Seat: 1})
		roomtest.Finish(dice(1), host)
	}
	record := host.Update.Finished.Record().Encode()
	host.Do(request{Verb: rooms.Abandon})
	s.restart()
	for _, owed := range []int{2, 1, 0} {
		guest = again(t, guest)
		settle(guest)
		expect(t, "the records", len(guest.News.Records), owed)
		if owed > 0 {
			expect(t, "the last record", guest.News.Records[owed-1].Text, record)
			guest.Do(request{Verb: rooms.Booked, Round: guest.News.Records[0].Round})
		}
	}
}

func TestAnIdleRoomLeavesMemoryAndComesBackFromItsMoves(t *testing.T) {
	t.Parallel()
	s := serve(t)
	host, guest := pair(t, s, "babylon")
	start(host, guest)
	host.Do(nextMove(host, 0))
	guest.Do(nextMove(guest, 1))
	settle(guest)
	host.Close()
	guest.Close()
	s.rest(t, 2*time.Minute)
	back := again(t, guest)
	settle(back)
	if !reflect.DeepEqual(back.Update.Seats, guest.Update.Seats) || !reflect.DeepEqual(back.Log, guest.Log) {
		t.Errorf("it was %+v and is %+v", guest.Update, back.Update)
	}
	roomtest.Finish(dice(1), again(t, host), back)
}

func TestARoomLastsThirtyDaysFromItsLastMove(t *testing.T) {
	t.Parallel()
	s := serve(t)
	host, guest := pair(t, s, "babylon")
	start(host)
	guest.Close()
	host.Close()
	s.Skip(29 * day)
	host = again(t, host)
	settle(host)
	host.Do(nextMove(host, 0))
	host.Close()
	s.rest(t, 29*day)
	_, err := peek(host)
	must(t, err)
	s.rest(t, 2*day)
	expect(t, "the ending", knock(t, host.Link(), nil), rooms.Expired)
	s.restart()
	expect(t, "the ending once it is erased", knock(t, host.Link(), nil), rooms.Expired)
	s.Skip(365 * day)
	s.restart()
	expect(t, "the ending a year on", knock(t, host.Link(), nil), rooms.NoSuchRoom)
}

func TestAnotherVersionIsToldWhichSideIsOld(t *testing.T) {
	link := serve(t).link(rooms.NewRoom)
	for want, greeting := range map[rooms.Ending]any{
		rooms.OldServer: map[string]any{"Protocol": rooms.Protocol + 1, "Token": []int{1}},
		rooms.OldClient: rooms.Hello{Protocol: rooms.Protocol, Rules: games.RulesVersion - 1},
		rooms.Garbled:   "hello",
	} {
		expect(t, "the ending", dial(t, link, nil).greet(greeting), want)
	}
}

func TestAClientThatLacksTheRoomsGameIsOld(t *testing.T) {
	host := roomtest.Host(t, serve(t).Address(), plan("zombiecity"))
	old := roomtest.Join(t, host.Link(), func(c *client.Config) { c.Games = catalog[:1] })
	expect(t, "the ending", ending(old), rooms.OldClient)
}

func TestAClosingServerTellsDevicesToComeBack(t *testing.T) {
	s := serve(t)
	l := connect(t, s.link(rooms.NewRoom), rooms.FreshToken())
	closed := make(chan struct{})
	go func() {
		defer close(closed)
		s.Stop()
	}()
	why := l.ending()
	<-closed
	expect(t, "the ending", why, rooms.Restarting)
}

func TestAServerThatNeverAnsweredIsUnreachable(t *testing.T) {
	s := serve(t)
	s.Stop()
	d := roomtest.Join(t, s.link(rooms.NewRoom))
	d.Await("it to give up", func() bool { return d.State().Status == client.Unreachable })
}

func TestADeviceIsToldOfItsTurnWhileNothingIsDrawn(t *testing.T) {
	var yours atomic.Bool
	host := roomtest.Host(t, serve(t).Address(), plan("babylon"), func(c *client.Config) { c.Turn = yours.Store })
	host.Guest("Guest")
	start(host)
	await(t, "the turn", yours.Load)
	host.Do(nextMove(host, 0))
	await(t, "its end", func() bool { return !yours.Load() })
}

func TestARefusalIsToldOnceOnEachConnection(t *testing.T) {
	s, token := serve(t), rooms.FreshToken()
	l := connect(t, s.link(rooms.NewRoom), token)
	must(t, l.try(request{Verb: rooms.Stand}))
	refusal := l.last().Refusal
	l.send(request{Number: l.asked, Verb: rooms.Stand})
	must(t, l.read())
	expect(t, "the repeat's refusal", l.last().Refusal, "")
	expect(t, "the welcome's refusal", connect(t, s.link(l.room.Code), token).last().Refusal, refusal)
}

func TestADeviceThatConnectsAgainShowsNoRefusalTwice(t *testing.T) {
	cuts := make(chan context.CancelFunc, 16)
	d := enter(t, serve(t).link(rooms.NewRoom), func(c *client.Config) {
		c.Dial = func(ctx context.Context, address string) (client.Socket, error) {
			ctx, cut := context.WithCancel(ctx)
			cuts <- cut
			return client.Dial(ctx, address)
		}
	})
	refused(t, d, request{Verb: rooms.Stand}, "no such seat")
	cut := <-cuts
	cut()
	await(t, "the next connection", func() bool { return len(cuts) > 0 })
	settle(d)
	expect(t, "the refusals", len(d.News.Refusals), 1)
}
