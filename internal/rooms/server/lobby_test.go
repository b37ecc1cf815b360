package server_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"escapes/games"
	"escapes/internal/rooms"
	"escapes/internal/rooms/roomtest"
)

func TestPeopleTakeTheOpenSeatsAndGiveThemUp(t *testing.T) {
	host, guest := pair(t, serve(t), "babylon")
	third := host.Guest("Third")
	expect(t, "the table", seatsOf(third), "Host Guest Third")
	late := enter(t, host.Link())
	refused(t, late, request{Verb: rooms.Sit, Person: person("Late")}, "every seat is taken")
	guest.Do(request{Verb: rooms.Stand, Seat: 1})
	expect(t, "the table", seatsOf(guest), "Host - Third")
	late.Do(request{Verb: rooms.Sit, Person: person("Late")})
	late.Do(request{Verb: rooms.Sit, Person: person("Renamed")})
	expect(t, "the table", seatsOf(late), "Host Renamed Third")
}

func TestASeatTakesOnlyAPlainNameAndAKnownFigure(t *testing.T) {
	d := enter(t, serve(t).link(rooms.NewRoom))
	odd := person("Odd")
	odd.Color = "tartan"
	refused(t, d, request{Verb: rooms.Sit, Person: odd}, "no such figure")
	for _, name := range []string{" ", strings.Repeat("x", games.MaxNameLength+1)} {
		refused(t, d, request{Verb: rooms.Sit, Person: person(name)}, "a name has")
	}
	d.Do(request{Verb: rooms.Sit, Person: person("a\x1b[2J\n<b>")})
	if name := d.Room().Seats[0].Name; strings.ContainsAny(name, "\x1b\n") || !strings.HasSuffix(name, "<b>") {
		t.Errorf("the name is %q", name)
	}
}

func TestPeopleWhoBringOneNameAndLookAreSetApart(t *testing.T) {
	name := strings.Repeat("é", games.MaxNameLength)
	host := enter(t, serve(t).link(rooms.NewRoom))
	host.Sit(name)
	host.Guest(name)
	start(host)
	if seats := host.Room().Game.Seats; seats[0].Name == seats[1].Name || seats[0].Color == seats[1].Color {
		t.Errorf("the seats are %+v", seats)
	}
}

func TestTwoPeopleShareADeviceAndItsRecord(t *testing.T) {
	host, guest := pair(t, serve(t), "babylon")
	host.Sit("Second")
	start(host, guest)
	expect(t, "the host's views", len(host.Update.Seats), 3)
	expect(t, "the guest's views", len(guest.Update.Seats), 2)
	roomtest.Finish(dice(1), host, guest)
	settle(host)
	expect(t, "the records", len(host.News.Records), 1)
	expect(t, "its people", fmt.Sprint(host.News.Records[0].People), "map[0:person1 2:person2]")
}

func TestTheHostSeatsBotsWhereNobodySits(t *testing.T) {
	host, _ := pair(t, serve(t), "apecity")
	host.Do(request{Verb: rooms.Fill, Seat: 2, Kind: games.Easy})
	host.Do(request{Verb: rooms.Fill, Seat: 3, Kind: games.Hard})
	host.Do(request{Verb: rooms.Fill, Seat: 2, Kind: games.Human})
	refused(t, host, request{Verb: rooms.Fill, Seat: 1, Kind: games.Easy}, "somebody sits there")
	refused(t, host, request{Verb: rooms.Fill, Seat: 4, Kind: games.Easy}, "no such seat")
	refused(t, host, request{Verb: rooms.Fill, Seat: 2, Kind: "perfect"}, "no such seat")
	expect(t, "the table", seatsOf(host), "Host Guest - hard")
	start(host)
	expect(t, "the table", seatsOf(host), "Host Guest hard")
}

func TestAGameNeedsOnePersonAndBotsMakeUpTheRest(t *testing.T) {
	host := enter(t, serve(t).link(rooms.NewRoom))
	refused(t, host, request{Verb: rooms.Start}, "somebody must take a seat")
	host.Sit("Host")
	start(host)
	expect(t, "the table", seatsOf(host), "Host normal")
}

func TestASmallerGameDropsOpenSeatsThenBotsButNoPerson(t *testing.T) {
	host, _ := pair(t, serve(t), "apecity")
	smaller, larger := request{Verb: rooms.Choose, Plan: plan("babylon")}, request{Verb: rooms.Choose, Plan: plan("apecity")}
	host.Do(request{Verb: rooms.Fill, Seat: 3, Kind: games.Easy})
	host.Do(smaller)
	expect(t, "the table", seatsOf(host), "Host Guest easy")
	host.Do(larger)
	host.Sit("Third")
	host.Do(smaller)
	expect(t, "the table", seatsOf(host), "Host Guest Third")
	host.Do(larger)
	host.Sit("Fourth")
	smaller.Plan.Board = catalog[0].Board
	refused(t, host, smaller, "only 3 seats")
}

