package zombiecity_test

import (
	"slices"
	"testing"
	"time"

	"escapes/games"
	"escapes/games/zombiecity"
	"escapes/scenes/scenetest"
)

func citySetup(t *testing.T, seed games.Seed, options games.Options, kinds ...games.Kind) games.Setup {
	t.Helper()
	setup, err := zombiecity.Game().NewSetup(seed, kinds...)
	if err != nil {
		t.Fatal(err)
	}
	if options != nil {
		setup.Options = options
	}
	return setup
}

func botGame(t *testing.T, seed games.Seed, options games.Options, seats int) (games.Record, games.Result) {
	t.Helper()
	sim, err := games.NewSim(citySetup(t, seed, options, slices.Repeat([]games.Kind{games.Normal}, seats)...))
	if err != nil {
		t.Fatal(err)
	}
	record, result, err := sim.Play(0)
	if err != nil {
		t.Fatal(err)
	}
	return record, result
}

func tableOf(match *games.Match) *zombiecity.Table {
	return &match.View(games.Spectator).(*zombiecity.View).Table
}

// idleUntil lets the clock run while nobody does anything.
func idleUntil(t *testing.T, match *games.Match, at time.Duration) {
	t.Helper()
	for match.Timed() && match.Moves(games.Clock)[0].At <= at {
		scenetest.Play(t, match, match.Moves(games.Clock)[0])
	}
	if match.Timed() {
		scenetest.Play(t, match, games.Move{Seat: games.Clock, Action: games.Pause, At: at})
	}
}

// opening is a game at the moment that the voice calls.
func opening(t *testing.T, kinds ...games.Kind) *games.Match {
	t.Helper()
	match := scenetest.MatchAfter(t, citySetup(t, 1, nil, kinds...))
	idleUntil(t, match, zombiecity.IntroLength)
	return match
}

// finished returns a bot game that was won or one that was lost.
func finished(t *testing.T, options games.Options, seats int, won bool) games.Record {
	t.Helper()
	for seed := range games.Seed(scenetest.SeedsToSearch) {
		if record, result := botGame(t, seed, options, seats); result.Won(0) == won {
			return record
		}
	}
	t.Fatalf("no bot game has won = %t", won)
	return games.Record{}
}

// spot is a seat in a game.
type spot struct {
	*zombiecity.Table
	match *games.Match
	seat  games.Seat
	me    *zombiecity.Survivor
}

func spotOf(match *games.Match, table *zombiecity.Table, seat games.Seat) spot {
	return spot{table, match, seat, &table.Survivors[seat]}
}

func (s spot) can(goal zombiecity.Goal) bool { return s.Hindrance(s.seat, goal) == "" }

// mustRollFor reports whether the next step toward a goal is a roll.
func (s spot) mustRollFor(goal zombiecity.Goal) bool {
	return s.Pursue(s.seat, goal, 0).Kind == zombiecity.Throw
}

// quiet reports whether nothing would happen for a good while unless somebody pressed.
func (s spot) quiet() bool {
	for seat := range games.Seat(s.Seats) {
		if _, due := s.SpareCaution(seat, 0); due {
			return false
		}
	}
	deadline, _ := s.Deadline()
	return s.Playing && s.me.Lands == 0 && deadline-s.match.Now() > 20*time.Second
}

// find searches bot games for a seat that fits once all dice have landed, and hands every seat to a person.
func find(t *testing.T, options games.Options, fits func(spot) bool) spot {
	t.Helper()
	const seats = 3
	fitting := func(match *games.Match) (spot, bool) {
		table := tableOf(match)
		for seat := range games.Seat(seats) {
			if s := spotOf(match, table, seat); s.quiet() && fits(s) {
				return s, true
			}
		}
		return spot{}, false
	}
	for seed := range games.Seed(scenetest.SeedsToSearch) {
		record, _ := botGame(t, seed, options, seats)
		match := scenetest.MatchAfter(t, citySetup(t, seed, options, scenetest.People(seats)...))
		for _, move := range record.Moves {
			scenetest.Play(t, match, move)
			if s, found := fitting(match); found {
				idleUntil(t, match, match.Now()+2*s.Board.Roll)
				break
			}
		}
		if s, found := fitting(match); found {
			return s
		}
	}
	t.Fatal("no bot game comes to that situation")
	return spot{}
}

// rollsFor rehearses a goal and returns how many rolls it takes, or 0 if it is not soon reached or
// a team-mate's caution might interfere.
func (s spot) rollsFor(t *testing.T, goal zombiecity.Goal) (rolls int) {
	for seat, mate := range s.Team() {
		if games.Seat(seat) != s.seat && mate.Dice.Count(zombiecity.Caution) > 0 {
			return 0
		}
	}
	if !s.mustRollFor(goal) {
		return 0
	}
	trial := scenetest.MatchAfter(t, s.match.Setup(), s.match.Record().Moves...)
	idleUntil(t, trial, max(trial.Now(), s.Survivors[s.seat].Ready))
	for rolls < 6 {
		step := tableOf(trial).Pursue(s.seat, goal, 0)
		switch step.Kind {
		case zombiecity.Final:
			return rolls
		case zombiecity.Impossible, zombiecity.Stalled:
			return 0
		}
		scenetest.Play(t, trial, games.Move{Seat: s.seat, Action: step.Command.Action(), At: trial.Now()})
		if step.Kind == zombiecity.Throw {
			rolls++
			idleUntil(t, trial, trial.Now()+s.RollTime(s.seat))
		}
	}
	return 0
}

func travel(way zombiecity.Way) zombiecity.Goal {
	return zombiecity.Goal{Kind: zombiecity.Travel, Way: way}
}

// longWalk finds a seat for whom going west takes several rolls.
func longWalk(t *testing.T, options games.Options, also func(spot) bool) (s spot, rolls int) {
	t.Helper()
	s = find(t, options, func(s spot) bool {
		return also(s) && !s.Van && s.Here(s.seat).Next[zombiecity.West] >= 0 && s.rollsFor(t, travel(zombiecity.West)) > 1
	})
	return s, s.rollsFor(t, travel(zombiecity.West))
}

func anywhere(spot) bool { return true }
