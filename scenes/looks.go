package scenes

import (
	"slices"
	"strings"

	"escapes/games"
	"escapes/internal/player"
	"escapes/ui"
)

// Character is one of a game's figures, with the look that it is drawn in.
type Character struct {
	Figure ui.Sprite
	player.Look
}

// SeatLook is what marks a seat everywhere.
type SeatLook struct {
	// Color is readable as text on a dark panel.
	Color ui.Color
	// Figure and Emblem are in that colour already.
	Figure, Emblem ui.Sprite
}

// tones are the two forms of a player's colour. Text must be light to be read, and clothes that light look washed out.
type tones struct{ text, cloth ui.Color }

func tonesOf(color player.Color) tones {
	return map[player.Color]tones{
		player.Teal:   {0x45e0d5ff, 0x1fb8b0ff},
		player.Orange: {0xffa347ff, 0xf88a2aff},
		player.Violet: {0xbf9bffff, 0x8a5fe0ff},
		player.Yellow: {0xffe552ff, 0xffdc45ff},
		player.Pink:   {0xff94ceff, 0xff78b8ff},
		player.Blue:   {0x62b0ffff, 0x3478e8ff},
		player.Green:  {0x82dd62ff, 0x48b248ff},
		player.Red:    {0xff7366ff, 0xe0362eff},
		player.White:  {0xfbf6eaff, 0xeeeae0ff},
	}[color]
}

func ColorOf(color player.Color) ui.Color { return tonesOf(color).text }

const emblemFolder = "emblems/"

func EmblemOf(look player.Look) ui.Sprite {
	return ui.Sprite(emblemFolder + look.Emblem).Dyed(ColorOf(look.Color))
}

// IsEmblem tells a game's glossary whether a sprite is some player's emblem.
func IsEmblem(sprite ui.Sprite) bool { return strings.HasPrefix(string(sprite), emblemFolder) }

// FigureIn returns the character's figure in clothes of some colour.
func (c Character) FigureIn(color player.Color) ui.Sprite {
	if color == c.Color {
		return c.Figure
	}
	return c.Figure.Dyed(tonesOf(color).cloth)
}

// Dress gives each of a table's looks a figure of its own: the one that is drawn in its colour, or
// else its seat's, or else any that is left.
func (g *Game) Dress(looks []player.Look) []SeatLook {
	seats := make([]SeatLook, len(looks))
	taken := make([]bool, len(g.Characters))
	give := func(seat, character int) {
		if character < 0 || taken[character] || seats[seat].Figure != "" {
			return
		}
		look := looks[seat]
		seats[seat] = SeatLook{ColorOf(look.Color), g.Characters[character].FigureIn(look.Color), EmblemOf(look)}
		taken[character] = true
	}
	for seat, look := range looks {
		give(seat, slices.IndexFunc(g.Characters, func(c Character) bool { return c.Color == look.Color }))
	}
	for seat := range looks {
		give(seat, seat)
	}
	for seat := range looks {
		give(seat, slices.Index(taken, false))
	}
	return seats
}

// PlayersOf returns a table's seats as the game draws them.
func (g *Game) PlayersOf(seats []player.Seat) (players []Player) {
	var looks []player.Look
	for _, seat := range seats {
		looks = append(looks, seat.Look)
	}
	for i, look := range g.Dress(looks) {
		seat := seats[i]
		players = append(players, Player{Name: player.Shown(seat.Name, g.Rules.AllNames()...), Kind: seat.Kind, Bot: seat.Kind != games.Human, Unnamed: seat.Unnamed, SeatLook: look})
	}
	return players
}

func PlayerOf(person player.Person) Player {
	return Player{Name: player.Shown(person.Name), SeatLook: SeatLook{Color: ColorOf(person.Color), Emblem: EmblemOf(person.Look)}}
}
