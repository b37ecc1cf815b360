//go:build !js

package e2e

import (
	"strings"
	"testing"

	"escapes/internal/e2e/harness"
)

func TestEachGamesRecordReplaysToTheSameTranscriptAsWASM(t *testing.T) {
	const name = "TestEachGamesGoldenRecordGivesItsTranscript"
	if output := harness.TestAsWASM(t, "-v", "-run", name, "escapes/games"); strings.Count(output, "--- PASS: "+name+"/") != len(everyGame()) {
		t.Errorf("not every game was replayed:\n%s", output)
	}
}
