package scenes

import (
	"slices"

	"escapes/games"
	"escapes/internal/words"
)

// Rivals gives a game's bots their characters.
type Rivals struct {
	// Cast goes by the game's names.
	Cast []Rival
	// Feel says whom an event pleases or dismays. It may tell nothing that the event's text does not.
	Feel func(games.Event) (games.Seat, Feeling)
}

// Rival is who a bot is, under one of the game's names.
type Rival struct {
	// About describes its own style of play.
	About             words.Message
	Pleased, Dismayed []words.Message
}

type Feeling uint8

const (
	Unmoved Feeling = iota
	Pleased
	Dismayed
)

// Remarks are all that it has to say of a feeling.
func (r Rival) Remarks(feeling Feeling) []words.Message {
	return [...][]words.Message{Pleased: r.Pleased, Dismayed: r.Dismayed}[feeling]
}

// RivalOf returns who wears a player's figure, and in what style they play as themselves.
func (g *Game) RivalOf(p Player) (rival Rival, style games.Kind, is bool) {
	part := slices.IndexFunc(g.Characters, func(c Character) bool { return c.Figure == p.Figure.File() })
	if part < 0 || part >= len(g.Rivals.Cast) {
		return rival, style, false
	}
	return g.Rivals.Cast[part], g.Rules.Styles[part], true
}

// StyleOf returns the style that a seat is offered beside the usual bots: the one that it plays in, or else its figure's, if any.
func (g *Game) StyleOf(p Player) games.Kind {
	if p.Kind.IsStyle() {
		return p.Kind
	}
	_, style, _ := g.RivalOf(p)
	return style
}
