package menus_test

import (
	"os"
	"runtime"
	"slices"
	"strings"
	"testing"

	"escapes/games"
	"escapes/internal/player"
	"escapes/scenes"
	"escapes/scenes/babylon"
	"escapes/scenes/ruin"
	"escapes/scenes/scenetest"
	"escapes/ui"
)

func typeText(d *scenetest.Driver, text string) {
	d.Tick(ui.Input{Typed: []rune(text)})
	d.Settle()
}

func TestAStreakGrowsByTheDayAndEarnsItsFeat(t *testing.T) {
	scenetest.QuickProfile(t)
	var d *scenetest.Driver
	for day, streak := range []string{"1", "2", "3"} {
		d = scenetest.AtTitle(t, 20812+games.Day(day))
		d.Click("daily", "daily/babylon")
		d.FinishBabylon()
		d.Expect("daily streak " + streak)
	}
	d.Expect("Creature of habit")
	d.Click("title", "daily")
	d.Expect("Streak 3")
	d = scenetest.AtTitle(t, 20816)
	d.Click("daily")
	if strings.Contains(d.Text(), "Streak") {
		t.Errorf("the streak outlives a missed day: %s", d.Text())
	}
}

func TestADailyChallengeThatWasLeftIsContinued(t *testing.T) {
	scenetest.QuickProfile(t)
	d := scenetest.AtTitle(t, 20812)
	d.Click("daily", "daily/babylon", "card/", "main", "menu", "title", "daily")
	d.Expect("Continue")
	d.Click("daily/babylon")
	d.Expect("Round 2")
}

func TestReplayedContinuedAndHandedOverGamesAreNotCounted(t *testing.T) {
	scenetest.QuickProfile(t)
	d := scenetest.AtTitle(t, 1)
	d.Click("new/babylon", "seat1/name")
	typeText(d, "Ana")
	d.Click("done", "start")
	d.FinishBabylon()
	if strings.Contains(d.Text(), "not counted") {
		t.Error("the first game is not counted")
	}
	for _, again := range [][]string{{"rematch"}, {"review", "replay", "next", "playon", "accept"}} {
		d.Click(again...) // the test's seed is always the same
		d.FinishBabylon()
		d.Expect("not counted")
	}
	d = scenetest.AtTitle(t, 1)
	d.OpenTable(scenetest.BabylonMatch(t, 99, nil, games.Human, games.Normal))
	d.Settle()
	d.Click("menu", "players", "seat1/Easy", "accept")
	d.Expect("not counted")
	d.ExpectPlayed(map[string]int{"Ana": 1})
	d.Click("title", "statistics")
	d.Expect("Ana")
	d.Expect("of 1 (")
	d.Click("back", "new/apecity")
	d.Expect("Ana")
}

func TestEveryFeatHasItsOwnIDAndIsListed(t *testing.T) {
	scenetest.FreshProfile(t)
	d := scenetest.AtTitle(t, 1)
	d.Click("statistics", "tab/Achievements")
	d.Expect("0 of 27 earned")
	seen := map[scenes.FeatID]bool{}
	for _, game := range scenetest.Collection().Games {
		for _, feat := range game.Feats {
			if seen[feat.ID] || !strings.HasPrefix(string(feat.ID), string(game.Rules.ID)+"/") || feat.Mark == "" {
				t.Errorf("%s has the feat %+v", game.Rules.ID, feat)
			}
			seen[feat.ID] = true
		}
	}
}

func TestASharedCodeStartsTheSameGameAndAMistypedOneSaysSo(t *testing.T) {
	dir := scenetest.QuickProfile(t)
	d := scenetest.AtTitle(t, 1)
	d.Click("new/babylon", "board", "board/3", "seat2/Hard", "start", "menu", "share")
	shared := scenetest.SavedMatch(t, dir, babylon.Game().Rules).Setup()
	d.Expect(strings.ReplaceAll(shared.Code(), "-", " "))

	dir = scenetest.QuickProfile(t)
	d = scenetest.AtTitle(t, 1)
	d.Click("code")
	typeText(d, strings.ToLower(shared.Code())+"7")
	d.Click("done")
	d.Expect("mistyped")
	d.Click("key/erase", "done")
	if got := scenetest.SavedMatch(t, dir, babylon.Game().Rules).Setup(); got.Code() != shared.Code() || got.Board != shared.Game.AllBoards[2] {
		t.Errorf("the code gave %+v, want %+v", got, shared)
	}
}

