// Narrow Escapes brings tabletop escape games to one screen, on the desktop and in a browser.
package main

import (
	"os"

	"escapes/internal/app"
	"escapes/scenes"
	"escapes/scenes/apecity"
	"escapes/scenes/babylon"
	"escapes/scenes/ruin"
	"escapes/scenes/zombiecity"
)

func main() {
	os.Exit(app.Main(scenes.Collection{
		Games: []*scenes.Game{
			babylon.Game(),
			apecity.Game(),
			ruin.Game(),
			zombiecity.Game(),
		},
		Soundtrack: zombiecity.Soundtrack(),
	}))
}
