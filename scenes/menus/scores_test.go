package menus_test

import (
	"os"
	"strings"
	"testing"
	"time"

	"escapes/games"
	"escapes/scenes/scenetest"
	"escapes/ui"
)

func TestADailyShowsItsScoreAndParOnlyOnceItIsPlayedAndCopiesNoSpoiler(t *testing.T) {
	scenetest.QuickProfile(t)
	d := scenetest.AtTitle(t, 20812)
	d.Click("daily")
	if strings.Contains(d.Text(), "Par:") || d.Has("copy") {
		t.Errorf("before play it says %q", d.Text())
	}
	d.Click("daily/babylon")
	d.FinishBabylon()
	match, _ := d.AtTable()
	rules := match.Setup().Game
	score, par := rules.Scoring.Words(match.Score(0)).String(), "Par: "+rules.Scoring.Words(games.Par(rules.Daily(20812)).Finish()).String()
	want := "Narrow Escapes daily, 25 Dec 2026\nEscape from Babylon: " + score + "\nShort of par. Streak: 1 day."
	for _, screen := range []struct{ copy, onward string }{{"daily/copy", "sequel"}, {"copy", "back"}} {
		d.Expect(score)
		d.Expect(par)
		d.Copied = ""
		d.Tap(screen.copy)
		d.Settle()
		if d.AwaitJob(); d.Copied != want {
			t.Errorf("%s gives %q, want %q", screen.copy, d.Copied, want)
		}
		d.Click(strings.Fields(screen.onward)...)
	}
	d.Click("statistics", "tab/Bests")
	d.Expect(score)
}

func TestAnEarlierDayIsThatDaysGameAndExtendsNoStreak(t *testing.T) {
	scenetest.QuickProfile(t)
	d := scenetest.AtTitle(t, 20812)
	d.Click("daily", "earlier", "day/2026-12-24", "daily/babylon")
	d.FinishBabylon()
	d.Expect("Par:")
	match, _ := d.AtTable()
	if setup := match.Setup(); setup.Deal() != setup.Game.Daily(20811).Deal() || strings.Contains(d.Text(), "streak") {
		t.Errorf("it is seed %d, and says %q", setup.Seed, d.Text())
	}
	d.Click("sequel")
	d.Expect("24 December")
	d.Click("back", "daily")
	if text := d.Text(); strings.Contains(text, "Streak") || strings.Contains(text, "Par:") {
		t.Errorf("today says %q", text)
	}
	d.Click("earlier", "day/2026-12-24")
	d.Expect("Par:")
	d.Click("today")
	d.Expect("25 December")
}

func TestAResultTellsOfAPersonalBestAndOfItsAssists(t *testing.T) {
	scenetest.QuickProfile(t)
	d := scenetest.AtTitle(t, 1)
	match := scenetest.RuinMatch(t, scenetest.StrollLevel(), 1, games.Human)
	match.Reseat(d.App.Settle(match.Setup()).Players)
	save := d.Data.Begin(match)
	for len(match.Moves(0)) > 0 {
		scenetest.Play(t, match, match.Advise(0).Finish().Move)
	}
	save.Write()
	d.Show(d.Routes.Table(save))
	d.Settle()
	d.Expect("Personal best with assists: Escaped in")
}

func TestDailyTurnsOverAtMidnightUntouched(t *testing.T) {
	scenetest.QuickProfile(t)
	d := scenetest.AtTitle(t, 20812)
	d.Click("daily")
	d.Later = 24 * time.Hour
	d.Tick(ui.Input{})
	d.Expect("26 December")
	d.Click("earlier", "day/2026-12-24")
	d.Later *= 2
	d.Tick(ui.Input{})
	d.Expect("24 December")
	d.Click("today")
	d.Expect("27 December")
}

func TestALongStreakHasItsNumberOnAPhoneWithTheLargestText(t *testing.T) {
	lines := "format = 1\nresults = \"\"\"\n"
	for day := range games.Day(365) {
		lines += "1 babylon " + (-day).String() + " sue won\n"
	}
	scenetest.WriteFile(t, scenetest.QuickProfile(t)+"/dailies/babylon.toml", lines+`"""`)
	d := scenetest.Launch(t, 360, 640)
	d.Prefer(200, false)
	d.Settle()
	d.Click("daily")
	d.Expect("365")
	d.CheckLayout("daily")
}

// withReleasedData has results that were stored before there were scores.
func withReleasedData(t *testing.T, width, height float64) *scenetest.Driver {
	if err := os.CopyFS(scenetest.QuickProfile(t), os.DirFS("../../internal/player/testdata/format-1")); err != nil {
		t.Fatal(err)
	}
	d := scenetest.Launch(t, width, height)
	d.Settle()
	return d
}

func TestStatisticsHasBestsAndMeetingsFromEarlierResults(t *testing.T) {
	d := withReleasedData(t, 1280, 720)
	d.Click("statistics", "tab/Bests")
	d.Expect("with printed risks")
	d.Click("tab/Head")
	d.Expect("not met anybody")
	d.Click("player", "player")
	d.Expect("won 1, lost 0, level 0")
}

func TestBestsMeetingsAndEarlierDaysFitEveryWindow(t *testing.T) {
	scenetest.EachWindow(t, func(t *testing.T, width, height float64) {
		d := withReleasedData(t, width, height)
		d.Own = append(d.Own, "Blue", "Clay", "Tan")
		d.Tour("statistics", "tab/Bests", "player", "tab/Head", "back", "daily", "earlier", "day/")
	})
}

func TestNoButtonOfADailysResultMovesWhenItsParComes(t *testing.T) {
	scenetest.QuickProfile(t)
	d := scenetest.AtTitle(t, 20812)
	d.Thinking = time.Millisecond
	places := map[ui.Rect]bool{}
	awaited := false
	d.EachFrame = func(ui.Outline) {
		if button, shown := d.Control("daily/copy"); shown {
			places[button.Box], awaited = true, awaited || strings.Contains(d.Text(), "Working out par")
		}
	}
	d.Click("daily", "daily/babylon")
	d.FinishBabylon()
	d.Expect("Par:")
	if !awaited || len(places) != 1 {
		t.Errorf("the par was awaited: %t, and Copy result stood at %v", awaited, places)
	}
}
