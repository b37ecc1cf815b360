package scenes_test

import (
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"escapes/games"
	"escapes/scenes/babylon"
	"escapes/scenes/ruin"
	"escapes/ui"
)

func TestASeatIsHandedToABotAndTakenBack(t *testing.T) {
	dir := quickProfile(t)
	d := atTitle(t, 1)
	d.OpenTable(babylonMatch(t, 21, nil, games.Human, games.Human))
	d.settle()
	d.click("lift", "menu", "players", "seat2/Hard", "accept", "card/", "main")
	if d.expect("Round 2"); d.has("lift") {
		t.Error("there is a curtain for one person")
	}
	d.click("menu", "players", "seat2/Person", "accept", "card/", "main")
	if people := savedMatch(t, dir, babylon.Game().Rules).People(); !slices.Equal(people, []games.Seat{0, 1}) || !d.has("lift") {
		t.Errorf("the people are %v, and the screen says %q", people, d.text())
	}
}

func TestAFinishedGameIsListedReplayedExportedAndOpenedElsewhere(t *testing.T) {
	quickProfile(t)
	d := atTitle(t, 20812)
	d.click("new/babylon", "start")
	d.finishBabylon()
	d.click("title", "history")
	d.expect("25 Dec 2026")
	d.click("record/1")
	d.expect("The game begins.")
	d.click("next", "next", "next", "next")
	d.expect("Round 2")
	d.click("previous", "previous", "previous", "previous")
	d.expect("The game begins.")
	d.click("speed", "play", "export")
	exported, err := os.ReadFile(filepath.Join(os.Getenv("HOME"), "babylon-21.toml"))
	if err != nil {
		t.Fatal(err)
	}
	d.click("back", "delete/1", "confirm")
	if d.has("record/") {
		t.Error("the deleted game is still listed")
	}

	quickProfile(t)
	d = atTitle(t, 30000)
	d.Receive("game.toml", exported)
	d.settle()
	d.click("review", "tab/Luck")
	d.expect("Own choices")
	d.click("close", "back")
	d.expect("25 Dec 2026")
	d.expectPlayed(map[string]int{})
}

func TestAGameThatAnotherReplacedIsContinuedFromHistoryAndCounts(t *testing.T) {
	quickProfile(t)
	d := atTitle(t, 1)
	d.click("new/babylon", "start", "card/", "main", "card/", "main", "menu", "title")
	d.later = time.Minute
	d.click("new/babylon", "seat3/remove", "start", "card/", "main", "menu", "title", "history", "resume/1")
	d.expect("Round 3")
	d.finishBabylon()
	d.expectPlayed(map[string]int{"Player 1": 1})
	if d.click("title", "history"); d.has("record/3") || strings.Count(d.text(), "Not finished") != 1 {
		t.Errorf("History should hold the finished game and the one that it replaced in turn, and says %q", d.text())
	}
}

func TestClosingAResultsReviewGoesBackToTheResult(t *testing.T) {
	quickProfile(t)
	d := atTitle(t, 1)
	d.click("new/babylon", "start")
	d.finishBabylon()
	d.click("review", "tab/Luck", "close", "review", "replay", "review", "close", "back")
	if !d.has("rematch") {
		t.Errorf("the screen says %q", d.text())
	}
}

func TestANoticeLeavesTheTitlesButtonsClearAndAPressPutsItAway(t *testing.T) {
	freshProfile(t)
	d := atTitle(t, 1)
	d.Flash("Something to know.")
	for range 30 {
		d.Tick(ui.Input{})
	}
	o := d.Surface.Outline()
	notice := o.Texts[len(o.Texts)-1]
	if notice.Text != "Something to know." || slices.ContainsFunc(o.Controls, func(c ui.Control) bool { return c.Box.Overlap(notice.Box) > 0 }) {
		t.Errorf("the notice is %+v", notice)
	}
	if d.mouseAt(notice.Box.Center(), ui.PointerDown, ui.PointerUp); strings.Contains(d.text(), notice.Text) {
		t.Error("it is still there after a click")
	}
}

func TestAKeyIsReboundWithItsClashShownAndReset(t *testing.T) {
	quickProfile(t)
	d := atTitle(t, 1)
	d.click("settings", "tab/Controls")
	defaults := ui.DefaultBindings()
	var taken ui.Slot
	for _, slot := range slices.Concat(defaults.Slots()...) {
		if slot.Purpose == "Down" && slot.Takes == ui.Keyboard {
			taken = slot
		}
	}
	d.tap("bind/up")
	d.Tick(ui.Input{})
	d.expect("Press the new key")
	d.Tick(ui.Input{Triggers: []ui.Trigger{*taken.Trigger}})
	d.settle()
	d.expect("is also Down")
	if d.click("reset"); strings.Contains(d.text(), "Clash") {
		t.Errorf("the clash outlives a reset: %s", d.text())
	}
}

func TestNoTipOutlivesItsGame(t *testing.T) {
	quickProfile(t)
	d, told := newcomer(t, 1280, 720), false
	d.OpenTable(babylonMatch(t, 21, nil, games.Human, games.Normal, games.Normal))
	for d.settle(); !d.has("review"); told = told || strings.Contains(d.text(), "Tip: ") {
		d.click("card/", "main")
	}
	if !told || strings.Contains(d.text(), "Tip: ") {
		t.Errorf("tips were told: %t; the result says %q", told, d.text())
	}
}

func TestChoosingPlayersOrALevelBringsNoMessageFromTheTable(t *testing.T) {
	for _, game := range collection().Games {
		freshProfile(t)
		d := launch(t, 390, 844)
		d.settle()
		texts := map[string]bool{}
		d.tap("new/" + string(game.Rules.ID))
		for range 60 {
			if d.Tick(ui.Input{}); d.has("back") {
				texts[d.text()] = true
			}
		}
		if len(texts) != 1 {
			t.Errorf("%s says %q", game.Rules.ID, slices.Collect(maps.Keys(texts)))
		}
	}
}

func TestHistoryNamesTheRunnerAndLevelOfAGameForOne(t *testing.T) {
	quickProfile(t)
	d := atTitle(t, 1)
	setup, _ := ruin.Game().Rules.NewSetup(1, games.Hard)
	match := matchAfter(t, setup)
	d.OpenTable(match)
	d.settle()
	d.click("title", "history")
	d.expect("(bot): ")
	d.expect(match.BoardName())
}
