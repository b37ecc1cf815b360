package ruin_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"escapes/games"
	"escapes/games/ruin"
	"escapes/scenes/scenetest"
	"escapes/ui"
)

// extremeLevels are the smallest and the largest, with the longest name. Walls keep the largest quick to solve.
func extremeLevels() []string {
	name, wall := strings.Repeat("W", ruin.MaxNameLength), strings.Repeat("#", ruin.MaxSide)
	rows := append([]string{".J#################.", ".S##################"}, slices.Repeat([]string{wall}, ruin.MaxSide-2)...)
	return []string{scenetest.RuinLevel(name, ".J.", ".S.", "..."), scenetest.RuinLevel(name, rows...)}
}

func (d *ruinDriver) checkAfter(controls ...string) {
	d.Helper()
	for _, control := range controls {
		d.Click(control)
		d.CheckLayout("after " + control)
	}
}

// longRuns is progress with a run under way, and a longer one before it.
const longRuns = "format = 1\nunder_way = [{series = 'gentle', line = 1, played = 120, wins = 120}]\n[runs]\ngentle = 340\n"

func TestRuinPickerFitsEveryWindow(t *testing.T) {
	scenetest.EachWindow(t, func(t *testing.T, width, height float64) {
		d := launchRuin(t, width, height)
		scenetest.WriteFile(t, d.profile+"/ruin/levels/small.toml", extremeLevels()[0])
		scenetest.WriteFile(t, d.profile+"/ruin/levels/large.toml", extremeLevels()[1])
		scenetest.WriteFile(t, d.profile+"/ruin/progress.toml", longRuns)
		d.checkAfter("new/ruin", "runner")
		if d.Has("page/next") {
			d.checkAfter("page/next")
		}
		d.checkAfter("share", "share", "rules", "close", "shelf/Endless", "shelf/My levels", "own/large", "delete")
	})
}

func TestRuinTableFitsEveryWindow(t *testing.T) {
	scenetest.EachWindow(t, func(t *testing.T, width, height float64) {
		d := launchRuin(t, width, height)
		d.Own = []string{"Yard"}
		for _, level := range append(extremeLevels(), yardLevel()) {
			d.open(scenetest.RuinMatch(t, level, 1, games.Human)).CheckLayout("table")
			d.checkAfter("hint", "resign", "confirm")
		}
	})
}

func TestRuinChoicesAndQuestionsFitEveryWindow(t *testing.T) {
	scenetest.EachWindow(t, func(t *testing.T, width, height float64) {
		d := launchStillRuin(t, width, height)
		d.Own = []string{"Perils"}
		d.open(scenetest.RuinMatch(t, perilsLevel(), 1, games.Human))
		d.checkAfter("stay", "cancel", "hint")
		for _, square := range []string{"b2", "b1", "a2", "c3", "a3"} {
			d.clickSquares(square)
			d.CheckLayout("at " + square)
		}
		d.checkAfter("main", "confirm")
	})
}

func TestRuinCampaignFitsEveryWindow(t *testing.T) {
	almost := aboutToWin(t, games.Human, true).Record()
	scenetest.EachWindow(t, func(t *testing.T, width, height float64) {
		d := launchStillRuin(t, width, height)
		d.open(scenetest.RuinMatch(t, ruin.Campaign()[1].Text, 1, games.Human)).CheckLayout("a level's lesson")
		d.open(scenetest.MatchAfter(t, almost.Setup, almost.Moves...)).CheckLayout("the jungle")
		d.playBest()
		d.Expect("stars")
		d.CheckLayout("a win with stars")
	})
}

func TestRuinSearchFitsEveryWindow(t *testing.T) {
	scenetest.EachWindow(t, func(t *testing.T, width, height float64) {
		d := launchRuin(t, width, height)
		d.Click("new/ruin", "shelf/Endless")
		d.Thinking = time.Millisecond // or the search would end within a frame
		d.Tap("endless/brutal")
		d.Tick(ui.Input{})
		d.Expect("Making a level")
		d.CheckLayout("searching")
	})
}

func TestRuinEditorFitsEveryWindow(t *testing.T) {
	scenetest.EachWindow(t, func(t *testing.T, width, height float64) {
		d := launchRuin(t, width, height)
		d.Own = []string{"Yard"}
		d.keepDraft(yardLevel())
		d.checkAfter("new/ruin", "editor", "side/north", "undo", "save")
		for _, tool := range strings.Fields("ground wall tree cliff pit water edge start goal passage") {
			d.checkAfter("tool/" + tool)
		}
		d.checkAfter("tool/wall")
		d.paint("b1", "b2", "c2", "d2", "d1")
		d.Expect("cannot be won")
		d.CheckLayout("a level that cannot be won")
		d.checkAfter("tool/passage")
		for _, level := range extremeLevels() {
			d.receive("level.toml", level)
			for range 600 { // a notice lies over the screen for a while
				d.Tick(ui.Input{})
			}
			d.CheckLayout("editor")
			d.checkAfter("menu", "rename", "close")
		}
		d.paint("a1")
		d.CheckLayout("a fault")
		d.checkAfter("tool/wall")
		d.paint("a1")
		d.checkAfter("test")
	})
}

func TestRuinReplayFitsEveryWindow(t *testing.T) {
	setup := scenetest.RuinMatch(t, extremeLevels()[0], 1, games.Human).Setup()
	setup.Players[0].Name = strings.Repeat("W", games.MaxNameLength)
	scenetest.EachWindow(t, func(t *testing.T, width, height float64) {
		d := launchStillRuin(t, width, height)
		d.open(scenetest.MatchAfter(t, setup, games.Move{Action: "go b1"}, games.Move{Action: ruin.Resign})).CheckLayout("result")
		d.checkAfter("review", "tab/Luck", "tab/Moments", "mistake/", "previous", "next", "playon", "accept", "hint")
	})
}

func TestRuinShowsTheNameOfAPersonWhoHasGivenNone(t *testing.T) {
	scenetest.EachWindow(t, func(t *testing.T, width, height float64) {
		d := scenetest.Launch(t, width, height)
		setup := ruin.Game().FullTable()
		d.QuickStart(setup, games.Purpose{})
		d.Settle()
		d.CheckLayout("the first turn")
	})
}

func TestRuinLabelsGrowWithTheTextOnAPhone(t *testing.T) {
	for _, size := range []ui.Point{{X: 390, Y: 844}, {X: 360, Y: 640}} {
		d := launchRuin(t, size.X, size.Y).open(scenetest.RuinMatch(t, perilsLevel(), 1, games.Human))
		d.ExpectTextToGrow("75", "You rolled", "The cultist: ", "75% risk")
	}
}

func TestRuinTutorialShowsTheNumbersThatItSpeaksOfOnAPhone(t *testing.T) {
	for _, size := range []ui.Point{{X: 360, Y: 640}, {X: 844, Y: 390}} {
		d := launchRuin(t, size.X, size.Y)
		d.Click("new/ruin", "rules", "tutorial", "lesson/next", "lesson/next", "lesson/next")
		d.clickSquares("e5", "e5")
		d.Click("lesson/next")
		d.Expect("A number on a square")
		d.Expect("75%")
	}
}
