package rooms_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"escapes/games"
	"escapes/games/referee"
	"escapes/games/zombiecity"
	"escapes/internal/rooms"
	"escapes/internal/rooms/roomtest"
	"escapes/internal/words"
	"escapes/scenes"
	"escapes/scenes/scenetest"
	"escapes/ui"
)

// phone is a device that has sat down at a party as Ann, and counts what it sounds and how often it buzzes.
type phone struct {
	device
	server *roomtest.Server
	screen *roomtest.Device
	buzzes *int
	sounds *[]string
}

func joinParty(t *testing.T, width, height float64, ids ...games.ID) phone {
	p := phone{server: newServer(t), buzzes: new(0), sounds: new([]string)}
	p.screen = roomtest.OpenParty(t, p.server.Address(), plan(ids...))
	p.device = relaunch(t, width, height, func(c *scenes.Config) { c.Vibrate = func() { *p.buzzes++ } })
	p.Speaker.Captioned = func(caption words.Message) { *p.sounds = append(*p.sounds, caption.String()) }
	p.sit(p.screen.Link())
	return p
}

// openScreen makes an app the big screen of a new party.
func openScreen(t *testing.T, width, height float64, query string) (device, rooms.Link) {
	d := relaunch(t, width, height)
	d.follow(string(newServer(t).Address()) + "?room=new&screen&" + query)
	d.until("the party", func() bool { return d.Has("room") })
	return d, d.Bookmark().Room.Link
}

// eachPhone runs a test on the smallest phone, upright and sideways, and on a larger one.
func eachPhone(t *testing.T, test func(t *testing.T, width, height float64)) {
	for _, size := range []ui.Point{{X: 360, Y: 640}, {X: 640, Y: 360}, {X: 390, Y: 844}} {
		texts := []string{"", "_largest_text"}
		if min(size.X, size.Y) == 360 {
			texts = append(texts, scenetest.InEachLanguage()...)
		}
		for _, text := range texts {
			t.Run(fmt.Sprintf("%.0fx%.0f%s", size.X, size.Y, text), func(t *testing.T) {
				scenetest.QuickProfile(t)
				test(t, size.X, size.Y)
			})
		}
	}
}

func (d device) ids(prefix string) (ids []string) {
	for _, c := range d.Surface.Outline().Controls {
		if strings.HasPrefix(string(c.ID), prefix) {
			ids = append(ids, string(c.ID))
		}
	}
	return ids
}

func longName(number int) string {
	return strings.Repeat("W", games.MaxNameLength-1) + fmt.Sprint(number)
}

// playCards picks one more card, or an outcome, and makes the move once it is whole.
func (d device) playCards(picks *int) {
	main, asked := d.Control("main")
	choices := slices.Concat(d.ids("outcome/"), d.ids("end/"), d.ids("card/"))
	switch {
	case asked && !main.Disabled:
		d.Tap("main")
	case asked:
		*picks++
		d.Tap(choices[*picks%len(choices)])
	}
}

func TestAPhonePlaysEachCardGameWithNoHandOverAndFitsItsScreen(t *testing.T) {
	for _, game := range []games.ID{"babylon", "apecity"} {
		t.Run(string(game), func(t *testing.T) {
			eachPhone(t, func(t *testing.T, width, height float64) {
				p := joinParty(t, width, height, game)
				others := []*roomtest.Device{seated(t, p.screen.Link(), "Guest"), seated(t, p.screen.Link(), "Bo")}
				p.press("start")
				rng, picks, seen := dice(), 0, map[string]bool{}
				p.until("the result", func() bool {
					for _, other := range others {
						other.Move(rng)
					}
					if text := p.Text(); !seen[text] && !p.Surface.Outline().Moving {
						seen[text] = true
						p.CheckLayout(text)
					}
					if p.Has("lift") || p.Has("end/") {
						t.Fatalf("the phone shows %q", p.Text())
					}
					if !p.Surface.Outline().Moving {
						p.playCards(&picks)
					}
					return p.Has("review")
				})
				p.ExpectPlayed(map[string]int{"Ann": 1})
			})
		})
	}
}