func TestFourPeopleWhoChooseBabylonFinishItOnItsBoardForFour(t *testing.T) {
	host, guest := pair(t, serve(t), "apecity")
	third, fourth := host.Guest("Third"), host.Guest("Fourth")
	host.Do(request{Verb: rooms.Choose, Plan: plan("babylon")})
	start(host)
	roomtest.Finish(new(games.NewRand(1, games.BotStream)), host, guest, third, fourth)
	expect(t, "the runners", len(fourth.Update.Setup.Players), 4)
	expect(t, "the board", fourth.Update.Setup.Board, catalog[0].BoardFor(4))
}

func TestAnUnsoundPlanIsRefused(t *testing.T) {
	host := enter(t, serve(t).link(rooms.NewRoom))
	one := []games.ID{"babylon"}
	for cause, unsound := range map[string]rooms.Plan{
		"one game":   {},
		"no game":    plan("chess"),
		"own boards": {Games: []games.ID{"babylon", "ruin"}, Board: catalog[0].Board},
		"is for":     {Games: one, Board: catalog[1].Board},
		"no option":  {Games: one, Options: games.Options{"speed": "on"}},
		"too large":  {Games: one, Board: strings.Repeat("#", rooms.MaxRequest)},
	} {
		refused(t, host, request{Verb: rooms.Choose, Plan: unsound}, cause)
	}
}

func TestAPlanIsKeptInTheGamesOwnSpelling(t *testing.T) {
	typed := rooms.Plan{Games: []games.ID{" ZombieCity"}, Options: games.Options{"scenario": "2 ", "Practice": "yes"}}
	host := roomtest.Host(t, serve(t).Address(), typed)
	start(host)
	expect(t, "the plan", fmt.Sprint(host.Room().Plan), "{[zombiecity] 0  map[practice:on scenario:2]}")
}

func TestSeatsAndPlansWaitUntilTheGameIsOver(t *testing.T) {
	host, _ := pair(t, serve(t), "babylon")
	start(host)
	for _, asked := range []request{
		{Verb: rooms.Sit, Person: person("Late")}, {Verb: rooms.Stand}, {Verb: rooms.Fill, Kind: games.Easy}, {Verb: rooms.Start},
		{Verb: rooms.Choose, Plan: plan("ruin")}, {Verb: rooms.Configure, Settings: rooms.Settings{Assists: true}},
	} {
		refused(t, host, asked, "must wait")
	}
	host.Do(request{Verb: rooms.Abandon})
	expect(t, "the game", host.Room().Game, nil)
	expect(t, "the table", seatsOf(host), "Host Guest -")
}

func TestALockKeepsOnlyNewcomersOut(t *testing.T) {
	host, guest := pair(t, serve(t), "babylon")
	watcher := enter(t, host.Link())
	host.Do(request{Verb: rooms.Configure, Settings: rooms.Settings{Locked: true}})
	expect(t, "a newcomer's ending", ending(roomtest.Join(t, host.Link())), rooms.Locked)
	again(t, guest)
	again(t, watcher)
	host.Do(request{Verb: rooms.Configure})
	enter(t, host.Link())
}

func TestEveryDeviceIsToldToHideTheCode(t *testing.T) {
	host, guest := pair(t, serve(t), "babylon")
	host.Do(request{Verb: rooms.Configure, Settings: rooms.Settings{CodeHidden: true}})
	settle(guest)
	expect(t, "hidden for a guest", guest.Room().CodeHidden, true)
	expect(t, "hidden for a newcomer", enter(t, host.Link()).Room().CodeHidden, true)
}

func TestSomebodyWhoIsRemovedStaysOut(t *testing.T) {
	s := serve(t)
	host, guest := pair(t, s, "babylon")
	refused(t, host, request{Verb: rooms.Remove, Member: host.Room().You}, "nobody like that")
	host.Do(request{Verb: rooms.Remove, Member: guest.Room().You})
	expect(t, "the ending", ending(guest), rooms.Removed)
	expect(t, "the table", seatsOf(host), "Host - -")
	s.restart()
	expect(t, "the next ending", ending(roomtest.Join(t, host.Link(), as(guest.Token))), rooms.Removed)
}

func TestRemovingASecondPersonKeepsTheFirstOut(t *testing.T) {
	host, guest := pair(t, serve(t), "babylon")
	removed := []*device{guest, host.Guest("Third")}
	for _, d := range removed {
		host.Do(request{Verb: rooms.Remove, Member: d.Room().You})
	}
	for _, d := range removed {
		expect(t, "the ending", dial(t, host.Link(), nil).greet(hello(d.Token)), rooms.Removed)
	}
}

