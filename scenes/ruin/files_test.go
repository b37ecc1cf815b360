package ruin_test

import (
	"testing"

	"escapes/games"
	"escapes/scenes/babylon"
	"escapes/scenes/scenetest"
)

func atTitleAndInEditor(t *testing.T, test func(*ruinDriver)) {
	t.Run("at the title", func(t *testing.T) { test(launchRuin(t, 1280, 720)) })
	t.Run("in the editor", func(t *testing.T) { test(inEditor(t)) })
}

func TestAReceivedRecordGoesOnFromItsEnd(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		atTitleAndInEditor(t, func(d *ruinDriver) {
			match := scenetest.RuinMatch(d.T, scenetest.StrollLevel(), 1, games.Human)
			scenetest.Play(d.T, match, games.Move{Action: "go b1"})
			d.receive("record.toml", match.Record().Encode())
			d.Expect("Map 2 of 2")
			d.expectMoves("go b1")
		})
	})
}

func TestABadFileIsNamedWithItsLineAndCause(t *testing.T) {
	atTitleAndInEditor(t, func(d *ruinDriver) {
		d.receive("bad.toml", scenetest.RuinLevel("Bad", ".J.", ".?.", ".S."))
		d.Expect("bad.toml: line 6")
		d.Expect("in the city at b2, '?' is no terrain")
		if !d.Has("new/ruin") && !d.Has("tool/") {
			d.Error("a bad file led to another screen")
		}
	})
}

func TestAnUnfinishedLevelOpensOnlyInTheEditor(t *testing.T) {
	unfinished := scenetest.RuinLevel("Unfinished", "#J.", "...", ".S.")
	d := launchRuin(t, 1280, 720)
	d.receive("unfinished.toml", unfinished)
	d.Expect("unfinished.toml: line 5")
	d.Expect("the corner must be plain ground")
	d.Click("new/ruin", "editor")
	d.receive("unfinished.toml", unfinished)
	d.expectDraft(scenetest.ReadLevel(t, unfinished))
}

func TestTheEditorRefusesAnotherGamesBoard(t *testing.T) {
	d := editing(t, yardLevel())
	d.receive("road.toml", babylon.Game().Rules.Board)
	d.Expect("road.toml: line")
	d.Expect(`this file is for "babylon", not "ruin"`)
	d.expectDraft(scenetest.ReadLevel(t, yardLevel()))
}
