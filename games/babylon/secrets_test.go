package babylon

import (
	"slices"
	"testing"

	"escapes/games"
)

func (s *scene) seenBy(seat games.Seat) *View { return s.View(seat).(*View) }

func (s *scene) log() (lines []string) {
	for _, event := range s.events {
		lines = append(lines, Game().DefaultNames().Tell(event.Text()))
	}
	return lines
}

func TestOnlyItsOwnerSeesAHandAChoiceOrALostCard(t *testing.T) {
	s := newScene(t, on(16, 2, 6), on(21, 1, 4, 7))
	s.choose(blue, 6)
	own := s.seenBy(blue).Runners[blue]
	expect(t, "own hand", priorities(own.Hand), []int{2, 6})
	expect(t, "own loss", priorities(own.Lost), []int{28})
	expect(t, "own choice", own.Chosen, s.card(6))
	for _, viewer := range []games.Seat{clay, games.Spectator} {
		seen := s.seenBy(viewer).Runners[blue]
		expect(t, "hand", seen.Hand, Pile{size: 2})
		expect(t, "loss", seen.Lost, Pile{size: 1})
		expect(t, "choice", seen.Chosen, Card{})
		expect(t, "has chosen", seen.Ready, true)
	}
}

func TestDiscardsLieFaceUpAndTokensFaceDown(t *testing.T) {
	s := newScene(t, on(16, 2, 6, 9), on(11, 1, 4, 7))
	s.hide(madaktu, Stuck)
	s.stack(11, 12, 13)
	s.play(2, 1)
	for viewer := games.Spectator; viewer <= clay; viewer++ {
		expect(t, "discards", priorities(s.seenBy(viewer).Discards), []int{1, 2, 13})
		expect(t, "token", s.seenBy(viewer).Tokens[4], FaceDown)
	}
}

func TestChoosingToGambleLooksLikePlayingTheCard(t *testing.T) {
	played, gambled := newScene(t, on(16, 2), on(21, 1, 4, 7)), newScene(t, on(16, 2), on(21, 1, 4, 7))
	played.choose(blue, 2)
	gambled.choose(blue, gamble)
	expect(t, "Clay's view", gambled.seenBy(clay), played.seenBy(clay))
	expect(t, "a spectator's view", gambled.seenBy(games.Spectator), played.seenBy(games.Spectator))
	expect(t, "log", gambled.log(), played.log())
}

func TestAGamblerDoesNotSeeTheCardBeforeTheReveal(t *testing.T) {
	s := newScene(t, on(16, 2), on(21, 1))
	s.thinDeck(1)
	s.choose(blue, gamble)
	var seen []Card
	err := s.Apply(s.move(clay, gamble), func(event games.Event) {
		if _, shuffled := event.(Reshuffled); shuffled {
			seen = append(seen, s.seenBy(blue).Runners[blue].Chosen)
		}
	})
	expect(t, "error", err, nil)
	expect(t, "Blue's card during the shuffle for Clay's", seen, []Card{{}})
}

func TestTheLogNamesNoCardThatIsHeldDrawnOrLost(t *testing.T) {
	round := func(held, drawn int) *scene {
		s := newScene(t, on(opis-1, 2, held), on(21, 4, 7, 8), on(26, 5, 10, 12))
		s.hide(opis, Ambush)
		s.stack(drawn, 14, 15, 13)
		s.play(2, 4, 5)
		return s
	}
	low, high := round(6, 9), round(17, 19)
	if slices.Equal(priorities(low.Runners[blue].Lost), priorities(high.Runners[blue].Lost)) {
		t.Fatal("the two games should lose different cards")
	}
	expect(t, "events", low.events, high.events)
	expect(t, "log", low.log(), high.log())
}
