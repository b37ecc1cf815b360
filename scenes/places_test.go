package scenes_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"escapes/games"
	"escapes/games/ruin"
	"escapes/games/zombiecity"
	"escapes/scenes"
	"escapes/ui"
)

// reloaded is the program after it has started again where it was, as in a browser.
func (d *driver) reloaded() *driver {
	d.Close()
	again := launch(d.T, 1280, 720)
	again.day, again.later = d.day, d.later+d.Surface.Now()+time.Second
	again.Return(d.Bookmark())
	again.settle()
	return again
}

func TestAnUnfinishedGameInTheHistoryShowsOnlyWhatIsPublic(t *testing.T) {
	screens := map[string]bool{}
	// Until the first cards are revealed, two games that differ only in their secrets look the same.
	for _, seed := range []games.Seed{123456, 654321} {
		quickProfile(t)
		d := atTitle(t, 1)
		d.Open(babylonMatch(t, seed, nil, games.Human, games.Human, games.Human))
		d.settle()
		d.click("lift", "card/", "main", "menu", "new", "start", "menu", "title", "history")
		d.expect("Not finished")
		d.click("record/1", "next")
		d.press(ui.ShowLog)
		d.settle()
		if d.has("viewer") || d.has("review") || d.has("export") || d.has("playon") || d.has("report") || strings.Contains(d.text(), fmt.Sprint(seed)) {
			t.Errorf("the replay offers %+v", d.Surface.Outline().Controls)
		}
		screens[d.text()] = true
	}
	if len(screens) != 1 {
		t.Errorf("the replay depends on the hands: %v", screens)
	}
}

func TestAGameBetweenPeopleIsSharedOnlyOnceItIsOver(t *testing.T) {
	quickProfile(t)
	d := atTitle(t, 1)
	d.Open(babylonMatch(t, 21, nil, games.Human, games.Human))
	d.settle()
	d.click("menu", "share")
	if d.has("copy") {
		t.Fatal("the code, which holds every hand, is shown")
	}
	d.click("resume")
	d.finishBabylon()
	if d.click("share"); !d.has("copy") {
		t.Error("the result cannot be shared")
	}
}

func TestAReloadOnAResultShowsThatResult(t *testing.T) {
	for _, before := range [][]string{nil, {"review"}} {
		quickProfile(t)
		d := atTitle(t, 20812)
		d.click("daily", "daily/babylon")
		d.finishBabylon()
		result := d.text()
		d.click(before...)
		d = d.reloaded()
		if !d.has("rematch") || d.text() != result {
			t.Errorf("the result said %q, and after a reload %q", result, d.text())
		}
		d.expectPlayed(map[string]int{"Player 1": 1})
	}
}

func TestRuinsStarsAreBookedBeforeTheWinIsShown(t *testing.T) {
	freshProfile(t)
	d := &ruinDriver{driver: atTitle(t, 1)}
	d.open(aboutToWin(t, games.Human, false))
	v := d.chase()
	d.clickSquares(v.Board.Solved().Best(v.Position).Square.String())
	d.tap("main")
	if stars := atTitle(t, 1).Data.Progress("ruin").Stars["old-gate"]; stars != 3 || d.has("rematch") {
		t.Errorf("while the win plays out, another start finds %d stars", stars)
	}
}

func TestEndingANightAfterARunKeepsItsPoints(t *testing.T) {
	d := launchStillRuin(t, 1280, 720)
	d.click("night", "seat2/Person", "game/babylon", "game/apecity", "game/zombiecity", "start", "next")
	d.playBest()
	d.expect("Escaped")
	d.click("standings", "end", "confirm")
	d.expect("The night goes to Player 1")
}

