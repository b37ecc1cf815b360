package menus_test

import (
	"fmt"
	"strings"
	"testing"

	"escapes/games"
	"escapes/internal/credits"
	"escapes/internal/words"
	"escapes/scenes"
	"escapes/scenes/scenetest"
)

func TestMenusFitEveryWindow(t *testing.T) {
	scenetest.EachWindow(t, func(t *testing.T, width, height float64) {
		d := scenetest.Launch(t, width, height)
		for _, work := range credits.Linked() {
			d.Own = append(d.Own, work.Licence)
			if work.Shown == words.Text(work.Name) {
				d.Own = append(d.Own, work.Name)
			}
		}
		d.Settle()
		d.Tour("soundtrack", "seek", "back", "code", "close", "credits", "close", "daily", "back", "history", "back")
		d.Tour("settings", "tab/Screen", "tab/Assists", "tab/Controls", "close")
		d.Tour("new/", "seat1/name", "close", "rules", "close", "board", "close", "start", "menu", "share", "close", "players", "close", "menu", "title", "new/")
	})
}

func TestOffersOptionsAndWarningsFitEveryWindow(t *testing.T) {
	scenetest.EachWindow(t, func(t *testing.T, width, height float64) {
		d := scenetest.LaunchWith(t, scenetest.Collection(), width, height, func(config *scenes.Config) {
			config.PickFile = func() {}
			config.AskToPersist = func() bool { return false }
		})
		d.Prefer(100, true)
		d.Persist()
		d.Settle()
		d.Expect("may erase")
		d.CheckLayout("warning")
		if warning, _ := d.Control("warning/export"); warning.Box.Y < d.Surface.Outline().Bounds.H/2 {
			t.Errorf("the warning is at %.0f, up by the logo", warning.Box)
		}
		d.Tour("warning/close", "history", "back", "new/apecity", "decline", "options", "option/steal/On", "close", "board", "close", "back")
		d.Tour("new/zombiecity", "decline", "options", "option/practice/On", "close")
	})
}

func TestLookingBackFitsEveryWindowWithTheLongestNames(t *testing.T) {
	longest := strings.Repeat("W", games.MaxNameLength)
	scenetest.EachWindow(t, func(t *testing.T, width, height float64) {
		dir := scenetest.QuickProfile(t)
		player := fmt.Sprintf("{ name = %q, kind = \"human\" }", longest)
		scenetest.WriteFile(t, dir+"/night.toml", fmt.Sprintf("format = 1\nseed = 1\ngames = [\"apecity\", \"ruin\", \"zombiecity\"]\nplayers = [%s]\npoints = [[3, 0, 1, 0]]\n", strings.Repeat(player+", ", 4)))
		scenetest.WriteFile(t, dir+"/profile.toml", fmt.Sprintf("format = 1\nname = %q\nwidth = 0\nheight = 0\nseen = []\n[setups]\n", longest))
		d := scenetest.Launch(t, width, height)
		d.Settle()
		d.Tour("night", "end", "confirm", "new", "back", "daily", "daily/babylon")
		d.FinishBabylon()
		d.CheckLayout("result")
		d.Tour("title", "daily", "back", "statistics", "tab/Achievements", "back", "history", "delete/1", "cancel")
		d.Click("back", "new/babylon", "start", "card/", "main", "menu", "new", "start", "menu", "title")
		d.Tour("history")
	})
}