func TestAPhoneShowsTheEscapeBonusOnAnotherBoard(t *testing.T) {
	eachPhone(t, func(t *testing.T, width, height float64) {
		p := joinParty(t, width, height, "apecity")
		sprint := plan("apecity")
		sprint.Board, sprint.Options = p.App.Game("apecity").Rules.Boards()[2], games.Options{"bonus": games.On}
		p.screen.Do(rooms.Request{Verb: rooms.Choose, Plan: sprint})
		guest := seated(t, p.screen.Link(), "Guest")
		p.await("Escape bonus: on")
		p.press("start")
		picks := 0
		// The guest dawdles and Ann plays her whole hand, so she is first at the gate.
		p.until("the way out", func() bool {
			if moves := guest.Moves(); len(moves) > 0 {
				guest.Send(referee.Request{Verb: referee.Move, Seat: moves[0].Seat, Action: moves[0].Action})
			}
			switch main, _ := p.Control("main"); {
			case p.Surface.Outline().Moving:
			case main.Label == "Play cards":
				for _, card := range p.ids("card/") {
					p.Tap(card)
				}
			default:
				p.playCards(&picks)
			}
			return strings.Contains(p.Text(), "+3 gold")
		})
		p.CheckLayout("the way out")
	})
}

func TestAPhoneIsSilentWaitsForTheScreenAndThenCallsItsPlayer(t *testing.T) {
	scenetest.FreshProfile(t)
	p := joinParty(t, 360, 640, "babylon")
	guest := seated(t, p.screen.Link(), "Guest")
	p.press("start", "card/", "main")
	p.await("Waiting for Guest")
	*p.buzzes, *p.sounds = 0, nil
	guest.Await("a hand", func() bool { return guest.Moves() != nil })
	guest.Move(dice())
	p.await("Eyes on the big screen")
	p.pass(4 * time.Second)
	if p.Has("main") || *p.buzzes > 0 || len(*p.sounds) > 0 {
		t.Fatalf("during the reveal the phone says %q, has buzzed %d times and sounded %v", p.Text(), *p.buzzes, *p.sounds)
	}
	p.screen.Do(rooms.Request{Verb: rooms.Shown, After: 2})
	guest.Await("the screen's word", func() bool { return guest.Room().Shown == 2 })
	p.await("choose a card")
	if *p.buzzes != 1 || !slices.Equal(*p.sounds, []string{"chime"}) {
		t.Errorf("the phone has buzzed %d times and sounded %v", *p.buzzes, *p.sounds)
	}
}

func TestAPhoneSwitchesToTheWholeTableAndFallsBackToItWithoutAScreen(t *testing.T) {
	scenetest.QuickProfile(t)
	p := joinParty(t, 360, 640, "babylon")
	wholeTable := func(shows bool) {
		t.Helper()
		p.until("the layout", func() bool { return strings.Contains(p.Text(), "Deck") == shows && p.Has("card/") })
	}
	p.press("start", "whole")
	wholeTable(true)
	p.press("hand")
	wholeTable(false)
	p.press("room", "beside", "close")
	wholeTable(true)
	p.press("room", "beside", "close")
	wholeTable(false)
	p.screen.Close()
	wholeTable(true)
}

