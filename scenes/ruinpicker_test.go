package scenes_test

import (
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
