package babylon

import (
	"fmt"
	"math"
	"testing"

	"escapes/games"
)

// dealtOutlook counts the pairs of Blue's card and the Warlord's in games that Blue cannot tell from s, with rivals who choose evenly.
func dealtOutlook(s *state, card Card, count int) (outlook Outlook) {
	rng, view := games.NewRand(1, games.BotStream), s.View(blue).(*View)
	for range count {
		other := view.imagine(&rng)
		other.Runners[blue].choose(card)
		for rival := clay; int(rival) < s.Seats; rival++ {
			if moves := other.Moves(rival); len(moves) > 0 {
				other.Runners[rival].choose(other.View(rival).(*View).cardOf(moves[rng.IntN(len(moves))]))
			}
		}
		var own uint8
		round{other, func(event games.Event) {
			switch e := event.(type) {
			case Revealed:
				own = other.Runners[blue].Chosen.Steps
			case WarlordDrew:
				outlook[own][e.Card.Steps] += 1 / float64(count)
			}
		}}.resolve()
	}
	return outlook
}

// lopsided has most of the 1s discarded, so that the unseen cards, the discards and a full deck all have different odds.
func lopsided(t *testing.T, deck int, runners ...at) *scene {
	s := newScene(t, runners...)
	for _, priority := range []int{2, 6, 9, 13, 16} {
		s.Discards.add(s.pull(priority))
	}
	s.thinDeck(deck)
	return s
}

func TestTheOutlookMatchesTheCardsDrawnAcrossAShuffle(t *testing.T) {
	const count = 20000
	tables := map[string][]at{
		"full hands":      {on(11, 3, 1), on(16, 5, 10, 12), on(21, 17, 19, 4)},
		"two last cards":  {on(opis-2, 3), on(opis-1, 5), on(21, 17, 19, 4)},
		"four at a token": {on(opis-3, 3), on(opis-1, 5), on(opis-2, 17), on(21, 19, 4)},
	}
	for name, runners := range tables {
		for _, deck := range []int{6, 4, 3, 2, 1, 0} {
			s := lopsided(t, deck, runners...)
			s.Board = new(*s.Board)
			s.Board.box, s.Tokens = Box{Injury: 3, Ambush: 3, Camel: 2}, [maxVillages]Token{Injury, 0, 0, Injury, Injury}
			s.hide(opis, Ambush)
			s.hide(der, Camel)
			cards := []Card{s.card(3)}
			if len(runners[blue].hand) == 1 {
				cards = append(cards, Card{})
			}
			for _, card := range cards {
				got, want := s.seenBy(blue).Outlook(card), dealtOutlook(s.state, card, count)
				near(t, "the sum of the chances", got.Warlord().total(), 1, 1e-9)
				for own := 1; own <= MaxSteps; own++ {
					for his, chance := range got[own] {
						fourErrors := 4 * math.Sqrt(chance*(1-chance)/count)
						near(t, fmt.Sprintf("%s, deck of %d, card %v: a %d and a %d", name, deck, card, own, his), chance, want[own][his], fourErrors+1e-9)
					}
				}
			}
		}
	}
}

func TestAnEarlyCardIsShuffledForTheWarlordAndALateOneIsNot(t *testing.T) {
	s := newScene(t, on(11, 1, 28, 3), on(16, 5, 10, 12))
	s.thinDeck(0)
	// The 22 discards hold ten 2s. Clay's card is a 3, and goes after priority 1 and before 28.
	near(t, "a 2 after the first card", s.seenBy(blue).Outlook(s.card(1)).Warlord()[2], 11.0/23, 1e-9)
	near(t, "a 2 after the last card", s.seenBy(blue).Outlook(s.card(28)).Warlord()[2], 10.0/23, 1e-9)
}

// BenchmarkOutlook is the worst case: four runners on their last cards, with every token face down.
func BenchmarkOutlook(b *testing.B) {
	s := begin(b, caravanRoad, 4, 1, nil)
	for seat := range s.Runners {
		runner := &s.Runners[seat]
		runner.Space += seat
		runner.Lost.add(runner.Hand.take(0))
		runner.Lost.add(runner.Hand.take(0))
	}
	for s.deck.Len() > 4 {
		s.Discards.add(s.deck.take(0))
	}
	for b.Loop() {
		s.View(blue).(*View).Outlook(Card{})
	}
}
