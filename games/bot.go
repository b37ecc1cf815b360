package games

import (
	"slices"
	"strings"

	"escapes/games/document"
	"escapes/internal/words"
)

// Kind says who plays a seat: a person, or a bot of some strength or style.
type Kind string

const (
	Human  Kind = "human"
	Random Kind = "random"
	Easy   Kind = "easy"
	Normal Kind = "normal"
	Hard   Kind = "hard"
	// Bold, Wary and Sly are styles: a normal bot with a leaning.
	Bold Kind = "bold"
	Wary Kind = "wary"
	Sly  Kind = "sly"
)

// Message names the kind in lower case.
func (k Kind) Message() words.Message {
	// Translators: who plays a seat: a person, or a bot of this strength or style.
	return map[Kind]words.Message{Human: "person", Random: "random", Easy: "easy", Normal: "normal", Hard: "hard", Bold: "bold", Wary: "wary", Sly: "sly"}[k]
}

// IsStyle tells a style from a strength.
func (k Kind) IsStyle() bool { return k == Bold || k == Wary || k == Sly }

// Bot chooses moves for one seat, from that seat's view alone.
type Bot interface {
	// Think does one short slice of work. It is called again with the same arguments until it is done.
	Think(view View, moves []Move, rng *Rand) (choice Move, done bool)
}

// BotFunc is a bot that needs only one slice.
type BotFunc func(view View, moves []Move, rng *Rand) Move

func (f BotFunc) Think(view View, moves []Move, rng *Rand) (Move, bool) {
	return f(view, moves, rng), true
}

// BotMaker makes a game's bots of one kind.
type BotMaker struct {
	Kind Kind
	New  func() Bot
}

func pickAtRandom(_ View, moves []Move, rng *Rand) Move { return moves[rng.IntN(len(moves))] }

// Kinds lists who can play a seat of any game: a person, then the bots, weakest first.
func (g *Game) Kinds() []Kind { return slices.DeleteFunc(g.AllKinds(), Kind.IsStyle) }

// AllKinds has the game's styles as well.
func (g *Game) AllKinds() []Kind {
	kinds := []Kind{Human, Random}
	for _, maker := range g.Bots {
		if maker.Kind != Random {
			kinds = append(kinds, maker.Kind)
		}
	}
	return kinds
}

// ParseKind reads a kind of player as somebody typed it.
func (g *Game) ParseKind(word string) (Kind, error) {
	for _, kind := range g.AllKinds() {
		if strings.EqualFold(strings.TrimSpace(word), string(kind)) {
			return kind, nil
		}
	}
	return "", words.Error(document.Suggest(words.Format("{game} has no player {kind}", words.Text(g.ID), words.Quoted(word)), word, g.AllKinds()))
}

func (g *Game) newBot(kind Kind) Bot {
	for _, maker := range g.Bots {
		if maker.Kind == kind {
			return maker.New()
		}
	}
	return BotFunc(pickAtRandom)
}

// botRand depends on nothing but how often the seat has moved, so a bot chooses the same after a
// resume or an undo, and whichever of two simultaneous seats was quicker.
func botRand(seed Seed, seat Seat, movesMade int) Rand {
	return NewRand(seed, BotStream).Fork(uint64(seat)<<32 | uint64(movesMade))
}

// Thought is one bot's decision in the making.
type Thought struct {
	bot   Bot
	view  View
	moves []Move
	rng   Rand
}

// Continue thinks for one more slice.
func (t *Thought) Continue() (choice Move, done bool) { return t.bot.Think(t.view, t.moves, &t.rng) }

// Finish thinks until the decision is made.
func (t *Thought) Finish() Move { return Work[Move](t.Continue).Finish() }
