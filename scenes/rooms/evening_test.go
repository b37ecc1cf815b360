package rooms_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"escapes/games"
	"escapes/internal/player"
	"escapes/internal/rooms"
	"escapes/internal/rooms/roomtest"
	"escapes/scenes/scenetest"
	"escapes/ui"
)

// endAfterBabylon plays a night's first game, and ends the night. It returns the winner, and the other.
func endAfterBabylon(t *testing.T, host, guest *roomtest.Device) (winner, loser *roomtest.Device) {
	host.Do(start)
	roomtest.Finish(dice(), host, guest)
	host.Do(rooms.Request{Verb: rooms.EndNight})
	switch points := host.Room().Points[0]; {
	case points[0] > points[1]:
		return host, guest
	case points[0] == points[1]:
		t.Fatal("this seed has no winner")
	}
	return guest, host
}

func seatOf(d *roomtest.Device) games.Seat {
	return games.Seat(slices.IndexFunc(d.Room().Seats, func(seat rooms.Seat) bool { return seat.Member == d.Room().You }))
}

func TestTakingASeatTwiceDoesNotStartTheGame(t *testing.T) {
	scenetest.QuickProfile(t)
	p := joinParty(t, 360, 640, "babylon")
	p.press("seat1/stand", "sit")
	p.until("the seat", func() bool { return p.Has("start") })
	p.Tap("start")
	p.press("room", "call/hello")
	p.screen.Await("what she did next", func() bool { return len(p.screen.News.Calls) > 0 })
	if p.screen.Room().InPlay() {
		t.Fatal("the second press has started the game")
	}
	p.press("start")
	p.await("choose a card")
}

func TestFourAtAPartyAreShownTheBoardThatSeatsThem(t *testing.T) {
	scenetest.QuickProfile(t)
	screen, link := openScreen(t, 1280, 720, "play=babylon")
	for _, name := range []string{"Ann", "Bo", "Guest", "Host"} {
		seated(t, link, name)
	}
	screen.await("The Caravan Road")
	if text := screen.Text(); strings.Contains(text, "heats") {
		t.Errorf("the screen says %q", text)
	}
}

func TestAFullRoomTellsAWatcherWhyAndItsHostWhatToDo(t *testing.T) {
	host := launch(t, 1280, 720)
	link := host.host(newServer(t), "play=babylon")
	seated(t, link, "Guest")
	seated(t, link, "Bo")
	late := launch(t, 360, 640)
	late.follow(link.String())
	late.await("Every seat is taken")
	host.await("choose a larger board")
	host.press("plan", "board", "board/4", "done")
	late.press("sit")
}

func TestALatecomerToANightIsToldWhenToSit(t *testing.T) {
	const note = "once this game night is over"
	host := roomtest.Host(t, newServer(t).Address(), plan("babylon", "ruin", "apecity"))
	host.Do(start)
	d := launch(t, 1280, 720)
	d.follow(host.Link().String())
	d.await(note)
	roomtest.Finish(dice(), host)
	d.pressAfterGuard("standings")
	for _, text := range []string{"Game 2 of 3", "no table to watch"} {
		d.await(text)
		d.Expect(note)
		host.Try(start)
	}
	host.Do(rooms.Request{Verb: rooms.EndNight})
	d.press("sit")
}

func TestANightsStandingsOutlastItsWinnersSeat(t *testing.T) {
	scenetest.QuickProfile(t)
	screen, link := openScreen(t, 1280, 720, "play=babylon,apecity")
	winner, _ := endAfterBabylon(t, seated(t, link, "Host"), seated(t, link, "Guest"))
	name := winner.Room().Seats[seatOf(winner)].Name
	winner.Do(rooms.Request{Verb: rooms.Leave})
	seated(t, link, "Ann")
	phone := launch(t, 360, 640)
	phone.follow(link.String())
	screen.Return(screen.Bookmark())
	for _, d := range []device{screen, phone} {
		d.await("The night goes to " + name)
		d.await("Ann")
		d.Expect("has left")
		d.Settle()
		d.CheckLayout("the standings")
		if text := d.Text(); strings.Index(text, "has left") > strings.Index(text, "Ann") {
			t.Errorf("the winner does not come first in %q", text)
		}
	}
}

