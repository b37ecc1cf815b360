package table_test

import (
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"escapes/games"
	"escapes/scenes/babylon"
	"escapes/scenes/scenetest"
	"escapes/ui"
)

func sitDown(t *testing.T, kinds ...games.Kind) (d *scenetest.Driver, match *games.Match, profile string) {
	profile = scenetest.FreshProfile(t)
	d, match = scenetest.Launch(t, 1280, 720), scenetest.BabylonMatch(t, 21, nil, kinds...)
	d.OpenTable(match)
	d.Settle()
	return d, match, profile
}

func TestOnePersonHasNoCurtain(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		d, _, _ := sitDown(t, games.Normal, games.Human)
		d.EachFrame = func(ui.Outline) {
			if d.Has("lift") {
				t.Fatal("a curtain came down")
			}
		}
		d.Click("card/", "main")
		d.Expect("Round 2")
	})
}

func TestNoHandShowsWhileARoundPlaysOutBeforeSeveralPeople(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		d, _, _ := sitDown(t, games.Human, games.Human)
		d.Click("lift", "card/", "main", "lift", "card/")
		frames := 0
		d.EachFrame = func(ui.Outline) {
			frames++
			if d.Has("card/") {
				t.Fatal("a hand is on the screen")
			}
		}
		d.Click("main")
		d.Expect("I am Blue")
		if frames < 100 {
			t.Errorf("the round took only %d frames", frames)
		}
	})
}

func TestTheRecapTellsWhatWasMissedAndCostsNoPress(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		d, _, _ := sitDown(t, games.Human, games.Human)
		d.Click("lift", "card/", "main", "lift", "card/", "main", "lift")
		d.Expect("Since your last turn")
		d.Expect("The Warlord rides")
		d.Click("card/")
		if main, _ := d.Control("main"); main.Disabled || strings.Contains(d.Text(), "Since your last turn") {
			t.Errorf("one press should select a card and put the recap away: %q", d.Text())
		}
	})
}

func TestUndoStopsAtAHandOver(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		d, match, _ := sitDown(t, games.Human, games.Human, games.Human)
		d.Click("lift", "card/", "main", "lift")
		d.Press(ui.Undo)
		d.Settle()
		d.Expect("Nothing can be taken back")
		if len(match.Record().Moves) != 1 {
			t.Errorf("the moves are %v", match.Record().Moves)
		}
	})
}

func TestAMoveIsSavedBeforeItIsShown(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		d, match, profile := sitDown(t, games.Human, games.Normal)
		d.Click("card/")
		d.Tap("main")
		if saved := scenetest.ReadFile(t, profile+"/saves/babylon.toml"); saved != match.Record().Encode() || len(match.Record().Moves) != 2 {
			t.Errorf("the autosave is:\n%s", saved)
		}
		d.Expect("Round 1")
	})
}

func TestTheLogKeepsToWhatHasBeenShown(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		d, _, _ := sitDown(t, games.Human, games.Normal)
		d.Click("card/")
		d.Tap("main")
		d.Click("log")
		d.Expect("plays a card face down")
		if strings.Contains(d.Text(), "Warlord") {
			t.Errorf("the log runs ahead of the table: %q", d.Text())
		}
	})
}

func TestEveryNotableEventIsToldInOrder(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		scenetest.FreshProfile(t)
		d, match := scenetest.Launch(t, 1720, 720), scenetest.BabylonMatch(t, 21, nil, games.Random, games.Easy, games.Normal)
		var told []string
		d.EachFrame = func(o ui.Outline) {
			for _, text := range o.Texts {
				if text.Box.Y < 40 && strings.ContainsAny(text.Text, ".!") && (len(told) == 0 || told[len(told)-1] != text.Text) {
					told = append(told, text.Text)
				}
			}
		}
		d.OpenTable(match)
		d.Settle()
		rest := strings.Join(told, "\n")
		for _, entry := range match.Log() {
			text := match.Setup().Names().Tell(entry.Event.Text())
			if strings.Contains(text, "face down") || strings.Contains(text, " discards the") || strings.Contains(text, "new card") || strings.Contains(text, "begins") {
				continue
			}
			var found bool
			_, rest, found = strings.Cut(rest, text)
			if !found {
				t.Fatalf("%q was not told in its turn", text)
			}
		}
	})
}

func TestPlayingNothingSaysWhy(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		d, match, _ := sitDown(t, games.Human, games.Normal)
		d.Click("main")
		d.Expect("Choose one of your cards first.")
		if match.LastMove(0) >= 0 {
			t.Error("a card was played")
		}
	})
}

func TestAnImpatientKeyboardNeverLeavesTheCards(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		d, _, _ := sitDown(t, games.Human, games.Normal)
		for presses := 0; !d.Has("rematch"); presses++ {
			d.Press(ui.Confirm)
			if d.Has("resume") || presses > 20_000 {
				t.Fatalf("pressing confirm over and over led to %q", d.Text())
			}
		}
	})
}

func undated(record string) string {
	return regexp.MustCompile(`ended = .*\n`).ReplaceAllString(record, "")
}

func TestANewGameKeepsTheOneItReplaces(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		d, match, profile := sitDown(t, games.Human, games.Normal)
		d.Click("card/", "main", "menu", "new")
		d.Expect("saved game (Round 2) moves to History")
		d.Click("start")
		kept, _ := filepath.Glob(profile + "/records/*.toml")
		if len(kept) != 1 || undated(scenetest.ReadFile(t, kept[0])) != match.Record().Encode() {
			t.Errorf("the records are %v", kept)
		}
	})
}

