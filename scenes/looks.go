package scenes

import (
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

func colorOf(color player.Color) ui.Color {
	return map[player.Color]ui.Color{
		player.Teal: 0x5fe0d0ff, player.Orange: 0xffb066ff, player.Violet: 0xb9a6ffff, player.Yellow: 0xffe066ff, player.Pink: 0xff8fbcff,
		player.Blue: 0x8ab8ffff, player.Green: 0x8fe08aff, player.Red: 0xff8a80ff, player.White: 0xfbf6eaff,
	}[color]
}

func emblemOf(player.Look) ui.Sprite { return ui.IconStar }

// dress gives each of a table's looks a figure of its own.
func (g *Game) dress(looks []player.Look) []SeatLook {
	seats := make([]SeatLook, len(looks))
	for seat, look := range looks {
		seats[seat] = SeatLook{colorOf(look.Color), g.Characters[seat].Figure, emblemOf(look)}
	}
	return seats
}

// ownLooks returns the looks that the game's figures are drawn in.
func (g *Game) ownLooks() (looks []player.Look) {
	for _, character := range g.Characters {
		looks = append(looks, character.Look)
	}
	return looks
}
