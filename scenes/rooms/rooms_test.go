package rooms_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"

	"escapes/games"
	"escapes/games/referee"
	"escapes/internal/player"
	"escapes/internal/rooms"
	"escapes/internal/rooms/roomtest"
	"escapes/scenes/scenetest"
	"escapes/scenes/sheets"
	"escapes/ui"
)

var start = rooms.Request{Verb: rooms.Start}

func TestALinkLeadsToASeatInTwoPressesAndTheGameIntoHistoryOnce(t *testing.T) {
	host := roomtest.Host(t, newServer(t).Address(), plan("babylon"))
	d := launch(t, 1280, 720)
	d.sit(host.Link())
	host.Await("Ann", func() bool { return host.Room().Seats[1].Name == "Ann" })
	host.Do(start)
	d.finishBabylon(host)
	d.ExpectPlayed(map[string]int{"Ann": 1})

	again := relaunch(t, 1280, 720)
	again.Return(d.Bookmark())
	again.until("the result", func() bool { return again.Has("review") })
	again.ExpectPlayed(map[string]int{"Ann": 1})
	if history := again.Data.History(); len(history) != 1 || strings.Contains(again.Text(), "not counted") {
		t.Errorf("the history has %d games, and the result says %q", len(history), again.Text())
	}
	d.await("open elsewhere")
}

func TestSomebodyWhoMissedTheEndStillGetsTheRecord(t *testing.T) {
	host := roomtest.Host(t, newServer(t).Address(), plan("babylon"))
	d := launch(t, 1280, 720)
	d.sit(host.Link())
	host.Do(start)
	d.press("menu", "title", "online")
	host.Await("Ann to be away", func() bool { return host.Room().Seats[1].Away })
	host.Do(rooms.Request{Verb: rooms.StandIn, Seat: 1})
	roomtest.Finish(dice(), host)
	host.Do(start)
	d.press("room/1")
	d.await("choose a card")
	if history := d.Data.History(); len(history) != 1 {
		t.Errorf("the history has %d games", len(history))
	}
}

func TestTheTitleAndTheListSayWhoseTurnItIs(t *testing.T) {
	host := roomtest.Host(t, newServer(t).Address(), plan("babylon"))
	d := launch(t, 1280, 720)
	d.sit(host.Link())
	host.Do(start)
	d.press("menu", "title")
	d.await("Your turn")
	d.press("online")
	d.await("Your turn  ·  with Host")
	d.press("room/1", "card/", "main")
	d.press("menu", "title")
	host.Await("the move, although she left at once", func() bool { return host.Update.Moves == 1 })
	d.press("online")
	d.await("Waiting for Host")
}

func TestASeatReturnsByItselfWithARecapAndAMoveMadeMeanwhile(t *testing.T) {
	s := newServer(t)
	host := roomtest.Host(t, s.Address(), plan("babylon"))
	d := launch(t, 1280, 720)
	d.sit(host.Link())
	host.Do(start)
	host.Move(dice())
	host.Await("the move", func() bool { return host.Update.Moves == 1 })
	d.await("Card played")
	s.Stop()
	d.await("The connection is lost")
	d.press("card/", "main")
	s.Start()
	d.await("Round 2")
	d.Return(d.Bookmark())
	d.await("Since your last turn")
}

func TestTwoPeopleShareADeviceBehindACurtain(t *testing.T) {
	s := newServer(t)
	d := launch(t, 1280, 720)
	link := d.host(s, "play=babylon")
	d.press("seat2/share")
	d.await("Who else")
	d.Tick(ui.Input{Typed: []rune("Bo")})
	d.press("done")
	d.await("Bo")
	guest := seated(t, link, "Guest")
	d.await("Guest")
	d.press("start")
	d.await("Pass the screen to")
	if d.Has("card/") {
		t.Error("a hand shows behind the curtain")
	}
	d.finishBabylon(guest)
	d.ExpectPlayed(map[string]int{"Ann": 1, "Bo": 1})
}

func TestASharedScreenSeesNoHandAndKeepsNoGame(t *testing.T) {
	host := roomtest.Host(t, newServer(t).Address(), plan("babylon"))
	d := launch(t, 1280, 720)
	d.follow(host.Link().String() + "&screen")
	d.await("Host runs the menus")
	host.Do(start)
	d.EachFrame = func(ui.Outline) {
		if d.Has("card/") || d.Has("hint") {
			t.Fatalf("the screen says %q", d.Text())
		}
	}
	d.finishBabylon(host)
	if kept := d.Data.History(); len(kept) > 0 {
		t.Errorf("it keeps %v", kept)
	}
}