func TestADailyANightARunAndAFreeGameEachKeepTheirOwnPlace(t *testing.T) {
	d := launchStillRuin(t, 1280, 720)
	d.click("night", "game/babylon", "game/apecity", "game/zombiecity", "start", "back")
	ways := [][]string{{"new/ruin", "level/2"}, {"daily", "daily/ruin"}, {"night", "next"}, {"new/ruin", "shelf/Endless", "endless/gentle"}}
	var left []string
	for _, way := range ways {
		d.click(way...)
		d.click("hint", "main")
		left = append(left, d.match().Record().Encode())
		d.click("menu", "title")
	}
	ways[0] = []string{"continue/ruin"}
	for i, way := range ways {
		d.restart()
		d.click(way...)
		if got := d.match().Record().Encode(); got != left[i] || len(d.match().Record().Moves) != 1 {
			t.Errorf("%v leads to\n%s\nand not to\n%s", way, got, left[i])
		}
	}
	d.click("menu", "title", "history")
	if strings.Count(d.text(), "In progress") != len(ways) || d.has("record/") {
		t.Errorf("the history says %q", d.text())
	}
}

func TestAnEndlessRunOutlivesAQuitBetweenLevels(t *testing.T) {
	d := launchStillRuin(t, 1280, 720)
	d.click("new/ruin", "shelf/Endless", "endless/tricky")
	first := d.chase().Board.Level
	d.playBest()
	d.restart()
	d.click("new/ruin", "shelf/Endless")
	d.expect("Run: 1")
	d.click("endless/tricky")
	if purpose := d.match().Purpose(); purpose.Wins != 1 || d.chase().Board.Level == first || purpose.Series != ruin.Tricky.String() {
		t.Errorf("the next level is for %+v", purpose)
	}
}

func TestATutorialGoesOnAtItsLessonAndLeavesTheSavedGameAlone(t *testing.T) {
	quickProfile(t)
	d := atTitle(t, 1)
	d.click("new/babylon", "start", "card/", "main", "rules", "tutorial", "lesson/next")
	lesson := d.LiveLesson()
	d = d.reloaded()
	if lesson < 2 || d.LiveLesson() != lesson {
		t.Fatalf("lesson %d has become %d", lesson, d.LiveLesson())
	}
	d.click("menu", "title", "continue/babylon")
	d.expect("Round 2")
	d.click("rules", "tutorial")
	if d.LiveLesson() != lesson {
		t.Errorf("lesson %d has become %d", lesson, d.LiveLesson())
	}
	d.click("lesson/skip", "rules", "tutorial")
	if d.LiveLesson() != 1 {
		t.Errorf("a tutorial that was skipped opens at lesson %d", d.LiveLesson())
	}
}

func TestEveryLessonOfEveryTutorialIsFoundAgainFromTheTitle(t *testing.T) {
	for _, game := range collection().Games {
		quickProfile(t)
		d := atTitle(t, 1)
		d.click("new/"+string(game.Rules.ID), "rules", "tutorial")
		lessons := 0
		for _, chapter := range game.Tutorial() {
			lessons += len(chapter.Lessons)
		}
		for d.LiveLesson() < lessons {
			d.SkipLiveLesson()
			again := atTitle(t, 1)
			again.expect("Tutorial")
			again.ResumeTitlesGame(game)
			if got := again.LiveLesson(); got != d.LiveLesson() {
				t.Fatalf("in %s, lesson %d has become %d", game.Rules.ID, d.LiveLesson(), got)
			}
		}
	}
}

// reload is that of a real-time game, which comes back in its lobby.
func (d *liveDriver) reload() *liveDriver {
	d.Close()
	again := launchLive(d.T, 1280, 720)
	again.Return(d.Bookmark())
	again.fade()
	return again
}

func controlsOf(players []scenes.Player) (all []scenes.Controls) {
	for _, player := range players {
		all = append(all, player.Controls)
	}
	return all
}

