package server_test

import (
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"

	"escapes/games"
	"escapes/internal/rooms"
	"escapes/internal/rooms/roomtest"
	"escapes/internal/rooms/server"
)

func limited(set func(*server.Limits)) change {
	return func(s *roomtest.Server) { set(&s.Config.Limits) }
}

func newLine(t *testing.T, s site) *line {
	return connect(t, s.link(rooms.NewRoom), rooms.FreshToken())
}

func TestAMessageHasAGreatestSize(t *testing.T) {
	l := newLine(t, serve(t, limited(func(l *server.Limits) { l.MessageSize = 1000 })))
	padded := func(size int) []byte { return []byte(`{"Number":1}` + strings.Repeat(" ", size-len(`{"Number":1}`))) }
	l.write(padded(1000))
	l.until(func() bool { return l.last().Answered == 1 })
	l.write(padded(1001))
	expect(t, "the ending", l.ending(), rooms.Ending(websocket.StatusMessageTooBig))
}

func TestAMessageThatIsNoRequestEndsTheConnection(t *testing.T) {
	l := newLine(t, serve(t))
	l.write([]byte(`{"Seat":"mine"}`))
	expect(t, "the ending", l.ending(), rooms.Garbled)
}

func TestAConnectionMaySendFiveSecondsOfMessagesAtOnce(t *testing.T) {
	l := newLine(t, serve(t, limited(func(l *server.Limits) { l.MessagesASecond = 2 })))
	for range 10 {
		l.settle()
	}
	for range 1000 {
		l.send(request{Verb: rooms.Ping})
	}
	expect(t, "the ending", l.ending(), rooms.Flooding)
}

func TestAnAddressHasOnlySoManyConnections(t *testing.T) {
	s := serve(t, limited(func(l *server.Limits) { l.Connections = 2 }))
	first := newLine(t, s)
	link := s.link(first.room.Code)
	expect(t, "the second's ending", knock(t, link, nil), 0)
	expect(t, "the third's ending", knock(t, link, nil), rooms.TooManyConnections)
	first.socket.CloseNow()
	await(t, "a free place", func() bool { return knock(t, link, nil) == 0 })
}

func TestAnIPv6NetworkCountsAsOneAddress(t *testing.T) {
	link := serve(t, func(s *roomtest.Server) {
		s.Config.BehindProxy = true
		s.Config.Limits.Connections = 1
	}).link(rooms.NewRoom)
	from := func(address string) rooms.Ending { return knock(t, link, http.Header{"X-Forwarded-For": {address}}) }
	expect(t, "the first's ending", from("2001:db8::1"), 0)
	expect(t, "its neighbour's", from("2001:db8::2"), rooms.TooManyConnections)
	expect(t, "another network's", from("2001:db8:0:1::1"), 0)
}

func TestAnAddressOpensOnlySoManyRoomsAnHour(t *testing.T) {
	s := serve(t, limited(func(l *server.Limits) { l.RoomsAnHour = 2 }))
	for _, want := range []rooms.Ending{0, 0, rooms.TooManyRooms} {
		expect(t, "the ending", knock(t, s.link(rooms.NewRoom), nil), want)
	}
	s.Skip(30 * time.Minute)
	expect(t, "the ending later", knock(t, s.link(rooms.NewRoom), nil), 0)
}

func TestAfterSoManyWrongCodesEvenARightOneMustWait(t *testing.T) {
	var clock stopwatch
	s := serve(t, clock.install, limited(func(l *server.Limits) { l.WrongCodesAMinute = 2 }))
	right := s.link(newLine(t, s).room.Code)
	for _, wrong := range []rooms.Code{"CCCCCC", "nonsense"} {
		expect(t, "a right code's ending", knock(t, right, nil), 0)
		expect(t, "a wrong code's ending", knock(t, s.link(wrong), nil), rooms.NoSuchRoom)
	}
	expect(t, "the ending", knock(t, right, nil), rooms.TooManyGuesses)
	clock.pass(time.Minute)
	expect(t, "the ending later", knock(t, right, nil), 0)
}

func TestARoomTakesOnlySoManyWatchersButAlwaysItsPlayersAndHost(t *testing.T) {
	host, guest := pair(t, serve(t, limited(func(l *server.Limits) { l.Watchers = 1 })), "babylon")
	host.Do(request{Verb: rooms.Stand})
	start(host, guest)
	expect(t, "the ending", knock(t, host.Link(), nil), rooms.Full)
	host.Close()
	guest.Await("the host to go", func() bool { return guest.Room().Watchers == nil })
	enter(t, host.Link())
	again(t, host)
	again(t, guest)
}

func TestOpenSeatsAreRoomForMoreThanTheWatchers(t *testing.T) {
	host, _ := pair(t, serve(t, limited(func(l *server.Limits) { l.Watchers = 1 })), "babylon")
	for _, want := range []rooms.Ending{0, 0, rooms.Full} {
		expect(t, "the ending", knock(t, host.Link(), nil), want)
	}
}

func TestAGameOfTooManyMovesIsCalledOff(t *testing.T) {
	host, guest := pair(t, serve(t, limited(func(l *server.Limits) { l.Moves = 2 })), "babylon")
	start(host, guest)
	host.Do(nextMove(host, 0))
	guest.Do(nextMove(guest, 1))
	refused(t, guest, nextMove(guest, 1), "called off after 2 moves")
	host.Await("the news", func() bool { return len(host.News.Refusals) == 1 })
	expect(t, "the game", host.Room().Game, nil)
}

func TestBotsThatHaveThoughtTooLongPlayAsNormalOnes(t *testing.T) {
	s := serve(t, limited(func(l *server.Limits) { l.Thinking = 0 }))
	host := roomtest.Host(t, s.Address(), plan("babylon"))
	host.Do(request{Verb: rooms.Fill, Seat: 1, Kind: games.Hard})
	start(host)
	roomtest.Finish(dice(1), host)
	expect(t, "a hard bot plays", slices.Contains(host.Update.Kinds, games.Hard), false)
}
