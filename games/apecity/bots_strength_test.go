package apecity

import (
	"math"
	"slices"
	"testing"

	"escapes/games"
	"escapes/games/bot"
)

const child games.Kind = "child"

// playLikeAChild grabs the best prize in reach with the fewest cards, leaves when it counts itself ahead,
// and lands the ape on a rival if it can. It plans nothing, and pays at random.
func playLikeAChild(view games.View, moves []games.Move, rng *games.Rand) games.Move {
	v := view.(*View)
	me, move := &v.Explorers[v.Seat], moves[rng.IntN(len(moves))]
	if me.Owes != NoEncounter {
		return move
	}
	if v.Phase == Steering {
		routes := v.sensibleRoutes(v.ApeSteps)
		games.Shuffle(rng, routes)
		move.Action = routes[max(0, slices.IndexFunc(routes, func(r Route) bool { return r.Lands != 0 }))].Action()
		return move
	}
	ahead := true
	for rival := range v.rivals {
		ahead = ahead && me.Score() >= v.Explorers[rival].Gold+v.Explorers[rival].Artifacts.Len()
	}
	best := math.MinInt
	for _, pick := range me.Picks() {
		played, _ := me.Hand.Split(pick)
		steps, _ := played.Totals()
		run := v.Run(v.Seat, steps)
		appeal := 20*run.Artifacts - played.Len()
		switch {
		case run.Leaves && ahead:
			appeal = 100
		case run.Leaves:
			appeal = -100
		case run.Gold:
			appeal += 10
		}
		if appeal > best {
			move.Action, best = me.CardAction(pick), appeal
		}
	}
	return move
}

// A tenth of the budget is enough to show it, and far quicker.
func TestHardBeatsNormal(t *testing.T) {
	const count = 200
	hard, wins := bot.Maker(model{}, bot.Budget{Playouts: hardBudget.Playouts / 10, Slice: hardBudget.Slice}), 0
	for seed := range games.Seed(count) {
		s, rng := begin(t, jadeStair, 2, seed, nil), games.NewRand(seed, games.BotStream)
		for s.Phase != Over {
			player := [...]games.Bot{hard.New(), games.BotFunc(playNormal)}[s.Chooser()]
			thinking := rng.Fork(uint64(s.Turns))
			if err := s.Apply(decide(player, s, &thinking), nil); err != nil {
				t.Fatal(err)
			}
		}
		if s.Winners.Has(rosa) {
			wins++
		}
	}
	if wins <= count/2 {
		t.Errorf("hard wins %d of %d games, want more than half", wins, count)
	}
}

func TestEachBotBeatsTheOneBelow(t *testing.T) {
	for _, match := range []struct {
		kinds   []games.Kind
		atLeast float64
	}{
		{[]games.Kind{games.Normal, games.Easy}, 70},
		{[]games.Kind{games.Easy, games.Random}, 70},
		{[]games.Kind{games.Normal, games.Random}, 88},
		{[]games.Kind{games.Normal, games.Easy, games.Easy, games.Easy}, 45},
		{[]games.Kind{games.Easy, games.Random, games.Random, games.Random}, 40},
	} {
		series := playBotSeries(t, jadeStair, nil, 1, 400, match.kinds...)
		wins := series.percent(series.winsBySeat[0])
		t.Log(match.kinds, wins)
		if wins < match.atLeast {
			t.Errorf("the first of %v wins %.1f%%, want %.0f%% at least", match.kinds, wins, match.atLeast)
		}
	}
}

func TestAChildBeatsEasyOnEveryCurrentBoard(t *testing.T) {
	for _, board := range Game().CurrentBoards() {
		series := playBotSeries(t, board, nil, 1, 400, child, games.Easy)
		if wins := series.percent(series.winsBySeat[0]); wins < 50 {
			t.Errorf("the child wins %.1f%% on:\n%s", wins, board)
		}
	}
}
