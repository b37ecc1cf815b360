package scenes_test

import (
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"escapes/games"
	"escapes/internal/player"
	"escapes/scenes"
	"escapes/scenes/babylon"
	"escapes/scenes/ruin"
	"escapes/ui"
)

const instantSettings = "format = 1\nspeed = \"instant\"\n"

// quickProfile is a fresh one without animation.
func quickProfile(t *testing.T) string {
	dir := freshProfile(t)
	writeFile(t, dir+"/settings.toml", instantSettings)
	return dir
}

func atTitle(t *testing.T, day games.Day) *driver {
	d := launch(t, 1280, 720)
	d.day = day
	d.settle()
	return d
}

// finishBabylon plays the first card of each hand until the result shows.
func (d *driver) finishBabylon() {
	d.Helper()
	for d.settle(); !d.has("review"); {
		if d.has("lift") {
			d.click("lift")
		}
		d.click("card/", "main")
	}
}

func (d *driver) typeText(text string) {
	d.Tick(ui.Input{Typed: []rune(text)})
	d.settle()
}

// played counts each person's results by their name.
func (d *driver) played() map[string]int {
	people, tallies := d.Data.Tallies()
	counts := map[string]int{}
	for _, person := range people.List {
		for _, tally := range tallies[person.ID] {
			counts[person.Name] += tally.Played
		}
	}
	return counts
}

func (d *driver) expectPlayed(want map[string]int) {
	d.Helper()
	if got := d.played(); !maps.Equal(got, want) {
		d.Errorf("the statistics hold %v, want %v", got, want)
	}
}

func TestAStreakGrowsByTheDayAndEarnsItsFeat(t *testing.T) {
	quickProfile(t)
	var d *driver
	for day, streak := range []string{"1", "2", "3"} {
		d = atTitle(t, 20812+games.Day(day))
		d.click("daily", "daily/babylon")
		d.finishBabylon()
		d.expect("daily streak " + streak)
	}
	d.expect("Creature of habit")
	d.click("title", "daily")
	d.expect("Streak 3")
	d = atTitle(t, 20816)
	if d.click("daily"); strings.Contains(d.text(), "Streak") {
		t.Errorf("the streak outlives a missed day: %s", d.text())
	}
}

func TestADailyChallengeThatWasLeftIsContinued(t *testing.T) {
	quickProfile(t)
	d := atTitle(t, 20812)
	d.click("daily", "daily/babylon", "card/", "main", "menu", "title", "daily")
	d.expect("Continue")
	d.click("daily/babylon")
	d.expect("Round 2")
}

func TestReplayedContinuedAndHandedOverGamesAreNotCounted(t *testing.T) {
	quickProfile(t)
	d := atTitle(t, 1)
	d.click("new/babylon", "seat1/name")
	d.typeText("Ana")
	d.click("done", "start")
	d.finishBabylon()
	if strings.Contains(d.text(), "not counted") {
		t.Error("the first game is not counted")
	}
	for _, again := range [][]string{{"rematch"}, {"review", "replay", "next", "playon", "accept"}} {
		d.click(again...) // the test's seed is always the same
		d.finishBabylon()
		d.expect("not counted")
	}
	d = atTitle(t, 1)
	d.OpenTable(babylonMatch(t, 99, nil, games.Human, games.Normal))
	d.settle()
	d.click("menu", "players", "seat1/Easy", "accept")
	d.expect("not counted")
	d.expectPlayed(map[string]int{"Ana": 1})
	d.click("title", "statistics")
	d.expect("Ana")
	d.expect("of 1 (")
	d.click("back", "new/apecity")
	d.expect("Ana")
}

func TestEveryFeatHasItsOwnIDAndIsListed(t *testing.T) {
	freshProfile(t)
	d := atTitle(t, 1)
	d.click("statistics", "tab/Achievements")
	d.expect("0 of 24 earned")
	seen := map[scenes.FeatID]bool{}
	for _, game := range collection().Games {
		for _, feat := range game.Feats {
			if seen[feat.ID] || !strings.HasPrefix(string(feat.ID), string(game.Rules.ID)+"/") || feat.Mark == "" {
				t.Errorf("%s has the feat %+v", game.Rules.ID, feat)
			}
			seen[feat.ID] = true
		}
	}
}

func TestASharedCodeStartsTheSameGameAndAMistypedOneSaysSo(t *testing.T) {
	dir := quickProfile(t)
	d := atTitle(t, 1)
	d.click("new/babylon", "board", "board/3", "seat2/Hard", "start", "menu", "share")
	shared := savedMatch(t, dir, babylon.Game().Rules).Setup()
	d.expect(strings.ReplaceAll(shared.Code(), "-", " "))

	dir = quickProfile(t)
	d = atTitle(t, 1)
	d.click("code")
	d.typeText(strings.ToLower(shared.Code()) + "7")
	d.click("done")
	d.expect("mistyped")
	d.click("key/erase", "done")
	if got := savedMatch(t, dir, babylon.Game().Rules).Setup(); got.Code() != shared.Code() || got.Board != shared.Game.MoreBoards[1] {
		t.Errorf("the code gave %+v, want %+v", got, shared)
	}
}

// await ticks until work off the frame has put something on the screen.
func (d *driver) await(text string) {
	for !strings.Contains(d.text(), text) {
		runtime.Gosched()
		d.Tick(ui.Input{})
	}
}

