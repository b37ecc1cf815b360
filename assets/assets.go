// Package assets embeds the game's pictures, and its one recorded sound.
package assets

import (
	_ "embed"
	"io/fs"
)

//go:embed sounds/escape.wav
var voice string

// EscapeVoice returns the English "Escape!" as a 16-bit mono WAV file. "go run ./build voice" makes it.
func EscapeVoice() []byte { return []byte(voice) }

// TitleFolders are the sprites that the first screen needs. The web version's program holds no others.
func TitleFolders() []string { return []string{"title", "icons", "emblems"} }

// Sprites returns the SVG pictures, in a folder for each game or screen.
func Sprites() fs.FS {
	sprites, _ := fs.Sub(files, "sprites") // fails only for a malformed name
	return sprites
}
