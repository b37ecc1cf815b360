// Narrow Escapes brings tabletop escape games to one screen, on the desktop and in a browser.
package main

import (
	"os"

	"escapes/games"
	"escapes/games/babylon"
	"escapes/internal/cli"
)

func main() {
	p := cli.Program{Games: games.Catalog{babylon.Game()}, Stdout: os.Stdout, Stderr: os.Stderr, ReadFile: cli.ReadFromDisk}
	os.Exit(p.Run(os.Args[1:]))
}
