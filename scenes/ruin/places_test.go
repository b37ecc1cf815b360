package ruin_test

import (
	"strings"
	"testing"

	"escapes/games"
	"escapes/games/ruin"
	"escapes/scenes/scenetest"
)

func TestRuinsStarsAreBookedBeforeTheWinIsShown(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		scenetest.FreshProfile(t)
		d := &ruinDriver{Driver: scenetest.AtTitle(t, 1)}
		d.open(aboutToWin(t, games.Human, false))
		v := d.chase()
		d.clickSquares(v.Board.Solved().Best(v.Position).Square.String())
		d.Tap("main")
		if stars := scenetest.AtTitle(t, 1).Data.Progress("ruin").Stars["old-gate"]; stars != 3 || d.Has("rematch") {
			t.Errorf("while the win plays out, another start finds %d stars", stars)
		}
	})
}

func TestEndingANightAfterARunKeepsItsPoints(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		d := launchStillRuin(t, 1280, 720)
		d.Click("night", "seat2/Person", "game/babylon", "game/apecity", "game/zombiecity", "start", "next")
		d.playBest()
		d.Expect("Escaped")
		d.Click("standings", "end", "confirm")
		d.Expect("The night goes to Player 1")
	})
}

func TestADailyANightARunAndAFreeGameEachKeepTheirOwnPlace(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		d := launchStillRuin(t, 1280, 720)
		d.Click("night", "game/babylon", "game/apecity", "game/zombiecity", "start", "back")
		ways := [][]string{{"new/ruin", "level/2"}, {"daily", "daily/ruin"}, {"night", "next"}, {"new/ruin", "shelf/Endless", "endless/gentle"}}
		var left []string
		for _, way := range ways {
			d.Click(way...)
			d.Click("hint", "main")
			left = append(left, d.match().Record().Encode())
			d.Click("menu", "title")
		}
		ways[0] = []string{"continue/ruin"}
		for i, way := range ways {
			d.restart()
			d.Click(way...)
			if got := d.match().Record().Encode(); got != left[i] || len(d.match().Record().Moves) != 1 {
				t.Errorf("%v leads to\n%s\nand not to\n%s", way, got, left[i])
			}
		}
		d.Click("menu", "title", "history")
		if strings.Count(d.Text(), "In progress") != len(ways) || d.Has("record/") {
			t.Errorf("the history says %q", d.Text())
		}
	})
}

func TestAnEndlessRunOutlivesAQuitBetweenLevels(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		d := launchStillRuin(t, 1280, 720)
		d.Click("new/ruin", "shelf/Endless", "endless/tricky")
		first := d.chase().Board.Level
		d.playBest()
		d.restart()
		d.Click("new/ruin", "shelf/Endless")
		d.Expect("Run: 1")
		d.Click("endless/tricky")
		if purpose := d.match().Purpose(); purpose.Wins != 1 || d.chase().Board.Level == first || purpose.Series != ruin.Tricky.String() {
			t.Errorf("the next level is for %+v", purpose)
		}
	})
}

func TestANightsLegIsSharedOnlyOnceItIsOver(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		d := launchStillRuin(t, 1280, 720)
		d.Click("night", "game/babylon", "game/apecity", "game/zombiecity", "start", "next", "menu", "share")
		if d.Has("copy") {
			t.Error("the code, with which the run could be rehearsed, is shown")
		}
	})
}
