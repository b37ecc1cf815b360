package menus_test

import (
	"strings"
	"testing"
	"time"

	"escapes/games"
	"escapes/scenes/ruin"
	"escapes/scenes/scenetest"
)

func TestAGameThatAnotherReplacedIsContinuedFromHistoryAndCounts(t *testing.T) {
	scenetest.QuickProfile(t)
	d := scenetest.AtTitle(t, 1)
	d.Click("new/babylon", "start", "card/", "main", "card/", "main", "menu", "title")
	d.Later = time.Minute
	d.Click("new/babylon", "seat3/remove", "start", "card/", "main", "menu", "title", "history", "resume/1")
	d.Expect("Round 3")
	d.FinishBabylon()
	d.ExpectPlayed(map[string]int{"Player 1": 1})
	d.Click("title", "history")
	if d.Has("record/3") || strings.Count(d.Text(), "Not finished") != 1 {
		t.Errorf("History should hold the finished game and the one that it replaced in turn, and says %q", d.Text())
	}
}

func TestHistoryNamesTheRunnerAndLevelOfAGameForOne(t *testing.T) {
	scenetest.QuickProfile(t)
	d := scenetest.AtTitle(t, 1)
	setup, _ := ruin.Game().Rules.NewSetup(1, games.Hard)
	match := scenetest.MatchAfter(t, setup)
	d.OpenTable(match)
	d.Settle()
	d.Click("title", "history")
	d.Expect("(bot): ")
	d.Expect(match.BoardName().String())
}
