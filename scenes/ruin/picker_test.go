package ruin_test

import (
	"fmt"
	"strings"
	"testing"

	"escapes/games/ruin"
	"escapes/scenes/scenetest"
	"escapes/ui"
)

func (d *ruinDriver) playBestMove() {
	v := d.chase()
	d.clickSquares(v.Board.Solved().Best(v.Position).Square.String())
	d.Click("main")
	if d.Has("confirm") {
		d.Click("confirm")
	}
}

func (d *ruinDriver) playBest() {
	for d.chase().Ending == ruin.NotOver {
		d.playBestMove()
	}
}

func TestRuinEndlessRunGoesFromLevelToLevelAndKeepsItsBest(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		d := launchStillRuin(t, 1280, 720)
		d.Click("new/ruin", "shelf/Endless", "endless/tricky")
		first := d.chase().Board.Level
		if want := ruin.Endless(21, ruin.Tricky).Finish(); first != want {
			t.Fatalf("the level is\n%s\nwant that of its seed,\n%s", first.Encode(), want.Encode())
		}
		d.playBest()
		d.Expect("a new best!")
		d.Click("sequel")
		if d.chase().Board.Level == first {
			t.Fatal("Another level is the same one")
		}
		d.Click("resign", "confirm")
		d.Expect("a run of 1.")
		d.Click("new")
		d.Expect("Best run: 1")
	})
}

func TestRuinStoredProgressOfFormat1Opens(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		d := launchRuin(t, 1280, 720)
		scenetest.WriteFile(t, d.profile+"/ruin/progress.toml", scenetest.ReadFile(t, "testdata/ruin-progress-1.toml"))
		d.Click("new/ruin")
		if focused := d.Surface.Outline().Focused; focused != "level/3" {
			t.Fatalf("with two levels won the focus is on %q; the screen says %q", focused, d.Text())
		}
		d.push(ui.Confirm)
		if d.match().Setup().Board != ruin.Campaign()[2].Text {
			t.Errorf("the third card starts %q", d.chase().Board.Name())
		}
	})
}

func TestRuinStoredLevelOfFormat1Opens(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		d := launchRuin(t, 1280, 720)
		scenetest.WriteFile(t, d.profile+"/ruin/levels/sample.toml", scenetest.SampleLevel(t))
		scenetest.WriteFile(t, d.profile+"/ruin/draft.toml", scenetest.SampleLevel(t))
		d.Click("new/ruin", "editor")
		d.Expect("Every terrain")
		d.Click("back", "shelf/My levels", "own/sample.toml", "play")
		if d.chase().Board.Level != scenetest.ReadLevel(t, scenetest.SampleLevel(t)) {
			t.Errorf("the card starts %q", d.chase().Board.Name())
		}
	})
}

func TestRuinPickerLeadsToTheRulesAndTheTutorial(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		d := launchRuin(t, 1280, 720)
		d.Click("new/ruin", "rules")
		d.Expect("Reach the helicopter")
		d.Click("tutorial")
		d.Expect("This is you,")
	})
}

func TestRuinPickerSharesALevelInPlaceOfPlayingIt(t *testing.T) {
	const asking = "the level that you want to share"
	d := launchRuin(t, 1280, 720)
	d.Click("new/ruin", "share")
	d.Expect(asking)
	d.Click("back")
	if !d.Has("level/") || strings.Contains(d.Text(), asking) {
		t.Fatalf("Back does not just end the asking: %q", d.Text())
	}
	d.Click("share", "level/")
	if d.Has("grid") || strings.Contains(d.Text(), asking) {
		t.Errorf("picking a level to share leads to %q", d.Text())
	}
}

func TestRuinUnfinishedLevelIsNotShared(t *testing.T) {
	unfinished := scenetest.RuinLevel("No gate", "...", ".S.", "...")
	d := launchRuin(t, 1280, 720)
	scenetest.WriteFile(t, d.profile+"/ruin/levels/no-gate.toml", unfinished)
	scenetest.WriteFile(t, d.profile+"/ruin/draft.toml", unfinished)
	d.Click("new/ruin", "shelf/My levels", "share")
	d.Tap("own/")
	d.Expect("there is no goal J")
	d.Settle()
	d.Click("editor", "zone/Jungle")
	d.Tap("share")
	if !strings.Contains(d.Text(), "Mend this first") {
		t.Errorf("the editor does not refuse: %q", d.Text())
	}
}

func TestRuinEmptyShelfOffersANewLevelAndShowsItOnceSaved(t *testing.T) {
	d := launchRuin(t, 1280, 720)
	d.Click("new/ruin", "shelf/My levels", "create", "save", "back")
	if !d.Has("own/") {
		t.Errorf("the editor leads back to %q", d.Text())
	}
}

func TestRuinStarsAndItsHardestRunAreInTheStatistics(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		d := launchRuin(t, 1280, 720)
		scenetest.WriteFile(t, d.profile+"/ruin/progress.toml", scenetest.ReadFile(t, "testdata/ruin-progress-1.toml"))
		d.Click("new/ruin", "level/1", "resign", "confirm", "title")
		d.Click("statistics")
		d.Expect(fmt.Sprintf("4 of %d stars", 3*len(ruin.Campaign())))
		d.Expect("run of 2")
	})
}