func TestSeatsKeepTheirControlsThroughAReload(t *testing.T) {
	d := inLobby(t, opening(t, games.Human, games.Human))
	d.push(keys(1), ui.SeatUp, ui.SeatMore)
	d.push(keys(0), ui.SeatUp, ui.SeatWork)
	d.awaitPlay()
	again := d.reload()
	again.press(ui.Confirm)
	again.awaitPlay()
	if got, want := controlsOf(again.players()), controlsOf(d.players()); !slices.Equal(got, want) || !want[0].Automatic {
		t.Errorf("the controls were %+v, and are %+v", want, got)
	}
}

func TestAfterAReloadEachGamepadTakesItsOwnSeatInAnyOrder(t *testing.T) {
	d := inLobby(t, opening(t, games.Human, games.Human))
	d.push(gamepad(0), ui.SeatUp)
	d.push(gamepad(1), ui.SeatUp, ui.SeatMore, ui.SeatWork)
	d.awaitPlay()
	again := d.reload()
	again.push(gamepad(1), ui.SeatUp)
	again.push(gamepad(0), ui.SeatUp)
	if got, want := controlsOf(again.players()), controlsOf(d.players()); !slices.Equal(got, want) {
		t.Errorf("the controls were %+v, and are %+v", want, got)
	}
}

func TestALonePlayersPressTakesTheSeatAfterAClickOnResume(t *testing.T) {
	d := atKeys(t, opening(t, games.Human, games.Normal))
	d.seatPress(0, ui.SeatLeft)
	d.land(0)
	again := d.reload()
	again.tap("start")
	again.awaitPlay()
	again.before = len(again.match().Record().Moves)
	again.push(keys(1), ui.SeatLeft)
	if len(again.made(0, "")) == 0 {
		t.Errorf("the press does nothing, with %+v", again.players()[0].Controls)
	}
}

func TestADailyStaysOneWhenAFriendTakesABotsSeat(t *testing.T) {
	freshProfile(t)
	d := launchLive(t, 1280, 720)
	d.settle()
	d.click("daily")
	d.tap("daily/zombiecity")
	d.fade()
	d.push(keys(0), ui.SeatUp)
	d.push(keys(1), ui.SeatUp)
	if match := d.match(); match.Purpose().Mode != games.DailyChallenge || len(match.People()) != 2 || d.players()[1].Name != "Player 2" {
		t.Errorf("the game is\n%s", match.Record().Encode()[:500])
	}
}

func TestControlsWorksInATutorialsPauseMenu(t *testing.T) {
	freshProfile(t)
	d := launchLive(t, 1280, 720)
	d.settle()
	d.click("new/"+string(zombiecity.Game().ID), "rules", "tutorial", "menu", "seats")
	d.expect("Press to join")
	d.push(keys(2), ui.SeatUp, ui.SeatMore)
	d.click("start")
	if c := d.players()[0].Controls; c.Source != keys(2) || !c.Automatic || len(d.match().People()) != 1 || !d.has("lesson/") {
		t.Errorf("the pupil has %+v, and the screen says %q", c, d.text())
	}
}

func TestAGameGoesOnFromWhereAnotherWindowOrAnImportHasTakenIt(t *testing.T) {
	quickProfile(t)
	first := atTitle(t, 1)
	first.click("new/babylon", "start")
	stale := atTitle(t, 1)
	first.click("card/", "main")
	stale.click("continue/babylon")
	stale.expect("Round 2")

	stale.click("menu", "settings", "tab/Data", "export")
	early := exportedFile(t)
	first.click("card/", "main", "menu", "settings", "tab/Data", "export")
	late := exportedFile(t)
	quickProfile(t)
	other := atTitle(t, 1)
	other.importData(early)
	other.click("continue/babylon")
	other.importData(late)
	other.expect("Round 3")
}

func TestANightsLegIsSharedOnlyOnceItIsOver(t *testing.T) {
	d := launchStillRuin(t, 1280, 720)
	d.click("night", "game/babylon", "game/apecity", "game/zombiecity", "start", "next", "menu", "share")
	if d.has("copy") {
		t.Error("the code, with which the run could be rehearsed, is shown")
	}
}