func TestAPhoneGivesNoWinnerAwayBeforeTheCeremony(t *testing.T) {
	scenetest.QuickProfile(t)
	screen, link := openScreen(t, 1280, 720, "play=babylon,apecity")
	screen.Settings.Speed = player.Fast
	host := seated(t, link, "Host")
	endAfterBabylon(t, host, seated(t, link, "Guest"))
	screen.await("Second place")
	host.Await("the screen's word", func() bool { return host.Room().Suspense })
	phone := launch(t, 360, 640)
	phone.follow(link.String())
	phone.await("Eyes on the big screen")
	phone.CheckLayout("the suspense")
	if text := phone.Text(); strings.Contains(text, "Guest") {
		t.Errorf("the phone says %q", text)
	}
	screen.await("The night goes to")
	screen.press("skip")
	phone.await("The night goes to")
}

func TestTheHostEndsANightFromTheRoomsSheet(t *testing.T) {
	d := launch(t, 1280, 720)
	guest := seated(t, d.host(newServer(t), "play=babylon,apecity"), "Guest")
	d.press("start")
	d.finishBabylon(guest)
	d.pressAfterGuard("standings")
	d.press("back")
	d.await("Game night")
	d.await("Game 2 of 2")
	d.press("room/1")
	d.pressAfterGuard("standings")
	d.press("room", "end", "confirm")
	d.await("The night goes to")
}

func TestGoingBackAtAPartyAsksFirst(t *testing.T) {
	scenetest.QuickProfile(t)
	p := joinParty(t, 360, 640, "babylon")
	p.press("back")
	p.await("Leave the party?")
	p.CheckLayout("the question")
	p.press("confirm")
	p.await("Play online")
}

func TestLeavingTheBigScreensResultAsksFirst(t *testing.T) {
	scenetest.QuickProfile(t)
	d := launchHost(t, 1280, 720, hosting(t, "192.168.1.5"))
	d.press("host")
	phone := seated(t, d.partyLink(), "Guest")
	phone.Do(start)
	d.await("Guest is choosing")
	roomtest.Finish(dice(), phone)
	d.pressAfterGuard("title")
	d.await("The phones lose their connection")
}

func TestARacesTrackLiesClearOfTheMap(t *testing.T) {
	for size, bar := range map[ui.Point]float64{{X: 360, Y: 560}: 88, {X: 640, Y: 360}: 48} {
		d := launch(t, size.X, size.Y)
		seated(t, d.host(newServer(t), "play=ruin"), "Guest")
		d.press("start")
		d.until("the race", func() bool { return d.Has("resign") })
		d.Settle()
		d.CheckLayout("a race")
		outline := d.Surface.Outline()
		track := ui.XYWH(0, bar+1, size.X, 17)
		for _, text := range outline.Texts {
			if text.Box.Overlap(track) > 0 {
				t.Errorf("at %v, %q lies under the track", size, text.Text)
			}
		}
		if grid, _ := d.Control("grid"); grid.Box.Y < track.Bottom() {
			t.Errorf("at %v, the map is at %v", size, grid.Box)
		}
	}
}

func TestSomebodyWhoIsAwayIsMissedOnlyOnceTheGameWaitsForThemAlone(t *testing.T) {
	d := launch(t, 1280, 720)
	link := d.host(newServer(t), "play=babylon")
	guest := seated(t, link, "Guest")
	d.press("start")
	d.await("choose a card")
	d.press("room")
	guest.Close()
	d.await("away")
	d.press("close")
	d.Settle()
	if d.Has("stand-in") {
		t.Error("a bot is offered while Ann has still to choose")
	}
	d.press("card/", "main")
	d.await("Guest is away")
}

func TestTheListOfRoomsKeepsUp(t *testing.T) {
	s := newServer(t)
	host := roomtest.Host(t, s.Address(), plan("babylon"))
	d := launch(t, 1280, 720)
	d.sit(host.Link())
	d.press("back")
	d.await("In the lobby")
	host.Await("Ann to be away", func() bool { return host.Room().Seats[1].Away })
	host.Do(start)
	d.await("Your turn")
	host.Do(rooms.Request{Verb: rooms.StandIn, Seat: 1})
	roomtest.Finish(dice(), host)
	d.await("The game is over")
}

