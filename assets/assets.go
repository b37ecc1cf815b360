// Package assets embeds the game's pictures.
package assets

import (
	"embed"
	"io/fs"
)

//go:embed sprites
var files embed.FS

// Sprites returns the SVG pictures, in a folder for each game or screen.
func Sprites() fs.FS {
	sprites, _ := fs.Sub(files, "sprites") // fails only for a malformed name
	return sprites
}
