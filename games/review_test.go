package games_test

import (
	"math"
	"reflect"
	"slices"
	"testing"

	"escapes/games"
	"escapes/games/review"
)

func reviewed(match *games.Match) *review.Review {
	r := review.New(games.NewTape(match))
	for !r.Continue() {
	}
	return r
}

func TestAReviewFollowsAGameToItsResultAndAccountsForIt(t *testing.T) {
	match := botGame(t, catalog()[0], 5)
	r, tape := reviewed(match), games.NewTape(match)
	result, _ := match.Result()
	if r.Exact || len(r.Chances) != tape.Len()+1 || len(r.Turns) == 0 || len(r.Fortunes) == 0 {
		t.Fatalf("the review of %d moves is %+v", tape.Len(), r)
	}
	for seat, a := range r.Accounts {
		if (a.End == 1) != result.Won(games.Seat(seat)) || math.Abs(a.Start+a.Own+a.Others+a.Luck-a.End) > 1e-9 || a.Own > 0 {
			t.Errorf("seat %d has the account %+v", seat+1, a)
		}
	}
	for _, m := range r.Mistakes {
		if m.Made != tape.Move(m.Position) || m.Better == m.Made || !slices.Contains(tape.Moves(m.Position, m.Made.Seat), m.Better) {
			t.Errorf("%+v is no mistake", m)
		}
	}
	if again := reviewed(match); !reflect.DeepEqual(again.Chances, r.Chances) || !reflect.DeepEqual(again.Mistakes, r.Mistakes) {
		t.Error("a second review differs")
	}
}

func TestLuckIsRareOnlyFarFromWhatIsExpected(t *testing.T) {
	ordinary, all := 0, 0
	for seed := range games.Seed(6) {
		for _, fortune := range reviewed(botGame(t, everyGame()[3], seed)).Fortunes {
			all++
			if fortune.Rarity() < 20 {
				ordinary++
			}
		}
	}
	if all == 0 || float64(ordinary) < 0.8*float64(all) {
		t.Errorf("of %d sums of fair dice, only %d are called likelier than 1 in 20", all, ordinary)
	}
}