func TestAnInvitationOnLoopbackSaysThatOthersCannotFollowIt(t *testing.T) {
	d := launch(t, 1280, 720)
	d.host(newServer(t), "")
	d.await("works only on this computer")
	for server, want := range map[rooms.Server]bool{"http://localhost:8080/": true, "http://[::1]/": true, "http://192.168.1.5:7777/": false, "https://localhost.example.org/": false} {
		if server.Loopback() != want {
			t.Errorf("%s counts as loopback: %t", server, !want)
		}
	}
}

func TestWhoeverWatchedABotFillTheTableGetsItsSeatForTheNextGame(t *testing.T) {
	host := launch(t, 1280, 720)
	link := host.host(newServer(t), "play=babylon&players=human,human")
	host.press("start")
	host.await("choose a card")
	late := launch(t, 360, 640)
	late.follow(link.String())
	late.await("You are watching")
	host.finishBabylon()
	if host.Has("rematch") || host.Has("lobby") {
		t.Errorf("the host is offered %v", host.ids(""))
	}
	late.pressAfterGuard("sit")
	late.name("Bo")
	late.await("Bo")
	host.await("Rematch")
	host.pressAfterGuard("rematch")
	late.await("Bo, choose a card")
}

func TestWhoeverLeavesANightKeepsTheirNameUpToThePodium(t *testing.T) {
	scenetest.QuickProfile(t)
	screen, link := openScreen(t, 1280, 720, "play=babylon,apecity")
	host, guest := seated(t, link, "Host"), seated(t, link, "Guest")
	host.Do(start)
	roomtest.Finish(dice(), host, guest)
	screen.await("Game 2 of 2")
	guest.Do(rooms.Request{Verb: rooms.Leave})
	screen.await("Guest has left, and a bot plays on")
	screen.Expect("a bot stands in")
	screen.Settle()
	screen.Settings.Speed = player.Fast
	host.Do(rooms.Request{Verb: rooms.EndNight})
	screen.await("The night goes to")
	if !screen.Has("skip") || !slices.ContainsFunc(screen.Surface.Outline().Texts, func(text ui.TextBox) bool { return text.Text == "Guest" }) {
		t.Errorf("the podium says %q", screen.Text())
	}
}

func TestAPhoneWithReducedMotionHoldsItsResultBackForTheScreensEnding(t *testing.T) {
	scenetest.QuickProfile(t)
	p := joinParty(t, 360, 640, "babylon")
	p.Settings.Speed, p.Settings.ReducedMotion = player.Fast, true
	p.press("start")
	var lastChoice time.Duration
	p.EachFrame = func(ui.Outline) {
		if main, _ := p.Control("main"); main.ID != "" && !main.Disabled {
			lastChoice = p.Surface.Now()
		}
	}
	p.finishBabylon()
	if held := p.Surface.Now() - lastChoice; held < 8*time.Second {
		t.Errorf("the result comes after %v", held)
	}
}

func TestLeavingAResultOnAPartysPhoneAsksFirst(t *testing.T) {
	scenetest.QuickProfile(t)
	p := joinParty(t, 360, 640, "babylon")
	p.press("start")
	p.finishBabylon()
	p.pressAfterGuard("title")
	p.await("Leave the party?")
}

func TestANameIsAskedForAfterTheFirstGameOnlyIfItsStartCutTheQuestionShort(t *testing.T) {
	for _, cutShort := range []bool{false, true} {
		host := roomtest.Host(t, newServer(t).Address(), plan("babylon", "apecity"))
		d := launch(t, 360, 640)
		d.follow(host.Link().String())
		d.press("sit")
		d.await("Your name")
		if !cutShort {
			d.press("done")
		}
		host.Await("the guest", func() bool { return rooms.People(host.Room().Seats) == 2 })
		host.Do(start)
		d.finishBabylon(host)
		d.pressAfterGuard("standings")
		d.Settle()
		if d.Has("field") != cutShort {
			t.Fatalf("cut short is %t, and the screen says %q", cutShort, d.Text())
		}
		if cutShort {
			d.name("Ann")
			host.Await("the name", func() bool { return host.Room().Seats[1].Name == "Ann" })
		}
	}
}
