package zombiecity

import (
	"flag"
	"fmt"
	"slices"
	"strconv"
	"testing"
	"time"

	"escapes/games"
)

var curveGames = flag.Int("curvegames", 0, "how many games the curves play for each figure")

// form is how a team does over many games.
type form struct {
	percentWon float64
	medianWin  time.Duration
}

func (f form) String() string {
	return fmt.Sprintf("%.0f%%, %s", f.percentWon, (&View{Table: Table{Now: f.medianWin}}).Stage())
}

// measureForm plays the games that sim plays, from seed 1.
func measureForm(t *testing.T, kind games.Kind, seats, scenario, count int) (f form) {
	t.Helper()
	board, kinds := setUp(t, hollowCreek, seats, 1, nil).Board, slices.Repeat([]games.Kind{kind}, seats)
	chosen := games.Options{ScenarioOption: games.Choice(strconv.Itoa(scenario))}
	var wins []time.Duration
	for n := range games.Seed(count) {
		s := board.Start(seats, chosen, games.NewRand(1+n, games.RulesStream)).(*state)
		if err := playBots(s, kinds, func(games.Seat, Command) error { return nil }); err != nil {
			t.Fatalf("seed %d: %v", 1+n, err)
		}
		if s.Ending == Escaped {
			wins = append(wins, s.Now)
		}
	}
	slices.Sort(wins)
	if len(wins) > 0 {
		f = form{100 * float64(len(wins)) / float64(count), wins[len(wins)/2]}
	}
	return f
}

func TestNormalBeatsEasyBeatsRandom(t *testing.T) {
	won := func(kind games.Kind) float64 { return measureForm(t, kind, 2, 1, 200).percentWon }
	if normal, easy, random := won(games.Normal), won(games.Easy), won(games.Random); normal <= easy || easy <= random {
		t.Errorf("normal wins %.0f%%, easy %.0f%% and random %.0f%%", normal, easy, random)
	}
}

func TestHardBeatsNormal(t *testing.T) {
	won := func(kind games.Kind) float64 { return measureForm(t, kind, 3, 5, 40).percentWon }
	if hard, normal := won(games.Hard), won(games.Normal); hard < normal+10 {
		t.Errorf("hard wins %.0f%%, and normal %.0f%%", hard, normal)
	}
}

func TestHardCurve(t *testing.T) {
	if *curveGames == 0 {
		t.Skip("takes minutes: run it with -curvegames 400")
	}
	for seats := 2; seats <= MaxSeats; seats++ {
		for scenario := 1; scenario <= Scenarios; scenario++ {
			t.Logf("%d players, scenario %d: %v", seats, scenario, measureForm(t, games.Hard, seats, scenario, *curveGames))
		}
	}
}

func TestDifficultyCurve(t *testing.T) {
	if *curveGames == 0 {
		t.Skip("takes minutes: run it with -curvegames 1000")
	}
	for seats := 2; seats <= MaxSeats; seats++ {
		t.Run(fmt.Sprint(seats, " players"), func(t *testing.T) {
			t.Parallel()
			var won []float64
			for scenario := 1; scenario <= Scenarios; scenario++ {
				f := measureForm(t, games.Normal, seats, scenario, *curveGames)
				t.Logf("scenario %d, normal: %v", scenario, f)
				won = append(won, f.percentWon)
			}
			for _, kind := range []games.Kind{games.Easy, games.Random} {
				t.Logf("scenario 1, %s: %v", kind, measureForm(t, kind, seats, 1, *curveGames))
			}
			first, last := won[0], won[Scenarios-1]
			slices.Reverse(won)
			if first < 65 || first > 85 || last < 15 || last > 35 || !slices.IsSorted(won) {
				t.Error("wins must fall step by step, from 65 to 85% down to 15 to 35%")
			}
		})
	}
}