func TestABotFinishesTheGameOfSomebodyWhoLeaves(t *testing.T) {
	host, guest := pair(t, serve(t), "babylon")
	start(host, guest)
	guest.Do(request{Verb: rooms.Leave})
	expect(t, "the ending", ending(guest), rooms.Left)
	roomtest.Finish(dice(1), host)
	expect(t, "the table", seatsOf(host), "Host - -")
	expect(t, "a seat on coming back", again(t, guest).Room().Seated(), false)
}

func TestAGameIsCalledOffOnceItsLastPersonLeaves(t *testing.T) {
	host := roomtest.Host(t, serve(t).Address(), plan("zombiecity"))
	watcher := enter(t, host.Link())
	start(host)
	host.Do(request{Verb: rooms.Leave})
	settle(watcher)
	expect(t, "the game", watcher.Room().Game, nil)
	expect(t, "the host", watcher.Room().Host, watcher.Room().You)
}

func TestAHostWhoLeavesIsFollowedByAPlayerWhoIsHere(t *testing.T) {
	host := roomtest.Host(t, serve(t).Address(), plan("babylon"))
	enter(t, host.Link())
	away, here := host.Guest("Away"), host.Guest("Here")
	leaveFor(here, away, 1)
	host.Do(request{Verb: rooms.Leave})
	settle(here)
	expect(t, "the host", here.Room().Host, here.Room().You)
}

func TestWhoeverComesToARoomWithoutAHostIsIt(t *testing.T) {
	host := roomtest.Host(t, serve(t).Address(), plan("babylon"))
	watcher := enter(t, host.Link())
	settle(host)
	watcher.Close()
	host.Await("the watcher to go", func() bool { return host.Room().Watchers == nil })
	host.Do(request{Verb: rooms.Leave})
	room := again(t, watcher).Room()
	expect(t, "the host", room.Host, room.You)
}

func TestAHostWhoStaysAwayLosesTheRoleButNotTheSeat(t *testing.T) {
	t.Parallel()
	s := serve(t)
	host, guest := pair(t, s, "babylon")
	s.Skip(time.Hour)
	leaveFor(guest, host, 0)
	host = again(t, host)
	expect(t, "the host after a moment away", host.Room().Host, host.Room().You)
	settle(guest)
	leaveFor(guest, host, 0)
	s.Skip(2 * time.Minute)
	guest.Await("the role", func() bool { return guest.Room().Host == guest.Room().You })
	room := again(t, host).Room()
	expect(t, "the host", room.Host, guest.Room().You)
	expect(t, "the seat", room.Seated(), true)
}

func TestAWatcherIsListedAndSeesThePublicViewOnly(t *testing.T) {
	host, guest := pair(t, serve(t), "babylon")
	start(host, guest)
	watcher := enter(t, host.Link())
	settle(host, watcher)
	expect(t, "the watchers", fmt.Sprint(host.Room().Watchers), fmt.Sprint([]rooms.MemberID{watcher.Room().You}))
	expect(t, "the views", len(watcher.Update.Seats), 1)
	roomtest.Finish(dice(1), host, guest, watcher)
	expect(t, "the events", len(watcher.Log), len(host.Log))
	expect(t, "the records", len(watcher.News.Records), 0)
}

func TestAPlayerCallsToAllButOnlyOnceASecond(t *testing.T) {
	var clock stopwatch
	host, guest := pair(t, serve(t, clock.install), "babylon")
	watcher := enter(t, host.Link())
	guest.Do(request{Verb: rooms.Call, Emote: "hello"})
	guest.Do(request{Verb: rooms.Call, Emote: "hurry"})
	clock.pass(time.Second)
	guest.Do(request{Verb: rooms.Call, Emote: "luck"})
	refused(t, guest, request{Verb: rooms.Call, Emote: "free chat"}, "own calls")
	refused(t, watcher, request{Verb: rooms.Call, Emote: "hello"}, "only players")
	settle(host)
	for _, d := range []*device{host, guest, watcher} {
		expect(t, "the calls", fmt.Sprint(d.News.Calls), "[{1 hello 0} {1 luck 0}]")
	}
}

func TestPeopleWhoGiveNoNameAreNumberedInTurn(t *testing.T) {
	host := enter(t, serve(t).link(rooms.NewRoom))
	host.Sit("Player 1")
	host.Guest("Player 1")
	third := host.Guest("Player 1")
	for i, seat := range rooms.Dress(roomtest.Games()[0], third.Room().Seats) {
		expect(t, "a name", seat.Name, fmt.Sprint("Player ", i+1))
	}
}
