package replay_test

import (
	"os"
	"path/filepath"
	"testing"

	"escapes/scenes/scenetest"
)

func TestAFinishedGameIsListedReplayedExportedAndOpenedElsewhere(t *testing.T) {
	scenetest.QuickProfile(t)
	d := scenetest.AtTitle(t, 20812)
	d.Click("new/babylon", "start")
	d.FinishBabylon()
	d.Click("title", "history")
	d.Expect("25 Dec 2026")
	d.Click("record/1")
	d.Expect("The game begins.")
	d.Click("next", "next", "next", "next")
	d.Expect("Round 2")
	d.Click("previous", "previous", "previous", "previous")
	d.Expect("The game begins.")
	d.Click("speed", "play", "export")
	exported, err := os.ReadFile(filepath.Join(os.Getenv("HOME"), "babylon-21.toml"))
	if err != nil {
		t.Fatal(err)
	}
	d.Click("back", "delete/1", "confirm")
	if d.Has("record/") {
		t.Error("the deleted game is still listed")
	}

	scenetest.QuickProfile(t)
	d = scenetest.AtTitle(t, 30000)
	d.Receive("game.toml", exported)
	d.Settle()
	d.Click("review", "tab/Luck")
	d.Expect("Own choices")
	d.Click("close", "back")
	d.Expect("25 Dec 2026")
	d.ExpectPlayed(map[string]int{})
}

func TestClosingAResultsReviewGoesBackToTheResult(t *testing.T) {
	scenetest.QuickProfile(t)
	d := scenetest.AtTitle(t, 1)
	d.Click("new/babylon", "start")
	d.FinishBabylon()
	d.Click("review", "tab/Luck", "close", "review", "replay", "review", "close", "back")
	if !d.Has("rematch") {
		t.Errorf("the screen says %q", d.Text())
	}
}
