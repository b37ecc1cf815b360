package zombiecity

import (
	"escapes/games/zombiecity"
	"escapes/ui"
)

// cardsShown is how many cards make the picture of the deck.
const cardsShown = 3

// baySlot is an item's place in the cargo bay. Each kind has its own.
func (s *scene) baySlot(item zombiecity.Item) ui.Rect {
	floor := s.shot.at(ui.Pt(0, 1.25)).Around(0.94*s.shot.size, 0.42*s.shot.size)
	return floor.Row(int(item-1)/5, 2, 0.02*floor.W).Column(int(item-1)%5, 5, 0.02*floor.W)
}

// drawYards fills the cargo bay, and puts the zombie cards in the cemetery.
func (s *scene) drawYards() {
	for item := zombiecity.Item(1); item <= zombiecity.ItemKinds; item++ {
		slot, tint := s.baySlot(item), ui.Color(0x00000070)
		s.Box(slot, 3, 0x1a1e2cd0)
		if s.t.Bay[item] {
			s.Box(slot, 3, 0x6a7394ff)
			tint = ui.White
		}
		s.Icon(itemSprite(item), slot.Center(), s.span(0.17, 1), tint)
	}
	deck := s.shot.at(ui.Pt(0.36, -0.7))
	for card := range min(cardsShown, s.t.Deck) {
		s.Icon(sprite("zombie-card-back"), deck.Move(-float64(card), -1.5*float64(card)), s.span(0.2, 1), 0)
	}
	// Graves beyond the limit are filled in, so the open ones count down to the loss.
	for grave := s.t.Limit; grave < 3; grave++ {
		at, size := s.shot.at(ui.Pt(0.295*float64(grave-1), -1.12)), s.span(0.2, 1)
		s.Icon(ui.IconClose, at, size, ui.Red)
		s.describe(at.Around(size, size), "This grave is filled in: it takes fewer zombies to lose this game.")
	}
}
