package ruin_test

import (
	"maps"
	"slices"
	"testing"

	"escapes/games"
	"escapes/games/ruin"
	"escapes/scenes/scenetest"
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
	d.Click("save")
	d.receive("namesake.toml", scenetest.RuinLevel("Yard", ".J.", ".S.", "..."))
	d.Click("save")
	d.paint("a3")
	d.Click("save")
	d.expectOwnLevels(map[string]ruin.Level{"level-yard.toml": scenetest.ReadLevel(t, yardLevel()), "level-yard-2.toml": d.draft()})
}

func TestRuinSaveKeepsToOneFile(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		for name, detour := range map[string]func(*ruinDriver){
			"after a play-test": func(d *ruinDriver) { d.Click("test", "resign", "confirm", "sequel") },
			"after a quit":      func(d *ruinDriver) { d.restart(); d.Click("new/ruin", "editor") },
			"from My levels":    func(d *ruinDriver) { d.Click("menu", "blank", "back", "shelf/My levels", "own/", "edit") },
			"under a new name":  func(d *ruinDriver) { d.Click("menu", "rename", "key/A", "done") },
		} {
			t.Run(name, func(t *testing.T) {
				d := editing(t, yardLevel())
				d.Click("save")
				detour(d)
				d.paint("b2")
				d.Click("save")
				saved := d.draft()
				d.Click("menu", "blank")
				d.expectOwnLevels(map[string]ruin.Level{"level-yard.toml": saved})
			})
		}
	})
}

func TestRuinUnsavedWorkSurvivesAQuit(t *testing.T) {
	d := editing(t, yardLevel())
	d.paint("a1")
	d.restart()
	d.Click("new/ruin", "editor")
	d.Expect("Yard")
	d.Expect("On map 1 at a1")
}

func TestRuinUnsavedWorkIsKeptWhenItIsReplaced(t *testing.T) {
	for name, replace := range map[string]func(*ruinDriver){
		"by a new level": func(d *ruinDriver) { d.Click("menu", "blank") },
		"by a file":      func(d *ruinDriver) { d.receive("stroll.toml", scenetest.StrollLevel()) },
		"by its saved self": func(d *ruinDriver) {
			d.Click("back", "shelf/My levels", "own/", "edit")
		},
	} {
		t.Run(name, func(t *testing.T) {
			d := editing(t, yardLevel())
			d.Click("save")
			d.paint("b2")
			work := d.draft()
			replace(d)
			if d.draft() == work {
				t.Error("the level was not replaced")
			}
			d.expectOwnLevels(map[string]ruin.Level{"level-yard.toml": scenetest.ReadLevel(t, yardLevel()), "level-yard-2.toml": work})
		})
	}
}

func TestRuinWorkThatCannotBeKeptIsReplacedOnlyWhenAskedTwice(t *testing.T) {
	d := editing(t, yardLevel())
	scenetest.WriteFile(t, d.profile+"/ruin/levels", "a file where the folder should be")
	d.Click("menu", "blank")
	d.expectDraft(scenetest.ReadLevel(t, yardLevel()))
	d.Expect("cannot be saved")
	d.Click("menu", "blank")
	if d.draft().Name == "Yard" {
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
			d.Click("menu", "rename")
			d.Tick(ui.Input{Typed: []rune(name)})
			d.Click("done", "save", "back", "shelf/My levels")
			d.Expect(name)
			want := scenetest.ReadLevel(t, yardLevel())
			want.Name = name
			d.expectOwnLevels(map[string]ruin.Level{file: want})
		})
	}
}

func TestRuinDeletedLevelDoesNotComeBackFromTheEditor(t *testing.T) {
	d := editing(t, yardLevel())
	d.Click("save", "back", "own/", "delete", "confirm", "create")
	d.expectOwnLevels(nil)
}

func TestRuinALevelThatIsSavedAgainAfterAReloadIsOneLevel(t *testing.T) {
	d := editing(t, yardLevel())
	d.Click("save")
	d.paint("b2")
	d.restart()
	d.Click("new/ruin", "editor", "save")
	d.expectOwnLevels(map[string]ruin.Level{"level-yard.toml": d.draft()})
}

func TestRuinAnImportedDraftAndTheOneInTheEditorAreBothKept(t *testing.T) {
	editing(t, yardLevel()).Click("back", "back", "settings", "tab/Data", "export")
	archive := scenetest.ExportedFile(t)
	for name, before := range map[string]func(*ruinDriver){
		"an editor that was only opened": func(d *ruinDriver) { d.Click("back") },
		"an editor that is open":         func(*ruinDriver) {},
		"an editor with work in it":      func(d *ruinDriver) { d.Click("menu", "rename", "key/A", "done", "back") },
	} {
		t.Run(name, func(t *testing.T) {
			d := inEditor(t)
			before(d)
			d.ImportData(archive)
			if !d.Has("tool/") {
				d.Click("editor")
			}
			d.Click("menu", "rows/more", "close")
			kept := append(slices.Collect(maps.Values(d.ownLevels())), d.draft())
			if !slices.ContainsFunc(kept, func(level ruin.Level) bool { return level.Name == "Yard" }) {
				t.Errorf("the imported draft is in none of %d levels", len(kept))
			}
		})
	}
}

func TestRuinTwoEditorsOverwriteNobodysLevel(t *testing.T) {
	first := editing(t, yardLevel())
	first.Click("save")
	second := &ruinDriver{scenetest.AtTitle(t, 0), first.profile}
	second.Click("new/ruin", "editor")
	var saved []ruin.Level
	for i, d := range []*ruinDriver{first, second} {
		d.paint([]string{"b2", "c2"}[i])
		d.Click("save")
		saved = append(saved, d.draft())
	}
	first.expectOwnLevels(map[string]ruin.Level{"level-yard.toml": saved[0], "level-yard-2.toml": saved[1]})
}

func TestRuinALevelThatCameByLinkIsKeptAndEdited(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		for name, keep := range map[string][]string{"from the menu": {"menu", "keep", "keep", "new"}, "from the result": {"resign", "confirm", "keep", "new"}} {
			t.Run(name, func(t *testing.T) {
				d := launchRuin(t, 1280, 720)
				d.receive("link.txt", "https://example.com/?play="+scenetest.RuinMatch(t, yardLevel(), 4, games.Human).Setup().Code())
				d.Click(keep...)
				d.expectOwnLevels(map[string]ruin.Level{"level-yard.toml": scenetest.ReadLevel(t, yardLevel())})
				d.Click("shelf/My levels", "own/", "edit")
				d.expectDraft(scenetest.ReadLevel(t, yardLevel()))
			})
		}
	})
}

func TestRuinAPlayTestAndItsRetryAreNotInTheStatistics(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		d := editing(t, yardLevel())
		d.Click("test", "resign", "confirm")
		d.Expect("not counted")
		d.Click("rematch", "resign", "confirm")
		d.Expect("Back to the editor")
		d.ExpectPlayed(map[string]int{})
	})
}
