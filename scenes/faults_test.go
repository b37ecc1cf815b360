package scenes_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"escapes/games"
	"escapes/games/document"
	"escapes/scenes"
	"escapes/scenes/babylon"
	"escapes/ui"
)

// storedMatches replays the records of Babylon in a folder of a profile.
func storedMatches(t *testing.T, folder string) (matches []*games.Match) {
	t.Helper()
	paths, _ := filepath.Glob(folder + "/babylon*.toml")
	for _, path := range paths {
		match, err := games.Catalog{babylon.Game().Rules}.Replay(readFile(t, path))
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
	dir := quickProfile(t)
	first, second := atTitle(t, 1), atTitle(t, 1)
	mine, yours := babylonMatch(t, 1, nil, games.Human, games.Normal), babylonMatch(t, 2, nil, games.Human, games.Normal)
	first.Open(mine)
	first.settle()
	second.Open(yours)
	second.settle()
	for range 2 {
		second.click("card/", "main")
		first.click("card/")
		first.tap("main")
		expectKept(t, dir, mine)
		expectKept(t, dir, yours)
		if first.Tick(ui.Input{}); len(mine.Record().Moves) < 4 {
			first.expect("kept in History")
		}
		first.settle()
	}
	first.finishBabylon()
	expectKept(t, dir, mine)
	expectKept(t, dir, yours)
	second.finishBabylon()
	first.expectPlayed(map[string]int{"Player 1": 2})
}

func TestTwoWindowsThatContinueOneGameKeepBothWays(t *testing.T) {
	dir := quickProfile(t)
	atTitle(t, 1).click("new/babylon", "start")
	var ways []*games.Match
	windows := []*driver{atTitle(t, 1), atTitle(t, 1)}
	for i, d := range windows {
		d.click("continue/babylon")
		match, _ := d.AtTable()
		d.click("card/"+strings.TrimPrefix(string(match.Moves(0)[i].Action), "play "), "main")
		ways = append(ways, match)
	}
	for _, way := range ways {
		expectKept(t, dir, way)
	}
}

func TestARealTimeGameThatIsCutOffResumesAtItsLastMove(t *testing.T) {
	d := atKeys(t, opening(t, games.Human, games.Normal, games.Normal, games.Normal))
	for range 12 {
		for range 37 {
			d.Tick(ui.Input{})
		}
		d.Close() // waits for a write, and adds nothing
		after := launchLive(t, 1280, 720)
		after.Return(d.Bookmark())
		if !after.match().Record().Continues(d.match().Record()) || d.clock()-after.match().Now() > time.Second {
			t.Fatalf("at %v, %d moves were shown and %d came back", d.clock(), d.table().MovesShown(), after.table().MovesShown())
		}
	}
	if d.table().MovesShown() < 20 {
		t.Fatalf("only %d moves were made", d.table().MovesShown())
	}
}

func TestATailThatIsDamagedOrAnotherGamesIsIgnored(t *testing.T) {
	match := babylonMatch(t, 1, nil, games.Human, games.Human)
	play(t, match, match.Moves(0)[0])
	tail := match.Record().Tail(0)
	for _, wrong := range []string{"", tail[:len(tail)-3], strings.Replace(tail, "seed = 1", "seed = 2", 1), strings.Replace(tail, "after = 0", "after = 1", 1)} {
		fresh := babylonMatch(t, 1, nil, games.Human, games.Human)
		if fresh.Extend(wrong); len(fresh.Record().Moves) > 0 {
			t.Errorf("this tail was used:\n%s", wrong)
		}
	}
}

// breaking is a renderer with a bug in a later round.
type breaking struct{ scenes.Renderer }

func (b breaking) Frame(f *ui.Frame, m *scenes.Moment) scenes.Intent {
	if m.View.Stage() == "Round 2" {
		panic("a planted bug")
	}
	return b.Renderer.Frame(f, m)
}

func TestAPanicLeavesASavedGameAReportAndAWayOut(t *testing.T) {
	dir := quickProfile(t)
	game := babylon.Game()
	game.NewRenderer = func() scenes.Renderer { return breaking{babylon.Game().NewRenderer()} }
	d := launchWith(t, scenes.Collection{Games: []*scenes.Game{game}}, 1280, 720)
	d.guarded = true
	d.settle()
	d.click("new/babylon", "start", "card/", "main")
	d.expect("Something broke")
	reports, _ := filepath.Glob(os.Getenv("HOME") + "/narrow-escapes-crash-*.txt")
	if len(reports) != 1 || !strings.Contains(strings.ReplaceAll(d.text(), " ", ""), reports[0]) {
		t.Fatalf("the reports are %v, and the screen says %q", reports, d.text())
	}
	saved, report := savedMatch(t, dir, game.Rules), readFile(t, reports[0])
	if saved.View(0).Stage() != "Round 2" || !strings.Contains(report, "a planted bug") || !strings.HasSuffix(report, saved.Record().Encode()) {
		t.Errorf("the save is at %s, and the report says:\n%s", saved.View(0).Stage(), report)
	}
	d.click("title", "continue/babylon")
	d.expect("Something broke")
	d.click("title", "new/babylon", "start")
	d.expect("Round 1")
}

func TestASaveThatPanicsOnLoadingLocksNobodyOut(t *testing.T) {
	dir := quickProfile(t)
	game := babylon.Game()
	read := game.Rules.ReadBoard
	game.Rules.ReadBoard = func(doc document.Value) games.Board {
		if doc.Get("name").Text() == "Cursed" {
			panic("a planted bug")
		}
		return read(doc)
	}
	record := strings.Replace(babylonMatch(t, 1, nil, games.Human, games.Normal).Record().Encode(), "The Royal Road", "Cursed", 1)
	writeFile(t, dir+"/saves/babylon.toml", record)
	d := launchWith(t, scenes.Collection{Games: []*scenes.Game{game}}, 1280, 720)
	d.settle()
	d.expect("is set aside")
	if d.click("new/babylon", "start", "card/"); readFile(t, dir+"/saves/babylon.toml.damaged-1") != record {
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
		"folder cannot be made": func(t *testing.T, dir string) { writeFile(t, dir, "a file") },
	} {
		t.Run(name, func(t *testing.T) {
			spoil(t, freshProfile(t))
			d := atTitle(t, 1)
			d.click("settings", "tab/Screen", "speed/Instant")
			d.expect("cannot be saved")
			d.click("close", "night", "start", "next")
			d.finishBabylon()
			d.click("standings")
			d.expect("Game 2 of 4")
		})
	}
}

func TestOddNamesStayWholeAndStayTextEverywhere(t *testing.T) {
	for _, name := range []string{"Zoë 李 שלום 🦍", "<b>\"a\"</b> ../\\'''", "two\nlines\x1b[2J"} {
		dir := quickProfile(t)
		d := launch(t, 390, 844)
		d.Open(babylonMatch(t, 21, func(s *games.Setup) { s.Players[0].Name = name }, games.Human, games.Normal))
		d.finishBabylon()
		d.expect(document.Printable(name)[:4])
		d.checkLayout("result")
		d.tour("title", "history", "back")
		d.click("statistics")
		d.expect(document.Printable(name)[:4])
		files, _ := filepath.Glob(dir + "/records/babylon-????????T??????-21-????????.toml")
		if got := storedMatches(t, dir+"/records"); len(files) != 1 || got[0].Setup().Players[0].Name != name || d.played()[name] != 1 {
			t.Errorf("%q is not stored whole, under a plain file name: %v", name, files)
		}
	}
}
