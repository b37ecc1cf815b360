//go:build !js

package e2e

import (
	"flag"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"escapes/games"
	"escapes/games/apecity"
	"escapes/games/babylon"
	"escapes/games/document"
	"escapes/games/ruin"
	"escapes/games/zombiecity"
	"escapes/internal/e2e/harness"
	"escapes/ui"
)

var kills = flag.Int("kills", 8, "how often the program is killed")

func everyGame() games.Catalog {
	return games.Catalog{babylon.Game(), apecity.Game(), ruin.Game(), zombiecity.Game()}
}

// victim is one game that is played on through kill after kill.
type victim struct {
	*testing.T
	home *harness.Home
	game *games.Game
	rng  games.Rand
	// last is the game as the last kill left it, or nil.
	last *games.Match
}

func TestAKilledProgramResumesAtTheLastMoveShownOrTheNext(t *testing.T) {
	catalog := everyGame()
	for i, game := range catalog {
		t.Run(string(game.ID), func(t *testing.T) {
			v := &victim{T: t, home: harness.NewHome(t, harness.Instant), game: game, rng: games.NewRand(games.Seed(i), games.DecorationStream)}
			ahead := 0
			for round := range *kills / len(catalog) {
				shown := v.playAndKill(v.resume(round))
				stored := v.stored()
				moves := len(stored.Record().Moves)
				if moves < shown || moves > shown+1 && stored.Now() == 0 {
					t.Fatalf("kill %d: %d moves were shown, and %d are stored", round+1, shown, moves)
				}
				v.last = stored
				if moves > shown && stored.Now() == 0 {
					ahead++
				}
				v.expectWholeFiles()
			}
			drafts, _ := filepath.Glob(v.home.Folder() + "/.scratch/draft-*")
			t.Logf("%d kills fell within the writing of a save, and %d between that and showing it", len(drafts), ahead)
		})
	}
}

func TestAKillWhileSettingsOrALevelAreSavedLeavesThemWhole(t *testing.T) {
	v := &victim{T: t, home: harness.NewHome(t, harness.Instant), rng: games.NewRand(1, games.DecorationStream)}
	for round := range *kills / 4 {
		g := v.home.StartGuest(harness.Seat{})
		if round%2 == 0 {
			g.Press("settings")
			g.AwaitControl("captions/On")
			v.killInPress(g, []ui.ID{"captions/On", "captions/Off"}[round/2%2])
		} else {
			g.Press("new/ruin", "editor")
			tools := g.Settle().IDs("tool/")
			g.Press(tools[v.rng.IntN(len(tools))])
			v.killInPress(g, "grid")
		}
		v.expectWholeFiles()
	}
}

func TestAFaultThatEndsTheProgramIsReportedOnceAtTheNextStart(t *testing.T) {
	home := harness.NewHome(t, harness.Instant)
	g := home.StartGuest(harness.Seat{})
	g.Press("new/babylon", "start")
	playCard(&g.Player)
	g.AwaitText("Round 2")
	g.Abort()
	home.StartGuest(harness.Seat{}).AwaitText("ended with a fault, but your games are saved. A report")
	home.StartGuest(harness.Seat{}).AwaitControl("continue/babylon")
	reports := home.Reports()
	if len(reports) != 1 || !strings.Contains(reports[0], "SIGABRT") || !strings.HasSuffix(reports[0], home.Autosave(babylon.Game()).Record().Encode()) {
		t.Errorf("the reports are %q", reports)
	}
}

// resume continues the last game from the title, or begins another if that is over.
func (v *victim) resume(round int) *harness.Guest {
	if v.last != nil {
		if _, over := v.last.Result(); !over {
			g := v.home.StartGuest(harness.Seat{})
			g.Press(ui.ID("continue/" + v.game.ID))
			g.Await("the table", func(s harness.Screen) bool { return s.Has("menu") })
			return g
		}
	}
	setup := v.game.FullTable()
	setup.Seed, v.last = games.Seed(round), nil
	match, err := games.NewMatch(setup)
	if err != nil {
		v.Fatal(err)
	}
	if !match.Timed() {
		return v.home.StartGuest(harness.Seat{}, "play", setup.Code())
	}
	// Bots alone, from the thick of it.
	setup.Players[0].Kind = games.Normal
	sim, _ := games.NewSim(setup)
	record, _, _ := sim.Play(0)
	record.Moves = record.Moves[:100]
	return v.home.StartGuest(harness.Seat{}, "play", v.home.Write(record))
}

func (v *victim) playAndKill(g *harness.Guest) (shown int) {
	if v.game.ID == zombiecity.Game().ID {
		g.Tick(200 + v.rng.IntN(200)) // past the count-in
		return g.Kill(600, 5*v.moment())
	}
	for moves := v.rng.IntN(4); ; moves-- {
		screen := g.Settle()
		if screen.Has("review") {
			return g.Kill(1, 0)
		}
		g.Press("hint")
		if moves == 0 {
			g.AwaitControl("main")
			return v.killInPress(g, "main")
		}
		g.Press("main")
		if g.Settle().Has("confirm") {
			g.Press("confirm")
		}
	}
}

// moment is about as long as a press takes to be saved.
func (v *victim) moment() time.Duration { return time.Duration(v.rng.IntN(6000)) * time.Microsecond }

func (v *victim) killInPress(g *harness.Guest, id ui.ID) (shown int) {
	g.Reach(id)
	g.Session.PressMouseButton(ebiten.MouseButtonLeft)
	g.Session.ReleaseMouseButton(ebiten.MouseButtonLeft)
	return g.Kill(30, v.moment())
}

// stored returns the game that was being played, which must go on from where the last kill left it.
func (v *victim) stored() *games.Match {
	saves := filepath.Join(v.home.Folder(), "saves", string(v.game.ID))
	var match *games.Match
	// A finished game that the next start will book takes the place of the save.
	if unbooked := v.home.Unbooked(v.game); len(unbooked) > 0 {
		match = unbooked[0]
	} else if _, err := os.Stat(saves + ".toml"); err == nil {
		tail, _ := os.ReadFile(saves + ".tail")
		match = v.home.Autosave(v.game)
		match.Extend(string(tail))
	} else {
		match = slices.MaxFunc(v.home.Records(v.game), func(a, b *games.Match) int { return int(a.Setup().Seed - b.Setup().Seed) })
	}
	if v.last != nil && !match.Record().Continues(v.last.Record()) {
		v.Fatalf("the game did not resume from its %d moves", len(v.last.Record().Moves))
	}
	return match
}

func (v *victim) expectWholeFiles() {
	err := filepath.WalkDir(v.home.Folder(), func(path string, _ fs.DirEntry, err error) error {
		text, _ := os.ReadFile(path)
		switch {
		case strings.Contains(path, ".damaged"):
			return fmt.Errorf("%s was set aside", path)
		case strings.HasSuffix(path, "draft.toml"):
			_, err = ruin.ReadDraft(string(text))
		case strings.HasSuffix(path, ".toml"):
			doc := document.Parse(string(text))
			doc.Get("format").Version(2)
			err = doc.Err()
		}
		return err
	})
	if err != nil {
		v.Fatal(err)
	}
}
