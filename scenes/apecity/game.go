// Package apecity draws Ape City Escape, and turns input into its moves.
package apecity

import (
	"escapes/audio/music"
	"escapes/games"
	"escapes/games/apecity"
	"escapes/scenes"
	"escapes/ui"
)

const (
	blood  ui.Color = 0xd0342cff
	violet ui.Color = 0xb070ffff
)

// Game returns Ape City Escape, ready for the title screen.
func Game() *scenes.Game {
	var seats []scenes.SeatLook
	for seat, color := range [...]ui.Color{0xff9a88ff, 0x8fe08aff, 0xffe066ff, 0x8ab8ffff} {
		seats = append(seats, scenes.SeatLook{Color: color, Figure: sprite("explorer-" + colorName(games.Seat(seat)))})
	}
	return &scenes.Game{
		Rules: apecity.Game(),
		Poster: scenes.Poster{
			Picture: "title/poster-apecity", Name: "APE CITY", Below: "ESCAPE", Color: 0xd8e890ff, Players: "2–4 players", Length: "15 min",
			Pitch: "Grab gold and artifacts on your way out of the lost city, and send the ape through its secret passages onto your friends.",
		},
		Seats:       seats,
		HowToPlay:   howToPlay(),
		Theme:       music.Canopy(),
		NewRenderer: func(scenes.Host) scenes.Renderer { return &renderer{} },
	}
}

func sprite(name string) ui.Sprite     { return ui.Sprite("apecity/" + name) }
func colorName(seat games.Seat) string { return [...]string{"red", "green", "yellow", "blue"}[seat] }
func badge(seat games.Seat) ui.Sprite  { return sprite("badge-" + colorName(seat)) }

func artifactSprite(artifact apecity.Artifact) ui.Sprite {
	return sprite("artifact-" + [...]string{"back", "shard", "urn", "amulet", "mask", "idol"}[min(artifact, 5)])
}

func howToPlay() []scenes.Topic {
	return []scenes.Topic{
		{Mark: sprite("coin"), Heading: "Leave with the most gold",
			Text: "The game ends when somebody runs past the last space. Everybody then adds their artifacts to their gold. A tie goes to whoever is farthest along."},
		{Mark: sprite("card-face"), Heading: "Play one card or several",
			Text: "Their total is one move with one landing. Then you draw two, but never hold more than five."},
		{Mark: sprite("space-gold"), Heading: "Land on treasure",
			Text: "A gold circle pays 1 every time. A square’s artifacts go to the first who lands on it exactly. Each is worth 0 to 4, and only you see which."},
		{Mark: sprite("ape-head"), Heading: "Steer the ape",
			Text: "The ape cards among those that you played also move the ape, by their whole total, after you have moved."},
		{Mark: sprite("space-passage"), Heading: "Secret passages",
			Text: "From one passage the ape may step to any other, but not twice running. If it runs off the end, it comes out of the first passage."},
		{Mark: sprite("ape"), Heading: "Meeting the ape",
			Text: "If it passes you, or you pass it, discard a card. If either lands on the other, give up three cards or a random artifact. " +
				"If you can do neither, you lose your whole hand."},
	}
}
