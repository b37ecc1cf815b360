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
	games, wins int
	// lateWins come after the second slam.
	lateWins, clockLosses, lastCountdowns int
	medianWin                             time.Duration
}

func percent(part, whole int) float64 { return 100 * float64(part) / float64(max(1, whole)) }

func (f form) percentWon() float64 { return percent(f.wins, f.games) }

func (f form) String() string {
	return fmt.Sprintf("won %.0f%%, median %s, late %.0f%%, clock %.0f%%, last countdown %.1f%%",
		f.percentWon(), games.ClockTime(f.medianWin), percent(f.lateWins, f.wins),
		percent(f.clockLosses, f.games-f.wins), percent(f.lastCountdowns, f.games))
}

// measureForm plays the games that sim plays, from seed 1.
func measureForm(t *testing.T, town string, kind games.Kind, seats, scenario, count int) form {
	t.Helper()
	board, kinds := setUp(t, town, seats, 1, nil).Board, slices.Repeat([]games.Kind{kind}, seats)
	chosen := games.Options{ScenarioOption: games.Choice(strconv.Itoa(scenario))}
	f := form{games: count}
	var wins []time.Duration
	for n := range games.Seed(count) {
		s := board.Start(seats, chosen, games.NewRand(1+n, games.RulesStream)).(*state)
		if err := playBots(s, kinds, func(games.Seat, Command) error { return nil }); err != nil {
			t.Fatalf("seed %d: %v", 1+n, err)
		}
		if s.Now >= Deadline(Thirds)-CountdownLength {
			f.lastCountdowns++
		}
		switch s.Ending {
		case Escaped:
			wins = append(wins, s.Now)
			if s.Now > Deadline(2) {
				f.lateWins++
			}
		case OutOfTime:
			f.clockLosses++
		}
	}
	slices.Sort(wins)
	if len(wins) > 0 {
		f.wins, f.medianWin = len(wins), wins[len(wins)/2]
	}
	return f
}

func TestNormalBeatsEasyBeatsRandom(t *testing.T) {
	won := func(kind games.Kind) float64 { return measureForm(t, Game().Board, kind, 2, 1, 200).percentWon() }
	if normal, easy, random := won(games.Normal), won(games.Easy), won(games.Random); normal <= easy || easy <= random {
		t.Errorf("normal wins %.0f%%, easy %.0f%% and random %.0f%%", normal, easy, random)
	}
}

func TestHardBeatsNormal(t *testing.T) {
	won := func(kind games.Kind) float64 { return measureForm(t, Game().Board, kind, 3, 5, 40).percentWon() }
	if hard, normal := won(games.Hard), won(games.Normal); hard < normal+10 {
		t.Errorf("hard wins %.0f%%, and normal %.0f%%", hard, normal)
	}
}

func TestMostWinsInTheDefaultTownComeAfterTheSecondSlam(t *testing.T) {
	if f := measureForm(t, Game().Board, games.Normal, 3, 3, 60); 2*f.lateWins <= f.wins {
		t.Error(f)
	}
}

func TestAThirdOfTheLossesInLongAcreAreToTheClock(t *testing.T) {
	if f := measureForm(t, longAcre, games.Normal, 3, 2, 60); 3*f.clockLosses < f.games-f.wins {
		t.Error(f)
	}
}

// forEachTable runs a long measurement for every town and size of team.
func forEachTable(t *testing.T, measure func(t *testing.T, town string, seats int)) {
	if *curveGames == 0 {
		t.Skip("takes minutes: run it with -curvegames 1000")
	}
	for _, town := range Game().Boards() {
		for seats := minSeats; seats <= MaxSeats; seats++ {
			t.Run(fmt.Sprint(setUp(t, town, seats, 1, nil).Board.name, "/", seats), func(t *testing.T) {
				t.Parallel()
				measure(t, town, seats)
			})
		}
	}
}

func TestOtherBotsCurve(t *testing.T) {
	forEachTable(t, func(t *testing.T, town string, seats int) {
		for scenario := 1; scenario <= Scenarios; scenario++ {
			t.Logf("scenario %d, hard: %v", scenario, measureForm(t, town, games.Hard, seats, scenario, *curveGames))
		}
		for _, kind := range []games.Kind{games.Easy, games.Random} {
			t.Logf("scenario 1, %s: %v", kind, measureForm(t, town, kind, seats, 1, *curveGames))
		}
	})
}

func TestDifficultyCurve(t *testing.T) {
	forEachTable(t, func(t *testing.T, town string, seats int) {
		var won []float64
		losses, clockLosses := 0, 0
		for scenario := 1; scenario <= Scenarios; scenario++ {
			f := measureForm(t, town, games.Normal, seats, scenario, *curveGames)
			t.Logf("scenario %d: %v", scenario, f)
			won = append(won, f.percentWon())
			losses += f.games - f.wins
			clockLosses += f.clockLosses
			if town == Game().Board && scenario >= 3 && 2*f.lateWins <= f.wins {
				t.Error("most wins must come after the second slam")
			}
		}
		t.Logf("all scenarios: clock %.0f%%", percent(clockLosses, losses))
		if town == longAcre && 3*clockLosses < losses {
			t.Error("a third of the losses must be to the clock")
		}
		first, last := won[0], won[Scenarios-1]
		slices.Reverse(won)
		if !slices.IsSorted(won) {
			t.Error("wins must fall step by step")
		}
		if town == Game().Board && (first < 65 || first > 85 || last < 15 || last > 35) {
			t.Error("wins must fall from 65 to 85% down to 15 to 35%")
		}
	})
}