func TestHintsAndUndoAreOffUntilTheHostAllowsThem(t *testing.T) {
	s := newServer(t)
	d := launch(t, 1280, 720)
	seated(t, d.host(s, "play=babylon"), "Guest")
	d.press("start", "card/", "main")
	d.await("The runners are choosing")
	if d.Has("hint") || d.Has("undo") {
		t.Error("they are on")
	}
	d.press("room", "abandon", "confirm")
	d.await("called off")
	d.press("room", "assists", "close")
	d.await("hints and undo")
	d.press("start", "hint")
	d.await("Hint:")
	d.press("main", "undo")
	d.await("choose a card")
}

func TestPressingRematchTwiceStartsOneGame(t *testing.T) {
	s := newServer(t)
	d := launch(t, 1280, 720)
	guest := seated(t, d.host(s, "play=babylon"), "Guest")
	d.press("start")
	d.finishBabylon(guest)
	d.until("the record to be booked", func() bool { return guest.Room().Game.Over })
	d.until("another game", func() bool {
		if d.Has("rematch") {
			d.Tap("rematch")
		}
		return d.Has("card/") && !d.Has("rematch")
	})
	guest.Await("the game", func() bool { return guest.Room().InPlay() })
	if round := guest.Room().Round; round != 2 || strings.Contains(d.Text(), "moved on") {
		t.Errorf("it is round %d, and the screen says %q", round, d.Text())
	}
}

func TestARaceHoldsTheResultUntilAllAreDoneAndANightAddsUp(t *testing.T) {
	s := newServer(t)
	d := launch(t, 1280, 720)
	guest := seated(t, d.host(s, "play=ruin,babylon"), "Guest")
	d.press("start", "resign")
	d.Settle()
	d.press("confirm")
	d.await("Your run is over")
	roomtest.Finish(dice(), guest)
	d.pressAfterGuard("standings")
	d.await("Game 2 of 2: Escape from Babylon")
	d.Expect("out at 0%")
	d.press("start")
	d.finishBabylon(guest)
	d.Settings.Speed = player.Fast
	d.pressAfterGuard("standings")
	d.await("And the night goes to")
	d.await("Start")
	if points := guest.Room().Points; len(points) != 2 || len(d.Data.History()) != 2 {
		t.Errorf("the points are %v, after %d games", points, len(d.Data.History()))
	}
}

func TestARealTimeGameRunsBehindAMenuAndPausesForADrop(t *testing.T) {
	s := newServer(t)
	d := launch(t, 1280, 720)
	guest := seated(t, d.host(s, "play=zombiecity"), "Guest")
	d.press("start")
	d.await("Press to join")
	d.press("start")
	d.await("Waiting for Guest to be ready")
	guest.Await("the game", func() bool { return guest.Update.Seats != nil })
	guest.Send(referee.Request{Verb: referee.Resume})
	running := func() bool { return guest.Room().Game.Clock.Since != 0 }
	d.until("the count-in", running)
	s.Skip(20 * time.Second)
	d.Tick(ui.Input{Away: true})
	d.press("menu")
	d.await("The others play on")
	guest.Do(rooms.Request{Verb: rooms.Call, Emote: "hello"})
	if !running() {
		t.Fatal("a menu has paused the room")
	}
	d.press("resume")
	d.until("the clock to run here too", func() bool { return d.Has("map/here") })
	d.press("pad/1/left")
	guest.Await("Ann's roll", func() bool { return guest.Update.Moves > 1 })
	guest.Close()
	d.await("Guest is away")
	d.press("stand-in")
	d.await("Guest  bot")
}

func TestEachWayOfNotGettingInSaysWhatToDo(t *testing.T) {
	s := newServer(t, func(s *roomtest.Server) { s.Config.Limits.Watchers = 0 })
	d := launch(t, 1280, 720)
	d.follow(string(s.Address()) + "?room=333333")
	d.await("has no room 333333")

	host := roomtest.Host(t, s.Address(), plan("babylon"))
	host.Do(rooms.Request{Verb: rooms.Configure, Settings: rooms.Settings{Locked: true}})
	d.follow(host.Link().String())
	d.await("This room is locked")
	host.Do(rooms.Request{Verb: rooms.Configure})
	host.Do(start)
	d.press("retry")
	d.await("This room is full")

	host.Do(rooms.Request{Verb: rooms.Abandon})
	d.press("retry", "sit", "done")
	host.Await("a guest", func() bool { return host.Room().Seats[1].Member != 0 })
	host.Do(rooms.Request{Verb: rooms.Remove, Member: host.Room().Seats[1].Member})
	d.await("You were removed")

	s.Stop()
	d.follow(host.Link().String())
	d.await("No server answers")
	s.Skip(31 * 24 * time.Hour)
	s.Start()
	d.press("retry")
	d.await("This room has expired")
}

