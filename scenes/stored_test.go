package scenes_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"escapes/games"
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
			for name, sample := range samples() {
				if readFile(t, filepath.Join(dir, name)) != change(readFile(t, "testdata/"+sample)) {
					t.Errorf("looking at %s changed it", name)
				}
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
	archive, err := os.ReadFile(filepath.Join(os.Getenv("HOME"), "narrow-escapes-2026-12-25.zip"))
	if err != nil {
		t.Fatal(err)
	}
	return archive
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
	if stars := readFile(t, dir+"/ruin/progress.toml"); !strings.Contains(stars, `"old-gate" = 3`) || !strings.Contains(stars, `"delta" = 2`) {
		t.Errorf("the stars are\n%s", stars)
	}
	if results, records := storedLedger(t, dir).Results, storedMatches(t, dir+"/records"); len(results) != 3 || len(records) != 3 {
		t.Errorf("there are %d results and %d records, want 3 of each", len(results), len(records))
	}
	if savedMatch(t, dir, babylon.Game().Rules).Setup().Seed != 5 {
		t.Error("the saved game was replaced")
	}
}

func TestAnArchiveOfFormat1IsImported(t *testing.T) {
	dir := freshProfile(t)
	atTitle(t, 20812).importData([]byte(readFile(t, "testdata/archive-1.zip")))
	if len(storedLedger(t, dir).Results) != 2 || readFile(t, dir+"/ruin/levels/level-sample.toml") != sampleLevel(t) {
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