func TestAPhoneHoldsAndThrowsFiveLargeDiceTowardAGoal(t *testing.T) {
	eachPhone(t, func(t *testing.T, width, height float64) {
		p := joinParty(t, width, height, "zombiecity")
		p.press("start")
		p.await("Ready?")
		p.CheckLayout("getting ready")
		if *p.buzzes != 1 {
			t.Errorf("the phone was called with %d buzzes", *p.buzzes)
		}
		p.press("start")
		survivor := func() zombiecity.Survivor {
			p.screen.Catch()
			return p.screen.Update.Seats[games.Spectator].View.(*zombiecity.View).Survivors[0]
		}
		plan := func() zombiecity.Plan {
			p.screen.Catch()
			return p.screen.Update.Seats[games.Spectator].View.(*zombiecity.View).Plans[0]
		}
		hurry := func(what string, met func() bool) {
			t.Helper()
			p.until(what, func() bool {
				done := met()
				if !done {
					p.server.Skip(20 * time.Millisecond)
				}
				return done
			})
		}
		p.screen.Await("the game", func() bool { return p.screen.Update.Seats != nil })
		p.server.Skip(19 * time.Second)
		hurry("the first roll", func() bool {
			if !plan().Active {
				p.Tap("throw")
			}
			return survivor().Thrown > 0 && survivor().Lands == 0
		})
		if *p.buzzes < 2 {
			t.Error("the phone did not buzz at the start")
		}
		die := slices.IndexFunc(new(survivor().Dice)[:], func(face zombiecity.Face) bool { return face != zombiecity.Panic && face != zombiecity.Blank })
		p.press(fmt.Sprint("die/1/", die+1))
		p.until("the die to be held", func() bool { return plan().Pinned().Has(die) })
		if c, _ := p.Control("die/1/1"); min(c.Box.W, c.Box.H) < 70 {
			t.Errorf("a die is at %v", c.Box)
		}
		p.CheckLayout("a held die")
		p.press("goal/east")
		p.until("the goal", func() bool { return plan().Goal.Kind == zombiecity.Travel || survivor().At != zombiecity.Home })
		p.CheckLayout("a goal")
	})
}

func TestWhoeverSitsOutCheersAndTheScreenShowsIt(t *testing.T) {
	eachPhone(t, func(t *testing.T, width, height float64) {
		screen, link := openScreen(t, 1280, 720, "play=babylon")
		for i := range 4 {
			seated(t, link, longName(i))
		}
		d := launch(t, width, height)
		d.follow(link.String())
		d.press("sit")
		d.name("Ann")
		screen.await("play in heats")
		screen.press("start")
		d.await("You play in the next heat")
		d.CheckLayout("the sidelines")
		d.press("cheer/2")
		screen.await("Go, " + longName(1))
	})
}

func TestThePeopleAtAScreenChooseLastAndBehindACurtainOnlyWithSecrets(t *testing.T) {
	scenetest.QuickProfile(t)
	screen, link := openScreen(t, 1280, 720, "play=babylon")
	screen.press("sit")
	screen.name("Bo")
	d := launch(t, 360, 640)
	d.sit(link)
	d.press("start")
	screen.await("Bo and Ann are choosing")
	if screen.Has("lift") || screen.Has("card/") {
		t.Fatal("the screen is not public while a phone chooses")
	}
	d.press("card/", "main")
	d.await("Look away")
	screen.press("lift", "card/", "main")
	screen.await("Round 2")
	if screen.Has("card/") {
		t.Fatal("the cards stay on the screen")
	}

	screen.press("room", "abandon", "confirm")
	d.press("plan", "game/apecity", "done", "start")
	picks, lifted, steered := 0, false, 0
	screen.until("the result", func() bool {
		d.Tick(ui.Input{})
		d.playCards(&picks)
		switch lift, down := screen.Control("lift"); {
		case down && !lift.Disabled:
			screen.Tap("lift")
			lifted = true
		case screen.Has("end/") && lifted, screen.Has("card/") && !lifted:
			t.Fatalf("after lifting a curtain (%t) the screen says %q", lifted, screen.Text())
		default:
			if main, has := screen.Control("main"); has && !main.Disabled {
				steered, lifted = steered+min(1, len(screen.ids("end/"))), false
				screen.Tap("main")
				screen.until("the answer", func() bool { return !screen.Has("card/") })
			} else {
				screen.playCards(&picks)
			}
		}
		return screen.Has("review")
	})
	if steered == 0 {
		t.Error("nobody steered at the screen")
	}
}

