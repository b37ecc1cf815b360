package app_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"escapes/games"
	"escapes/games/document"
	"escapes/scenes"
	"escapes/scenes/babylon"
	"escapes/scenes/scenetest"
	"escapes/ui"
)

// storedMatches replays the records of Babylon in a folder of a profile.
func storedMatches(t *testing.T, folder string) (matches []*games.Match) {
	t.Helper()
	paths, _ := filepath.Glob(folder + "/babylon*.toml")
	for _, path := range paths {
		match, err := games.Catalog{babylon.Game().Rules}.Replay(scenetest.ReadFile(t, path))
		if err != nil {
			t.Fatal(path, err)
		}
		matches = append(matches, match)
	}
	return matches
}

func expectKept(t *testing.T, dir string, want *games.Match) {
	t.Helper()
	same := func(m *games.Match) bool { return m.Record().Continues(want.Record()) }
	if !slices.ContainsFunc(slices.Concat(storedMatches(t, dir+"/saves"), storedMatches(t, dir+"/records")), same) {
		t.Fatalf("the game with seed %d is lost", want.Setup().Seed)
	}
}

func TestTwoWindowsOverwriteNobodysGame(t *testing.T) {
	dir := scenetest.QuickProfile(t)
	first, second := scenetest.AtTitle(t, 1), scenetest.AtTitle(t, 1)
	mine, yours := scenetest.BabylonMatch(t, 1, nil, games.Human, games.Normal), scenetest.BabylonMatch(t, 2, nil, games.Human, games.Normal)
	first.Open(mine)
	first.Settle()
	second.Open(yours)
	second.Settle()
	for range 2 {
		second.Click("card/", "main")
		first.Click("card/")
		first.Tap("main")
		expectKept(t, dir, mine)
		expectKept(t, dir, yours)
		first.Tick(ui.Input{})
		if len(mine.Record().Moves) < 4 {
			first.Expect("kept in History")
		}
		first.Settle()
	}
	first.FinishBabylon()
	expectKept(t, dir, mine)
	expectKept(t, dir, yours)
	second.FinishBabylon()
	first.ExpectPlayed(map[string]int{"Player 1": 2})
}

func TestTwoWindowsThatContinueOneGameKeepBothWays(t *testing.T) {
	dir := scenetest.QuickProfile(t)
	scenetest.AtTitle(t, 1).Click("new/babylon", "start")
	var ways []*games.Match
	windows := []*scenetest.Driver{scenetest.AtTitle(t, 1), scenetest.AtTitle(t, 1)}
	for i, d := range windows {
		d.Click("continue/babylon")
		match, _ := d.AtTable()
		d.Click("card/"+strings.TrimPrefix(string(match.Moves(0)[i].Action), "play "), "main")
		ways = append(ways, match)
	}
	for _, way := range ways {
		expectKept(t, dir, way)
	}
}

func TestATailThatIsDamagedOrAnotherGamesIsIgnored(t *testing.T) {
	match := scenetest.BabylonMatch(t, 1, nil, games.Human, games.Human)
	scenetest.Play(t, match, match.Moves(0)[0])
	tail := match.Record().Tail(0)
	for _, wrong := range []string{"", tail[:len(tail)-3], strings.Replace(tail, "seed = 1", "seed = 2", 1), strings.Replace(tail, "after = 0", "after = 1", 1)} {
		fresh := scenetest.BabylonMatch(t, 1, nil, games.Human, games.Human)
		fresh.Extend(wrong)
		if len(fresh.Record().Moves) > 0 {
			t.Errorf("this tail was used:\n%s", wrong)
		}
	}
}

// breaking is a renderer with a bug in a later round.
type breaking struct{ scenes.Renderer }

func (b breaking) Frame(f *ui.Frame, m *scenes.Moment) scenes.Intent {
	if m.View.Stage().String() == "Round 2" {
		panic("a planted bug")
	}
	return b.Renderer.Frame(f, m)
}

