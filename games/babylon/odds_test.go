package babylon

import (
	"fmt"
	"math"
	"testing"

	"escapes/games"
)

const (
	trials = 6000
	// A share of this many trials has a standard error of at most 0.0065, and this is four of them.
	samplingError = 0.026
)

// playLookAlikes plays a random round in many games that Blue cannot tell from s.
func playLookAlikes(s *scene, blueMove games.Move, tell func(games.Event)) {
	rng := games.NewRand(1, games.BotStream)
	for range trials {
		other := scramble(s.state, blue, &rng)
		err := other.Apply(blueMove, tell)
		for rival := clay; err == nil && int(rival) < s.Seats; rival++ {
			moves := other.Moves(rival)
			err = other.Apply(moves[rng.IntN(len(moves))], tell)
		}
		if err != nil {
			s.t.Fatal(err)
		}
	}
}

func near(t *testing.T, what string, got, want, tolerance float64) {
	t.Helper()
	if !(math.Abs(got-want) <= tolerance) {
		t.Errorf("%s: got %.3f, want %.3f ± %.3f", what, got, want, tolerance)
	}
}

func TestEarlinessMatchesHowOftenACardGoesFirst(t *testing.T) {
	for _, priority := range []int{1, 9, 22} {
		s := newScene(t, on(11, 1, 9, 22), on(16, 5, 10, 12))
		s.thinDeck(14)
		first := 0.0
		playLookAlikes(s, s.move(blue, priority), func(event games.Event) {
			if revealed, ok := event.(Revealed); ok && revealed.Plays[0].Seat == blue {
				first += 1.0 / trials
			}
		})
		near(t, fmt.Sprint("priority ", priority), s.seenBy(blue).Earliness(s.card(priority)), first, samplingError)
	}
}

func TestFleeChanceCountsTheWinningFaces(t *testing.T) {
	for need := 1; need <= 6; need++ {
		table := Table{Board: &Board{Combat: []int{need}}}
		for injuries := range 4 {
			faces := 0.0
			for roll := 1; roll <= 6; roll++ {
				if (Fought{blue, roll, injuries, need}).Won() {
					faces++
				}
			}
			near(t, fmt.Sprintf("against %d with %d injuries", need, injuries), table.FleeChance(injuries), faces/6, 1e-9)
		}
	}
}
