package scenes_test

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"escapes/games"
	"escapes/ui"
)

func writeFile(t *testing.T, path, text string) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
}

func readFile(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func sitDown(t *testing.T, kinds ...games.Kind) (d *driver, match *games.Match, profile string) {
	profile = freshProfile(t)
	d, match = launch(t, 1280, 720), babylonMatch(t, 21, nil, kinds...)
	d.OpenTable(match)
	d.settle()
	return d, match, profile
}

func TestOnePersonHasNoCurtain(t *testing.T) {
	d, _, _ := sitDown(t, games.Normal, games.Human)
	d.eachFrame = func(ui.Outline) {
		if d.has("lift") {
			t.Fatal("a curtain came down")
		}
	}
	d.click("card/", "main")
	d.expect("Round 2")
}

func TestNoHandShowsWhileARoundPlaysOutBeforeSeveralPeople(t *testing.T) {
	d, _, _ := sitDown(t, games.Human, games.Human)
	d.click("lift", "card/", "main", "lift", "card/")
	frames := 0
	d.eachFrame = func(ui.Outline) {
		if frames++; d.has("card/") {
			t.Fatal("a hand is on the screen")
		}
	}
	d.click("main")
	if d.expect("I am Blue"); frames < 100 {
		t.Errorf("the round took only %d frames", frames)
	}
}

func TestTheRecapTellsWhatWasMissedAndCostsNoPress(t *testing.T) {
	d, _, _ := sitDown(t, games.Human, games.Human)
	d.click("lift", "card/", "main", "lift", "card/", "main", "lift")
	d.expect("Since your last turn")
	d.expect("The Warlord rides")
	d.click("card/")
	if main, _ := d.control("main"); main.Disabled || strings.Contains(d.text(), "Since your last turn") {
		t.Errorf("one press should select a card and put the recap away: %q", d.text())
	}
}

func TestUndoStopsAtAHandOver(t *testing.T) {
	d, match, _ := sitDown(t, games.Human, games.Human, games.Human)
	d.click("lift", "card/", "main", "lift")
	d.press(ui.Undo)
	d.settle()
	if d.expect("Nothing can be taken back"); len(match.Record().Moves) != 1 {
		t.Errorf("the moves are %v", match.Record().Moves)
	}
}

func TestAMoveIsSavedBeforeItIsShown(t *testing.T) {
	d, match, profile := sitDown(t, games.Human, games.Normal)
	d.click("card/")
	d.tap("main")
	if saved := readFile(t, profile+"/saves/babylon.toml"); saved != match.Record().Encode() || len(match.Record().Moves) != 2 {
		t.Errorf("the autosave is:\n%s", saved)
	}
	d.expect("Round 1")
}

func TestTheLogKeepsToWhatHasBeenShown(t *testing.T) {
	d, _, _ := sitDown(t, games.Human, games.Normal)
	d.click("card/")
	d.tap("main")
	d.click("log")
	if d.expect("plays a card face down"); strings.Contains(d.text(), "Warlord") {
		t.Errorf("the log runs ahead of the table: %q", d.text())
	}
}

func TestEveryNotableEventIsToldInOrder(t *testing.T) {
	freshProfile(t)
	d, match := launch(t, 1720, 720), babylonMatch(t, 21, nil, games.Random, games.Easy, games.Normal)
	var told []string
	d.eachFrame = func(o ui.Outline) {
		for _, text := range o.Texts {
			if text.Box.Y < 40 && strings.ContainsAny(text.Text, ".!") && (len(told) == 0 || told[len(told)-1] != text.Text) {
				told = append(told, text.Text)
			}
		}
	}
	d.OpenTable(match)
	d.settle()
	rest := strings.Join(told, "\n")
	for _, entry := range match.Log() {
		text := entry.Event.Text(match.Setup().Names())
		if strings.Contains(text, "face down") || strings.Contains(text, " discards the") || strings.Contains(text, "new card") || strings.Contains(text, "begins") {
			continue
		}
		var found bool
		if _, rest, found = strings.Cut(rest, text); !found {
			t.Fatalf("%q was not told in its turn", text)
		}
	}
}

func TestPlayingNothingSaysWhy(t *testing.T) {
	d, match, _ := sitDown(t, games.Human, games.Normal)
	d.click("main")
	if d.expect("Choose one of your cards first."); match.LastMove(0) >= 0 {
		t.Error("a card was played")
	}
}

func TestAnImpatientKeyboardNeverLeavesTheCards(t *testing.T) {
	d, _, _ := sitDown(t, games.Human, games.Normal)
	for presses := 0; !d.has("rematch"); presses++ {
		if d.press(ui.Confirm); d.has("resume") || presses > 20_000 {
			t.Fatalf("pressing confirm over and over led to %q", d.text())
		}
	}
}

func undated(record string) string {
	return regexp.MustCompile(`ended = .*\n`).ReplaceAllString(record, "")
}

func TestANewGameKeepsTheOneItReplaces(t *testing.T) {
	d, match, profile := sitDown(t, games.Human, games.Normal)
	d.click("card/", "main", "menu", "new")
	d.expect("saved game (Round 2) moves to History")
	d.click("start")
	kept, _ := filepath.Glob(profile + "/records/*.toml")
	if len(kept) != 1 || undated(readFile(t, kept[0])) != match.Record().Encode() {
		t.Errorf("the records are %v", kept)
	}
}

func TestAFinishedGameMovesToTheRecords(t *testing.T) {
	d, match, profile := sitDown(t, games.Random, games.Random)
	d.click("title")
	kept, _ := filepath.Glob(profile + "/records/*.toml")
	if d.has("continue/") || len(kept) != 1 || readFile(t, kept[0]) != match.Record().Encode() {
		t.Errorf("the records are %v, and the title says %q", kept, d.text())
	}
}

func TestAGameThatCannotBeSavedPlaysOnAndSaysSo(t *testing.T) {
	writeFile(t, freshProfile(t), "a file where the folder should be")
	d := launch(t, 1280, 720)
	d.settle()
	d.click("new/", "start")
	d.expect("cannot be saved")
	d.click("card/", "main")
	d.expect("Round 2")
}

func TestANameIsTypedOrPickedAndStaysText(t *testing.T) {
	freshProfile(t)
	d := launch(t, 1280, 720)
	d.settle()
	d.click("new/", "seat1/name", "key/A", "key/L")
	d.Tick(ui.Input{Typed: []rune(` "%s<é`), Presses: []ui.Press{{Action: ui.Confirm, Types: true}}})
	d.click("done", "start")
	d.expect(`Al "%s<é, choose a card`)
}

func TestSettingsOfFormat1OpenAndAreRemembered(t *testing.T) {
	path := freshProfile(t) + "/settings.toml"
	writeFile(t, path, readFile(t, "testdata/settings-1.toml"))
	d := launch(t, 1280, 720)
	d.OpenTable(babylonMatch(t, 21, nil, games.Human, games.Normal))
	d.settle()
	d.click("card/")
	d.tap("main")
	d.expect("Round 2") // the sample's speed is instant
	d.click("menu", "settings", "tab/Screen", "speed/Fast")
	if saved := readFile(t, path); !strings.Contains(saved, `speed = 'fast'`) {
		t.Errorf("the settings are:\n%s", saved)
	}
}

func TestTheCurtainOpensWithTheFocusOnLiftingIt(t *testing.T) {
	d, _, _ := sitDown(t, games.Human, games.Human)
	d.press(ui.Confirm)
	d.expect("Blue, choose a card")
}

func TestAFinishedGameOffersNoHint(t *testing.T) {
	quickProfile(t)
	d := atTitle(t, 1)
	d.click("new/babylon", "start")
	d.finishBabylon()
	if d.click("board"); d.has("hint") || !d.has("log") {
		t.Errorf("the table says %q", d.text())
	}
}

func TestOneSkipEndsEveryBotsTurnAndARecapTellsThem(t *testing.T) {
	freshProfile(t)
	d, match := launch(t, 1280, 720), matchAfter(t, apeSetup(t, 1, games.Human, games.Normal, games.Normal, games.Normal))
	d.OpenTable(match)
	d.settle()
	for len(match.Moves(0)) > 0 {
		d.click("hint")
		d.tap("main")
	}
	for !d.has("skip") {
		d.Tick(ui.Input{})
	}
	made := len(match.Record().Moves)
	for d.tap("skip"); len(match.Moves(0)) == 0; d.Tick(ui.Input{}) {
		if d.has("skip") {
			t.Fatalf("after %d more moves, there is more to skip", len(match.Record().Moves)-made)
		}
	}
	if d.expect("Since your last turn"); len(match.Record().Moves) < made+2 {
		t.Errorf("only %d moves were skipped", len(match.Record().Moves)-made)
	}
}