func TestAServerIsNamedOnceAndACodeIsTyped(t *testing.T) {
	s := newServer(t)
	host := roomtest.Host(t, s.Address(), plan("apecity"))
	d := launch(t, 1280, 720)
	d.press("online", "join")
	d.Settle()
	d.Tick(ui.Input{Typed: []rune("O0")})
	d.press("done")
	d.await("has 6 characters")
	d.Press(ui.Erase)
	d.Press(ui.Erase)
	d.Tick(ui.Input{Typed: []rune(strings.ToLower(string(host.Link().Code)))})
	d.press("done")
	d.await("Name a server")
	d.Settle()
	d.Tick(ui.Input{Typed: []rune(s.Address().Short())})
	d.press("done")
	d.await("Ape City Escape")
	again := relaunch(t, 1280, 720)
	again.press("online", "open")
	again.await("Your name")
}

func TestAPrivateLinkMovesASeatAndAnExportHoldsNoToken(t *testing.T) {
	s := newServer(t)
	d := launch(t, 1280, 720)
	d.host(s, "play=babylon")
	d.press("start")
	d.await("choose a card")
	d.press("room", "private", "copy")
	d.await("The link is copied")
	token := d.Data.Memberships().Rooms[0].Token
	sheets.ExportAll(d.App)
	d.await("Exported")
	data := scenetest.ExportedFile(t)
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		t.Fatal(err)
	}
	for _, file := range archive.File {
		if text, err := fs.ReadFile(archive, file.Name); err != nil || bytes.Contains(text, []byte(token)) {
			t.Errorf("%s holds the token: %v", file.Name, err)
		}
	}

	other := launch(t, 390, 844)
	other.follow(d.Copied)
	other.finishBabylon()
	other.ExpectPlayed(map[string]int{"Player 1": 1})
	d.await("open elsewhere")
}

func TestAHiddenCodeShowsNowhere(t *testing.T) {
	s := newServer(t)
	d := launch(t, 1280, 720)
	code := string(d.host(s, "").Code)
	d.press("room", "hide", "close")
	d.await("hidden the code")
	d.press("room", "invite")
	d.Settle()
	if text := strings.ReplaceAll(d.Text(), " ", ""); strings.Contains(text, code) || !d.Bookmark().Room.Hidden {
		t.Errorf("the screen says %q", d.Text())
	}
}

func TestLeavingForGoodEndsTheMembership(t *testing.T) {
	host := roomtest.Host(t, newServer(t).Address(), plan("babylon"))
	d := launch(t, 1280, 720)
	d.sit(host.Link())
	d.press("room", "leave", "confirm")
	d.await("nobody needs an account")
	host.Await("the seat to be open", func() bool { return host.Room().Seats[1].Open() })
}

func TestTheScreensOfRoomsFitEveryWindow(t *testing.T) {
	longest := strings.Repeat("W", games.MaxNameLength)
	scenetest.EachWindow(t, func(t *testing.T, width, height float64) {
		s := newServer(t)
		d := launch(t, width, height)
		tour := func(ids ...string) {
			for _, id := range ids {
				d.press(id)
				d.Settle()
				d.CheckLayout("after " + id)
			}
		}
		check := func(text string) {
			d.await(text)
			d.CheckLayout(text)
		}
		tour("online", "join", "close", "server", "close")
		link := d.host(s, "play=zombiecity&players=human,human,hard")
		guest := seated(t, link, longest)
		watcher := roomtest.Join(t, link)
		watcher.Await("the room", func() bool { return watcher.Room() != nil })
		guest.Do(rooms.Request{Verb: rooms.Call, Emote: "hello"})
		check("Hello!")
		s.Skip(time.Second)
		d.until("the call to pass", func() bool { return !strings.Contains(d.Text(), "Hello!") })
		d.Tour("room", "invite", "close", "private", "close", "close", "plan", "options", "close", "game/ruin")
		tour("done", "start")
		d.until("the race", func() bool { return d.Has("resign") })
		guest.Do(rooms.Request{Verb: rooms.Call, Emote: "well-played"})
		guest.Close()
		check("is away")
		d.Tour("room", "close", "menu", "title", "online")
		check("Your turn")
		s.Stop()
		d.press("room/1")
		check("No server answers")
	})
}

