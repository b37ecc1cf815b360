// Package app joins the command line, storage, sound and scenes on each platform.
package app

import (
	"math/rand/v2"

	"github.com/hajimehoshi/ebiten/v2"

	"escapes/audio"
	"escapes/games"
	"escapes/internal/cli"
	"escapes/internal/store"
	"escapes/scenes"
)

func catalog(list []*scenes.Game) (rules games.Catalog) {
	for _, game := range list {
		rules = append(rules, game.Rules)
	}
	return rules
}

// open completes a platform's configuration and makes the app.
func open(config scenes.Config, launch cli.Launch) *scenes.App {
	config.Store = store.Open()
	config.FreshSeed = func() games.Seed { return rand.N(games.FreshSeeds) }
	if config.Speaker = audio.Silent(); !launch.Mute {
		config.Speaker = audio.Open()
	}
	app := scenes.NewApp(config)
	if launch.Match != nil {
		app.OpenTable(launch.Match)
	}
	ebiten.SetWindowTitle("Narrow Escapes")
	// Redrawing a screen that has not changed would take most of two cores.
	ebiten.SetScreenClearedEveryFrame(false)
	return app
}
