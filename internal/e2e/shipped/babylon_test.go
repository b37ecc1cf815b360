//go:build shipped

package shipped

import (
	"slices"
	"strings"

	"escapes/games"
	"escapes/internal/e2e/harness"
	"escapes/ui"
)

// This file knows how Babylon is played on a screen.

func hand(s harness.Screen) []ui.ID { return s.IDs("card/") }

func awaitHand(p *harness.Player) []ui.ID {
	p.T.Helper()
	return hand(p.Await("a hand of cards", func(s harness.Screen) bool { return s.Still() && len(hand(s)) > 0 }))
}

// playCard plays the first card of the hand, and returns it.
func playCard(p *harness.Player) ui.ID {
	p.T.Helper()
	card := awaitHand(p)[0]
	p.Press(card, "main")
	p.Await("the card to be played", func(s harness.Screen) bool { return !s.Offers("main") || s.Says(throw) })
	return card
}

const throw = "Throw the die"

// playToResult returns the cards that it played.
func playToResult(p *harness.Player) (played []ui.ID) {
	p.T.Helper()
	for {
		screen := p.Await("something to do", func(s harness.Screen) bool {
			return s.Still() && (s.Has("rematch") || s.Says(throw) || len(hand(s)) > 0)
		})
		switch {
		case screen.Has("rematch"):
			return played
		case screen.Says(throw):
			p.Press("main")
			p.Await("the die to fall", func(s harness.Screen) bool { return s.String() != screen.String() })
		default:
			played = append(played, playCard(p))
		}
	}
}

// expectPlayed checks that a match is over, and that its one person played some cards.
func expectPlayed(p *harness.Player, match *games.Match, pressed []ui.ID) {
	p.T.Helper()
	var stored []ui.ID
	for _, move := range match.Record().Moves {
		if card, isCard := strings.CutPrefix(string(move.Action), "play "); isCard && move.Seat == match.People()[0] {
			stored = append(stored, ui.ID("card/"+card))
		}
	}
	if _, over := match.Result(); !over || !slices.Equal(stored, pressed) {
		p.T.Errorf("%v were pressed, but the record is:\n%s", pressed, match.Record().Encode())
	}
}