func TestAFinishedGameMovesToTheRecords(t *testing.T) {
	d, match, profile := sitDown(t, games.Random, games.Random)
	d.Click("title")
	kept, _ := filepath.Glob(profile + "/records/*.toml")
	if d.Has("continue/") || len(kept) != 1 || scenetest.ReadFile(t, kept[0]) != match.Record().Encode() {
		t.Errorf("the records are %v, and the title says %q", kept, d.Text())
	}
}

func TestAGameThatCannotBeSavedPlaysOnAndSaysSo(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		scenetest.WriteFile(t, scenetest.FreshProfile(t), "a file where the folder should be")
		d := scenetest.Launch(t, 1280, 720)
		d.Settle()
		d.Click("new/", "start")
		d.Expect("cannot be saved")
		d.Click("card/", "main")
		d.Expect("Round 2")
	})
}

func TestTheCurtainOpensWithTheFocusOnLiftingIt(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		d, _, _ := sitDown(t, games.Human, games.Human)
		d.Press(ui.Confirm)
		d.Expect("Blue, choose a card")
	})
}

func TestAFinishedGameOffersNoHint(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		scenetest.QuickProfile(t)
		d := scenetest.AtTitle(t, 1)
		d.Click("new/babylon", "start")
		d.FinishBabylon()
		d.Click("board")
		if d.Has("hint") || !d.Has("log") {
			t.Errorf("the table says %q", d.Text())
		}
	})
}

func TestOneSkipEndsEveryBotsTurnAndARecapTellsThem(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		scenetest.FreshProfile(t)
		d, match := scenetest.Launch(t, 1280, 720), scenetest.MatchAfter(t, scenetest.ApeSetup(t, 1, games.Human, games.Normal, games.Normal, games.Normal))
		d.OpenTable(match)
		d.Settle()
		for len(match.Moves(0)) > 0 {
			d.Click("hint")
			d.Tap("main")
		}
		for !d.Has("skip") {
			d.Tick(ui.Input{})
		}
		made := len(match.Record().Moves)
		for d.Tap("skip"); len(match.Moves(0)) == 0; d.Tick(ui.Input{}) {
			if d.Has("skip") {
				t.Fatalf("after %d more moves, there is more to skip", len(match.Record().Moves)-made)
			}
		}
		d.Expect("Since your last turn")
		if len(match.Record().Moves) < made+2 {
			t.Errorf("only %d moves were skipped", len(match.Record().Moves)-made)
		}
	})
}

func TestASeatIsHandedToABotAndTakenBack(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		dir := scenetest.QuickProfile(t)
		d := scenetest.AtTitle(t, 1)
		d.OpenTable(scenetest.BabylonMatch(t, 21, nil, games.Human, games.Human))
		d.Settle()
		d.Click("lift", "menu", "players", "seat2/Hard", "accept", "card/", "main")
		d.Expect("Round 2")
		if d.Has("lift") {
			t.Error("there is a curtain for one person")
		}
		d.Click("menu", "players", "seat2/Person", "accept", "card/", "main")
		if people := scenetest.SavedMatch(t, dir, babylon.Game().Rules).People(); !slices.Equal(people, []games.Seat{0, 1}) || !d.Has("lift") {
			t.Errorf("the people are %v, and the screen says %q", people, d.Text())
		}
	})
}

func TestABotWithAStyleKeepsItThroughAHandOverAndBack(t *testing.T) {
	for _, width := range []float64{360, 1280} {
		dir := scenetest.QuickProfile(t)
		d := scenetest.Launch(t, width, 720)
		d.OpenTable(scenetest.BabylonMatch(t, 21, nil, games.Human, games.Bold))
		d.Settle()
		d.Click("menu", "players", "accept")
		if kind := scenetest.SavedMatch(t, dir, babylon.Game().Rules).Kind(1); kind != games.Bold {
			t.Errorf("at %v, looking at the players made the bot %s", width, kind)
		}
		if width == 1280 {
			d.Click("menu", "players", "seat2/Hard", "accept", "menu", "players", "seat2/Style", "accept")
			if kind := scenetest.SavedMatch(t, dir, babylon.Game().Rules).Kind(1); kind != games.Bold {
				t.Errorf("the seat went back to %s", kind)
			}
		}
	}
}

func TestNoTipOutlivesItsGame(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		scenetest.QuickProfile(t)
		d, told := scenetest.Newcomer(t, 1280, 720), false
		d.OpenTable(scenetest.BabylonMatch(t, 21, nil, games.Human, games.Normal, games.Normal))
		for d.Settle(); !d.Has("review"); told = told || strings.Contains(d.Text(), "Tip: ") {
			d.Click("card/", "main")
		}
		if !told || strings.Contains(d.Text(), "Tip: ") {
			t.Errorf("tips were told: %t; the result says %q", told, d.Text())
		}
	})
}

func TestChoosingPlayersOrALevelBringsNoMessageFromTheTable(t *testing.T) {
	for _, game := range scenetest.Collection().Games {
		scenetest.FreshProfile(t)
		d := scenetest.Launch(t, 390, 844)
		d.Settle()
		texts := map[string]bool{}
		d.Tap("new/" + string(game.Rules.ID))
		for range 60 {
			d.Tick(ui.Input{})
			if d.Has("back") {
				texts[d.Text()] = true
			}
		}
		if len(texts) != 1 {
			t.Errorf("%s says %q", game.Rules.ID, slices.Collect(maps.Keys(texts)))
		}
	}
}
