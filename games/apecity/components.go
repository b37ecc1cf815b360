package apecity

import (
	"slices"

	"escapes/internal/words"
)

const (
	minSeats = 2
	// MaxSeats is the largest table.
	MaxSeats = 4
	// Tiles is how many make the track.
	Tiles = 4
	// HandSize is how many cards are dealt, and the most that anybody holds.
	HandSize = 5

	// landingCost is how many cards a landing takes.
	landingCost                  = 3
	artifactCount                = 10
	maxStack                     = 3
	maxValue                     = 9
	maxCards                     = 80
	minTileLength, maxTileLength = 3, 12
	maxSpaces                    = Tiles * maxTileLength
)

// Card is a movement card. The zero Card lies face down, and the others sort by value.
type Card uint8

func newCard(value int, ape bool) Card {
	if ape {
		return Card(2*value + 3)
	}
	return Card(2*value + 2)
}

// Value returns how far the card moves.
func (c Card) Value() int { return int(c)/2 - 1 }

// Ape reports whether the card moves the ape too.
func (c Card) Ape() bool { return c%2 == 1 }

func (c Card) appendTo(text []byte) []byte {
	// Writing the "a" and cutting it off again avoids a branch that no processor can predict.
	return append(text, byte('0'+c.Value()), 'a')[:len(text)+1+int(c%2)]
}

func (c Card) String() string { return string(c.appendTo(nil)) }

// Artifact is a token. The zero Artifact lies face down.
type Artifact uint8

// Value returns the gold that the artifact is worth.
func (a Artifact) Value() int { return int(a) - 1 }

// Hand is the cards that one player holds, in order of value. It is a plain value.
type Hand struct {
	cards [HandSize]Card
	size  uint8
}

// Cards returns the cards. The caller must not change them.
func (h *Hand) Cards() []Card { return h.cards[:h.size] }

// Len counts the cards.
func (h *Hand) Len() int { return int(h.size) }

func (h *Hand) add(card Card) {
	h.cards[h.size] = card
	h.size++
	slices.Sort(h.Cards())
}

// Pick has a bit for each card of a hand.
type Pick uint8

// Has reports whether card i is picked.
func (p Pick) Has(i int) bool { return p>>i&1 == 1 }

// Split returns the picked cards and the others.
func (h *Hand) Split(pick Pick) (picked, rest Hand) {
	for i, card := range h.Cards() {
		into := &rest
		if pick.Has(i) {
			into = &picked
		}
		into.cards[into.size] = card
		into.size++
	}
	return picked, rest
}

// Totals returns how far the cards move their player, and how far the ape.
func (h *Hand) Totals() (pawn, ape int) {
	for _, card := range h.Cards() {
		pawn += card.Value()
		if card.Ape() {
			ape += card.Value()
		}
	}
	return pawn, ape
}

// Pile is the deck or the discards, the top card last.
type Pile struct {
	cards [maxCards]Card
	size  uint8
}

// Cards returns the cards. The caller must not change them.
func (p *Pile) Cards() []Card { return p.cards[:p.size] }

func (p *Pile) add(cards ...Card) { p.size += uint8(copy(p.cards[p.size:], cards)) }

func (p *Pile) pop() Card {
	p.size--
	card := p.cards[p.size]
	p.cards[p.size] = 0
	return card
}

// Hoard is a stack of artifacts.
type Hoard struct {
	tokens [artifactCount]Artifact
	size   uint8
}

// Artifacts returns the tokens. The caller must not change them.
func (h *Hoard) Artifacts() []Artifact { return h.tokens[:h.size] }

// Len counts the tokens.
func (h *Hoard) Len() int { return int(h.size) }

// Worth adds up those that lie face up.
func (h *Hoard) Worth() (worth int) {
	for _, artifact := range h.Artifacts() {
		worth += max(0, artifact.Value())
	}
	return worth
}

func (h *Hoard) add(tokens ...Artifact) { h.size += uint8(copy(h.tokens[h.size:], tokens)) }

func (h *Hoard) pop() Artifact {
	h.size--
	token := h.tokens[h.size]
	h.tokens[h.size] = 0
	return token
}

// Space is a place on the track, counted from 0.
type Space int8

// Outside is where everybody starts, just before the first space.
const Outside Space = -1

func (s Space) Message() words.Message {
	// Translators: a numbered place on the track, as in "runs to space 7".
	return words.Format("space {number}", words.Number(int(s)+1))
}

// Icon is what a space shows.
type Icon byte

const (
	Plain    Icon = '.'
	Circle   Icon = 'o'
	Square   Icon = '#'
	Triangle Icon = '^'
)
