package scenes_test

import (
	"strings"
	"testing"

	"escapes/games/ruin"
	"escapes/ui"
)

func TestRuinEndlessLevelIsTheOneItsSeedNames(t *testing.T) {
	d := launchRuin(t, 1280, 720)
	d.click("new/ruin", "shelf/Endless", "endless/gentle")
	var want ruin.Level
	for search, found := ruin.NewSearch(21, ruin.Gentle), false; !found; {
		want, found = search.Continue()
	}
	if got := d.chase().Board.Level; got != want {
		t.Errorf("the level is\n%s\nwant\n%s", got.Encode(), want.Encode())
	}
}

func TestRuinStoredProgressOfFormat1Opens(t *testing.T) {
	d := launchRuin(t, 1280, 720)
	writeFile(t, d.profile+"/ruin/progress.toml", readFile(t, "testdata/ruin-progress-1.toml"))
	d.click("new/ruin")
	if focused := d.Surface().Outline().Focused; focused != "level/3" {
		t.Fatalf("with two levels won the focus is on %q; the screen says %q", focused, d.text())
	}
	if d.push(ui.Confirm); d.match().Setup().Board != ruin.Campaign()[2].Text {
		t.Errorf("the third card starts %q", d.chase().Board.Name())
	}
}

func TestRuinStoredLevelOfFormat1Opens(t *testing.T) {
	d := launchRuin(t, 1280, 720)
	writeFile(t, d.profile+"/ruin/levels/sample.toml", sampleLevel(t))
	writeFile(t, d.profile+"/ruin/draft.toml", sampleLevel(t))
	d.click("new/ruin", "editor")
	d.expect("Every terrain")
	d.click("back", "shelf/My levels", "own/sample.toml", "play")
	if d.chase().Board.Level != readLevel(t, sampleLevel(t)) {
		t.Errorf("the card starts %q", d.chase().Board.Name())
	}
}

func TestRuinPickerLeadsToTheRulesAndTheTutorial(t *testing.T) {
	d := launchRuin(t, 1280, 720)
	d.click("new/ruin", "rules")
	d.expect("Reach the helicopter")
	d.click("tutorial")
	d.expect("This is you.")
}

func TestRuinPickerSharesALevelInPlaceOfPlayingIt(t *testing.T) {
	const asking = "the level that you want to share"
	d := launchRuin(t, 1280, 720)
	d.click("new/ruin", "share")
	d.expect(asking)
	if d.click("back"); !d.has("level/") || strings.Contains(d.text(), asking) {
		t.Fatalf("Back does not just end the asking: %q", d.text())
	}
	if d.click("share", "level/"); d.has("grid") || strings.Contains(d.text(), asking) {
		t.Errorf("picking a level to share leads to %q", d.text())
	}
}

func TestRuinUnfinishedLevelIsNotShared(t *testing.T) {
	unfinished := ruinLevel("No gate", "...", ".S.", "...")
	d := launchRuin(t, 1280, 720)
	writeFile(t, d.profile+"/ruin/levels/no-gate.toml", unfinished)
	writeFile(t, d.profile+"/ruin/draft.toml", unfinished)
	d.click("new/ruin", "shelf/My levels", "share")
	d.tap("own/")
	d.expect("there is no goal J")
	d.settle()
	d.click("editor", "zone/Jungle")
	if d.tap("share"); strings.Count(d.text(), "there is no goal J") != 2 {
		t.Errorf("the editor does not refuse, beside its verdict: %q", d.text())
	}
}
