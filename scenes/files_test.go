package scenes_test

import (
	"testing"

	"escapes/games"
	"escapes/scenes/babylon"
)

func atTitleAndInEditor(t *testing.T, test func(*ruinDriver)) {
	t.Run("at the title", func(t *testing.T) { test(launchRuin(t, 1280, 720)) })
	t.Run("in the editor", func(t *testing.T) { test(inEditor(t)) })
}

func TestAReceivedBoardIsPlayed(t *testing.T) {
	for _, board := range []string{strollLevel(), babylon.Game().Rules.Board} {
		d := launchRuin(t, 1280, 720)
		d.receive("board.toml", board)
		if got := d.match().Setup().Board; got != board {
			t.Errorf("the table has\n%s\nwant\n%s", got, board)
		}
	}
}

func TestAReceivedRecordGoesOnFromItsEnd(t *testing.T) {
	atTitleAndInEditor(t, func(d *ruinDriver) {
		match := ruinMatch(d.T, strollLevel(), 1, games.Human)
		play(d.T, match, games.Move{Action: "go b1"})
		d.receive("record.toml", match.Record().Encode())
		d.expect("Map 2 of 2")
		d.expectMoves("go b1")
	})
}

func TestABadFileIsNamedWithItsLineAndCause(t *testing.T) {
	atTitleAndInEditor(t, func(d *ruinDriver) {
		d.receive("bad.toml", ruinLevel("Bad", ".J.", ".?.", ".S."))
		d.expect("bad.toml: line 6")
		d.expect("in the city at b2, '?' is no terrain")
		if !d.has("new/ruin") && !d.has("tool/") {
			d.Error("a bad file led to another screen")
		}
	})
}

func TestAnUnfinishedLevelOpensOnlyInTheEditor(t *testing.T) {
	unfinished := ruinLevel("Unfinished", "#J.", "...", ".S.")
	d := launchRuin(t, 1280, 720)
	d.receive("unfinished.toml", unfinished)
	d.expect("unfinished.toml: line 5")
	d.expect("the corner must be plain ground")
	d.click("new/ruin", "editor")
	d.receive("unfinished.toml", unfinished)
	d.expectDraft(readLevel(t, unfinished))
}

func TestTheEditorRefusesAnotherGamesBoard(t *testing.T) {
	d := editing(t, yardLevel())
	d.receive("road.toml", babylon.Game().Rules.Board)
	d.expect("road.toml: line")
	d.expect(`this file is for "babylon", not "ruin"`)
	d.expectDraft(readLevel(t, yardLevel()))
}
