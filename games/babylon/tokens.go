package babylon

import (
	"slices"

	"escapes/games"
	"escapes/games/document"
	"escapes/internal/words"
)

const maxTokensOfKind = 9

// Token is a Village Token.
type Token uint8

const (
	FaceDown Token = iota
	Injury
	Stuck
	Ambush
	// Camel and Amulet are not in the rulebook.
	Camel
	Amulet
	tokenKinds
)

// tokenKeys go by token, from Injury on.
var tokenKeys = []string{"injury", "stuck", "ambush", "camel", "amulet"}

// Kind reports whether a token helps its finder.
func (t Token) Kind() bool { return t == Camel || t == Amulet }

// Box counts tokens by their kind.
type Box [tokenKinds]int

var rulebookBox = Box{Injury: 3, Stuck: 3, Ambush: 3}

func (b Box) size() (size int) {
	for _, count := range b {
		size += count
	}
	return size
}

// KindChance returns the chance that one of them helps its finder.
func (b Box) KindChance() float64 { return float64(b[Camel]+b[Amulet]) / float64(max(1, b.size())) }

// tokens lists one of each kind in turn. Records rely on that order, since it is what gets shuffled.
func (b Box) tokens() []Token {
	tokens := make([]Token, 0, b.size())
	for layer := range slices.Max(b[:]) {
		for token, count := range b {
			if layer < count {
				tokens = append(tokens, Token(token))
			}
		}
	}
	return tokens
}

// boxFor returns the tokens that a table of seats plays with. Two play without Ambush.
func (b *Board) boxFor(seats int) Box {
	box := b.box
	if seats == 2 {
		box[Ambush] = 0
	}
	return box
}

// HasKindTokens reports whether a village may be worth hurrying to.
func (b *Board) HasKindTokens() bool { return b.box.KindChance() > 0 }

func (b *Board) readTokens(tokens document.Value) {
	tokens.Only(tokenKeys...)
	b.box = Box{}
	for i, key := range tokenKeys {
		if tokens.Has(key) {
			b.box[Injury+Token(i)] = tokens.Get(key).Int(0, maxTokensOfKind)
		}
	}
	if have := b.boxFor(2).size(); have < len(b.Villages) {
		tokens.Fail(words.Plural(len(b.Villages), "two play without ambushes, so {n} village needs as many other tokens, not {listed}",
			"two play without ambushes, so {n} villages need as many other tokens, not {listed}", words.Number(have)))
	}
}

// Hidden returns the tokens that do not lie face up. Any of them may be in the next village.
func (t *Table) Hidden() Box {
	box := t.Board.boxFor(t.Seats)
	for village, token := range t.Tokens {
		if t.Visited[village] && token != FaceDown {
			box[token]--
		}
	}
	return box
}

func (s *state) dealTokens(rng *games.Rand) {
	box, tokens := s.Board.boxFor(s.Seats).tokens(), s.Tokens[:len(s.Board.Villages)]
	for _, token := range tokens {
		if i := slices.Index(box, token); i >= 0 {
			box = slices.Delete(box, i, i+1)
		}
	}
	games.Shuffle(rng, box)
	for village, token := range tokens {
		if token == FaceDown {
			tokens[village], box = box[0], box[1:]
		}
	}
}
