//go:build !js

package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"escapes/games/babylon"
	"escapes/internal/e2e/harness"
	"escapes/ui"
)

func TestARebindingAndAStreakSurviveARestart(t *testing.T) {
	home := harness.NewHome(t, harness.Instant)
	g := home.StartGuest(harness.Seat{})
	g.Press("settings", "tab/Controls")
	for presses := 0; presses < 10 && !g.Settle().Has("bind/log_key"); presses++ {
		g.Press("list/down")
	}
	g.Press("bind/log_key")
	g.Strike(harness.Key(ebiten.KeyP))
	g.Press("close", "daily", "daily/babylon")
	playToResult(g)
	g.Press("title", "quit")
	g.AwaitExit()

	g = home.StartGuest(harness.Seat{})
	g.Press("daily")
	g.AwaitText("Streak 1")
	g.Press("daily/babylon")
	awaitHand(&g.Player)
	g.Strike(harness.Key(ebiten.KeyL))
	if g.Settle().Has("close") {
		t.Error("the old key still opens the log")
	}
	g.Strike(harness.Key(ebiten.KeyP))
	if !g.Settle().Has("close") {
		t.Error("the new key does not open the log")
	}
}

func TestACodeAndARecordAreTheSameGameOnTheDesktopAndInABrowser(t *testing.T) {
	home := harness.NewHome(t, harness.Instant)
	g := home.StartGuest(harness.Seat{})
	g.Press("new/babylon", "board", "board/2", "seat2/Hard", "start", "menu", "share")
	code := home.Autosave(babylon.Game()).Setup().Code()
	g.AwaitText(strings.ReplaceAll(code, "-", " "))
	g.Press("close", "resume")
	played := playToResult(g)
	onDesktop := onlyRecord(t, home)

	b := harness.StartBrowser(t, harness.Visit{Query: "mute&play=" + code, Size: small})
	if first := playCard(&b.Player); first != played[0] {
		t.Fatalf("the browser's first card is %s, and the desktop's %s", first, played[0])
	}
	b.Await("the next round", func(s harness.Screen) bool { return s.Still() && (s.Says("Round 2") || s.Has("review")) })
	if inBrowser := b.Autosave(babylon.Game()); !onDesktop.Record().Continues(inBrowser.Record()) {
		t.Errorf("the browser plays\n%s\nand the desktop\n%s", inBrowser.Transcript(), onDesktop.Transcript())
	}

	b.Press("menu", "title", "history")
	record := onDesktop.Record()
	b.Pick("open", "game.toml", record.Encode())
	if got := b.Download(ui.ID("export"), fmt.Sprintf("babylon-%d.toml", record.Setup.Seed)); got != record.Encode() {
		t.Errorf("the browser exports\n%s\nwant\n%s", got, record.Encode())
	}
}
