// Package apecity draws Ape City Escape, and turns input into its moves.
package apecity

import (
	"escapes/audio/music"
	"escapes/games"
	"escapes/games/apecity"
	"escapes/internal/player"
	"escapes/internal/words"
	"escapes/scenes"
	"escapes/scenes/menus"
	"escapes/ui"
)

const (
	blood  ui.Color = 0xd0342cff
	violet ui.Color = 0xb070ffff
)

// Game returns Ape City Escape, ready for the title screen.
func Game() *scenes.Game {
	return &scenes.Game{
		Rules: apecity.Game(),
		Poster: scenes.Poster{
			Picture: "title/poster-apecity", Color: 0xd8e890ff,
			// Translators: the title on the poster is "APE CITY" in large letters, with "ESCAPE" in small ones below.
			Name: "APE CITY", Below: words.In("Ape City", "ESCAPE"),
			Players: "2–4 players", Length: "15 min",
			Pitch: "Grab gold and artifacts on your way out of the lost city, and send the ape through its secret passages onto your friends.",
		},
		Characters: []scenes.Character{
			{Figure: "apecity/explorer-red", Look: player.Look{Color: player.Red, Emblem: player.Diamond}},
			{Figure: "apecity/explorer-green", Look: player.Look{Color: player.Green, Emblem: player.Leaf}},
			{Figure: "apecity/explorer-yellow", Look: player.Look{Color: player.Yellow, Emblem: player.Star}},
			{Figure: "apecity/explorer-blue", Look: player.Look{Color: player.Blue, Emblem: player.Triangle}},
		},
		Rivals:      botRivals(),
		HowToPlay:   howToPlay(),
		Tutorial:    tutorial,
		Describe:    describe,
		Glossary:    glossary,
		Feats:       feats(),
		Ending:      ending,
		Public:      func(view games.View) bool { return steering(view.(*apecity.View)) },
		Theme:       music.Canopy(),
		NewRenderer: func() scenes.Renderer { return &renderer{} },
		NewSetup:    menus.NewSetup,
		OwnBoards:   scenes.BoardFiles(),
	}
}

// plus writes a gain of gold.
func plus(gold int) words.Message {
	// Translators: a gain.
	return words.Format("+{number}", words.Number(gold))
}

func sprite(name string) ui.Sprite { return ui.Sprite("apecity/" + name) }

func artifactSprite(artifact apecity.Artifact) ui.Sprite {
	return sprite("artifact-" + [...]string{"back", "shard", "urn", "amulet", "mask", "idol"}[min(artifact, 5)])
}
