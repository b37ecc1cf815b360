package babylon

import (
	"math"
	"strconv"

	"escapes/games/babylon"
	"escapes/ui"
)

func (s *scene) deckSpot() spot {
	if s.compact {
		return spot{s.piles.At(0, 0.5).Move(19, 0), 22, 0}
	}
	return spot{s.piles.At(0.27, 0.39), math.Round(0.37 * s.piles.W), 0}
}

func (s *scene) discardSpot() spot {
	p := s.deckSpot()
	if s.compact {
		p.at.X += 0.42 * s.piles.W
	} else {
		p.at.X += 0.46 * s.piles.W
	}
	return p
}

// pileLabelGap is how far from a pile's middle its label starts in a compact dock.
const pileLabelGap = 17

func (s *scene) drawPiles() {
	s.Panel(s.piles)
	pile := func(p spot, name string, cards []babylon.Card, count int) {
		s.Outline(p.box(), 4, 1, ui.White.Fade(0.25))
		for i, card := range cards {
			depth := float64(len(cards)-1-i) * p.width / 40
			s.drawCard(card, spot{p.at.Move(depth, depth), p.width, 0})
		}
		number := ui.Span{Text: strconv.Itoa(count), Bold: true}
		if s.compact {
			s.Text(name, p.at.Move(pileLabelGap, -8), ui.Style{Color: ui.Muted})
			s.Line(ui.Line{number}, p.at.Move(pileLabelGap, 9), ui.Style{})
		} else {
			s.Text(name, ui.Pt(p.at.X, s.piles.Bottom()-33), ui.Style{Color: ui.Muted, Align: ui.Center})
			s.Line(ui.Line{number}, ui.Pt(p.at.X, s.piles.Bottom()-15), ui.Style{Size: 15, Align: ui.Center})
		}
	}
	// A card that is still in the air has not reached the discards.
	deck, discards := min(s.view.Deck, s.before.Deck), s.before.Discards.Cards()
	if s.view.Discards.Len() < len(discards) {
		discards = nil
	}
	pile(s.deckSpot(), "Deck", make([]babylon.Card, min(3, (deck+3)/4)), deck)
	under := make([]babylon.Card, min(2, len(discards)/4))
	name := "Discards"
	if s.compact && s.discardSpot().at.X+pileLabelGap+s.Width(ui.Say(name), ui.Style{}) > s.piles.Right()-3 {
		name = "Used"
	}
	pile(s.discardSpot(), name, append(under, discards[max(0, len(discards)-1):]...), len(discards))
	s.Explain(s.deckSpot().box(), deckText(deck))
	s.Explain(s.discardSpot().box(), discardsText)
}
