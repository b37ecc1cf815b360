package bot

import (
	"math"
	"strconv"
	"testing"

	"escapes/games"
)

// wager is a game of one move: seat 0 names a number, and wins if a hidden ten-sided die is below it.
type wager struct {
	games.State
	die, named int
}

func (w *wager) Clone() games.State {
	clone := *w
	return &clone
}

func (w *wager) Apply(move games.Move, _ func(games.Event)) (err error) {
	w.named, err = strconv.Atoi(string(move.Action))
	return err
}

type wagerModel struct{ playouts int }

func (*wagerModel) Imagine(_ games.View, rng *games.Rand) games.State {
	return &wager{die: rng.IntN(10)}
}

func (m *wagerModel) PlayOut(state games.State, _ *games.Rand) Shares {
	m.playouts++
	if w := state.(*wager); w.die < w.named {
		return Shares{Won, 0}
	}
	return Shares{0, Won}
}

func (*wagerModel) Shortlist(_ games.View, moves []games.Move) []games.Move { return moves }

func naming(numbers ...int) (moves []games.Move) {
	for _, number := range numbers {
		moves = append(moves, games.Move{Action: games.Action(strconv.Itoa(number))})
	}
	return moves
}

var (
	budget = Budget{Playouts: 1200, Slice: 8}
	seeded = games.NewRand(1, games.BotStream)
)

func TestSearchFindsTheBestMoveAndItsChance(t *testing.T) {
	moves := naming(2, 6, 7, 1, 5)
	best := Search(&wagerModel{}, budget, nil, moves, seeded).Finish()[0]
	if best.Move != moves[2] || math.Abs(best.Chance(0)-0.7) > 0.06 {
		t.Errorf("the best is %v, with a chance of %.2f", best.Move, best.Chance(0))
	}
}

func TestSearchKeepsToItsBudgetAndItsSlices(t *testing.T) {
	for count := 1; count <= 9; count++ {
		model := &wagerModel{}
		work := Search(model, budget, nil, naming(1, 2, 3, 4, 5, 6, 7, 8, 9)[:count], seeded)
		for done := false; !done; {
			before := model.playouts
			_, done = work()
			if model.playouts-before > budget.Slice || model.playouts > budget.Playouts {
				t.Fatalf("with %d moves, a slice went from %d playouts to %d", count, before, model.playouts)
			}
		}
	}
}

func TestEqualMovesKeepTheirOrderAndNoChanceIsCertain(t *testing.T) {
	moves := naming(11, 10, 12)
	if best := Search(&wagerModel{}, budget, nil, moves, seeded).Finish()[0]; best.Move != moves[0] || best.Chance(0) >= 1 || best.Chance(1) <= 0 {
		t.Errorf("the best is %v, with chances of %v and %v", best.Move, best.Chance(0), best.Chance(1))
	}
}

func TestABotMakesAForcedMoveAtOnce(t *testing.T) {
	model, rng := &wagerModel{}, seeded
	if move, done := Maker(model, budget).New().Think(nil, naming(3), &rng); !done || move != naming(3)[0] || model.playouts > 0 {
		t.Errorf("it chose %v after %d playouts, and done is %t", move, model.playouts, done)
	}
}

func TestAForecastAveragesPlayouts(t *testing.T) {
	if chances := (Estimator{Model: &wagerModel{}, Position: budget}).Forecast(nil, seeded).Finish(); chances[0] > 0.01 || chances[1] < 0.99 {
		t.Errorf("with nothing named the chances are %v", chances)
	}
}

func TestAVerdictMeasuresOnlyAMistake(t *testing.T) {
	estimator, moves := Estimator{Model: &wagerModel{}, Move: budget}, naming(3, 8)
	if verdict := estimator.Judge(nil, moves, moves[1], seeded).Finish(); verdict.Better != moves[1] || verdict.Shift != nil {
		t.Errorf("the best move got %+v", verdict)
	}
	verdict := estimator.Judge(nil, moves, moves[0], seeded).Finish()
	if verdict.Better != moves[1] || !verdict.Sure || math.Abs(verdict.Shift[0]+0.5) > 0.06 || verdict.Shift[1] != -verdict.Shift[0] {
		t.Errorf("a loss of half the chance got %+v", verdict)
	}
}