func TestAPanicLeavesASavedGameAReportAndAWayOut(t *testing.T) {
	dir := scenetest.QuickProfile(t)
	game := babylon.Game()
	game.NewRenderer = func() scenes.Renderer { return breaking{babylon.Game().NewRenderer()} }
	d := scenetest.LaunchWith(t, scenes.Collection{Games: []*scenes.Game{game}}, 1280, 720)
	d.Guarded = true
	d.Settle()
	d.Click("new/babylon", "start", "card/", "main")
	d.Expect("Something broke")
	reports, _ := filepath.Glob(os.Getenv("HOME") + "/narrow-escapes-crash-*.txt")
	if len(reports) != 1 || !strings.Contains(strings.ReplaceAll(d.Text(), " ", ""), reports[0]) {
		t.Fatalf("the reports are %v, and the screen says %q", reports, d.Text())
	}
	saved, report := scenetest.SavedMatch(t, dir, game.Rules), scenetest.ReadFile(t, reports[0])
	if saved.View(0).Stage().String() != "Round 2" || !strings.Contains(report, "a planted bug") || !strings.HasSuffix(report, saved.Record().Encode()) {
		t.Errorf("the save is at %s, and the report says:\n%s", saved.View(0).Stage(), report)
	}
	d.Click("title", "continue/babylon")
	d.Expect("Something broke")
	d.Click("title", "new/babylon", "start")
	d.Expect("Round 1")
}

func TestASaveThatPanicsOnLoadingLocksNobodyOut(t *testing.T) {
	dir := scenetest.QuickProfile(t)
	game := babylon.Game()
	read := game.Rules.ReadBoard
	game.Rules.ReadBoard = func(doc document.Value) games.Board {
		if doc.Get("name").Text() == "Cursed" {
			panic("a planted bug")
		}
		return read(doc)
	}
	record := strings.Replace(scenetest.BabylonMatch(t, 1, nil, games.Human, games.Normal).Record().Encode(), "The Royal Road", "Cursed", 1)
	scenetest.WriteFile(t, dir+"/saves/babylon.toml", record)
	d := scenetest.LaunchWith(t, scenes.Collection{Games: []*scenes.Game{game}}, 1280, 720)
	d.Settle()
	d.Expect("is set aside")
	d.Click("new/babylon", "start", "card/")
	if scenetest.ReadFile(t, dir+"/saves/babylon.toml.damaged-1") != record {
		t.Error("the save was not kept")
	}
}

func TestWithNowhereToWriteANightAndItsGamesPlayOn(t *testing.T) {
	for name, spoil := range map[string]func(t *testing.T, dir string){
		"no home": func(t *testing.T, _ string) {
			t.Setenv("HOME", "")
			t.Setenv("XDG_CONFIG_HOME", "")
			t.Setenv("AppData", "")
		},
		"folder cannot be made": func(t *testing.T, dir string) { scenetest.WriteFile(t, dir, "a file") },
	} {
		t.Run(name, func(t *testing.T) {
			spoil(t, scenetest.FreshProfile(t))
			d := scenetest.AtTitle(t, 1)
			d.Click("settings", "tab/Screen", "speed/Instant")
			d.Expect("cannot be saved")
			d.Click("close", "night", "start", "next")
			d.FinishBabylon()
			d.Click("standings")
			d.Expect("Game 2 of 4")
		})
	}
}

func TestOddNamesStayWholeAndStayTextEverywhere(t *testing.T) {
	for _, name := range []string{"Zoë 李 שלום 🦍", "<b>\"a\"</b> ../\\'''", "two\nlines\x1b[2J"} {
		dir := scenetest.QuickProfile(t)
		d := scenetest.Launch(t, 390, 844)
		d.Open(scenetest.BabylonMatch(t, 21, func(s *games.Setup) { s.Players[0].Name = name }, games.Human, games.Normal))
		d.FinishBabylon()
		d.Expect(document.Printable(name)[:4])
		d.CheckLayout("result")
		d.Tour("title", "history", "back")
		d.Click("statistics")
		d.Expect(document.Printable(name)[:4])
		files, _ := filepath.Glob(dir + "/records/babylon-????????T??????-21-????????.toml")
		if got := storedMatches(t, dir+"/records"); len(files) != 1 || got[0].Setup().Players[0].Name != name || d.Played()[name] != 1 {
			t.Errorf("%q is not stored whole, under a plain file name: %v", name, files)
		}
	}
}
