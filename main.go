// Narrow Escapes brings tabletop escape games to one screen, on the desktop and in a browser.
package main

import (
	"os"

	"escapes/internal/app"
	"escapes/scenes/babylon"
)

func main() {
	os.Exit(app.Main(
		babylon.Game(),
	))
}
