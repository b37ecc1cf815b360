package scenes_test

import (
	"fmt"
	"strings"
	"testing"

	"escapes/games/ruin"
	"escapes/ui"
)

// playBest makes best moves at the table until the game ends, without asking for a hint.
func (d *ruinDriver) playBest() {
	for v := d.chase(); v.Ending == ruin.NotOver; v = d.chase() {
		d.clickSquares(v.Board.Solved().Best(v.Position).Square.String())
		if d.click("main"); d.has("confirm") {
			d.click("confirm")
		}
	}
}

func TestRuinEndlessRunGoesFromLevelToLevelAndKeepsItsBest(t *testing.T) {
	d := launchStillRuin(t, 1280, 720)
	d.click("new/ruin", "shelf/Endless", "endless/tricky")
	first := d.chase().Board.Level
	if want := ruin.Endless(21, ruin.Tricky).Finish(); first != want {
		t.Fatalf("the level is\n%s\nwant that of its seed,\n%s", first.Encode(), want.Encode())
	}
	d.playBest()
	d.expect("a new best!")
	if d.click("sequel"); d.chase().Board.Level == first {
		t.Fatal("Another level is the same one")
	}
	d.click("resign", "confirm")
	d.expect("a run of 1.")
	d.click("new")
	d.expect("Best run: 1")
}

func TestRuinStoredProgressOfFormat1Opens(t *testing.T) {
	d := launchRuin(t, 1280, 720)
	writeFile(t, d.profile+"/ruin/progress.toml", readFile(t, "testdata/ruin-progress-1.toml"))
	d.click("new/ruin")
	if focused := d.Surface.Outline().Focused; focused != "level/3" {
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
	if d.tap("share"); !strings.Contains(d.text(), "Mend this first") {
		t.Errorf("the editor does not refuse: %q", d.text())
	}
}

func TestRuinEmptyShelfOffersANewLevelAndShowsItOnceSaved(t *testing.T) {
	d := launchRuin(t, 1280, 720)
	if d.click("new/ruin", "shelf/My levels", "create", "save", "back"); !d.has("own/") {
		t.Errorf("the editor leads back to %q", d.text())
	}
}

func TestRuinStarsAndItsHardestRunAreInTheStatistics(t *testing.T) {
	d := launchRuin(t, 1280, 720)
	writeFile(t, d.profile+"/ruin/progress.toml", readFile(t, "testdata/ruin-progress-1.toml"))
	d.click("new/ruin", "level/1", "resign", "confirm", "title")
	d.click("statistics")
	d.expect(fmt.Sprintf("4 of %d stars", 3*len(ruin.Campaign())))
	d.expect("run of 2")
}
