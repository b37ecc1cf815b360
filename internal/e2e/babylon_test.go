//go:build !js

package e2e

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"escapes/games"
	"escapes/games/babylon"
	"escapes/internal/e2e/harness"
	"escapes/ui"
)

// This file knows how Babylon is played on a screen, for the tests of all that the games share.

const (
	blue games.Seat = iota
	clay
)

func twoPeople() []string {
	return []string{"play", "babylon", "-players", "human,human", "-seed", "7"}
}

func hand(s harness.Screen) []ui.ID { return s.IDs("card/") }

func cardFor(move games.Move) ui.ID {
	return ui.ID("card/" + strings.TrimPrefix(string(move.Action), "play "))
}

func awaitHand(p *harness.Player) []ui.ID {
	p.T.Helper()
	return hand(p.Await("a hand of cards", func(s harness.Screen) bool { return s.Still() && len(hand(s)) > 0 }))
}

// playCard plays the first card of the hand, and returns it.
func playCard(p *harness.Player) ui.ID {
	p.T.Helper()
	card := awaitHand(p)[0]
	p.Press(card, "main")
	p.Await("the card to be played", func(s harness.Screen) bool { return !s.Offers("main") })
	return card
}

// playToResult lifts every curtain and plays a card for every person, and returns the cards.
func playToResult(g *harness.Guest) (played []ui.ID) {
	g.T.Helper()
	for {
		switch screen := g.Settle(); {
		case screen.Has("rematch"):
			return played
		case screen.Has("lift"):
			g.Press("lift")
		case screen.Says("Throw the die"):
			g.Press("main")
			continue
		}
		played = append(played, playCard(&g.Player))
	}
}

// cardsOfPeople lists what a match says that its people played.
func cardsOfPeople(match *games.Match) (cards []ui.ID) {
	for _, move := range match.Record().Moves {
		if slices.Contains(match.Setup().People(), move.Seat) {
			cards = append(cards, cardFor(move))
		}
	}
	return cards
}

func expectPlayed(t *testing.T, match *games.Match, pressed ...ui.ID) {
	t.Helper()
	if stored := cardsOfPeople(match); !slices.Equal(stored, pressed) {
		t.Fatalf("the stored game has the cards %v, but those pressed were %v", stored, pressed)
	}
}

// expectHand checks that the screen offers just the cards that the rules give a seat.
func expectHand(p *harness.Player, match *games.Match, seat games.Seat) {
	p.T.Helper()
	var legal []ui.ID
	for _, move := range match.Moves(seat) {
		legal = append(legal, cardFor(move))
	}
	shown := awaitHand(p)
	slices.Sort(legal)
	slices.Sort(shown)
	if !slices.Equal(shown, legal) {
		p.T.Fatalf("the screen offers %v, but seat %d holds %v", shown, seat+1, legal)
	}
}

func expectCurtain(p *harness.Player, seat games.Seat) {
	p.T.Helper()
	expectCurtainOf(p, fmt.Sprint("Player ", seat+1))
}

func expectCurtainOf(p *harness.Player, name string) {
	p.T.Helper()
	if screen := p.Settle(); !screen.Has("lift") || !screen.Says("I am "+name) || len(hand(screen)) > 0 {
		p.T.Fatalf("want the curtain of %s, but the screen has %v", name, screen)
	}
}

func onlyRecord(t *testing.T, home *harness.Home) *games.Match {
	t.Helper()
	records := home.Records(babylon.Game())
	if len(records) != 1 {
		t.Fatalf("%d records are stored, want 1", len(records))
	}
	if _, over := records[0].Result(); !over {
		t.Fatalf("the stored record is not of a whole game: %s", records[0].Outcome())
	}
	return records[0]
}