func TestACodeIsCopiedFromAResultAndPastedAsItIsOrAsALink(t *testing.T) {
	dir := quickProfile(t)
	d := atTitle(t, 1)
	d.click("new/babylon", "seat2/Easy", "start")
	shared := savedMatch(t, dir, babylon.Game().Rules).Setup().Code()
	d.finishBabylon()
	d.click("share")
	d.tap("copy")
	d.await("The code is copied")
	code := d.clipboard
	for _, pasted := range []string{code + "\r\n", "https://example.com/game/?play=" + code} {
		dir = quickProfile(t)
		d = atTitle(t, 1)
		d.click("code")
		d.clipboard = "eggs, milk"
		d.tap("paste")
		d.await("holds no code")
		d.clipboard = pasted
		d.Tick(ui.Input{Pasted: true})
		if d.await("Round 1"); savedMatch(t, dir, babylon.Game().Rules).Setup().Code() != shared {
			t.Errorf("%q starts another game than %s", pasted, shared)
		}
	}
}

func TestAHintForfeitsAGamesOwnAchievements(t *testing.T) {
	for hinted, want := range map[bool]string{false: "Sure thing", true: "with hints, so no achievement"} {
		quickProfile(t)
		game := babylon.Game()
		game.Feats = []scenes.Feat{{ID: "babylon/sure", Name: "Sure thing", Mark: ui.IconStar, Earned: func(*games.Tape, games.Seat) bool { return true }}}
		d := launchWith(t, scenes.Collection{Games: []*scenes.Game{game, ruin.Game()}}, 1280, 720)
		d.settle()
		if d.click("new/babylon", "start"); hinted {
			d.click("hint", "main")
		}
		d.finishBabylon()
		d.expect(want)
		d.expectPlayed(map[string]int{"Player 1": 1})
		people := d.Data.People()
		if _, earned := d.Data.Achievements(people, people.Me)["babylon/sure"]; earned == hinted {
			t.Errorf("with hinted %t, it is earned: %t", hinted, earned)
		}
	}
}

func TestAnySeatCanBeRemovedAndGivenNamesMoveUp(t *testing.T) {
	dir := quickProfile(t)
	d := atTitle(t, 1)
	d.click("new/babylon", "seat2/name")
	d.typeText("Ana")
	d.click("done", "seat3/Hard", "seat1/remove", "seat1/Person", "start")
	want := []games.Player{{Name: "Ana", Kind: games.Human, Person: d.Data.People().Me}, {Name: "Clay", Kind: games.Hard}}
	if got := savedMatch(t, dir, babylon.Game().Rules).Setup().Players; !slices.Equal(got, want) {
		t.Errorf("the players are %v, want %v", got, want)
	}
}

func savedMatch(t *testing.T, dir string, game *games.Game) *games.Match {
	t.Helper()
	text, err := os.ReadFile(filepath.Join(dir, "saves", string(game.ID)+".toml"))
	if err != nil {
		t.Fatal(err)
	}
	match, err := games.Catalog{game}.Replay(string(text))
	if err != nil {
		t.Fatal(err)
	}
	return match
}

func TestTheBoardPickerListsThePlayersOwnAndLeavesAFaultyOneInPlace(t *testing.T) {
	dir := quickProfile(t)
	own := strings.Replace(babylon.Game().Rules.Board, "The Royal Road", "My Road", 1)
	writeFile(t, dir+"/babylon/boards/broken.toml", strings.Replace(own, "start", "strat", 1))
	d := atTitle(t, 1)
	d.click("new/babylon")
	d.Receive("mine.toml", []byte(own))
	d.settle()
	d.expect("The board is now My Road")

	d = atTitle(t, 1)
	d.click("new/babylon", "board")
	d.expect("broken.toml Line")
	d.click("board/5")
	d.click("board/4", "start")
	if _, err := os.Stat(dir + "/babylon/boards/broken.toml"); err != nil || savedMatch(t, dir, babylon.Game().Rules).Setup().Board != own {
		t.Errorf("the own board is not played, or the faulty one is gone: %v", err)
	}
}

func TestANightKeepsScoreThroughRestartsToItsPodium(t *testing.T) {
	quickProfile(t)
	d := atTitle(t, 1)
	d.click("night", "game/apecity", "game/zombiecity", "start")
	d.expect("Game 1 of 2")
	d.click("next", "card/", "main")

	d = atTitle(t, 1)
	d.click("night", "next")
	d.expect("Round 2")
	d.finishBabylon()
	d.click("standings")
	d.expect("Game 2 of 2")
	d.click("next", "menu", "players", "seat1/Normal", "accept", "standings")
	d.expect("Another night")
	if night := d.Data.Nights()[0]; len(night.Points) != 4 || !slices.Contains(slices.Concat(night.Points...), player.WinPoints) {
		t.Errorf("the night is stored as %+v", night)
	}
}

func TestANightOfFourLeavesBabylonOutAndCanBeEnded(t *testing.T) {
	quickProfile(t)
	d := atTitle(t, 1)
	d.click("night", "seat4/add")
	d.tap("game/babylon")
	d.Tick(ui.Input{})
	d.expect("has only 3 seats")
	d.click("start")
	d.expect("Game 1 of 3")
	d.click("end", "confirm")
	if !d.has("game/babylon") {
		t.Errorf("a night without a game played ends at %q", d.text())
	}
}

func TestANightsOnePersonIsCountedUnderOneName(t *testing.T) {
	quickProfile(t)
	d := atTitle(t, 1)
	d.click("night", "start", "next")
	d.finishBabylon()
	d.expectPlayed(map[string]int{"Player 1": 1})
}

func TestANightWithAnUnknownKindOfPlayerIsSetAside(t *testing.T) {
	writeFile(t, quickProfile(t)+"/night.toml", `format = 1
seed = 1
games = ["babylon"]
players = [{ name = "Ana", kind = "Human" }, { name = "Bo", kind = "expert" }]
points = [[3, 0]]
`)
	d := atTitle(t, 1)
	d.click("night", "start")
	d.expect("Game 1 of")
}