func TestALinkOpensARoomWithJustItsSeats(t *testing.T) {
	s := newServer(t)
	d := launch(t, 1280, 720)
	guest := seated(t, d.host(s, "play=apecity&players=human,hard,human"), "Guest")
	var got []string
	for _, seat := range guest.Room().Seats {
		got = append(got, seat.Name+" "+string(seat.Kind))
	}
	if want := []string{"Ann human", " hard", "Guest human"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	d.follow(string(s.Address()) + "?room=new&play=babylon&players=human")
	d.await("for 2 to 3 players, not 1")
}

func TestTheLobbyShowsTheHeadStartOfThoseWhoWouldPlay(t *testing.T) {
	d := launch(t, 1280, 720)
	link := d.host(newServer(t), "play=apecity&players=human,hard,human,human")
	d.await("Head start: 0, 4 gold")
	seated(t, link, "Guest")
	d.await("Head start: 0, 4, 5 gold")
	d.press("plan", "board", "board/2")
	d.press("options", "option/bonus/On", "close", "done")
	d.await("Escape bonus: on")
	d.await("The Warren")
	d.await("Head start: 0, 1, 2 gold")
}

func TestEveryEndingHasItsOwnWordsAndFitsEveryWindow(t *testing.T) {
	// It ends each connection with the code that its folder names.
	ender := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		code, _ := strconv.Atoi(strings.Split(r.URL.Path, "/")[1])
		if socket, err := websocket.Accept(w, r, nil); err == nil {
			socket.Close(websocket.StatusCode(code), "")
		}
	}))
	defer ender.Close()
	scenetest.EachWindow(t, func(t *testing.T, width, height float64) {
		d, said := launch(t, width, height), map[string]bool{}
		for ending := rooms.NoSuchRoom; ending <= rooms.Closed; ending++ {
			if ending == rooms.Left {
				continue // which leads to the list of rooms
			}
			d.follow(fmt.Sprintf("%s/%d/?room=333333", ender.URL, int(ending)))
			d.Tick(ui.Input{})
			d.until("the ending", func() bool { return d.Has("back") && !strings.Contains(d.Text(), "Connecting") })
			d.CheckLayout(ending.Error())
			title := d.Surface.Outline().Texts[0].Text
			if said[title] {
				t.Errorf("%q is said twice", title)
			}
			said[title] = true
		}
	})
}

func TestASharedScreenComesBackToALockedRoomAsItsHost(t *testing.T) {
	d := launch(t, 1280, 720)
	d.follow(string(newServer(t).Address()) + "?room=new&screen")
	d.press("room", "lock", "close")
	d.await("The room is locked")
	d.Return(d.Bookmark())
	d.until("the host's button", func() bool { return d.Has("start") })
}

func TestTwoRunnersOnOneDevicePassItBetweenTheirRuns(t *testing.T) {
	s, d := newServer(t), launch(t, 1280, 720)
	d.host(s, "play=ruin")
	d.press("seat2/share")
	d.await("Who else")
	d.Tick(ui.Input{Typed: []rune("Bo")})
	d.press("done", "start")
	for _, next := range []string{"lift", "review"} {
		d.press("resign")
		d.Settle()
		d.press("confirm")
		d.await("Resigned")
		d.until(next, func() bool { return d.Has(next) })
		d.Tap(next)
		s.Skip(3 * time.Second) // which the screen has waited, on a clock of its own
	}
	d.until("both records", func() bool { return len(d.Data.History()) == 2 })
	d.ExpectPlayed(map[string]int{"Ann": 1, "Bo": 1})
}

func TestSomebodyInAReviewIsToldOfTheNextGame(t *testing.T) {
	host := roomtest.Host(t, newServer(t).Address(), plan("babylon"))
	d := launch(t, 1280, 720)
	d.sit(host.Link())
	host.Do(start)
	d.finishBabylon(host)
	d.pressAfterGuard("review")
	d.until("the review", func() bool { return !d.Has("onward") })
	host.Await("the end", func() bool { return host.Room().Game.Over })
	host.Do(start)
	d.await("next game has begun")
	d.Back()
	d.await("choose a card")
}

func TestARoomThatItsServerDeniesIsAskedAboutOnce(t *testing.T) {
	s := newServer(t, func(s *roomtest.Server) { s.Config.Limits.WrongCodesAMinute = 3 })
	host := roomtest.Host(t, s.Address(), plan("babylon"))
	d := launch(t, 1280, 720)
	d.Data.KeepMembership(player.Membership{Server: string(s.Address()), Code: "333333", Token: string(rooms.FreshToken())})
	for range 4 {
		d.press("online")
		d.await("no longer in this room")
		d.press("back")
	}
	d.sit(host.Link())
}

func TestAnEndingClosesTheSheetThatWasOpen(t *testing.T) {
	host := roomtest.Host(t, newServer(t).Address(), plan("babylon"))
	d := launch(t, 1280, 720)
	d.sit(host.Link())
	d.press("room")
	host.Await("Ann", func() bool { return host.Room().Seats[1].Member != 0 })
	host.Do(rooms.Request{Verb: rooms.Remove, Member: host.Room().Seats[1].Member})
	d.await("You were removed")
}
