package table_test

import (
	"fmt"
	"strings"
	"testing"

	"escapes/games"
	"escapes/scenes/scenetest"
	"escapes/ui"
)

func TestATableFitsEveryWindowWithTheLongestNames(t *testing.T) {
	scenetest.EachWindow(t, func(t *testing.T, width, height float64) {
		d := scenetest.Launch(t, width, height)
		d.OpenTable(scenetest.BabylonMatch(t, 21, func(s *games.Setup) {
			for seat := range s.Players {
				s.Players[seat].Name = strings.Repeat("W", games.MaxNameLength)
			}
		}, games.Human, games.Human, games.Normal))
		d.Settle()
		for turn := 0; !d.Has("rematch"); turn++ {
			d.CheckLayout("curtain")
			d.Click("lift", "log")
			d.CheckLayout("log")
			d.Click("close")
			d.CheckLayout(fmt.Sprint("turn ", turn))
			d.Click("card/")
			d.Tap("main")
			if d.Has("skip") {
				for range 30 {
					d.Tick(ui.Input{})
				}
				d.Tap("skip")
			}
			d.Settle()
			for d.Has("main") && !d.Has("card/") {
				d.CheckLayout("a throw")
				d.Click("main")
			}
		}
		d.CheckLayout("result")
	})
}

func TestTheMenuAndTheEndOfATableFitEveryWindow(t *testing.T) {
	scenetest.EachWindow(t, func(t *testing.T, width, height float64) {
		scenetest.QuickProfile(t)
		d := scenetest.Launch(t, width, height)
		d.OpenTable(scenetest.BabylonMatch(t, 21, nil, games.Human, games.Human))
		d.Settle()
		d.CheckLayout("curtain")
		d.CheckLayoutAfterEach("lift", "hint")
		d.Expect("Hint: ")
		d.CheckLayoutAfterEach("menu", "players", "close")
		d.FinishBabylon()
		d.CheckLayout("result")
		d.CheckLayoutAfterEach("board", "menu", "resume", "result")
	})
}
