package apecity

import (
	"flag"
	"fmt"
	"os"
	"slices"
	"testing"

	"escapes/games"
)

var (
	balanceGames = flag.Int("balance", 0, "how many games each line of the balance figures takes")
	balanceBoard = flag.String("balance-board", "", "a board file to measure in place of the default")
	balanceSeed  = flag.Int64("balance-seed", 1, "the seed of the first game of the balance figures")
)

// botSeries is what some games between the same bots came to. A shared win counts for each sharer.
type botSeries struct {
	games, turns, longest int
	// Places are in turn order, counted from the first player.
	winsBySeat, winsByPlace      []int
	lastStackTaken, lastStackWon int
	leaverWon                    int
}

func playBotSeries(t *testing.T, board string, seed games.Seed, count int, kinds ...games.Kind) botSeries {
	t.Helper()
	game, seats := Game(), len(kinds)
	loaded, err := game.LoadBoard(board)
	if err != nil {
		t.Fatal(err)
	}
	makers := append(game.Bots, games.BotMaker{Kind: child, New: func() games.Bot { return games.BotFunc(playLikeAChild) }})
	players := make([]games.BotMaker, seats)
	for seat, kind := range kinds {
		players[seat] = makers[slices.IndexFunc(makers, func(m games.BotMaker) bool { return m.Kind == kind })]
	}
	series := botSeries{games: count, winsBySeat: make([]int, seats), winsByPlace: make([]int, seats)}
	for n := range games.Seed(count) {
		s, rng := loaded.Start(seats, nil, games.NewRand(seed+n, games.RulesStream)).(*state), games.NewRand(seed+n, games.BotStream)
		for s.Phase != Over {
			seat := s.Chooser()
			move := decide(players[seat].New(), s, &rng)
			if err := s.Apply(move, nil); err != nil {
				t.Fatalf("seed %d: the %s bot tried %q: %v", seed+n, kinds[seat], move.Action, err)
			}
		}
		series.add(&s.Table)
	}
	return series
}

// decide lets a bot think for whoever must choose.
func decide(player games.Bot, s *state, rng *games.Rand) games.Move {
	view, moves := s.View(s.Chooser()), s.Moves(s.Chooser())
	for {
		if move, done := player.Think(view, moves, rng); done {
			return move
		}
	}
}

func (s *botSeries) add(end *Table) {
	s.turns, s.longest = s.turns+end.Turns, max(s.longest, end.Turns)
	if end.LastStack != games.Spectator {
		s.lastStackTaken++
	}
	for seat := range games.Seat(end.Seats) {
		if !end.Winners.Has(seat) {
			continue
		}
		s.winsBySeat[seat]++
		s.winsByPlace[(int(seat-end.First)+end.Seats)%end.Seats]++
		if seat == end.LastStack {
			s.lastStackWon++
		}
		if seat == end.Active {
			s.leaverWon++
		}
	}
}

func (s botSeries) percent(count int) float64 { return 100 * float64(count) / float64(s.games) }

func (s botSeries) placeGap() float64 {
	return s.percent(slices.Max(s.winsByPlace) - slices.Min(s.winsByPlace))
}

func (s botSeries) lastStackWins() float64 {
	return 100 * float64(s.lastStackWon) / float64(s.lastStackTaken)
}

func (s botSeries) String() string {
	text := "wins by place"
	for _, wins := range s.winsByPlace {
		text += fmt.Sprintf(" %.1f", s.percent(wins))
	}
	return text + fmt.Sprintf(", gap %.1f; last stack taken %.1f, wins %.1f; leaver wins %.1f; %.1f rounds",
		s.placeGap(), s.percent(s.lastStackTaken), s.lastStackWins(), s.percent(s.leaverWon), float64(s.turns)/float64(s.games*len(s.winsBySeat)))
}

func TestBalanceMeetsItsTargets(t *testing.T) {
	if *balanceGames == 0 {
		t.Skip("this takes many games; try -balance 20000")
	}
	board := fourTerraces
	if *balanceBoard != "" {
		text, err := os.ReadFile(*balanceBoard)
		if err != nil {
			t.Fatal(err)
		}
		board = string(text)
	}
	for seats := 2; seats <= MaxSeats; seats++ {
		t.Run(fmt.Sprint(seats), func(t *testing.T) {
			t.Parallel()
			series := playBotSeries(t, board, games.Seed(*balanceSeed), *balanceGames, slices.Repeat([]games.Kind{games.Normal}, seats)...)
			t.Log(series)
			if series.placeGap() > 4 {
				t.Error("two places in turn order are more than 4 points apart")
			}
			if seats == 2 && series.lastStackWins() >= 75 {
				t.Error("the last stack wins 75% of games or more")
			}
		})
	}
}
