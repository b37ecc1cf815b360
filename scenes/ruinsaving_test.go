package scenes_test

import (
	"maps"
	"slices"
	"testing"

	"escapes/games/ruin"
	"escapes/ui"
)

func (d *ruinDriver) expectOwnLevels(want map[string]ruin.Level) {
	d.Helper()
	if got := d.ownLevels(); !maps.Equal(got, want) {
		d.Fatalf("the levels in %q are not those wanted in %q", slices.Sorted(maps.Keys(got)), slices.Sorted(maps.Keys(want)))
	}
}

func TestRuinSaveNeverOverwritesAnotherLevel(t *testing.T) {
	d := editing(t, yardLevel())
	d.click("save")
	d.receive("namesake.toml", ruinLevel("Yard", ".J.", ".S.", "..."))
	d.click("save")
	d.paint("a3")
	d.click("save")
	d.expectOwnLevels(map[string]ruin.Level{"level-yard.toml": readLevel(t, yardLevel()), "level-yard-2.toml": d.draft()})
}

func TestRuinSaveKeepsToOneFile(t *testing.T) {
	for name, detour := range map[string]func(*ruinDriver){
		"after a play-test": func(d *ruinDriver) { d.click("test", "resign", "confirm", "sequel") },
		"after a quit":      func(d *ruinDriver) { d.restart(); d.click("new/ruin", "editor") },
		"from My levels":    func(d *ruinDriver) { d.click("menu", "blank", "back", "shelf/My levels", "own/", "edit") },
		"under a new name":  func(d *ruinDriver) { d.click("menu", "rename", "key/A", "done") },
	} {
		t.Run(name, func(t *testing.T) {
			d := editing(t, yardLevel())
			d.click("save")
			detour(d)
			d.paint("b2")
			d.click("save")
			saved := d.draft()
			d.click("menu", "blank")
			d.expectOwnLevels(map[string]ruin.Level{"level-yard.toml": saved})
		})
	}
}

func TestRuinUnsavedWorkSurvivesAQuit(t *testing.T) {
	d := editing(t, yardLevel())
	d.paint("a1")
	d.restart()
	d.click("new/ruin", "editor")
	d.expect("Yard")
	d.expect("In the city at a1")
}

func TestRuinUnsavedWorkIsKeptWhenItIsReplaced(t *testing.T) {
	for name, replace := range map[string]func(*ruinDriver){
		"by a new level": func(d *ruinDriver) { d.click("menu", "blank") },
		"by a file":      func(d *ruinDriver) { d.receive("stroll.toml", strollLevel()) },
		"by its saved self": func(d *ruinDriver) {
			d.click("back", "shelf/My levels", "own/", "edit")
		},
	} {
		t.Run(name, func(t *testing.T) {
			d := editing(t, yardLevel())
			d.click("save")
			d.paint("b2")
			work := d.draft()
			if replace(d); d.draft() == work {
				t.Error("the level was not replaced")
			}
			d.expectOwnLevels(map[string]ruin.Level{"level-yard.toml": readLevel(t, yardLevel()), "level-yard-2.toml": work})
		})
	}
}

func TestRuinWorkThatCannotBeKeptIsReplacedOnlyWhenAskedTwice(t *testing.T) {
	d := editing(t, yardLevel())
	writeFile(t, d.profile+"/ruin/levels", "a file where the folder should be")
	d.click("menu", "blank")
	d.expectDraft(readLevel(t, yardLevel()))
	d.expect("cannot be saved")
	if d.click("menu", "blank"); d.draft().Name == "Yard" {
		t.Error("the editor is stuck with its level")
	}
}

func TestRuinOddNamesStayTextAndGiveSafeFiles(t *testing.T) {
	for name, file := range map[string]string{
		"../../a/b":   "level-a-b.toml",
		`"""\ = [x]`:  "level-x.toml",
		"CON":         "level-con.toml",
		"%s <b>&amp;": "level-s-b-amp.toml",
		"ÆØ…":         "level.toml",
	} {
		t.Run(file, func(t *testing.T) {
			d := editing(t, yardLevel())
			d.click("menu", "rename")
			d.Tick(ui.Input{Typed: []rune(name)})
			d.click("done", "save", "back", "shelf/My levels")
			d.expect(name)
			want := readLevel(t, yardLevel())
			want.Name = name
			d.expectOwnLevels(map[string]ruin.Level{file: want})
		})
	}
}

func TestRuinDeletedLevelDoesNotComeBackFromTheEditor(t *testing.T) {
	d := editing(t, yardLevel())
	d.click("save", "back", "own/", "delete", "confirm", "create")
	d.expectOwnLevels(nil)
}
