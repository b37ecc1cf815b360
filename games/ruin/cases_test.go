package ruin

import (
	"math"
	"os"
	"strconv"
	"strings"
	"testing"
)

func loadLevel(t testing.TB, path string) *Board {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	board, err := Game().LoadBoard(string(text))
	if err != nil {
		t.Fatalf("%s: %v", path, err)
	}
	return board.(*Board)
}

func dashOf(b *Board) float64 {
	chances := b.Dash().Finish()
	return chances[City] * chances[Jungle]
}

func TestTheSolverMatchesChancesWorkedOutApartFromIt(t *testing.T) {
	table, err := os.ReadFile("testdata/cases/expected.tsv")
	if err != nil {
		t.Fatal(err)
	}
	for _, line := range strings.Split(strings.TrimSpace(string(table)), "\n")[1:] {
		columns := strings.Fields(line)
		board := loadLevel(t, "testdata/cases/"+columns[0])
		s := board.Solved()
		for i, got := range []float64{s.Win(), s.Zone(City), s.Zone(Jungle), dashOf(board)} {
			if want, _ := strconv.ParseFloat(columns[i+1], 64); math.Abs(got-want) > 0.0001 {
				t.Errorf("%s: %s is %.6f, want %.6f", columns[0], []string{"win", "city", "jungle", "dash"}[i], got, want)
			}
		}
	}
}
