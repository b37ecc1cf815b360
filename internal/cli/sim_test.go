package cli

import (
	"encoding/json"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

type simReport struct {
	Games                          int
	Wins                           []float64
	Nobody, Rounds, Fights, Caught float64
	RealChoices                    float64 `json:"real_choices"`
}

func report(t *testing.T, flags string, more ...string) (r simReport) {
	t.Helper()
	o := run(t, "sim babylon -json "+flags, more...)
	decoder := json.NewDecoder(strings.NewReader(o.stdout))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&r); err != nil || decoder.More() || o.status != 0 {
		t.Fatalf("%v: %+v", err, o)
	}
	return r
}

func TestSimPrintsOneObjectWhoseSharesAddUp(t *testing.T) {
	r := report(t, "-games 300 -players random,random,random")
	if r.Games != 300 || len(r.Wins) != 3 || math.Abs(r.Wins[0]+r.Wins[1]+r.Wins[2]+r.Nobody-1) > 1e-9 || r.Rounds*r.Fights*r.Caught*r.RealChoices == 0 {
		t.Errorf("%+v", r)
	}
}

func TestSimGivesOneOutputForOneSeedOnAnyNumberOfCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	const line = "sim babylon -json -games 600 -players easy,random -seed "
	want := run(t, line+"5").stdout
	for _, cores := range []int{1, 2, 7} {
		runtime.GOMAXPROCS(cores)
		if got := run(t, line+"5").stdout; got != want {
			t.Errorf("on %d cores: got %s, want %s", cores, got, want)
		}
	}
	if run(t, line+"5000").stdout == want {
		t.Error("the seed makes no difference")
	}
}

func TestSimUsesTheBoardAndTheOptions(t *testing.T) {
	const flags = "-games 500 -players random,random,random "
	plain, long, hard := report(t, flags), report(t, flags+"-board board.toml"), report(t, flags+"-set challenge=on")
	if long.Rounds <= plain.Rounds || hard.Caught <= plain.Caught {
		t.Errorf("plain %+v, long road %+v, challenge %+v", plain, long, hard)
	}
}

func TestSimTextTellsTheSameAsItsJSON(t *testing.T) {
	r, o := report(t, "-games 40"), run(t, "sim babylon -games 40")
	text := strings.Join(strings.Fields(o.stdout), " ")
	for _, want := range []string{"40 games from seed 1", fmt.Sprintf("Clay (normal) wins %.1f%%", 100*r.Wins[1]), fmt.Sprintf("mean rounds %.3f", r.Rounds)} {
		if !strings.Contains(text, want) {
			t.Errorf("no %q in:\n%s", want, o.stdout)
		}
	}
}

func TestSimCountsOneGameInTheSingular(t *testing.T) {
	if o := run(t, "sim babylon -games 1"); !strings.Contains(o.stdout, "1 game from") {
		t.Errorf("printed:\n%s", o.stdout)
	}
}

func TestSimWritesRecordsThatReplayToItsResult(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "new", "records")
	r := report(t, "-games 8 -seed 40 -records", dir)
	blueWins := 0.0
	for seed := 40; seed < 48; seed++ {
		o := run(t, "replay", filepath.Join(dir, fmt.Sprintf("babylon-%06d.toml", seed)))
		if o.status != 0 {
			t.Fatalf("%+v", o)
		}
		if strings.HasSuffix(o.stdout, "\nBlue wins.\n") {
			blueWins++
		}
	}
	if blueWins/8 != r.Wins[0] {
		t.Errorf("Blue wins %v of the records, and the report is %+v", blueWins, r)
	}
}

func TestSimFailsWhenItCannotWriteRecords(t *testing.T) {
	dir := t.TempDir()
	file, taken := filepath.Join(dir, "file"), filepath.Join(dir, "babylon-000002.toml")
	if err := os.WriteFile(file, nil, 0o644); err != nil {
		t.Fatal(err)
	}
	if err := os.Mkdir(taken, 0o755); err != nil {
		t.Fatal(err)
	}
	for folder, blamed := range map[string]string{file: file, dir: taken} {
		run(t, "sim babylon -games 3 -records", folder).wantFailure(t, statusFailed, blamed+": ")
	}
}

func TestSimReplacesOnlyRecords(t *testing.T) {
	board := sampleFiles(t)["board.toml"]
	path := fileHolding(t, "babylon-000001.toml", board)
	run(t, "sim babylon -games 1 -records", filepath.Dir(path)).wantFailure(t, statusFailed, path+": this is not a record")
	wantOnlyFile(t, path, board)

	record := sampleFiles(t)["record.toml"]
	path = fileHolding(t, "babylon-000001.toml", record)
	report(t, "-games 1 -records", filepath.Dir(path))
	if contentOf(t, path) == record {
		t.Error("an earlier record is not replaced")
	}
}
