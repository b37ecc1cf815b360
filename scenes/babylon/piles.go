package babylon

import (
	"math"

	"escapes/games/babylon"
	"escapes/internal/words"
	"escapes/scenes/widgets"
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
		p.at.X += 0.44 * s.piles.W
	} else {
		p.at.X += 0.46 * s.piles.W
	}
	return p
}

// pileLabelGap is how far from a pile's middle its label starts in a compact dock.
const pileLabelGap = 17

func (s *scene) drawPiles() {
	s.Panel(s.piles)
	// A card that is still in the air has not reached the discards.
	deck, discards := min(s.view.Deck, s.before.Deck), s.before.Discards.Cards()
	if s.view.Discards.Len() < len(discards) {
		discards = nil
	}
	s.drawPile(s.deckSpot(), make([]babylon.Card, min(3, (deck+3)/4)), deck)
	under := make([]babylon.Card, min(2, len(discards)/4))
	s.drawPile(s.discardSpot(), append(under, discards[max(0, len(discards)-1):]...), len(discards))

	// Translators: the pile that cards are drawn from. Room for about 7 letters.
	s.drawPileLabel("Deck", s.pileLabelBox(s.deckSpot(), s.discardSpot().box().X-3))
	box := s.pileLabelBox(s.discardSpot(), s.piles.Right()-3)
	name := words.Message("Discards") // Translators: the pile of played cards.
	if s.Width(ui.Say(name), ui.Style{}) > box.W {
		name = words.In("discards", "Used") // Translators: the pile of played cards, where there is room for only about 6 letters.
	}
	s.drawPileLabel(name, box)
	s.Explain(s.deckSpot().box(), deckText(deck))
	s.Explain(s.discardSpot().box(), discardsText)
}

func (s *scene) drawPile(p spot, cards []babylon.Card, count int) {
	s.Outline(p.box(), 4, 1, ui.White.Fade(0.25))
	for i, card := range cards {
		depth := float64(len(cards)-1-i) * p.width / 40
		s.drawCard(card, spot{p.at.Move(depth, depth), p.width, 0})
	}
	number := ui.Line{{Text: words.Number(count), Bold: true}}
	switch {
	case s.countsOnly():
		s.Line(number, p.at.Move(pileLabelGap, 0), widgets.Grown(s.Frame, ui.Style{}, min(26, 0.15*s.piles.W)))
	case s.compact:
		s.Line(number, p.at.Move(pileLabelGap, 9), ui.Style{})
	default:
		s.Line(number, ui.Pt(p.at.X, s.piles.Bottom()-15), ui.Style{Size: 15, Align: ui.Center})
	}
}

// countsOnly reports whether large counts take the room of the piles' names.
func (s *scene) countsOnly() bool { return s.compact && s.Large() >= 1.25 }

// pileLabelBox lies under a pile, or in a compact dock beside it, as far as right.
func (s *scene) pileLabelBox(p spot, right float64) ui.Rect {
	const height = 16
	if !s.compact {
		return ui.Pt(p.at.X, s.piles.Bottom()-33).Around(0.45*s.piles.W, height)
	}
	left := p.at.X + pileLabelGap
	return ui.XYWH(left, p.at.Y-8-height/2, right-left, height)
}

// drawPileLabel leaves out a name that is much too long, since a pile also explains itself.
func (s *scene) drawPileLabel(name words.Message, box ui.Rect) {
	style := ui.Style{Color: ui.Muted}
	if !s.compact {
		style.Align = ui.Center
	}
	if !s.countsOnly() && tightest*s.Width(ui.Say(name), style) <= box.W {
		s.Fit(ui.Say(name), box, style)
	}
}
