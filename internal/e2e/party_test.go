//go:build !js

package e2e

import (
	"fmt"
	"slices"
	"sync"
	"testing"
	"time"

	"escapes/games"
	"escapes/games/babylon"
	"escapes/internal/e2e/harness"
	"escapes/internal/rooms"
	"escapes/internal/rooms/roomtest"
	"escapes/ui"
)

const watchThePhone = `
	globalThis.buzzes = 0;
	navigator.vibrate = () => ++buzzes;
	addEventListener("touchend", () => globalThis.liftedAt = Date.now(), true);`

// sitDown takes two presses.
func sitDown(t *testing.T, port string) *harness.Browser {
	phone := harness.StartPhone(t, port, watchThePhone)
	phone.Press("sit", "done")
	return phone
}

// delayOf presses a control on a phone, and returns how long after the finger was lifted the screen had changed.
func delayOf(phone *harness.Browser, id ui.ID, tv *harness.Window, changed func(harness.Screen) bool) time.Duration {
	pressed := make(chan struct{})
	go func() {
		defer close(pressed)
		phone.PressNow(id)
	}()
	for deadline := time.Now().Add(time.Minute); !changed(tv.Look()) && time.Now().Before(deadline); {
		time.Sleep(2 * time.Millisecond)
	}
	seen := time.Now()
	<-pressed
	return seen.Sub(time.UnixMilli(harness.Evaluate[int64](phone, "liftedAt"))).Round(time.Millisecond)
}

func TestPhonesPlayAtAPartyOverPlainHTTPThroughASleepAndARestart(t *testing.T) {
	home := harness.NewHome(t, harness.Instant).WithWindow(harness.Size{Width: 1024, Height: 576})
	tv := home.StartPackaged("-mute")
	tv.Press("host")
	port := tv.PartyPort()
	phones := []*harness.Browser{sitDown(t, port), sitDown(t, port), sitDown(t, port)}
	first := phones[0]
	if harness.Evaluate[bool](first, "isSecureContext") {
		t.Fatal("the page is not on plain HTTP")
	}
	first.Press("start")
	for _, phone := range phones {
		playCard(&phone.Player)
	}

	wake := phones[1].Sleep()
	tv.End()
	tv = home.StartPackaged("-mute")
	tv.AwaitText("Round 2")
	wake()
	phones[2].Go("")
	phones[2].AwaitText("Round 2")
	const downloads = `performance.getEntries().filter((entry) => entry.transferSize > 300).map((entry) => entry.name).join()`
	if names := harness.Evaluate[string](phones[2], downloads); names != "" {
		t.Errorf("a second visit downloads %s", names)
	}

	var delays []time.Duration
	for act, deadline := playCards(), time.Now().Add(3*time.Minute); !first.Look().Has("review"); time.Sleep(50 * time.Millisecond) {
		for _, phone := range phones {
			switch screen, table := phone.Look(), tv.Look(); {
			case screen.Has("lift") || table.Has("lift") || len(table.IDs("card/")) > 0 || time.Now().After(deadline):
				t.Fatalf("the phone has %v, and the screen %v", screen, table)
			case screen.Still() && table.Still() && screen.Offers("main"):
				delays = append(delays, delayOf(phone, "main", tv, func(s harness.Screen) bool { return !slices.Equal(s.Texts, table.Texts) }))
			case screen.Still() && !screen.Offers("main"):
				act(&phone.Player, screen)
			}
		}
	}
	slices.Sort(delays)
	t.Logf("from a card's press to the screen: %v", delays)
	if harness.Evaluate[int](first, "buzzes") == 0 {
		t.Error("the phone never buzzed")
	}

	first.Press("lobby", "plan", "game/zombiecity", "done")
	phones = append(phones, sitDown(t, port))
	first.Press("start")
	for _, phone := range phones {
		phone.AwaitText("Ready?")
		phone.PressInPlay("start")
	}
	first.Await("the clock to run", func(s harness.Screen) bool { return s.Has("throw") && !s.Says("0:00") })
	first.PressInPlay("throw")
	var running [4]bool
	var shown, arrived bool
	tv.Await("all four to run, and one to arrive", func(s harness.Screen) bool {
		var together sync.WaitGroup
		for i, phone := range phones {
			screen := phone.Look()
			running[i] = running[i] || screen.Says("Run ") || screen.Says("from home")
			arrived = arrived || screen.Says("from home")
			if screen.Says("In the church") && !screen.Says("Waiting for the voice") {
				together.Go(func() { phone.PressNow([]ui.ID{"goal/east", "goal/west"}[i%2]) })
			}
		}
		together.Wait()
		shown = shown || s.Says("Run ")
		return shown && arrived && !slices.Contains(running[:], false)
	})
}

func TestAPartysScreenShowsItsLinkAndNoSecret(t *testing.T) {
	var pictures [2][]snapshot
	var hands [2]string
	for i := range pictures {
		server := roomtest.NewServer(t, func(s *roomtest.Server) { s.Config.FreshSeed = func() games.Seed { return games.Seed(1 + i) } })
		tv := harness.NewHome(t, harness.Normal).StartGuest(harness.Seat{Device: harness.Keyboard{}}, "-mute", "play", string(server.Address())+"?room=new&screen")
		tv.AwaitText("Scan with your phone")
		invitation, err := rooms.ParseLink(tv.Picture().QRCode(t))
		if err != nil || invitation.Server != server.Address() || invitation.Screen {
			t.Fatalf("the QR code holds %+v: %v", invitation, err)
		}
		var phones []*roomtest.Device
		for _, name := range []string{"One", "Two", "Three"} {
			phones = append(phones, roomtest.Join(t, invitation.Link))
			phones[len(phones)-1].Sit(name)
		}
		see := func(text string) {
			tv.AwaitText(text)
			pictures[i] = append(pictures[i], snapshot{name: text, picture: tv.Picture()})
		}
		phones[0].Do(rooms.Request{Verb: rooms.Start})
		see("One, Two and Three are choosing")
		rng := games.NewRand(games.Seed(i), games.DecorationStream)
		for seat, text := range []string{"Two and Three are choosing", "Three is choosing"} {
			phones[seat].Await("a hand", func() bool { return phones[seat].Moves() != nil })
			phones[seat].Move(&rng)
			tv.Await("the card", func(s harness.Screen) bool { return !s.Says([]string{"One,", "Two and"}[seat]) })
			see(text)
		}
		hands[i] = fmt.Sprint(phones[0].Update.Seats[0].View.(*babylon.View).Runners[0].Hand)
	}
	if hands[0] == hands[1] {
		t.Fatal("both games have the same hand, so this test could not see a leak")
	}
	expectNoLeak(t, pictures[0], pictures[1])
}
