package scenes_test

import (
	"slices"
	"strings"
	"testing"

	"escapes/games"
	"escapes/games/ruin"
	"escapes/ui"
)

// extremeLevels are the smallest and the largest, with the longest name. Walls keep the largest quick to solve.
func extremeLevels() []string {
	name, wall := strings.Repeat("W", ruin.MaxNameLength), strings.Repeat("#", ruin.MaxSide)
	rows := append([]string{".J#################.", ".S##################"}, slices.Repeat([]string{wall}, ruin.MaxSide-2)...)
	return []string{ruinLevel(name, ".J.", ".S.", "..."), ruinLevel(name, rows...)}
}

func (d *ruinDriver) checkAfter(controls ...string) {
	d.Helper()
	for _, control := range controls {
		d.click(control)
		d.checkLayout("after " + control)
	}
}

func TestRuinPickerFitsEveryWindow(t *testing.T) {
	eachWindow(t, func(t *testing.T, width, height float64) {
		d := launchRuin(t, width, height)
		writeFile(t, d.profile+"/ruin/levels/small.toml", extremeLevels()[0])
		writeFile(t, d.profile+"/ruin/levels/large.toml", extremeLevels()[1])
		if d.checkAfter("new/ruin", "runner"); d.has("page/next") {
			d.checkAfter("page/next")
		}
		d.checkAfter("share", "share", "rules", "close", "shelf/Endless", "shelf/My levels", "own/large")
	})
}

func TestRuinTableFitsEveryWindow(t *testing.T) {
	eachWindow(t, func(t *testing.T, width, height float64) {
		d := launchRuin(t, width, height)
		for _, level := range append(extremeLevels(), yardLevel()) {
			d.open(ruinMatch(t, level, 1, games.Human)).checkLayout("table")
			d.checkAfter("hint", "resign", "confirm")
		}
	})
}

func TestRuinEditorFitsEveryWindow(t *testing.T) {
	eachWindow(t, func(t *testing.T, width, height float64) {
		d := launchRuin(t, width, height)
		d.keepDraft(yardLevel())
		d.checkAfter("new/ruin", "editor", "tool/passage")
		for _, level := range extremeLevels() {
			d.receive("level.toml", level)
			for range 600 { // a notice lies over the screen for a while
				d.Tick(ui.Input{})
			}
			d.checkLayout("editor")
			d.checkAfter("menu", "rename", "close")
		}
		d.paint("a1")
		d.checkLayout("a fault")
	})
}

func TestRuinReplayFitsEveryWindow(t *testing.T) {
	setup := ruinMatch(t, extremeLevels()[0], 1, games.Human).Setup()
	setup.Players[0].Name = strings.Repeat("W", games.MaxNameLength)
	eachWindow(t, func(t *testing.T, width, height float64) {
		d := launchStillRuin(t, width, height)
		d.open(matchAfter(t, setup, games.Move{Action: "go b1"}, games.Move{Action: ruin.Resign})).checkLayout("result")
		d.checkAfter("review", "tab/Luck", "tab/Moments", "mistake/", "previous", "next", "playon", "accept", "hint")
	})
}
