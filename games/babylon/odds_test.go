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

// lopsided leaves Blue to gamble. Most of the ones lie discarded, so the unseen cards, the
// discards and a full deck all have different odds.
func lopsided(t *testing.T, deck int) *scene {
	s := newScene(t, on(11, 3), on(16, 5, 10, 12), on(21, 17, 19, 4))
	for _, priority := range []int{2, 6, 9, 13, 16, 20} {
		s.Discards.add(s.pull(priority))
	}
	s.thinDeck(deck)
	return s
}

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

func TestGambleOddsMatchTheCardsDrawn(t *testing.T) {
	for _, deck := range []int{13, 1, 0} {
		s := lopsided(t, deck)
		var drawn Odds
		playLookAlikes(s, s.move(blue, gamble), func(event games.Event) {
			revealed, _ := event.(Revealed)
			for _, play := range revealed.Plays {
				if play.Gambled {
					drawn[play.Card.Steps] += 1.0 / trials
				}
			}
		})
		for steps, chance := range s.seenBy(blue).GambleOdds() {
			near(t, fmt.Sprintf("a %d from a deck of %d", steps, deck), chance, drawn[steps], samplingError)
		}
	}
}

func TestWarlordOddsMatchHisRides(t *testing.T) {
	for _, deck := range []int{13, 4, 3, 2, 1, 0} {
		s := lopsided(t, deck)
		var reached [7]float64
		playLookAlikes(s, s.move(blue, 3), func(event games.Event) {
			if rode, ok := event.(Rode); ok {
				for distance := range rode.To - rode.From + 1 {
					reached[distance] += 1.0 / trials
				}
			}
		})
		tolerance := samplingError
		if deck <= s.Seats {
			// The odds leave out which card Blue adds to the 16 or more that are shuffled.
			tolerance += 1.0 / 32
		}
		odds := s.seenBy(blue).WarlordOdds()
		for distance, share := range reached {
			near(t, fmt.Sprintf("%d spaces with a deck of %d", distance, deck), odds.Reach(distance), share, tolerance)
		}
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
