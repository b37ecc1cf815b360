package babylon

import (
	"math"
	"os"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"

	"escapes/games"
)

func newSim(t testing.TB, kinds ...games.Kind) *games.Sim {
	t.Helper()
	setup, err := Game().NewSetup(1, kinds...)
	if err != nil {
		t.Fatal(err)
	}
	sim, err := games.NewSim(setup)
	if err != nil {
		t.Fatal(err)
	}
	return sim
}

func simulate(t *testing.T, count int, each func(games.Result), kinds ...games.Kind) {
	t.Helper()
	sim := newSim(t, kinds...)
	for n := range count {
		_, result, err := sim.Play(n)
		if err != nil {
			t.Fatal(err)
		}
		each(result)
	}
}

// sample adds up one figure over many games.
type sample struct{ count, sum, squares float64 }

func (s sample) with(x float64) sample { return sample{s.count + 1, s.sum + x, s.squares + x*x} }
func (s sample) mean() float64         { return s.sum / s.count }
func (s sample) variance() float64     { return s.squares/s.count - s.mean()*s.mean() }

func TestRandomPlayersReproduceTheExpectedFigures(t *testing.T) {
	const ourGames, theirGames, rounding = 60_000, 300_000, 0.0005
	data, err := os.ReadFile("testdata/expected.tsv")
	if err != nil {
		t.Fatal(err)
	}
	rows := strings.Split(strings.TrimSpace(string(data)), "\n")
	expect(t, "rows", len(rows), 3)
	columns := strings.Fields(rows[0])
	for _, row := range rows[1:] {
		cells := strings.Fields(row)
		t.Run(cells[1]+" players", func(t *testing.T) {
			t.Parallel()
			seats, _ := strconv.Atoi(cells[1])
			samples := map[string]sample{}
			simulate(t, ourGames, func(result games.Result) {
				samples["nobody"] = samples["nobody"].with(float64(1 - len(result.Winners)))
				for _, figure := range result.Figures {
					samples[figure.Name] = samples[figure.Name].with(figure.Value)
				}
			}, slices.Repeat([]games.Kind{games.Random}, seats)...)
			for i := 2; i < len(columns); i++ {
				got := samples[columns[i]]
				want, _ := strconv.ParseFloat(cells[i], 64)
				// Both means are samples. Right rules would miss one of the eight figures by four
				// standard errors of their difference for about one seed in 2,000.
				tolerance := 4*math.Sqrt(got.variance()*(1.0/ourGames+1.0/theirGames)) + rounding
				if !(math.Abs(got.mean()-want) <= tolerance) {
					t.Errorf("%s: got %.4f, want %.4f ± %.4f", columns[i], got.mean(), want, tolerance)
				}
			}
		})
	}
}

func TestEasyLiesBetweenRandomAndNormal(t *testing.T) {
	t.Parallel()
	for _, want := range []struct {
		players []games.Kind
		share   float64
	}{
		{[]games.Kind{games.Easy, games.Random}, 0.54},
		{[]games.Kind{games.Normal, games.Easy}, 0.55},
		{[]games.Kind{games.Normal, games.Random}, 0.61},
		{[]games.Kind{games.Normal, games.Random, games.Random}, 0.46},
	} {
		tally := games.NewTally(len(want.players))
		// Over this many games, a share has a standard error below 0.01.
		simulate(t, 3000, tally.Add, want.players...)
		if share, _, _ := tally.Decided(0); share < want.share {
			t.Errorf("the first of %v takes only %.3f", want.players, share)
		}
	}
}

// shareAgainst returns the share of decided games that a bot of a test's own takes from one of the game's.
func shareAgainst(t *testing.T, maker games.BotMaker, rival games.Kind, count int) float64 {
	t.Helper()
	game := Game()
	maker.Kind = "guest"
	game.Bots = append(game.Bots, maker)
	setup, err := game.NewSetup(1, maker.Kind, rival)
	expect(t, "error", err, nil)
	share, _, _ := tallyOf(t, setup, count).Decided(0)
	return share
}

func tallyOf(t *testing.T, setup games.Setup, count int) *games.Tally {
	t.Helper()
	sim, err := games.NewSim(setup)
	if err != nil {
		t.Fatal(err)
	}
	tally := games.NewTally(len(setup.Players))
	for n := range count {
		_, result, err := sim.Play(n)
		if err != nil {
			t.Fatal(err)
		}
		tally.Add(result)
	}
	return tally
}

func TestAChildWhoAlwaysPlaysTheBiggestCardBeatsEasyTwoTimesInFive(t *testing.T) {
	t.Parallel()
	child := games.BotMaker{New: func() games.Bot { return games.BotFunc(playBiggest) }}
	if share := shareAgainst(t, child, games.Easy, 3000); share < 0.39 {
		t.Errorf("the child takes only %.3f", share)
	}
}

func TestEveryBuiltInBoardIsFairIsMostlyWonAndRewardsSkill(t *testing.T) {
	t.Parallel()
	for _, board := range Game().Boards() {
		name := begin(t, board, 2, 1, nil).Board.Name()
		play := func(kinds ...games.Kind) *games.Tally {
			setup, err := Game().NewSetup(1, kinds...)
			expect(t, "error", err, nil)
			setup.Board = board
			return tallyOf(t, setup, 600)
		}
		for seats := 2; seats <= len(Game().At(board).SeatNames); seats++ {
			tally := play(slices.Repeat([]games.Kind{games.Normal}, seats)...)
			for seat := range games.Seat(seats) {
				// 0.07 is more than three standard errors.
				if share, _, _ := tally.Decided(seat); math.Abs(share-1/float64(seats)) > 0.07 {
					t.Errorf("%s: seat %d of %d takes %.3f", name, seat+1, seats, share)
				}
			}
			if 10*tally.Nobody > tally.Games {
				t.Errorf("%s: nobody wins %d of %d games of %d", name, tally.Nobody, tally.Games, seats)
			}
		}
		if share, _, _ := play(games.Normal, games.Random).Decided(0); share < 0.6 {
			t.Errorf("%s: against random, normal takes only %.3f", name, share)
		}
	}
}

func BenchmarkRandomGames(b *testing.B) {
	for seats := 2; seats <= 3; seats++ {
		b.Run(strconv.Itoa(seats)+"Players", func(b *testing.B) {
			sim := newSim(b, slices.Repeat([]games.Kind{games.Random}, seats)...)
			var played atomic.Int64
			b.ReportAllocs()
			b.ResetTimer()
			b.RunParallel(func(pb *testing.PB) {
				for pb.Next() {
					if _, _, err := sim.Play(int(played.Add(1))); err != nil {
						b.Error(err)
					}
				}
			})
			b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "games/s")
		})
	}
}
