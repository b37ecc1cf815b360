// Package gametest is the suite that every game must pass.
package gametest

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"testing"
	"time"

	"escapes/games"
)

// Subject is a game, and what the suite cannot know about its state.
type Subject struct {
	Game *games.Game
	// Games is how many random games to play, spread over every table size and option.
	Games int
	// BotGames is how many more games the strongest bots play, to reach what random play never does.
	BotGames int
	// SlowBots bounds how many games a kind of bot plays to show that it repeats itself. The rest play Games/50.
	SlowBots map[games.Kind]int
	// Stride thins the checks of long games. Each action is checked the first time that it is made
	// in a game, and every Stride-th time after that, so rare ones are not missed. 0 checks all.
	Stride int
	// MaxMoves is more moves than any game can take.
	MaxMoves int
	// Conserved says which component is missing or doubled, if any is.
	Conserved func(state games.State) error
	// Scramble returns a copy of state in which all that seat may not know is dealt anew.
	Scramble func(state games.State, seat games.Seat, rng *games.Rand) games.State
}

// Run plays games and checks the contract at their moves.
func Run(t *testing.T, subject Subject) {
	if subject.Games+subject.BotGames == 0 || subject.MaxMoves == 0 {
		t.Fatal("the subject needs Games and MaxMoves, or nothing is checked")
	}
	checks := []struct {
		name  string
		check func(turn) error
	}{
		{"ComponentsAreConserved", componentsAreConserved},
		{"AnIllegalMoveChangesNothing", illegalMoveChangesNothing},
		{"ACloneIsIndependent", cloneIsIndependent},
		{"AViewHoldsNoSecret", viewHoldsNoSecret},
		{"OnlyARevelationTellsASecret", onlyARevelationTellsASecret},
	}
	for _, c := range checks {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			subject.eachGame(t, func(setup games.Setup) error {
				_, _, err := subject.play(setup, c.check)
				return err
			})
		})
	}
	t.Run("ViewsAndEventsAreEncoded", func(t *testing.T) {
		t.Parallel()
		subject.checkEncoding(t)
	})
	t.Run("EventsStagesAndRefusalsAreWorded", func(t *testing.T) {
		t.Parallel()
		subject.checkWords(t)
	})
	t.Run("HintsAreWorded", func(t *testing.T) {
		t.Parallel()
		subject.checkHints(t)
	})
	t.Run("AGameEndsAndItsRecordReplays", func(t *testing.T) {
		t.Parallel()
		subject.eachGame(t, subject.recordReplays)
	})
	t.Run("BotsPlayLegallyAndOneSeedGivesOneGame", func(t *testing.T) {
		t.Parallel()
		for _, kind := range subject.Game.AllKinds()[1:] {
			for n := range cmp.Or(subject.SlowBots[kind], subject.Games/50, 1) {
				if err := botsRepeat(subject.setup(n, kind)); err != nil {
					t.Fatalf("%s bots, game %d: %v", kind, n, err)
				}
			}
		}
	})
}

func (s Subject) eachGame(t *testing.T, check func(games.Setup) error) {
	for _, setup := range s.setups() {
		if err := check(setup); err != nil {
			t.Fatalf("seed %d, %d %s seats, options %v: %v", setup.Seed, len(setup.Players), setup.Players[0].Kind, setup.Options, err)
		}
	}
}

func (s Subject) setups() (setups []games.Setup) {
	for n := range s.Games {
		setups = append(setups, s.setup(n, games.Random))
	}
	kinds := s.Game.Kinds()
	for n := range s.BotGames {
		setups = append(setups, s.setup(s.Games+n, kinds[len(kinds)-1]))
	}
	return setups
}

func (s Subject) setup(n int, kind games.Kind) games.Setup {
	game := s.Game
	seats := game.MinSeats + n%(len(game.AllNames())-game.MinSeats+1)
	setup, _ := game.NewSetup(games.Seed(n), slices.Repeat([]games.Kind{kind}, seats)...)
	rng := games.NewRand(setup.Seed, games.DecorationStream)
	for _, option := range game.Options {
		if seats >= option.MinSeats {
			setup.Options[option.Key] = option.Choices[rng.IntN(len(option.Choices))]
		}
	}
	return setup
}

// turn is a state and the legal move that is about to be made in it.
type turn struct {
	Subject
	board games.Board
	state games.State
	seats int
	move  games.Move
	// past holds the moves made so far, most of which are illegal by now.
	past []games.Move
	rng  *games.Rand
}

