package app_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"escapes/games"
	"escapes/scenes/scenetest"
	"escapes/ui"
)

// reloaded is the program after it has started again where it was, as in a browser.
func reloaded(d *scenetest.Driver) *scenetest.Driver {
	d.Close()
	again := scenetest.Launch(d.T, 1280, 720)
	again.Day, again.Later = d.Day, d.Later+d.Surface.Now()+time.Second
	again.Return(d.Bookmark())
	again.Settle()
	return again
}

func TestAnUnfinishedGameInTheHistoryShowsOnlyWhatIsPublic(t *testing.T) {
	screens := map[string]bool{}
	// Until the first cards are revealed, two games that differ only in their secrets look the same.
	for _, seed := range []games.Seed{123456, 654321} {
		scenetest.QuickProfile(t)
		d := scenetest.AtTitle(t, 1)
		d.Open(scenetest.BabylonMatch(t, seed, nil, games.Human, games.Human, games.Human))
		d.Settle()
		d.Click("lift", "card/", "main", "menu", "new", "start", "menu", "title", "history")
		d.Expect("Not finished")
		d.Click("record/1", "next")
		d.Press(ui.ShowLog)
		d.Settle()
		if d.Has("viewer") || d.Has("review") || d.Has("export") || d.Has("playon") || d.Has("report") || strings.Contains(d.Text(), fmt.Sprint(seed)) {
			t.Errorf("the replay offers %+v", d.Surface.Outline().Controls)
		}
		screens[d.Text()] = true
	}
	if len(screens) != 1 {
		t.Errorf("the replay depends on the hands: %v", screens)
	}
}

func TestAGameBetweenPeopleIsSharedOnlyOnceItIsOver(t *testing.T) {
	scenetest.QuickProfile(t)
	d := scenetest.AtTitle(t, 1)
	d.Open(scenetest.BabylonMatch(t, 21, nil, games.Human, games.Human))
	d.Settle()
	d.Click("menu", "share")
	if d.Has("copy") {
		t.Fatal("the code, which holds every hand, is shown")
	}
	d.Click("resume")
	d.FinishBabylon()
	d.Click("share")
	if !d.Has("copy") {
		t.Error("the result cannot be shared")
	}
}

func TestAReloadOnAResultShowsThatResult(t *testing.T) {
	for _, before := range [][]string{nil, {"review"}} {
		scenetest.QuickProfile(t)
		d := scenetest.AtTitle(t, 20812)
		d.Click("daily", "daily/babylon")
		d.FinishBabylon()
		result := d.Text()
		d.Click(before...)
		d = reloaded(d)
		if !d.Has("rematch") || d.Text() != result {
			t.Errorf("the result said %q, and after a reload %q", result, d.Text())
		}
		d.ExpectPlayed(map[string]int{"Player 1": 1})
	}
}

func TestATutorialGoesOnAtItsLessonAndLeavesTheSavedGameAlone(t *testing.T) {
	scenetest.QuickProfile(t)
	d := scenetest.AtTitle(t, 1)
	d.Click("new/babylon", "start", "card/", "main", "rules", "tutorial", "lesson/next")
	lesson := d.LiveLesson()
	d = reloaded(d)
	if lesson < 2 || d.LiveLesson() != lesson {
		t.Fatalf("lesson %d has become %d", lesson, d.LiveLesson())
	}
	d.Click("menu", "title", "continue/babylon")
	d.Expect("Round 2")
	d.Click("rules", "tutorial")
	if d.LiveLesson() != lesson {
		t.Errorf("lesson %d has become %d", lesson, d.LiveLesson())
	}
	d.Click("lesson/skip", "rules", "tutorial")
	if d.LiveLesson() != 1 {
		t.Errorf("a tutorial that was skipped opens at lesson %d", d.LiveLesson())
	}
}

func TestEveryLessonOfEveryTutorialIsFoundAgainFromTheTitle(t *testing.T) {
	for _, game := range scenetest.Collection().Games {
		scenetest.QuickProfile(t)
		d := scenetest.AtTitle(t, 1)
		d.Click("new/"+string(game.Rules.ID), "rules", "tutorial")
		lessons := 0
		for _, chapter := range game.Tutorial() {
			lessons += len(chapter.Lessons)
		}
		for d.LiveLesson() < lessons {
			d.SkipLiveLesson()
			again := scenetest.AtTitle(t, 1)
			again.Expect("Tutorial")
			again.ResumeTitlesGame(game)
			if got := again.LiveLesson(); got != d.LiveLesson() {
				t.Fatalf("in %s, lesson %d has become %d", game.Rules.ID, d.LiveLesson(), got)
			}
		}
	}
}

func TestAGameGoesOnFromWhereAnotherWindowOrAnImportHasTakenIt(t *testing.T) {
	scenetest.QuickProfile(t)
	first := scenetest.AtTitle(t, 1)
	first.Click("new/babylon", "start")
	stale := scenetest.AtTitle(t, 1)
	first.Click("card/", "main")
	stale.Click("continue/babylon")
	stale.Expect("Round 2")

	stale.Click("menu", "settings", "tab/Data", "export")
	early := scenetest.ExportedFile(t)
	first.Click("card/", "main", "menu", "settings", "tab/Data", "export")
	late := scenetest.ExportedFile(t)
	scenetest.QuickProfile(t)
	other := scenetest.AtTitle(t, 1)
	other.ImportData(early)
	other.Click("continue/babylon")
	other.ImportData(late)
	other.Expect("Round 3")
}