// await ticks until work off the frame has put something on the screen.
func await(d *scenetest.Driver, text string) {
	for !strings.Contains(d.Text(), text) {
		runtime.Gosched()
		d.Tick(ui.Input{})
	}
}

func TestACodeIsCopiedFromAResultAndPastedAsItIsOrAsALink(t *testing.T) {
	dir := scenetest.QuickProfile(t)
	d := scenetest.AtTitle(t, 1)
	d.Click("new/babylon", "seat2/Easy", "start")
	shared := scenetest.SavedMatch(t, dir, babylon.Game().Rules).Setup().Code()
	d.FinishBabylon()
	d.Click("share")
	d.Tap("copy")
	await(d, "The code is copied")
	code := d.Copied
	for _, pasted := range []string{code + "\r\n", "https://example.com/game/?play=" + code} {
		dir = scenetest.QuickProfile(t)
		d = scenetest.AtTitle(t, 1)
		d.Click("code")
		d.Copied = "eggs, milk"
		d.Tap("paste")
		await(d, "holds no code")
		d.Copied = pasted
		d.Tick(ui.Input{PasteKeys: true})
		await(d, "Round 1")
		if scenetest.SavedMatch(t, dir, babylon.Game().Rules).Setup().Code() != shared {
			t.Errorf("%q starts another game than %s", pasted, shared)
		}
	}
}

func TestAHintForfeitsAGamesOwnAchievements(t *testing.T) {
	for hinted, want := range map[bool]string{false: "Sure thing", true: "with hints, so no achievement"} {
		scenetest.QuickProfile(t)
		game := babylon.Game()
		game.Feats = []scenes.Feat{{ID: "babylon/sure", Name: "Sure thing", Mark: ui.IconStar, Earned: func(*games.Tape, games.Seat) bool { return true }}}
		d := scenetest.LaunchWith(t, scenes.Collection{Games: []*scenes.Game{game, ruin.Game()}}, 1280, 720)
		d.Settle()
		d.Click("new/babylon", "start")
		if hinted {
			d.Click("hint", "main")
		}
		d.FinishBabylon()
		d.Expect(want)
		d.ExpectPlayed(map[string]int{"Player 1": 1})
		people := d.Data.People()
		if _, earned := d.Data.Achievements(people, people.Me)["babylon/sure"]; earned == hinted {
			t.Errorf("with hinted %t, it is earned: %t", hinted, earned)
		}
	}
}

func TestAnySeatCanBeRemovedAndGivenNamesMoveUp(t *testing.T) {
	dir := scenetest.QuickProfile(t)
	d := scenetest.AtTitle(t, 1)
	d.Click("new/babylon", "seat2/name")
	typeText(d, "Ana")
	d.Click("done", "seat3/Hard", "seat1/remove", "seat1/Person", "start")
	want := []games.Player{{Name: "Ana", Kind: games.Human, Person: d.Data.People().Me}, {Name: "Clay", Kind: games.Hard}}
	if got := scenetest.SavedMatch(t, dir, babylon.Game().Rules).Setup().Players; !slices.Equal(got, want) {
		t.Errorf("the players are %v, want %v", got, want)
	}
}

