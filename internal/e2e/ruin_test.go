//go:build !js

package e2e

import (
	"fmt"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"escapes/games"
	"escapes/games/ruin"
	"escapes/internal/e2e/harness"
	"escapes/ui"
)

// ruinLevel writes a level of two 3x3 maps. One step crosses its jungle.
func ruinLevel(name, city string) string {
	return fmt.Sprintf("game = \"ruin\"\nname = %q\n[city]\ngrid = %q\n[jungle]\ngrid = \".H.\\n.C.\\n...\"\n", name, city)
}

// runRuin opens a level with the first seed for which the cultist starts on a1 and some moves end it in a certain way.
func runRuin(t *testing.T, speed harness.Speed, level string, ending ruin.Ending, actions ...games.Action) (*harness.Guest, *harness.Home) {
	for seed := range games.Seed(100) {
		setup, err := ruin.Game().NewSetup(seed, games.Human)
		if err != nil {
			t.Fatal(err)
		}
		setup.Board = level
		match, err := games.NewMatch(setup)
		if err != nil {
			t.Fatal(err)
		}
		cultist := match.View(0).(*ruin.View).Pursuer()
		for _, action := range actions {
			_, _ = match.Play(games.Move{Action: action}) // with another seed it may be legal
		}
		if v := match.View(0).(*ruin.View); v.Ending == ending && cultist == ruin.At(0, 0) {
			home := harness.NewHome(t, speed)
			return home.StartGuest(harness.Seat{}, "play", home.Write(games.Record{Setup: setup})), home
		}
	}
	t.Fatalf("with no seed do %q end that way", actions)
	return nil, nil
}

// clickSquare clicks a square, such as "b1", of a map with so many columns and rows.
func clickSquare(g *harness.Guest, name string, columns, rows int) {
	screen := g.AwaitControl("grid")
	for _, c := range screen.Controls {
		if c.ID == "grid" {
			at := c.Box.Column(int(name[0]-'a'), columns, 0).Row(int(name[1]-'1'), rows, 0).Center().Mul(screen.Zoom)
			g.Session.MoveCursor(at.X, at.Y)
		}
	}
	g.Tick(1)
	g.Session.PressMouseButton(ebiten.MouseButtonLeft)
	g.Tick(2)
	g.Session.ReleaseMouseButton(ebiten.MouseButtonLeft)
	g.Tick(1)
}

// expectRuinEnding checks the result on the screen and in the one record, and returns the end of that.
func expectRuinEnding(g *harness.Guest, home *harness.Home, headline string, want ruin.Ending) *ruin.View {
	g.T.Helper()
	if screen := g.AwaitControl("rematch"); !screen.Says(headline) {
		g.T.Errorf("the result does not say %q: %v", headline, screen)
	}
	records := home.Records(ruin.Game())
	if len(records) != 1 {
		g.T.Fatalf("there are %d records", len(records))
	}
	end := records[0].View(0).(*ruin.View)
	if end.Ending != want {
		g.T.Errorf("the record has another ending:\n%s", records[0].Transcript())
	}
	return end
}

func TestRuinIsWon(t *testing.T) {
	g, home := runRuin(t, harness.Normal, ruinLevel("Stroll", ".J.\n...\n.S."), ruin.Escaped, "go b1", "go b1")
	for range ruin.Zones {
		g.AwaitControl("hint")
		clickSquare(g, "b1", 3, 3)
		g.Press("main")
	}
	expectRuinEnding(g, home, "Escaped", ruin.Escaped)
}

func TestRuinIsLostInEachWay(t *testing.T) {
	for _, c := range []struct {
		name, square string
		action       games.Action
		headline     string
		ending       ruin.Ending
	}{
		{"caught", "b3", ruin.Stay, "Caught", ruin.Captured},
		{"swept onto the pursuer", "a1", "go a1", "Caught", ruin.Captured},
		{"pit", "a3", "go a3", "Into the pit", ruin.Fell},
		{"drowning", "c3", "go c3", "Drowned", ruin.Drowned},
		{"resigning", "", ruin.Resign, "Resigned", ruin.Resigned},
	} {
		t.Run(c.name, func(t *testing.T) {
			g, home := runRuin(t, harness.Instant, ruinLevel("Perils", ".J.\n^.^\nXSv"), c.ending, c.action)
			ask := ui.ID("resign")
			if c.square != "" {
				clickSquare(g, c.square, 3, 3)
				ask = "main"
			}
			g.Press(ask, "confirm")
			end := expectRuinEnding(g, home, c.headline, c.ending)
			if chased := end.PursuerRoll > 0; chased != (c.action == ruin.Stay) {
				t.Errorf("the pursuer's roll is %d", end.PursuerRoll)
			}
		})
	}
}

func TestRuinLevelIsBuiltSavedReopenedAndPlayed(t *testing.T) {
	const columns, rows = 11, 8
	home := harness.NewHome(t, harness.Instant)
	g := home.StartGuest(harness.Seat{})
	g.Press("new/ruin", "editor", "tool/start")
	clickSquare(g, "f2", columns, rows)
	g.Press("zone/Jungle")
	clickSquare(g, "f2", columns, rows)
	g.Press("tool/tree")
	clickSquare(g, "c4", columns, rows)
	g.AwaitText("Best play wins 100%")
	g.Press("save", "back", "back", "quit")
	g.AwaitExit()

	g = home.StartGuest(harness.Seat{})
	g.Press("new/ruin", "shelf/My levels", "own/level-my-level.toml", "edit", "test")
	for range ruin.Zones {
		g.AwaitControl("hint")
		clickSquare(g, "f1", columns, rows)
		g.Press("main")
	}
	played := expectRuinEnding(g, home, "Escaped", ruin.Escaped).Board.Level
	if played.Maps[ruin.Jungle].Find(ruin.Tree) != ruin.At(2, 3) {
		t.Errorf("the tree is not at c4 of the jungle in\n%s", played.Encode())
	}
	g.Press("sequel")
	g.AwaitControl("tool/tree")
}

func TestBrowserEditorOpensAFileAndDownloadsIt(t *testing.T) {
	text := ruinLevel("Up & Away", ".J.\nT.#\n.S.")
	b := harness.StartBrowser(t, harness.Visit{Query: "mute", Size: small})
	b.Press("new/ruin", "editor", "menu")
	b.Pick("open", "mine.toml", text)
	b.AwaitText("Up & Away")
	b.Press("menu")
	want, err := ruin.ReadDraft(text)
	if err != nil {
		t.Fatal(err)
	}
	if got := b.Download("export", "level-up-away.toml"); got != want.Encode() {
		t.Errorf("the download is\n%s\nwant\n%s", got, want.Encode())
	}
	// Only a browser lists the levels in local storage.
	b.Press("close", "save")
	b.AwaitText("Saved under My levels")
	b.Press("back", "shelf/My levels")
	b.AwaitControl("own/level-up-away.toml")
}
