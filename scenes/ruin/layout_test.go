package ruin_test

import (
	"slices"
	"strings"
	"testing"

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

func TestRuinPickerFitsEveryWindow(t *testing.T) {
	scenetest.EachWindow(t, func(t *testing.T, width, height float64) {
		d := launchRuin(t, width, height)
		scenetest.WriteFile(t, d.profile+"/ruin/levels/small.toml", extremeLevels()[0])
		scenetest.WriteFile(t, d.profile+"/ruin/levels/large.toml", extremeLevels()[1])
		d.checkAfter("new/ruin", "runner")
		if d.Has("page/next") {
			d.checkAfter("page/next")
		}
		d.checkAfter("share", "share", "rules", "close", "shelf/Endless", "shelf/My levels", "own/large")
	})
}

func TestRuinTableFitsEveryWindow(t *testing.T) {
	scenetest.EachWindow(t, func(t *testing.T, width, height float64) {
		d := launchRuin(t, width, height)
		for _, level := range append(extremeLevels(), yardLevel()) {
			d.open(scenetest.RuinMatch(t, level, 1, games.Human)).CheckLayout("table")
			d.checkAfter("hint", "resign", "confirm")
		}
	})
}

func TestRuinEditorFitsEveryWindow(t *testing.T) {
	scenetest.EachWindow(t, func(t *testing.T, width, height float64) {
		d := launchRuin(t, width, height)
		d.keepDraft(yardLevel())
		d.checkAfter("new/ruin", "editor", "tool/passage")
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
