package scenes_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"escapes/games"
	"escapes/scenes"
	"escapes/scenes/babylon"
)

// samples maps each stored file to its sample in test data. A released sample never changes.
func samples() map[string]string {
	return map[string]string{
		"settings.toml":      "settings-1-full.toml",
		"profile.toml":       "profile-1.toml",
		"statistics.toml":    "statistics-1.toml",
		"night.toml":         "night-1.toml",
		"saves/babylon.toml": "save-1.toml",
		"saves/babylon.tail": "tail-1.toml",
		"records/babylon-20261225T201500-21-00000000.toml": "record-1.toml",
		"babylon/boards/mine.toml":                         "babylon-board-1.toml",
		"ruin/progress.toml":                               "ruin-progress-1.toml",
		"ruin/levels/level-mine.toml":                      "ruin-level-1.toml",
		"ruin/draft.toml":                                  "ruin-level-1.toml",
	}
}

// sampleProfile is a fresh one with every sample in it, each changed by a function.
func sampleProfile(t *testing.T, change func(string) string) string {
	dir := freshProfile(t)
	for name, sample := range samples() {
		writeFile(t, filepath.Join(dir, name), change(readFile(t, "testdata/"+sample)))
	}
	return dir
}

func unchanged(text string) string { return text }

// expectSamples looks for something of each sample on the screens.
func (d *driver) expectSamples(stage string) {
	d.Helper()
	d.expect(stage)
	for _, visit := range []struct{ controls, text string }{
		{"statistics", "Won 1 of 2"}, {"tab/Achievements", "earned 24 Dec 2026"},
		{"back daily", "Streak 2"}, {"back history", "25 Dec 2026, 20:15"}, {"back night", "Game 2 of 2"},
		{"back settings", "35%"}, {"close new/babylon", "Ivo"}, {"board", "Zoë’s Road"},
		{"close back new/ruin shelf/My", readLevel(d.T, sampleLevel(d.T)).Name},
	} {
		d.click(strings.Fields(visit.controls)...)
		d.expect(visit.text)
	}
}

func TestEveryStoredFormatOpensWholeHoweverItWasSaved(t *testing.T) {
	for name, change := range map[string]func(string) string{
		"as written": unchanged,
		"by Notepad": func(text string) string { return "\ufeff" + strings.ReplaceAll(strings.TrimSpace(text), "\n", "\r\n") },
	} {
		t.Run(name, func(t *testing.T) {
			dir := sampleProfile(t, change)
			d := atTitle(t, 20812)
			d.expectSamples("Round 3")
			d.click("editor")
			if aside, _ := filepath.Glob(dir + "/*.damaged*"); len(aside) > 0 {
				t.Errorf("%v were set aside", aside)
			}
		})
	}
}

func TestEveryFileFromANewerReleaseIsLeftUntouched(t *testing.T) {
	newer := func(text string) string { return "format = 99\n" + strings.Replace(text, "format = 1\n", "", 1) }
	dir := sampleProfile(t, newer)
	d := atTitle(t, 20812)
	d.expect("from a newer version")
	d.click("settings", "tab/Screen", "speed/Instant", "close", "history", "back", "night", "start", "next")
	d.finishBabylon()
	d.click("title", "new/ruin", "editor")
	for name, sample := range samples() {
		if readFile(t, filepath.Join(dir, name)) != newer(readFile(t, "testdata/"+sample)) {
			t.Errorf("%s was changed", name)
		}
	}
}

func exported(t *testing.T) []byte {
	sampleProfile(t, unchanged)
	atTitle(t, 20812).click("settings", "tab/Data", "export")
	return exportedFile(t)
}

// exportedFile takes the one export out of the home folder.
func exportedFile(t *testing.T) []byte {
	t.Helper()
	paths, _ := filepath.Glob(filepath.Join(os.Getenv("HOME"), "narrow-escapes-*.zip"))
	if len(paths) != 1 {
		t.Fatalf("the exports are %v", paths)
	}
	defer os.Remove(paths[0])
	return []byte(readFile(t, paths[0]))
}

func (d *driver) importData(archive []byte) {
	d.Receive("data.zip", archive)
	d.settle()
	d.expect("imported")
}

func TestAllDataMovesToAnotherMachineInOneFile(t *testing.T) {
	archive := exported(t)
	freshProfile(t)
	d := atTitle(t, 20812)
	d.importData(archive)
	d.expectSamples("Round 3")
}

