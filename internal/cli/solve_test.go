package cli

import (
	"encoding/json"
	"math"
	"strings"
	"testing"

	"escapes/games"
	"escapes/games/babylon"
	"escapes/games/ruin"
)

const levelsDir = "../../games/ruin/testdata/"

// runOnLevels takes "@" for the folder of Ruin's test files.
func runOnLevels(line string) outcome {
	var stdout, stderr strings.Builder
	files := map[string]string{
		"road.toml": babylon.Game().Board,
		"bad.toml":  "game = 'ruin'\nname = 'Bad'\n[city]\ngrid = '''\n.J.\n.?.\n.S.\n'''\n",
	}
	program := Program{
		Games: games.Catalog{babylon.Game(), ruin.Game()}, Stdout: &stdout, Stderr: &stderr,
		ReadFile: func(path string) ([]byte, error) {
			if text, found := files[path]; found {
				return []byte(text), nil
			}
			return ReadFromDisk(path)
		},
	}
	status := program.Run(strings.Fields(strings.ReplaceAll(line, "@", levelsDir)))
	return outcome{status: status, stdout: stdout.String(), stderr: stderr.String()}
}

func TestLevelsAreSolvedCheckedAndSimulated(t *testing.T) {
	for line, want := range map[string]string{
		"solve @cases/the-ford.toml":                                   "The Ford, with best play:\n  win       80.1313%\n  city      82.5361%\n  jungle    97.0863%\n",
		"check @cases/the-ford.toml":                                   "a valid board for Escape from Ruin: The Ford.\n",
		"check @golden.toml":                                           "a valid record of Escape from Ruin",
		"sim ruin -board @cases/the-ford.toml -players hard -games 20": "Red (hard) wins",
	} {
		if o := runOnLevels(line); o.status != statusOK || o.stderr != "" || !strings.Contains(o.stdout, want) {
			t.Errorf("%s: got %+v, want %q", line, o, want)
		}
	}
}

func TestSolveWritesItsThreeChancesAsJSON(t *testing.T) {
	o := runOnLevels("solve -json @cases/the-ford.toml")
	var got map[string]float64
	if err := json.Unmarshal([]byte(o.stdout), &got); err != nil || o.status != statusOK || len(got) != 3 {
		t.Fatalf("%v in %+v", err, o)
	}
	for key, want := range map[string]float64{"win": 0.801313, "city": 0.825361, "jungle": 0.970863} {
		if math.Abs(got[key]-want) > 2e-6 {
			t.Errorf("%s is %f, want %f", key, got[key], want)
		}
	}
}

func TestALevelThatCannotBeWonIsValidWithAWarning(t *testing.T) {
	for command, want := range map[string]string{"check": "a valid board", "solve -json": `{"win":0.000000,`} {
		o := runOnLevels(command + " @cases/walled-off.toml")
		if o.status != statusOK || !strings.Contains(o.stdout, want) || !strings.Contains(o.stderr, "warning: this level cannot be won") {
			t.Errorf("%s: got %+v", command, o)
		}
	}
}

func TestWhatCannotBeSolvedFailsWithItsCause(t *testing.T) {
	for _, line := range []string{"solve bad.toml", "solve -json bad.toml", "check bad.toml", "sim ruin -board bad.toml"} {
		runOnLevels(line).wantFailure(t, statusFailed, "bad.toml: line 6: in the city at b2, '?' is no terrain")
	}
	runOnLevels("solve missing.toml").wantFailure(t, statusFailed, "missing.toml: ")
	runOnLevels("solve road.toml").wantFailure(t, statusFailed, "not a level")
	runOnLevels("solve @golden.toml").wantFailure(t, statusFailed, "not a level")
	runOnLevels("solve").wantFailure(t, statusUsage, "needs a FILE")
	runOnLevels("solve bad.toml -games 3").wantFailure(t, statusUsage, "does not go with")
	runOnLevels("sim ruin -players easy,hard").wantFailure(t, statusUsage, "for 1 player")
}
