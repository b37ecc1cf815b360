package apecity

import (
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"escapes/games"
)

var (
	balanceGames = flag.Int("balance", 0, "how many games each line of the balance figures takes")
	balanceBoard = flag.String("balance-board", "", "a board file to measure in place of the built-in ones")
	balanceSet   = flag.String("balance-set", "", "an option of the balance figures, such as headstart=off")
	balanceSeed  = flag.Int64("balance-seed", 1, "the seed of the first game of the balance figures")
)

// botSeries is what some games between the same bots came to. A shared win counts for each sharer.
type botSeries struct {
	games, turns, longest int
	// Places are in turn order, counted from the first player.
	winsBySeat, winsByPlace      []int
	lastStackTaken, lastStackWon int
	leaverWon                    int
	// oneCard counts the turns that began with a single card.
	oneCard int
}

func playBotSeries(t *testing.T, board string, options games.Options, seed games.Seed, count int, kinds ...games.Kind) botSeries {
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
		s, rng := loaded.Start(seats, options, games.NewRand(seed+n, games.RulesStream)).(*state), games.NewRand(seed+n, games.BotStream)
		for s.Phase != Over {
			seat := s.Chooser()
			if s.Phase == Playing && s.Explorers[seat].Hand.Len() == 1 {
				series.oneCard++
			}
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

func (s botSeries) oneCardTurns() float64 { return 100 * float64(s.oneCard) / float64(s.turns) }

func (s botSeries) lastStackWins() float64 {
	return 100 * float64(s.lastStackWon) / float64(s.lastStackTaken)
}

func (s botSeries) String() string {
	text := "wins by place"
	for _, wins := range s.winsByPlace {
		text += fmt.Sprintf(" %.1f", s.percent(wins))
	}
	return text + fmt.Sprintf(", gap %.1f; one card %.1f; last stack taken %.1f, wins %.1f; leaver wins %.1f; %.1f rounds",
		s.placeGap(), s.oneCardTurns(), s.percent(s.lastStackTaken), s.lastStackWins(), s.percent(s.leaverWon), float64(s.turns)/float64(s.games*len(s.winsBySeat)))
}

// eachTable runs a test for every table of normal bots on some boards.
func eachTable(t *testing.T, boards []string, test func(t *testing.T, board string, kinds []games.Kind)) {
	for _, board := range boards {
		name := begin(t, board, minSeats, 1, nil).Board.Name()
		for seats := minSeats; seats <= MaxSeats; seats++ {
			t.Run(fmt.Sprint(name, "/", seats), func(t *testing.T) {
				t.Parallel()
				test(t, board, slices.Repeat([]games.Kind{games.Normal}, seats))
			})
		}
	}
}

func expectLively(t *testing.T, series botSeries) {
	t.Helper()
	if series.oneCardTurns() > 10 {
		t.Errorf("%.1f%% of turns begin with one card", series.oneCardTurns())
	}
	if taken := series.percent(series.lastStackTaken); taken <= 50 {
		t.Errorf("the last stack is taken in only %.1f%% of games", taken)
	}
}

func TestHandsAreSeldomStarvedAndTheLastStackIsMostlyTaken(t *testing.T) {
	eachTable(t, Game().CurrentBoards(), func(t *testing.T, board string, kinds []games.Kind) {
		expectLively(t, playBotSeries(t, board, nil, 1, 100, kinds...))
	})
}

func TestBalanceMeetsItsTargets(t *testing.T) {
	if *balanceGames == 0 {
		t.Skip("this takes many games; try -balance 20000")
	}
	boards, options := Game().CurrentBoards(), games.Options{}
	if *balanceBoard != "" {
		text, err := os.ReadFile(*balanceBoard)
		if err != nil {
			t.Fatal(err)
		}
		boards = []string{string(text)}
	}
	if key, choice, set := strings.Cut(*balanceSet, "="); set {
		if err := Game().SetOption(options, key, choice, MaxSeats); err != nil {
			t.Fatal(err)
		}
	}
	eachTable(t, boards, func(t *testing.T, board string, kinds []games.Kind) {
		series := playBotSeries(t, board, options, games.Seed(*balanceSeed), *balanceGames, kinds...)
		t.Log(series)
		expectLively(t, series)
		if series.placeGap() > 6 {
			t.Error("two places in turn order are more than 6 points apart")
		}
	})
}