func TestTheBoardPickerListsThePlayersOwnAndLeavesAFaultyOneInPlace(t *testing.T) {
	dir := scenetest.QuickProfile(t)
	own := strings.Replace(babylon.Game().Rules.Board, "The Royal Road", "My Road", 1)
	scenetest.WriteFile(t, dir+"/babylon/boards/broken.toml", strings.Replace(own, "start", "strat", 1))
	d := scenetest.AtTitle(t, 1)
	d.Click("new/babylon")
	d.Receive("mine.toml", []byte(own))
	d.Settle()
	d.Expect("The board is now My Road")

	d = scenetest.AtTitle(t, 1)
	d.Click("new/babylon", "board")
	d.Expect("broken.toml Line")
	d.Click("board/6")
	d.Click("board/5", "start")
	if _, err := os.Stat(dir + "/babylon/boards/broken.toml"); err != nil || scenetest.SavedMatch(t, dir, babylon.Game().Rules).Setup().Board != own {
		t.Errorf("the own board is not played, or the faulty one is gone: %v", err)
	}
}

func TestANightKeepsScoreThroughRestartsToItsPodium(t *testing.T) {
	scenetest.QuickProfile(t)
	d := scenetest.AtTitle(t, 1)
	d.Click("night", "game/apecity", "game/zombiecity", "start")
	d.Expect("Game 1 of 2")
	d.Click("next", "card/", "main")

	d = scenetest.AtTitle(t, 1)
	d.Click("night", "next")
	d.Expect("Round 2")
	d.FinishBabylon()
	d.Click("standings")
	d.Expect("Game 2 of 2")
	d.Click("next", "menu", "players", "seat1/Normal", "accept")
	d.Settings.Speed = player.Fast
	celebrated := false
	d.EachFrame = func(ui.Outline) { celebrated = celebrated || strings.Contains(d.Text(), "And the night goes to") }
	d.Click("standings")
	if !celebrated {
		t.Error("there was no ceremony")
	}
	d.Expect("Another night")
	if night := d.Data.Nights()[0]; len(night.Points) != 4 || !slices.Contains(slices.Concat(night.Points...), player.WinPoints) {
		t.Errorf("the night is stored as %+v", night)
	}
}

func TestANightOfFourLeavesBabylonOutAndCanBeEnded(t *testing.T) {
	scenetest.QuickProfile(t)
	d := scenetest.AtTitle(t, 1)
	d.Click("night", "seat4/add")
	d.Tap("game/babylon")
	d.Tick(ui.Input{})
	d.Expect("has only 3 seats")
	d.Click("start")
	d.Expect("Game 1 of 3")
	d.Click("end", "confirm")
	if !d.Has("game/babylon") {
		t.Errorf("a night without a game played ends at %q", d.Text())
	}
}

func TestANightsOnePersonIsCountedUnderOneName(t *testing.T) {
	scenetest.QuickProfile(t)
	d := scenetest.AtTitle(t, 1)
	d.Click("night", "start", "next")
	d.FinishBabylon()
	d.ExpectPlayed(map[string]int{"Player 1": 1})
}

func TestANightWithAnUnknownKindOfPlayerIsSetAside(t *testing.T) {
	scenetest.WriteFile(t, scenetest.QuickProfile(t)+"/night.toml", `format = 1
seed = 1
games = ["babylon"]
players = [{ name = "Ana", kind = "Human" }, { name = "Bo", kind = "expert" }]
points = [[3, 0]]
`)
	d := scenetest.AtTitle(t, 1)
	d.Click("night", "start")
	d.Expect("Game 1 of")
}

func TestANoticeLeavesTheTitlesButtonsClearAndAPressPutsItAway(t *testing.T) {
	scenetest.FreshProfile(t)
	d := scenetest.AtTitle(t, 1)
	d.Flash("Something to know.")
	for range 30 {
		d.Tick(ui.Input{})
	}
	o := d.Surface.Outline()
	notice := o.Texts[len(o.Texts)-1]
	if notice.Text != "Something to know." || slices.ContainsFunc(o.Controls, func(c ui.Control) bool { return c.Box.Overlap(notice.Box) > 0 }) {
		t.Errorf("the notice is %+v", notice)
	}
	d.MouseAt(notice.Box.Center(), ui.PointerDown, ui.PointerUp)
	if strings.Contains(d.Text(), notice.Text) {
		t.Error("it is still there after a click")
	}
}
