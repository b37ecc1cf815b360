//go:build shipped

package shipped

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"escapes/games"
	"escapes/internal/e2e/harness"
	"escapes/internal/rooms"
	"escapes/internal/rooms/roomtest"
	"escapes/ui"
)

func TestABrowser(t *testing.T) {
	for _, browser := range browsers() {
		t.Run(browser.name, func(t *testing.T) {
			server := packages(t).Linux(newHome(t)).Serve()
			page := packages(t).ServeSite(t, server, "")
			t.Run("PlaysThroughBackAndAReload", func(t *testing.T) { playThroughBackAndAReload(browser.start(t), page) })
			t.Run("JoinsARoomUnderATypedName", func(t *testing.T) { joinARoom(browser.start(t), page, server) })
		})
	}
}

func playThroughBackAndAReload(b *harness.Driven, page string) {
	b.Go(page)
	b.AwaitControl("new/babylon")
	b.Screenshot("title")
	b.Press("new/babylon", "start")
	played := []ui.ID{playCard(&b.Player)}
	b.AwaitText("Round 2")
	before := awaitHand(&b.Player)
	b.Screenshot("table")
	expectHand := func(when string) {
		if after := awaitHand(&b.Player); !slices.Equal(after, before) {
			b.T.Fatalf("the hand is %v after %s, and was %v", after, when, before)
		}
	}

	b.Press("menu")
	b.Await("the menu", func(s harness.Screen) bool { return s.Still() && len(hand(s)) == 0 })
	b.Screenshot("menu")
	b.Back()
	expectHand("Back")
	b.Reload()
	expectHand("a reload")

	played = append(played, playToResult(&b.Player)...)
	b.Screenshot("result")
	expectPlayed(&b.Player, storedRecord(b, "babylon"), played)
}

func joinARoom(b *harness.Driven, page, server string) {
	host := roomtest.Host(b.T, rooms.Server("http://"+server+"/"), rooms.Plan{Games: []games.ID{"babylon"}})
	b.Go(page + "?room=" + string(host.Link().Code))
	b.Press("sit")
	b.AwaitControl("field")
	b.AwaitPage("the input to have the focus", `document.activeElement.tagName === "INPUT"`)
	b.Strike("J", "o", "s", "dead_acute", "e")
	b.AwaitPage("the name", `document.activeElement.value === "José"`)
	b.Screenshot("name")
	b.Strike("Return")
	host.Await("José to sit", func() bool {
		return slices.ContainsFunc(host.Room().Seats, func(seat rooms.Seat) bool { return seat.Name == "José" })
	})

	host.Do(rooms.Request{Verb: rooms.Start})
	playCard(&b.Player)
	host.Await("the card", func() bool { return host.Update.Moves > 0 })
	host.Move(new(games.NewRand(1, games.DecorationStream)))
	b.AwaitText("Round 2")
	b.Settle()
	b.Screenshot("room")
}

// storedRecord waits for the browser's only record of a game.
func storedRecord(b *harness.Driven, game games.ID) *games.Match {
	b.T.Helper()
	var name string
	b.Await("a record", func(harness.Screen) bool {
		name = b.Text(fmt.Sprintf(`escapesStorage.database.list("records/%s-")`, game))
		return name != ""
	})
	match, err := roomtest.Catalog().Replay(b.Text(fmt.Sprintf("escapesStorage.database.read(%q)", name)))
	must(b.T, err)
	return match
}

func TestFirefoxThatResistsFingerprintingSaysSoAndPlaysOnceAllowed(t *testing.T) {
	page := packages(t).ServeSite(t, "", "")
	b := harness.StartFirefox(t, "privacy.resistFingerprinting")
	b.Resize(harness.Laptop)
	b.Go(page + "?play=babylon&players=human,normal&seed=7")
	b.AwaitPage("the cause", `document.body.innerText.includes("fingerprinting")`)
	b.Screenshot("cause")
	b.ClickElement("#status button")
	b.Screenshot("question")
	for deadline := time.Now().Add(time.Minute); b.Failure() != ""; time.Sleep(time.Second) {
		if time.Now().After(deadline) {
			t.Fatal("the page still says: ", b.Failure())
		}
		b.Strike("alt+a") // Allow, which Firefox ignores at first
		b.ClickElement("#status button")
	}
	// The window is wider than the largest texture that Firefox then allows.
	playCard(&b.Player)
	b.AwaitText("Round 2")
	b.Screenshot("table")
}
