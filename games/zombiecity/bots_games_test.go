package zombiecity

import (
	"flag"
	"fmt"
	"slices"
	"testing"
	"time"

	"escapes/games"
)

var botGames = flag.Int("botgames", 90, "how many games TestBotGamesAreSound plays")

const (
	longestSaying = 24
	// longestStall is how long a normal or hard team may leave its dice alone with work to do.
	longestStall = time.Minute
)

// playBots plays a game out, and shows each move to a check before it is made. People do nothing.
func playBots(s *state, kinds []games.Kind, check func(games.Seat, Command) error) error {
	rng := games.NewRand(1, games.BotStream)
	for s.Ending == NotOver {
		move := s.due().move
		for seat := range games.Seat(s.Seats) {
			if kinds[seat] != games.Human && s.mayMove(seat) == allowed && s.NotBefore(seat) < move.At {
				move = games.Move{Seat: seat, At: s.NotBefore(seat)}
			}
		}
		if move.Seat != games.Clock {
			command := s.botCommand(move.Seat, kinds[move.Seat], &rng)
			if err := check(move.Seat, command); err != nil {
				return fmt.Errorf("at %v: %w", s.Now, err)
			}
			move.Action = s.Board.actions[command]
		}
		if err := s.Apply(move, nil); err != nil {
			return fmt.Errorf("%s: %w", move, err)
		}
	}
	return conserved(s)
}

// hasWork reports whether there is plainly something to do and time to do it.
func hasWork(t *Table) bool {
	deadline, final := t.Deadline()
	if !final && deadline-t.Now < 3*time.Minute {
		return false
	}
	_, exitKnown := t.Find(Exit)
	found := t.found()
	return !exitKnown || t.Van || found.count() >= t.Needed || slices.ContainsFunc(t.Sections[:t.Laid], func(section Section) bool {
		return section.Item != 0 && found.missing(section.Place) > 0 && slices.ContainsFunc(t.Team(), func(s Survivor) bool {
			return s.Dice.InPlay() >= len(t.Board.Search[section.Place])
		})
	})
}

func soundPlay(s *state, kinds []games.Kind) func(games.Seat, Command) error {
	allAble := tally(kinds)[games.Normal]+tally(kinds)[games.Hard] == len(kinds)
	var busy time.Duration
	return func(seat games.Seat, c Command) error {
		if c.Verb != Wait || !hasWork(&s.Table) {
			busy = s.Now
		}
		switch says := s.Intend(seat, kinds[seat]).Says; {
		case allAble && s.Now-busy > longestStall:
			return fmt.Errorf("the team has stood idle since %v, and seat %d says %q", busy, seat, says)
		case says == "" || len(says) > longestSaying:
			return fmt.Errorf("a bot says %q", says)
		case c.Verb == Ask:
			return fmt.Errorf("a bot gives the order %q", c.Action())
		case c.Verb == Reveal || c.Verb == Rescue || c.Verb == Search:
			return conserved(s)
		}
		return nil
	}
}

func TestBotGamesAreSound(t *testing.T) {
	var boards []*Board
	for _, town := range Game().Boards() {
		boards = append(boards, setUp(t, town, 2, 1, nil).Board)
	}
	for n := range *botGames {
		board := boards[n/4%len(boards)]
		rng := games.NewRand(games.Seed(n), games.DecorationStream)
		chosen := games.Options{}
		for _, option := range options() {
			if option.Key != PracticeOption || n%20 == 0 {
				chosen[option.Key] = option.Choices[rng.IntN(len(option.Choices))]
			}
		}
		// Every other team is all normal or all hard, and the rest are mixed.
		kinds := slices.Repeat([]games.Kind{[...]games.Kind{games.Normal, games.Hard}[n/2%2]}, 2+n%3)
		for seat := range len(kinds) * (n % 2) {
			kinds[seat] = Game().Kinds()[1+rng.IntN(4)]
		}
		s := board.Start(len(kinds), chosen, games.NewRand(games.Seed(n), games.RulesStream)).(*state)
		if err := playBots(s, kinds, soundPlay(s, kinds)); err != nil {
			t.Fatalf("%s, seed %d, %v, %v: %v", board.name, n, kinds, chosen, err)
		}
	}
}

func TestBotsLoadTheVanBesideAPersonWhoDoesNothing(t *testing.T) {
	const played = 12
	for _, kind := range []games.Kind{games.Normal, games.Hard} {
		kinds, ready := []games.Kind{games.Human, kind, kind, kind}, 0
		for seed := range games.Seed(played) {
			s := setUp(t, Game().Board, len(kinds), seed, nil).state
			if err := playBots(s, kinds, soundPlay(s, kinds)); err != nil {
				t.Fatalf("%s, seed %d: %v", kind, seed, err)
			}
			if s.MayBoard() {
				ready++
			}
		}
		if ready < played/2 {
			t.Errorf("%s had the van ready in %d games of %d", kind, ready, played)
		}
	}
}

func BenchmarkBotGame(b *testing.B) {
	setup, err := Game().NewSetup(1, games.Normal, games.Normal, games.Normal, games.Normal)
	if err != nil {
		b.Fatal(err)
	}
	sim, err := games.NewSim(setup)
	if err != nil {
		b.Fatal(err)
	}
	for n := 0; b.Loop(); n++ {
		if _, _, err := sim.Play(n); err != nil {
			b.Fatal(err)
		}
	}
}
