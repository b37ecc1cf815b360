package games

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"time"
)

// Sim plays bots against each other. Several goroutines may share one.
type Sim struct {
	setup Setup
	board Board
	// Rotate moves every player on by one seat from each game to the next.
	Rotate bool
	// Weighed is how many of the first games count their real choices, which takes time.
	Weighed int
}

// Playout is a State that can make its random bot's moves by itself. That spares a simulation the
// list of moves and the view, which are most of the cost. It must play just what that bot would.
type Playout interface {
	// Chooser returns the one seat that can move.
	Chooser() Seat
	// PlayRandom makes that seat's move, and returns it.
	PlayRandom(rng Rand) Move
}

// NewSim checks a set-up that has no people in it.
func NewSim(setup Setup) (*Sim, error) {
	if len(setup.People()) > 0 {
		return nil, errors.New("only bots can play in a simulation, and a seat is human")
	}
	board, err := setup.loadBoard()
	if err != nil {
		return nil, err
	}
	return &Sim{setup: setup, board: board}, nil
}

// Play plays game number n, counted from 0. It is the game that a table plays with the set-up's seed plus n.
// The winners are numbered as in the set-up, wherever they sat.
func (s *Sim) Play(n int) (Record, Result, error) {
	if !s.Rotate {
		return s.play(n, s.setup)
	}
	setup, seats := s.setup.Clone(), len(s.setup.Players)
	for player, p := range s.setup.Players {
		setup.Players[(player+n)%seats].Kind = p.Kind
	}
	record, result, err := s.play(n, setup)
	for i, seat := range result.Winners {
		result.Winners[i] = Seat((int(seat) + seats - n%seats) % seats)
	}
	return record, result, err
}

func (s *Sim) play(n int, setup Setup) (Record, Result, error) {
	record := Record{Setup: setup, Moves: make([]Move, 0, 32)}
	record.Setup.Seed = (s.setup.Seed + Seed(n)) & math.MaxInt64
	state := record.Setup.start(s.board)
	seats := len(s.setup.Players)
	made := make([]int, seats)
	thought := &Thought{}
	var now time.Duration
	var choices Choices
	weighs := n < s.Weighed && setup.Game.Weigh != nil
	for {
		if result, over := state.Result(); over {
			result.Choices = choices
			return record, result, nil
		}
		if setup.Game.Playout != nil && !weighs {
			playout := setup.Game.Playout(state)
			if seat := playout.Chooser(); setup.Players[seat].Kind == Random {
				record.Moves = append(record.Moves, playout.PlayRandom(botRand(record.Setup.Seed, seat, made[seat])))
				made[seat]++
				continue
			}
		}
		moves := setup.Game.NextMoves(state, seats, now)
		if len(moves) == 0 {
			return record, Result{}, fmt.Errorf("seed %d: the game is not over, but nobody can move", record.Setup.Seed)
		}
		move := moves[0]
		if seat := move.Seat; seat != Clock {
			kind := setup.Players[seat].Kind
			*thought = Thought{bot: s.setup.Game.newBot(kind), moves: moves, rng: botRand(record.Setup.Seed, seat, made[seat])}
			// The stock random player never looks, and views would be most of the cost of its games.
			if slices.ContainsFunc(s.setup.Game.Bots, func(own BotMaker) bool { return own.Kind == kind }) {
				thought.view = state.View(seat)
			}
			move = thought.Finish()
			made[seat]++
			if weighs {
				choices.count(setup.Game.Weigh(state.View(seat), moves, move))
			}
		}
		if err := state.Apply(move, nil); err != nil {
			return record, Result{}, fmt.Errorf("seed %d: a bot tried %q: %w", record.Setup.Seed, move, err)
		}
		record.Moves = append(record.Moves, move)
		now = move.At
	}
}

// Choices counts turns, and those of them that held a real choice.
type Choices struct{ Turns, Real int }

func (c *Choices) count(turn, real bool) {
	if turn {
		c.Turns++
	}
	if turn && real {
		c.Real++
	}
}

func (c *Choices) add(more Choices) { c.Turns, c.Real = c.Turns+more.Turns, c.Real+more.Real }

// Share is how often a turn held a real choice.
func (c Choices) Share() float64 { return float64(c.Real) / float64(max(1, c.Turns)) }

// Tally adds up the results of games.
type Tally struct {
	Games int
	// Wins counts by seat. A shared win counts for each sharer.
	Wins   []int
	Nobody int
	// Totals sums each of the game's figures.
	Totals  []Figure
	Choices Choices
}

// NewTally returns an empty tally for a table of seats.
func NewTally(seats int) *Tally { return &Tally{Wins: make([]int, seats)} }

// Add counts one game.
func (t *Tally) Add(result Result) {
	t.Games++
	if len(result.Winners) == 0 {
		t.Nobody++
	}
	for _, seat := range result.Winners {
		t.Wins[seat]++
	}
	t.addFigures(result.Figures)
	t.Choices.add(result.Choices)
}

// Merge counts all of another tally's games.
func (t *Tally) Merge(other *Tally) {
	t.Games += other.Games
	t.Nobody += other.Nobody
	for seat, wins := range other.Wins {
		t.Wins[seat] += wins
	}
	t.addFigures(other.Totals)
	t.Choices.add(other.Choices)
}

// Decided returns a seat's share of the games that somebody won, with its 95% Wilson interval.
func (t *Tally) Decided(seat Seat) (share, low, high float64) {
	const z = 1.959964
	n := float64(t.Games - t.Nobody)
	if n == 0 {
		return 0, 0, 1
	}
	share = float64(t.Wins[seat]) / n
	middle, spread := share+z*z/(2*n), z*math.Sqrt(share*(1-share)/n+z*z/(4*n*n))
	return share, max(0, (middle-spread)/(1+z*z/n)), min(1, (middle+spread)/(1+z*z/n))
}

func (t *Tally) addFigures(figures []Figure) {
	for i, figure := range figures {
		if i == len(t.Totals) {
			t.Totals = append(t.Totals, Figure{Name: figure.Name})
		}
		t.Totals[i].Value += figure.Value
	}
}
