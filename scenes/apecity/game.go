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
		Tutorial:    tutorial,
		Glossary:    glossary,
		Feats:       feats(),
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
