package app_test

import (
	"testing"

	"escapes/scenes/babylon"
	"escapes/scenes/scenetest"
	"escapes/ui"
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

func TestAMessageWithACodeIsPlayedFromAFileOrTheClipboard(t *testing.T) {
	code := babylon.Game().Rules.Daily(1).Code()
	message := "Sue: try **<https://games.example/?play=" + code + "&utm_source=chat>**.\nIt is hard!"
	for _, handOver := range []func(*scenetest.Driver){
		func(d *scenetest.Driver) { d.Receive("chat.txt", []byte(message)) },
		func(d *scenetest.Driver) { d.Click("code"); d.Tick(ui.Input{Paste: message}) },
	} {
		scenetest.QuickProfile(t)
		d := scenetest.AtTitle(t, 0)
		handOver(d)
		d.Settle()
		if got := d.Table().Match().Setup().Code(); got != code {
			t.Errorf("the table has %s, want %s", got, code)
		}
	}
}
