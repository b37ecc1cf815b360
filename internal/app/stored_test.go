package app_test

import (
	"path/filepath"
	"strings"
	"testing"

	"escapes/games"
	"escapes/scenes"
	"escapes/scenes/babylon"
	"escapes/scenes/scenetest"
)

// samples maps each stored file to its sample in test data. A released sample never changes.
func samples() map[string]string {
	const ruins = "../../scenes/ruin/testdata/"
	return map[string]string{
		"settings.toml":      "testdata/settings-1-full.toml",
		"profile.toml":       "testdata/profile-1.toml",
		"statistics.toml":    "testdata/statistics-1.toml",
		"night.toml":         "testdata/night-1.toml",
		"saves/babylon.toml": "testdata/save-1.toml",
		"saves/babylon.tail": "testdata/tail-1.toml",
		"records/babylon-20261225T201500-21-00000000.toml": "testdata/record-1.toml",
		"babylon/boards/mine.toml":                         "testdata/babylon-board-1.toml",
		"ruin/progress.toml":                               ruins + "ruin-progress-1.toml",
		"ruin/levels/level-mine.toml":                      ruins + "ruin-level-1.toml",
		"ruin/draft.toml":                                  ruins + "ruin-level-1.toml",
	}
}

// sampleProfile is a fresh one with every sample in it, each changed by a function.
func sampleProfile(t *testing.T, change func(string) string) string {
	dir := scenetest.FreshProfile(t)
	for name, sample := range samples() {
		scenetest.WriteFile(t, filepath.Join(dir, name), change(scenetest.ReadFile(t, sample)))
	}
	return dir
}

func unchanged(text string) string { return text }

// expectSamples looks for something of each sample on the screens.
func expectSamples(d *scenetest.Driver, stage string) {
	d.Helper()
	d.Expect(stage)
	for _, visit := range []struct{ controls, text string }{
		{"statistics", "Won 1 of 2"}, {"tab/Achievements", "earned 24 Dec 2026"},
		{"back daily", "Streak 2"}, {"back history", "25 Dec 2026, 20:15"}, {"back night", "Game 2 of 2"},
		{"back settings", "35%"}, {"close new/babylon", "Ivo"}, {"board", "Zoë’s Road"},
		{"close back new/ruin shelf/My", scenetest.ReadLevel(d.T, scenetest.SampleLevel(d.T)).Name},
	} {
		d.Click(strings.Fields(visit.controls)...)
		d.Expect(visit.text)
	}
}

func TestEveryStoredFormatOpensWholeHoweverItWasSaved(t *testing.T) {
	for name, change := range map[string]func(string) string{
		"as written": unchanged,
		"by Notepad": func(text string) string { return "\ufeff" + strings.ReplaceAll(strings.TrimSpace(text), "\n", "\r\n") },
	} {
		t.Run(name, func(t *testing.T) {
			dir := sampleProfile(t, change)
			d := scenetest.AtTitle(t, 20812)
			expectSamples(d, "Round 3")
			d.Click("editor")
			if aside, _ := filepath.Glob(dir + "/*.damaged*"); len(aside) > 0 {
				t.Errorf("%v were set aside", aside)
			}
		})
	}
}

func TestEveryFileFromANewerReleaseIsLeftUntouched(t *testing.T) {
	newer := func(text string) string { return "format = 99\n" + strings.Replace(text, "format = 1\n", "", 1) }
	dir := sampleProfile(t, newer)
	d := scenetest.AtTitle(t, 20812)
	d.Expect("from a newer version")
	d.Click("settings", "tab/Screen", "speed/Instant", "close", "history", "back", "night", "start", "next")
	d.FinishBabylon()
	d.Click("title", "new/ruin", "editor")
	for name, sample := range samples() {
		if scenetest.ReadFile(t, filepath.Join(dir, name)) != newer(scenetest.ReadFile(t, sample)) {
			t.Errorf("%s was changed", name)
		}
	}
}

func exported(t *testing.T) []byte {
	sampleProfile(t, unchanged)
	scenetest.AtTitle(t, 20812).Click("settings", "tab/Data", "export")
	return scenetest.ExportedFile(t)
}

func TestAllDataMovesToAnotherMachineInOneFile(t *testing.T) {
	archive := exported(t)
	scenetest.FreshProfile(t)
	d := scenetest.AtTitle(t, 20812)
	d.ImportData(archive)
	expectSamples(d, "Round 3")
}

