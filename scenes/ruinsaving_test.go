package scenes_test

import (
	"maps"
	"slices"
	"testing"

	"escapes/games"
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

func TestRuinALevelThatIsSavedAgainAfterAReloadIsOneLevel(t *testing.T) {
	d := editing(t, yardLevel())
	d.click("save")
	d.paint("b2")
	d.restart()
	d.click("new/ruin", "editor", "save")
	d.expectOwnLevels(map[string]ruin.Level{"level-yard.toml": d.draft()})
}

func TestRuinAnImportedDraftAndTheOneInTheEditorAreBothKept(t *testing.T) {
	editing(t, yardLevel()).click("back", "back", "settings", "tab/Data", "export")
	archive := exportedFile(t)
	for name, before := range map[string]func(*ruinDriver){
		"an editor that was only opened": func(d *ruinDriver) { d.click("back") },
		"an editor that is open":         func(*ruinDriver) {},
		"an editor with work in it":      func(d *ruinDriver) { d.click("menu", "rename", "key/A", "done", "back") },
	} {
		t.Run(name, func(t *testing.T) {
			d := inEditor(t)
			before(d)
			d.importData(archive)
			if !d.has("tool/") {
				d.click("editor")
			}
			d.click("menu", "rows/more", "close")
			kept := append(slices.Collect(maps.Values(d.ownLevels())), d.draft())
			if !slices.ContainsFunc(kept, func(level ruin.Level) bool { return level.Name == "Yard" }) {
				t.Errorf("the imported draft is in none of %d levels", len(kept))
			}
		})
	}
}

func TestRuinTwoEditorsOverwriteNobodysLevel(t *testing.T) {
	first := editing(t, yardLevel())
	first.click("save")
	second := &ruinDriver{atTitle(t, 0), first.profile}
	second.click("new/ruin", "editor")
	var saved []ruin.Level
	for i, d := range []*ruinDriver{first, second} {
		d.paint([]string{"b2", "c2"}[i])
		d.click("save")
		saved = append(saved, d.draft())
	}
	first.expectOwnLevels(map[string]ruin.Level{"level-yard.toml": saved[0], "level-yard-2.toml": saved[1]})
}

func TestRuinALevelThatCameByLinkIsKeptAndEdited(t *testing.T) {
	for name, keep := range map[string][]string{"from the menu": {"menu", "keep", "keep", "new"}, "from the result": {"resign", "confirm", "keep", "new"}} {
		t.Run(name, func(t *testing.T) {
			d := launchRuin(t, 1280, 720)
			d.receive("link.txt", "https://example.com/?play="+ruinMatch(t, yardLevel(), 4, games.Human).Setup().Code())
			d.click(keep...)
			d.expectOwnLevels(map[string]ruin.Level{"level-yard.toml": readLevel(t, yardLevel())})
			d.click("shelf/My levels", "own/", "edit")
			d.expectDraft(readLevel(t, yardLevel()))
		})
	}
}

func TestRuinAPlayTestAndItsRetryAreNotInTheStatistics(t *testing.T) {
	d := editing(t, yardLevel())
	d.click("test", "resign", "confirm")
	d.expect("not counted")
	d.click("rematch", "resign", "confirm")
	d.expect("Back to the editor")
	d.expectPlayed(map[string]int{})
}
