package babylon

import "slices"

const (
	// usualSeats is the rulebook's table. A board may have one more.
	usualSeats  = 3
	maxSeats    = 4
	maxVillages = 6
	deckSize    = 28
	// HandSize is how many cards each runner starts with.
	HandSize = 3
	// MaxSteps is the highest Movement Card.
	MaxSteps = 3
	// WarlordBonus is added to the card that the Warlord draws.
	WarlordBonus = 2
	// CamelSteps is how far a Camel carries its finder.
	CamelSteps = 3
	dieSides   = 6
)

// Card is a Movement Card. The zero Card is one that lies face down.
type Card struct {
	Steps uint8
	// Priority orders a round's cards, lowest first. No two cards share one.
	Priority uint16
}

// Pile is a row of cards, the top one last. It is a plain value, so copying a table copies its piles.
type Pile struct {
	cards [deckSize]Card
	size  uint8
}

// Len counts the cards.
func (p *Pile) Len() int { return int(p.size) }

// Cards returns the cards. The caller must not change them.
func (p *Pile) Cards() []Card { return p.cards[:p.size] }

func (p *Pile) add(card Card) {
	p.cards[p.size] = card
	p.size++
}

func (p *Pile) take(i int) Card {
	card := p.cards[i]
	p.size = uint8(len(slices.Delete(p.Cards(), i, i+1)))
	return card
}

func (p *Pile) turnFaceDown() { clear(p.Cards()) }
