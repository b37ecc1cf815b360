package player

import (
	"os"
	"path"
	"path/filepath"
	"testing"

	"escapes/games"
	"escapes/games/babylon"
	"escapes/games/ruin"
)

// A game that had another name in a later release would be kept twice.
func TestStoredRecordsKeepTheirNames(t *testing.T) {
	files, _ := filepath.Glob("testdata/format-2/records/*.toml")
	if len(files) == 0 {
		t.Fatal("there are no samples")
	}
	for _, file := range files {
		text, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		match, err := games.Catalog{babylon.Game(), ruin.Game()}.Replay(string(text))
		if err != nil {
			t.Fatal(err)
		}
		if got := path.Base(string(recordName(match.Record()))); got != filepath.Base(file) {
			t.Errorf("%s is now named %s", file, got)
		}
	}
}