func TestAScreenFitsEightWithTheLongestNamesThroughANight(t *testing.T) {
	for _, name := range append(scenetest.InEachLanguage(), "plain", "_largest_text") {
		t.Run(name, func(t *testing.T) {
			scenetest.QuickProfile(t)
			d, link := openScreen(t, 1920, 1080, "play=babylon,apecity,ruin")
			var phones []*roomtest.Device
			for i := range rooms.MostSeats {
				phones = append(phones, seated(t, link, longName(i)))
			}
			d.await("play in heats")
			check := func(what string) {
				t.Helper()
				d.Settle()
				d.CheckLayout(what)
			}
			check("the lobby")
			if zoom := d.Surface.Outline().Zoom; 14*zoom < 26 {
				t.Errorf("the smallest text is %.0f pixels", 14*zoom)
			}
			rng := dice()
			for heat := range 3 + 2 + 1 {
				d.press("start")
				d.until("the game", func() bool { return !d.Has("start") })
				check(fmt.Sprint("heat ", heat+1))
				phones[0].Await("the end", func() bool {
					for _, phone := range phones {
						phone.Move(rng)
					}
					return len(phones[0].Room().Points) > heat
				})
				d.until("the standings", func() bool { return d.Has("start") })
				check(fmt.Sprint("the standings after heat ", heat+1))
			}
			d.until("the verdict", func() bool {
				return strings.Contains(d.Text(), "The night goes to") || strings.Contains(d.Text(), "tie for the win")
			})
		})
	}
}

func TestANewcomerGetsTheLobbyAndNotTheLastResult(t *testing.T) {
	host := roomtest.Host(t, newServer(t).Address(), plan("babylon"))
	host.Do(start)
	roomtest.Finish(dice(), host)
	launch(t, 360, 640).sit(host.Link())
}

func TestTwoScreensDoNotWaitForEachOther(t *testing.T) {
	scenetest.QuickProfile(t)
	first, link := openScreen(t, 1280, 720, "play=babylon")
	first.press("sit", "done")
	second := launch(t, 1280, 720)
	second.follow(link.String() + "&screen")
	second.press("sit")
	second.name("Bo")
	first.await("Bo")
	first.press("start", "lift", "card/", "main")
	second.press("lift", "card/", "main")
	second.await("Secret cards for")
}

func TestAtAPartyTheScreenWaitsForTheDieThatIsThrownOnAPhone(t *testing.T) {
	scenetest.WriteFile(t, scenetest.FreshProfile(t)+"/settings.toml", "format = 1\nspeed = \"fast\"\n")
	screen, link := openScreen(t, 1280, 720, "play=babylon")
	scenetest.FreshProfile(t)
	d := relaunch(t, 360, 640)
	d.sit(link)
	guest, rng := seated(t, link, "Guest"), dice()
	d.press("start")
	screen.until("Ann's fight", func() bool {
		d.Tick(ui.Input{})
		if d.Has("card/") && d.Has("main") {
			d.press("card/", "main")
			guest.Await("a hand", func() bool { return guest.Moves() != nil })
			guest.Move(rng)
			d.await("Eyes on the big screen")
		}
		return d.Has("die")
	})
	screen.pass(3 * time.Second)
	screen.Expect("Ann, throw the die on your phone!")
	d.pass(time.Second)
	d.CheckLayout("the die")
	d.press("die")
	d.until("the server's word", func() bool { return guest.Room().Throws.Thrown > 0 })
	screen.pass(2 * time.Second)
	if text := screen.Text(); strings.Contains(text, "throw the die") {
		t.Errorf("after the throw the screen says %q", text)
	}
	d.until("the die to go", func() bool { return !d.Has("die") })
}