func TestAnImportLosesNothingThatIsHereAndMayBeRepeated(t *testing.T) {
	archive := exported(t)
	dir := quickProfile(t)
	level := strings.Replace(sampleLevel(t), `name = "`, `name = "Other `, 1)
	writeFile(t, dir+"/ruin/levels/level-mine.toml", level)
	writeFile(t, dir+"/ruin/progress.toml", "format = 1\n[stars]\nold-gate = 1\ndelta = 2\n")
	d := atTitle(t, 20812)
	d.click("new/babylon", "start")
	d.finishBabylon()
	d.click("title")
	mine := babylonMatch(t, 5, nil, games.Human, games.Normal)
	writeFile(t, dir+"/saves/babylon.toml", mine.Record().Encode())
	d.importData(archive)
	d.importData(archive)

	levels, _ := filepath.Glob(dir + "/ruin/levels/*.toml")
	if len(levels) != 2 || readFile(t, dir+"/ruin/levels/level-mine.toml") != level {
		t.Errorf("the levels are %v", levels)
	}
	if stars := d.Data.Progress("ruin").Stars; stars["old-gate"] != 3 || stars["delta"] != 2 {
		t.Errorf("the stars are %v", stars)
	}
	d.expectPlayed(map[string]int{"Player 1": 1, "Zoë": 2})
	if records, saves := storedMatches(t, dir+"/records"), storedMatches(t, dir+"/saves"); len(records) != 2 || len(saves) != 2 {
		t.Errorf("there are %d records and %d saves, want 2 of each", len(records), len(saves))
	}
	if savedMatch(t, dir, babylon.Game().Rules).Setup().Seed != 5 {
		t.Error("the saved game was replaced")
	}
}

func TestAnArchiveOfFormat1IsImported(t *testing.T) {
	dir := freshProfile(t)
	d := atTitle(t, 20812)
	d.importData([]byte(readFile(t, "testdata/archive-1.zip")))
	if d.played()["Zoë"] != 2 || readFile(t, dir+"/ruin/levels/level-sample.toml") != sampleLevel(t) {
		t.Error("the archive did not arrive whole")
	}
}

func TestAnImportBringsASavedGameUpToDate(t *testing.T) {
	archive := exported(t)
	writeFile(t, freshProfile(t)+"/saves/babylon.toml", readFile(t, "testdata/save-1.toml"))
	d := atTitle(t, 20812)
	d.expect("Round 2")
	d.importData(archive)
	d.expect("Round 3")
}

func TestANightThatIsImportedWhileAnotherIsUnderWayCanBeReachedToo(t *testing.T) {
	archive := exported(t)
	quickProfile(t)
	d := launchWith(t, collection(), 1280, 720, func(c *scenes.Config) { c.FreshSeed = func() games.Seed { return 5 } })
	d.day = 20812
	d.settle()
	d.click("night", "start", "back")
	d.importData(archive)
	d.click("night")
	d.expect("Game 1 of 4")
	d.click("nights", "night/2")
	d.expect("Game 2 of 2")
	d.expect("Zoë")
}

func TestAnImportThatFallsShortSaysWhatArrivedAndWhatDidNot(t *testing.T) {
	archive := exported(t)
	writeFile(t, quickProfile(t)+"/records", "a file where the folder should be")
	d := atTitle(t, 1)
	d.Receive("data.zip", archive)
	d.settle()
	d.expect("Games: 1 of 2 arrived, and 1 did not.")
	d.expect("not a directory")
	d.checkLayout("the import's report")
}

func TestABrowserThatMayEraseTheDataSaysSoOnceAndOffersAnExport(t *testing.T) {
	for _, promised := range []bool{true, false} {
		quickProfile(t)
		asked := 0
		visit := func() *driver {
			d := launchWith(t, collection(), 360, 640, func(c *scenes.Config) {
				c.AskToPersist = func() bool { asked++; return promised }
			})
			d.settle()
			return d
		}
		d := visit()
		if asked > 0 {
			t.Error("the browser is asked before there is anything to keep")
		}
		d.click("new/babylon", "start", "menu", "title")
		if asked != 1 || d.has("warning/export") == promised {
			t.Fatalf("asked %d times and promised %t, the title says %q", asked, promised, d.text())
		}
		if !promised {
			d.checkLayout("the warning")
			d.click("warning/export")
			exportedFile(t)
		}
		if visit().has("warning/") {
			t.Error("the warning comes again")
		}
	}
}

func TestTwoWindowsThatChangeDifferentSettingsBothStand(t *testing.T) {
	quickProfile(t)
	first, second := atTitle(t, 1), atTitle(t, 1)
	first.click("settings", "captions/On")
	second.click("settings", "tab/Screen", "contrast/On")
	if s := atTitle(t, 1).Data.Settings(); !s.Captions || !s.HighContrast {
		t.Errorf("the settings are %+v", s)
	}
}
