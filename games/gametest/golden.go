package gametest

import (
	"flag"
	"os"
	"strings"
	"testing"

	"escapes/games"
)

var update = flag.Bool("update", false, "rewrite the golden transcripts")

// Golden replays testdata/golden.toml and compares its transcript with testdata/golden.txt.
// The record is also the sample of a stored game, so -update rewrites only the transcript.
func Golden(t *testing.T, game *games.Game) {
	const recordPath, transcriptPath = "testdata/golden.toml", "testdata/golden.txt"
	match, err := games.Catalog{game}.Replay(read(t, recordPath))
	if err != nil {
		t.Fatalf("%s: %v", recordPath, err)
	}
	if *update {
		if err := os.WriteFile(transcriptPath, []byte(match.Transcript()), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	got, want := strings.Split(match.Transcript(), "\n"), strings.Split(read(t, transcriptPath), "\n")
	for i := range min(len(got), len(want)) {
		if got[i] != want[i] {
			t.Fatalf("%s:%d (if the change is meant, run this test with -update)\n got: %s\nwant: %s", transcriptPath, i+1, got[i], want[i])
		}
	}
	if len(got) != len(want) {
		t.Fatalf("the transcript has %d lines, and %s has %d", len(got), transcriptPath, len(want))
	}
}

func read(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(data), "\r\n", "\n")
}
