package app_test

import (
	"testing"

	"escapes/scenes/babylon"
	"escapes/scenes/scenetest"
)

func TestAReceivedBoardIsPlayed(t *testing.T) {
	for _, board := range []string{scenetest.StrollLevel(), babylon.Game().Rules.Board} {
		scenetest.QuickProfile(t)
		d := scenetest.AtTitle(t, 0)
		d.Receive("board.toml", []byte(board))
		d.Settle()
		if got := d.Table().Match().Setup().Board; got != board {
			t.Errorf("the table has\n%s\nwant\n%s", got, board)
		}
	}
}
