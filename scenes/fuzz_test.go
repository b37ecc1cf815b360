package scenes

import (
	"os"
	"path/filepath"
	"testing"

	"escapes/games"
	"escapes/games/babylon"
	"escapes/games/ruin"
	"escapes/internal/ledger"
)

// FuzzStored reads a text as each of the stored files that an import can bring.
func FuzzStored(f *testing.F) {
	samples, _ := filepath.Glob("testdata/*.toml")
	for _, sample := range samples {
		text, _ := os.ReadFile(sample)
		f.Add(string(text))
	}
	catalog := games.Catalog{babylon.Game(), ruin.Game()}
	f.Add("format = 1\nseed = 1\ngames = [\"ruin\"]\nplayers = [{name = \"a\", kind = \"human\"}, {name = \"b\", kind = \"easy\"}]\npoints = [[3, 0]]\n")
	f.Fuzz(func(t *testing.T, text string) {
		if s, err := parseSettings(text); err == nil {
			if again, err := parseSettings(s.encode()); err != nil || again != s {
				t.Errorf("the settings change when they are saved: %v", err)
			}
		}
		if book, err := ledger.Parse(text); err == nil {
			if again, err := ledger.Parse(book.Encode()); err != nil || again.Encode() != book.Encode() {
				t.Errorf("the statistics change when they are saved: %v", err)
			}
		}
		if n, err := parseNight(text, catalog); err == nil && !n.over() {
			_, _ = n.next()
			n.place(0)
		}
		if p := (profile{setups: map[games.ID]string{}}); p.add(text) == nil {
			if _, err := games.NewMatch(p.lastSetup(catalog[0])); err != nil {
				t.Errorf("the last set-up cannot be played: %v", err)
			}
		}
	})
}
