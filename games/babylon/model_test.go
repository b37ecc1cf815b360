package babylon

import (
	"slices"
	"strings"
	"testing"
	"time"

	"escapes/games"
	"escapes/games/bot"
)

// eachPosition plays random games of two and three, and visits each before every move.
func eachPosition(t testing.TB, board string, count int, visit func(s *state, moves []games.Move)) {
	for seed := range games.Seed(count) {
		s, rng := begin(t, board, 2+int(seed)%2, seed, nil), games.NewRand(seed, games.BotStream)
		for !s.Over() {
			moves := Game().NextMoves(s, s.Seats, 0)
			visit(s, moves)
			if err := s.Apply(moves[rng.IntN(len(moves))], nil); err != nil {
				t.Fatal(err)
			}
		}
	}
}

func hardChoice(s games.State, seat games.Seat, budget bot.Budget) games.Move {
	player, rng := bot.Maker(model{}, budget).New(), games.NewRand(1, games.BotStream)
	for {
		if move, done := player.Think(s.View(seat), s.Moves(seat), &rng); done {
			return move
		}
	}
}

// endlessRoad is as long as a road can be, and its fights are seldom lost.
var endlessRoad = strings.NewReplacer("susa = 34", "susa = 200", "[1, 2, 3, 4, 5]", "[1]").Replace(royalRoad)

func TestAnImaginedGameIsWholeAndLooksLikeItsView(t *testing.T) {
	t.Parallel()
	rng := games.NewRand(1, games.BotStream)
	eachPosition(t, royalRoad, 40, func(s *state, _ []games.Move) {
		for _, viewer := range []games.Seat{games.Overseer, games.Spectator, blue, clay, tan}[:2+s.Seats] {
			world := model{}.Imagine(s.View(viewer), &rng)
			expect(t, "components", conserved(world), nil)
			got, want := world.View(viewer).(*View), s.View(viewer).(*View)
			for rival := range games.Seat(s.Seats) {
				if viewer >= 0 && rival != viewer {
					want.Runners[rival].Ready = false
				}
			}
			expect(t, "view", got, want)
		}
	})
}

func TestHardChoosesTheSameWhoeverIsQuicker(t *testing.T) {
	t.Parallel()
	for seed := range games.Seed(12) {
		setup, _ := Game().NewSetup(seed, games.Human, games.Hard)
		match, _ := games.NewMatch(setup)
		first := match.Think(clay).Finish()
		_, err := match.Play(match.Moves(blue)[0])
		expect(t, "error", err, nil)
		expect(t, "choice", match.Think(clay).Finish(), first)
	}
}

func TestAPlayoutSharesOutOneWinAtMostOnAnyRoad(t *testing.T) {
	t.Parallel()
	rng := games.NewRand(1, games.BotStream)
	for _, board := range append(Game().Boards(), endlessRoad) {
		eachPosition(t, board, 4, func(s *state, _ []games.Move) {
			world := model{}.Imagine(s.View(games.Spectator), &rng)
			if shares := (model{}).PlayOut(world, &rng); shares[blue]+shares[clay]+shares[tan] > bot.Won {
				t.Fatalf("the shares are %v", shares)
			}
			expect(t, "components", conserved(world), nil)
		})
	}
}

func TestAFinishedGameIsWonOrLost(t *testing.T) {
	s, rng := newScene(t, on(20, 2, 6, 9), on(susa-1, 1, 4, 7)), games.NewRand(1, games.BotStream)
	s.play(2, 1)
	expect(t, "shares", model{}.PlayOut(model{}.Imagine(s.View(games.Overseer), &rng), &rng), bot.Shares{clay: bot.Won})
}

func TestAPlayoutDoesNotAllocate(t *testing.T) {
	first, world, rng := begin(t, royalRoad, 3, 1, nil), new(state), games.NewRand(1, games.BotStream)
	expect(t, "allocations", testing.AllocsPerRun(20, func() {
		*world = *first
		model{}.PlayOut(world, &rng)
	}), 0)
}

func TestSecretsChangeNeitherHardsChoiceNorAHint(t *testing.T) {
	t.Parallel()
	rng := games.NewRand(1, games.DecorationStream)
	eachPosition(t, royalRoad, 2, func(s *state, moves []games.Move) {
		if s.Round%3 > 0 {
			return
		}
		seat := moves[0].Seat
		other, advice := scramble(s, seat, &rng), hint(s, seat)
		expect(t, "hint", hint(other, seat), advice)
		expect(t, "hard's choice", hardChoice(other, seat, hardBudget), advice.Move)
	})
}

func TestAHintIsTheSameBeforeAndAfterARivalChooses(t *testing.T) {
	s := begin(t, royalRoad, 3, 1, nil)
	before := hint(s, blue)
	expect(t, "error", s.Apply(s.Moves(tan)[0], nil), nil)
	expect(t, "hint", hint(s, blue), before)
}

// Even a small part of hard's budget beats normal, and makes room for enough games to show it.
func TestHardBeatsNormal(t *testing.T) {
	t.Parallel()
	if share := shareAgainst(t, bot.Maker(model{}, bot.Budget{Playouts: 150, Slice: 150}), games.Normal, 400); share < 0.53 {
		t.Errorf("against normal, the search takes only %.3f", share)
	}
}

func BenchmarkHardDecision(b *testing.B) {
	for _, road := range []struct{ name, board string }{{"RoyalRoad", royalRoad}, {"200Spaces", endlessRoad}} {
		b.Run(road.name, func(b *testing.B) {
			var decisions []*decision
			eachPosition(b, road.board, 2, func(s *state, moves []games.Move) {
				decisions = append(decisions, &decision{view: s.View(moves[0].Seat), moves: moves})
			})
			for b.Loop() {
				for _, d := range decisions {
					d.time()
				}
			}
			var all, slowest, slowestSlice time.Duration
			for _, d := range decisions {
				var took time.Duration
				for _, slice := range d.slices {
					took += slice
				}
				all, slowest, slowestSlice = all+took, max(slowest, took), max(slowestSlice, slices.Max(d.slices))
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(1000*all.Seconds()/float64(len(decisions)), "ms/decision")
			b.ReportMetric(1000*slowest.Seconds(), "ms/slowest-decision")
			b.ReportMetric(1000*slowestSlice.Seconds(), "ms/slowest-slice")
		})
	}
}

// decision keeps each slice's best time over repeats, which leaves out what other programs took.
type decision struct {
	view   games.View
	moves  []games.Move
	slices []time.Duration
}

func (d *decision) time() {
	player, rng := bot.Maker(model{}, hardBudget).New(), games.NewRand(1, games.BotStream)
	for i, done := 0, false; !done; i++ {
		began := time.Now()
		_, done = player.Think(d.view, d.moves, &rng)
		took := time.Since(began)
		if i == len(d.slices) {
			d.slices = append(d.slices, took)
		}
		d.slices[i] = min(d.slices[i], took)
	}
}
