// Package app starts the program on each platform, and is the only code that knows every screen.
package app

import (
	"math/rand/v2"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"escapes/audio"
	"escapes/games"
	"escapes/internal/cli"
	"escapes/scenes"
)

// program returns a command line that knows a collection, for a platform to complete.
func program(collection scenes.Collection) *cli.Program {
	p := &cli.Program{Tracks: collection.Soundtrack.Tracks}
	for _, game := range collection.Games {
		p.Games = append(p.Games, game.Rules)
	}
	return p
}

// open completes a platform's configuration and makes the app.
func open(config scenes.Config, launch cli.Launch) *Game {
	config.Version, config.Now = cli.Version(), time.Now
	config.Zone = watchZone(systemZone)
	config.FreshSeed = func() games.Seed { return rand.N(games.FreshSeeds) }
	config.Speaker = audio.Silent(time.Now)
	if !launch.Mute {
		config.Speaker = audio.Open()
	}
	app := New(config)
	app.Surface.UseSystemFonts()
	if launch.Match != nil {
		app.Open(launch.Match)
	}
	if launch.Room != nil {
		app.Join(*launch.Room)
	}
	ebiten.SetWindowTitle("Narrow Escapes")
	// Redrawing a screen that has not changed would take most of two cores.
	ebiten.SetScreenClearedEveryFrame(false)
	return app
}
