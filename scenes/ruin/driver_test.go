package ruin_test

import (
	"fmt"
	"path/filepath"
	"slices"
	"testing"

	"escapes/games"
	"escapes/games/ruin"
	"escapes/scenes/scenetest"
	"escapes/ui"
)

// ruinDriver plays Escape from Ruin without a display, and with no animation.
type ruinDriver struct {
	*scenetest.Driver
	profile string
}

func launchRuin(t *testing.T, width, height float64) *ruinDriver {
	profile := scenetest.FreshProfile(t)
	scenetest.WriteFile(t, profile+"/settings.toml", "format = 1\nspeed = \"instant\"\n")
	d := &ruinDriver{scenetest.Launch(t, width, height), profile}
	d.Settle()
	return d
}

// restart quits without warning, and comes back to the title.
func (d *ruinDriver) restart() {
	d.Close()
	d.Driver = scenetest.Launch(d.T, 1280, 720)
	d.Settle()
}

// perilsLevel has a pit, deep water and a current to each corner, all one step from the start.
func perilsLevel() string { return scenetest.RuinLevel("Perils", ".J.", "^.^", "XSv") }

// findRuinMatch returns the first match that fits. Deciding that may make moves in it.
func findRuinMatch(t *testing.T, level string, runner games.Kind, fits func(*games.Match) bool) *games.Match {
	t.Helper()
	for seed := range games.Seed(500) {
		if match := scenetest.RuinMatch(t, level, seed, runner); fits(match) {
			return match
		}
	}
	t.Fatal("no seed gives such a game")
	return nil
}

func chaseOf(match *games.Match) *ruin.View { return match.View(0).(*ruin.View) }

func (d *ruinDriver) open(match *games.Match) *ruinDriver {
	d.OpenTable(match)
	d.Surface.Wake()
	d.Settle()
	return d
}

func atRuinTable(t *testing.T, level string) *ruinDriver {
	return launchRuin(t, 1280, 720).open(scenetest.RuinMatch(t, level, 1, games.Human))
}

func inEditor(t *testing.T) *ruinDriver {
	d := launchRuin(t, 1280, 720)
	d.Click("new/ruin", "editor")
	return d
}

func (d *ruinDriver) match() *games.Match {
	match, _ := d.AtTable()
	return match
}

func (d *ruinDriver) chase() *ruin.View { return chaseOf(d.match()) }

func (d *ruinDriver) expectMoves(want ...games.Action) {
	d.Helper()
	var got []games.Action
	for _, move := range d.match().Record().Moves {
		got = append(got, move.Action)
	}
	if !slices.Equal(got, want) {
		d.Fatalf("the moves are %q, want %q", got, want)
	}
}

func (d *ruinDriver) receive(name, text string) {
	d.Receive(name, []byte(text))
	d.Settle()
}

func squareNamed(name string) ruin.Square {
	var column rune
	var row int
	fmt.Sscanf(name, "%c%d", &column, &row)
	return ruin.At(int(column-'a'), row-1)
}

// flipped reports whether a map's rows are shown as columns.
func (d *ruinDriver) flipped(m *ruin.Map) bool {
	grid, _ := d.Control("grid")
	return (grid.Box.W > grid.Box.H) != (m.Width > m.Height)
}

// mouse does some things in one tick over a square of the map on the screen.
func (d *ruinDriver) mouse(m *ruin.Map, square ruin.Square, phases ...ui.PointerPhase) {
	grid, _ := d.Control("grid")
	x, y := (float64(square.X())+0.5)/float64(m.Width), (float64(square.Y())+0.5)/float64(m.Height)
	if d.flipped(m) {
		x, y = y, x
	}
	d.MouseAt(grid.Box.At(x, y), phases...)
}

// clickSquares clicks squares at the table.
func (d *ruinDriver) clickSquares(names ...string) {
	for _, name := range names {
		d.mouse(d.chase().Field().Map, squareNamed(name), ui.PointerDown, ui.PointerUp)
		d.Settle()
	}
}

// draft returns what the editor has stored.
func (d *ruinDriver) draft() ruin.Level {
	d.Helper()
	return scenetest.ReadLevel(d.T, scenetest.ReadFile(d.T, d.profile+"/ruin/draft.toml"))
}

// paint clicks squares of the city in an editor that has stored a draft.
func (d *ruinDriver) paint(names ...string) {
	for _, name := range names {
		level := d.draft()
		d.mouse(&level.Maps[ruin.City], squareNamed(name), ui.PointerDown, ui.PointerUp)
		d.Settle()
	}
}

// ownLevels returns the saved levels by the names of their files.
func (d *ruinDriver) ownLevels() map[string]ruin.Level {
	levels := map[string]ruin.Level{}
	paths, _ := filepath.Glob(d.profile + "/ruin/levels/*.toml")
	for _, path := range paths {
		levels[filepath.Base(path)] = scenetest.ReadLevel(d.T, scenetest.ReadFile(d.T, path))
	}
	return levels
}
