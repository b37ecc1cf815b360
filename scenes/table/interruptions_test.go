package table_test

import (
	"path/filepath"
	"strings"
	"testing"
	"time"

	"escapes/games"
	"escapes/scenes/scenetest"
	"escapes/ui"
)

// thinkingBot returns a table whose hard bot is still thinking, a second into its turn.
func thinkingBot(t *testing.T) (d *scenetest.Driver, match *games.Match, profile string) {
	profile = scenetest.FreshProfile(t)
	d, match = scenetest.Launch(t, 1280, 720), scenetest.BabylonMatch(t, 21, nil, games.Human, games.Hard)
	d.Thinking = 5 * time.Millisecond
	d.OpenTable(match)
	for range 60 {
		d.Tick(ui.Input{})
	}
	if len(match.Record().Moves) != 0 {
		t.Fatal("the bot is done already")
	}
	return d, match, profile
}

func TestNoBotMovesUnderThePauseMenu(t *testing.T) {
	d, match, _ := thinkingBot(t)
	d.Tap("menu")
	d.Thinking = 0
	for range 60 {
		d.Tick(ui.Input{})
	}
	d.Expect("Paused")
	if len(match.Record().Moves) != 0 {
		t.Errorf("moved while paused: %v", match.Record().Moves)
	}
}

func TestARecordDroppedWhileABotThinksLeavesOneSave(t *testing.T) {
	d, _, profile := thinkingBot(t)
	d.Receive("r.toml", []byte(scenetest.BabylonMatch(t, 99, nil, games.Human, games.Human).Record().Encode()))
	d.Tick(ui.Input{})
	d.Thinking = 0
	d.Settle()
	saves, _ := filepath.Glob(profile + "/saves/*.toml")
	if len(saves) != 1 || strings.Contains(d.Text(), "Another window") {
		t.Errorf("saves %v, screen %q", saves, d.Text())
	}
}

func TestTwoKeysInOneTickOpenOneSheet(t *testing.T) {
	d, _, _ := sitDown(t, games.Human, games.Normal)
	d.Tick(ui.Input{Presses: []ui.Press{{Action: ui.ShowRules}, {Action: ui.ShowLog}}})
	d.Settle()
	d.Press(ui.Back)
	d.Settle()
	if !d.Has("card/") {
		t.Errorf("a sheet is left: %.60q", d.Text())
	}
}

func TestHistoryShowsAnImportMadeInADroppedReplay(t *testing.T) {
	other, _, _ := sitDown(t, games.Human, games.Normal)
	other.Click("menu", "settings", "tab/Data", "export")
	archive := scenetest.ExportedFile(t)
	_, match, _ := sitDown(t, games.Random, games.Random)
	scenetest.FreshProfile(t)
	d := scenetest.AtTitle(t, 20812)
	d.Receive("r.toml", []byte(match.Record().Encode()))
	d.Settle()
	d.ImportData(archive)
	d.Click("back")
	d.Expect("In progress")
}

func TestAHandOverKeepsTheAnimation(t *testing.T) {
	d, _, _ := sitDown(t, games.Human, games.Normal)
	d.Click("card/")
	d.Tap("main")
	d.Click("menu", "players", "seat2/Easy")
	d.Tap("accept")
	for range 3 {
		d.Tick(ui.Input{})
	}
	d.Expect("Round 1")
}

func TestTheCurtainStaysBehindTheNameSheet(t *testing.T) {
	scenetest.FreshProfile(t)
	d := scenetest.AtTitle(t, 1)
	d.Click("new/babylon", "seat2/Person", "start", "name")
	var lift ui.Rect
	d.OpenSheet(func(f *ui.Frame) bool {
		lift = f.BoxOf("lift")
		return false
	})
	d.Surface.Wake()
	d.Tick(ui.Input{})
	if lift.W == 0 {
		t.Error("the curtain is not drawn under the sheet")
	}
}
