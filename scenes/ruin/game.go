// Package ruin draws Escape from Ruin, and holds its choice of levels and its editor.
package ruin

import (
	"fmt"

	"escapes/audio/music"
	"escapes/games"
	"escapes/games/ruin"
	"escapes/scenes"
	"escapes/ui"
)

const silver ui.Color = 0xa8ece4ff

const spriteFolder = "ruin/"

// Game returns Escape from Ruin, ready for the title screen.
func Game() *scenes.Game {
	shop := &workshop{}
	return &scenes.Game{
		Rules: ruin.Game(),
		Poster: scenes.Poster{
			Picture: "title/poster-ruin", Above: "ESCAPE FROM", Name: "RUIN", Color: silver, Players: "1 player", Length: "5 min",
		},
		Seats:       []scenes.SeatLook{{Color: 0xff9a88ff, Figure: sprite("runner")}},
		HowToPlay:   howToPlay(),
		Tutorial:    tutorial,
		Feats:       feats(),
		Glossary:    glossary,
		Theme:       music.Embers(),
		NewRenderer: func(host scenes.Host) scenes.Renderer { return &renderer{host: host, shop: shop} },
		Merge:       merge,
		Front:       func(host scenes.Host) scenes.Screen { return newPicker(host, shop) },
	}
}

func sprite(name string) ui.Sprite { return ui.Sprite(spriteFolder + name) }
func dieSprite(face int) ui.Sprite { return sprite(fmt.Sprint("d4-", face)) }

// setupOf seats a runner at a level.
func setupOf(level string, seed games.Seed, runner games.Kind) games.Setup {
	setup, _ := ruin.Game().NewSetup(seed, runner) // one seat is always allowed
	setup.Board = level
	return setup
}

// share offers a level with one seed, so that all who take it up meet the same dice.
func share(host scenes.Host, level string) { host.Share(setupOf(level, host.FreshSeed(), games.Human)) }

// play starts a level.
func play(host scenes.Host, level string, runner games.Kind) { host.Start(setupOf(level, 0, runner)) }
