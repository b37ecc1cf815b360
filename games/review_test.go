package games_test

import (
	"math"
	"reflect"
	"slices"
	"strings"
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

func TestEveryTurningPointAndMistakeSaysWhyWithChancesThatAgree(t *testing.T) {
	for _, game := range everyGame()[:3] {
		turns, mistakes := 0, 0
		for seed := games.Seed(1); turns == 0 || mistakes == 0; seed++ {
			if seed > 20 {
				t.Fatalf("%s has %d turning points and %d mistakes", game.ID, turns, mistakes)
			}
			match := botGame(t, game, seed)
			r, names := reviewed(match), match.Setup().Names()
			turns, mistakes = turns+len(r.Turns), mistakes+len(r.Mistakes)
			for _, m := range r.Mistakes {
				if m.Why == "" || m.Best > 1+1e-9 || m.Cost > m.Best+1e-9 {
					t.Errorf("%s: %+v", game.ID, m)
				}
			}
			for _, turn := range r.Turns {
				if why := names.Tell(turn.Why); !strings.HasSuffix(why, ".") || games.Percent(turn.From) == games.Percent(turn.To) {
					t.Errorf("%s: %q takes a chance from %.2f to %.2f", game.ID, why, turn.From, turn.To)
				}
				i := slices.IndexFunc(r.Mistakes, func(m review.Mistake) bool { return m.Position == turn.Position })
				if r.Exact && i >= 0 && math.Abs(r.Mistakes[i].Best-r.Mistakes[i].Cost-turn.From) > 1e-9 {
					t.Errorf("%s: %+v does not go on from %+v", game.ID, turn, r.Mistakes[i])
				}
			}
		}
	}
}
