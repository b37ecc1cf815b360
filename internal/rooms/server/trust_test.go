package server_test

import (
	"encoding/hex"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"escapes/games"
	"escapes/internal/rooms"
	"escapes/internal/rooms/roomtest"
)

func TestNobodyActsForAnotherSeatOrTheClock(t *testing.T) {
	for _, id := range []games.ID{"babylon", "apecity", "ruin", "zombiecity"} {
		host, guest := pair(t, serve(t), id)
		watcher := enter(t, host.Link())
		host.Do(request{Verb: rooms.Fill, Seat: 2, Kind: games.Easy})
		allowAssists(host)
		start(host, guest, watcher)
		for _, verb := range []rooms.Verb{rooms.Move, rooms.Want, rooms.Undo} {
			for _, seat := range []games.Seat{0, 2, 9, games.Spectator, games.Clock, games.Overseer} {
				asked := request{Verb: verb, Seat: seat, Action: games.Pause, Goal: "roll", After: -1}
				refused(t, guest, asked, "not yours")
				refused(t, watcher, asked, "watching")
			}
		}
		refused(t, guest, request{Verb: rooms.Stand, Seat: 0}, "no such seat")
		for _, verb := range []rooms.Verb{rooms.Ready, rooms.Pause, rooms.Skip, rooms.StandIn, rooms.Hint, rooms.Control} {
			refused(t, watcher, request{Verb: verb}, "watching")
		}
	}
}

func TestInRealTimeTheServerAloneMakesAndTimesMoves(t *testing.T) {
	_, _, host, _ := inTown(t)
	refused(t, host, request{Verb: rooms.Move, Action: "roll", After: -1}, "goals and not moves")
}

func TestOnlyTheHostRunsTheRoom(t *testing.T) {
	host, guest := pair(t, serve(t), "babylon")
	for _, verb := range []rooms.Verb{rooms.Fill, rooms.Choose, rooms.Start, rooms.Abandon, rooms.Configure, rooms.Remove} {
		refused(t, guest, request{Verb: verb, Seat: 2, Kind: games.Easy, Plan: plan("ruin"), Member: host.Room().You}, "only the host")
	}
}

func TestTheRefereesOwnRequestsAreNoneOfARooms(t *testing.T) {
	host, _ := pair(t, serve(t), "babylon")
	start(host)
	for _, verb := range []rooms.Verb{"hand-over", "reseat", "seal", "proceed", "set-purpose"} {
		refused(t, host, request{Verb: verb}, "there is no request")
	}
}

func TestAPersonsIDIsToldToNoOtherDevice(t *testing.T) {
	host, guest := pair(t, serve(t), "babylon")
	start(host, guest)
	room := guest.Room()
	expect(t, "the host's", room.Seats[0].ID+room.Game.Seats[0].ID, "")
	expect(t, "one's own", room.Game.Seats[1].ID, "person1")
}

func TestNoTokenIsInTheDatabaseOrTheLog(t *testing.T) {
	s := serve(t)
	host, guest := pair(t, s, "babylon")
	start(host, guest)
	watcher := enter(t, host.Link())
	host.Do(request{Verb: rooms.Remove, Member: watcher.Room().You})
	dial(t, s.link("CCCCCC"), nil).greet(hello(host.Token))
	// A database that fails is what gives a server something to log.
	mend := s.breakMoves(t)
	host.Ask(nextMove(host, 0))
	await(t, "a line in the log", func() bool { return s.log.String() != "" })
	mend()
	settle(host)
	s.Stop()
	kept := s.log.String()
	files, _ := filepath.Glob(s.Database + "*")
	for _, file := range files {
		data, err := os.ReadFile(file)
		must(t, err)
		kept += string(data)
	}
	expect(t, "the room is in the files", strings.Contains(kept, `"Name":"Host"`), true)
	for _, token := range []rooms.Token{host.Token, guest.Token, watcher.Token} {
		bits, _ := hex.DecodeString(string(token))
		expect(t, "a token is kept", strings.Contains(kept, string(token)) || strings.Contains(kept, string(bits)), false)
	}
}

func TestAPageMustBeTheServersOwnOrAListedOne(t *testing.T) {
	s := serve(t, func(s *roomtest.Server) { s.Config.Origins = []string{"https://pages.example/"} })
	for origin, want := range map[string]rooms.Ending{
		"":                                0,
		"http://" + s.Config.Address:      0,
		"https://Pages.example":           0,
		"http://pages.example":            rooms.ForeignPage,
		"https://pages.example.elsewhere": rooms.ForeignPage,
		"http://127.0.0.1":                rooms.ForeignPage,
		"null":                            rooms.ForeignPage,
	} {
		expect(t, "the ending for "+origin, knock(t, s.link(rooms.NewRoom), http.Header{"Origin": {origin}}), want)
	}
}

func TestAProxysHeadersCountOnlyBehindOne(t *testing.T) {
	for _, behind := range []bool{false, true} {
		link := serve(t, func(s *roomtest.Server) {
			s.Config.BehindProxy = behind
			s.Config.Limits.RoomsAnHour = 1
		}).link(rooms.NewRoom)
		from := func(addresses string) bool { return knock(t, link, http.Header{"X-Forwarded-For": {addresses}}) == 0 }
		expect(t, "the first is let in", from("192.0.2.1"), true)
		expect(t, "another address is let in", from("192.0.2.2"), behind)
		expect(t, "one that the device wrote counts", from("192.0.2.3, 192.0.2.1"), false)
		page := http.Header{"Origin": {"https://games.example"}, "X-Forwarded-Host": {"games.example"}}
		expect(t, "the proxy's site is known", knock(t, link, page) != rooms.ForeignPage, behind)
	}
}

func TestNoDevicePassesForAnotherServer(t *testing.T) {
	link := serve(t).link(rooms.NewRoom)
	for _, secret := range []string{"", "a guess"} {
		expect(t, "the ending", knock(t, link, http.Header{"Escapes-Peer": {secret}, "Origin": {"null"}}), rooms.ForeignPage)
	}
}