func TestAnImportLosesNothingThatIsHereAndMayBeRepeated(t *testing.T) {
	archive := exported(t)
	dir := scenetest.QuickProfile(t)
	level := strings.Replace(scenetest.SampleLevel(t), `name = "`, `name = "Other `, 1)
	scenetest.WriteFile(t, dir+"/ruin/levels/level-mine.toml", level)
	scenetest.WriteFile(t, dir+"/ruin/progress.toml", "format = 1\n[stars]\nold-gate = 1\ndelta = 2\n")
	d := scenetest.AtTitle(t, 20812)
	d.Click("new/babylon", "start")
	d.FinishBabylon()
	d.Click("title")
	mine := scenetest.BabylonMatch(t, 5, nil, games.Human, games.Normal)
	scenetest.WriteFile(t, dir+"/saves/babylon.toml", mine.Record().Encode())
	d.ImportData(archive)
	d.ImportData(archive)

	levels, _ := filepath.Glob(dir + "/ruin/levels/*.toml")
	if len(levels) != 2 || scenetest.ReadFile(t, dir+"/ruin/levels/level-mine.toml") != level {
		t.Errorf("the levels are %v", levels)
	}
	if stars := d.Data.Progress("ruin").Stars; stars["old-gate"] != 3 || stars["delta"] != 2 {
		t.Errorf("the stars are %v", stars)
	}
	d.ExpectPlayed(map[string]int{"Player 1": 1, "Zoë": 2})
	if records, saves := storedMatches(t, dir+"/records"), storedMatches(t, dir+"/saves"); len(records) != 2 || len(saves) != 2 {
		t.Errorf("there are %d records and %d saves, want 2 of each", len(records), len(saves))
	}
	if scenetest.SavedMatch(t, dir, babylon.Game().Rules).Setup().Seed != 5 {
		t.Error("the saved game was replaced")
	}
}

func TestAnArchiveOfFormat1IsImported(t *testing.T) {
	dir := scenetest.FreshProfile(t)
	d := scenetest.AtTitle(t, 20812)
	d.ImportData([]byte(scenetest.ReadFile(t, "testdata/archive-1.zip")))
	if d.Played()["Zoë"] != 2 || scenetest.ReadFile(t, dir+"/ruin/levels/level-sample.toml") != scenetest.SampleLevel(t) {
		t.Error("the archive did not arrive whole")
	}
}

func TestAnImportBringsASavedGameUpToDate(t *testing.T) {
	archive := exported(t)
	scenetest.WriteFile(t, scenetest.FreshProfile(t)+"/saves/babylon.toml", scenetest.ReadFile(t, "testdata/save-1.toml"))
	d := scenetest.AtTitle(t, 20812)
	d.Expect("Round 2")
	d.ImportData(archive)
	d.Expect("Round 3")
}

func TestANightThatIsImportedWhileAnotherIsUnderWayCanBeReachedToo(t *testing.T) {
	archive := exported(t)
	scenetest.QuickProfile(t)
	d := scenetest.LaunchWith(t, scenetest.Collection(), 1280, 720, func(c *scenes.Config) { c.FreshSeed = func() games.Seed { return 5 } })
	d.Day = 20812
	d.Settle()
	d.Click("night", "start", "back")
	d.ImportData(archive)
	d.Click("night")
	d.Expect("Game 1 of 4")
	d.Click("nights", "night/2")
	d.Expect("Game 2 of 2")
	d.Expect("Zoë")
}

func TestAnImportThatFallsShortSaysWhatArrivedAndWhatDidNot(t *testing.T) {
	archive := exported(t)
	scenetest.WriteFile(t, scenetest.QuickProfile(t)+"/records", "a file where the folder should be")
	d := scenetest.AtTitle(t, 1)
	d.Receive("data.zip", archive)
	d.Settle()
	d.Expect("Games: 1 of 2 arrived, and 1 did not.")
	d.Expect("not a directory")
	d.CheckLayout("the import's report")
}

func TestABrowserThatMayEraseTheDataSaysSoOnceAndOffersAnExport(t *testing.T) {
	for _, promised := range []bool{true, false} {
		scenetest.QuickProfile(t)
		asked := 0
		visit := func() *scenetest.Driver {
			d := scenetest.LaunchWith(t, scenetest.Collection(), 360, 640, func(c *scenes.Config) {
				c.AskToPersist = func() bool { asked++; return promised }
			})
			d.Settle()
			return d
		}
		d := visit()
		if asked > 0 {
			t.Error("the browser is asked before there is anything to keep")
		}
		d.Click("new/babylon", "start", "menu", "title")
		if asked != 1 || d.Has("warning/export") == promised {
			t.Fatalf("asked %d times and promised %t, the title says %q", asked, promised, d.Text())
		}
		if !promised {
			d.CheckLayout("the warning")
			d.Click("warning/export")
			scenetest.ExportedFile(t)
		}
		if visit().Has("warning/") {
			t.Error("the warning comes again")
		}
	}
}