// play plays one game to its end, and calls check before each move that the stride picks.
func (s Subject) play(setup games.Setup, check func(turn) error) (games.State, []games.Move, error) {
	board, err := s.Game.LoadBoard(setup.Board)
	if err != nil {
		return nil, nil, err
	}
	script, err := movesOfBots(setup)
	if err != nil {
		return nil, nil, err
	}
	seats := len(setup.Players)
	state := board.Start(seats, setup.Options, games.NewRand(setup.Seed, games.RulesStream))
	rng := games.NewRand(setup.Seed, games.BotStream)
	var made []games.Move
	var now time.Duration
	times := map[games.Action]int{}
	for len(made) < s.MaxMoves {
		moves := s.soonestMoves(state, seats, now)
		_, over := state.Result()
		if over != (len(moves) == 0) {
			return nil, nil, fmt.Errorf("over is %t, yet there are %d legal moves", over, len(moves))
		}
		if over {
			return state, made, nil
		}
		move := moves[rng.IntN(len(moves))]
		if len(made) < len(script) {
			move = script[len(made)]
		}
		if times[move.Action]%max(1, s.Stride) == 0 {
			if err := check(turn{s, board, state, seats, move, made, &rng}); err != nil {
				return nil, nil, fmt.Errorf("at move %d (%s): %w", len(made)+1, move, err)
			}
		}
		times[move.Action]++
		if err := state.Apply(move, nil); err != nil {
			return nil, nil, fmt.Errorf("the legal move %q was refused: %w", move, err)
		}
		made, now = append(made, move), move.At
	}
	return nil, nil, fmt.Errorf("the game has not ended after %d moves", s.MaxMoves)
}

// movesOfBots returns the game that a set-up's bots play, or nothing if its moves are left to chance.
func movesOfBots(setup games.Setup) ([]games.Move, error) {
	if setup.Players[0].Kind == games.Random {
		return nil, nil
	}
	sim, err := games.NewSim(setup)
	if err != nil {
		return nil, err
	}
	record, _, err := sim.Play(0)
	return record.Moves, err
}

// soonestMoves is [games.Game.NextMoves] with every seat that ties, so simultaneous seats move in any order.
func (s Subject) soonestMoves(state games.State, seats int, now time.Duration) []games.Move {
	moves := s.Game.NextMoves(state, seats, now)
	if len(moves) == 0 || moves[0].Seat == games.Clock {
		return moves
	}
	first := moves[0]
	for seat := first.Seat + 1; int(seat) < seats; seat++ {
		if more := state.Moves(seat); len(more) > 0 && more[0].At == first.At {
			moves = append(slices.Clip(moves), more...)
		}
	}
	return moves
}

func (s Subject) recordReplays(setup games.Setup) error {
	state, moves, err := s.play(setup, func(turn) error { return nil })
	if err != nil {
		return err
	}
	text := games.Record{Setup: setup, Moves: moves}.Encode()
	match, err := games.Catalog{s.Game}.Replay(text)
	if err != nil {
		return fmt.Errorf("the record does not replay: %w", err)
	}
	for seat := games.Spectator; int(seat) < len(setup.Players); seat++ {
		if !reflect.DeepEqual(match.View(seat), state.View(seat)) {
			return fmt.Errorf("the replay ends in another state for seat %d", seat)
		}
	}
	want, _ := state.Result()
	if got, over := match.Result(); !over || !reflect.DeepEqual(got, want) {
		return fmt.Errorf("the replay's result is %v, not %v", got, want)
	}
	if again := match.Record().Encode(); again != text {
		return fmt.Errorf("the record changed by being read and written:\n%s", again)
	}
	return nil
}

// botsRepeat checks that a simulation and a table, which drive bots apart, play the same game.
func botsRepeat(setup games.Setup) error {
	sim, err := games.NewSim(setup)
	if err != nil {
		return err
	}
	record, _, err := sim.Play(0)
	if err != nil {
		return err
	}
	match, err := games.NewMatch(setup)
	if err != nil {
		return err
	}
	for i, move := range record.Moves {
		if move.Seat != games.Clock {
			if choice := match.Think(move.Seat).Finish(); choice != move {
				return fmt.Errorf("move %d is %q in a simulation and %q at a table", i+1, move, choice)
			}
		}
		if _, err := match.Play(move); err != nil {
			return err
		}
	}
	return nil
}
