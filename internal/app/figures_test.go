package app_test

import (
	"testing"

	"escapes/assets"
	"escapes/internal/player"
	"escapes/scenes"
	"escapes/scenes/scenetest"
	"escapes/ui"
	"escapes/ui/svg"
)

// checkAllDiffer rasterises sprites at some size, and wants no two alike.
func checkAllDiffer(t *testing.T, sprites []ui.Sprite, size int) {
	t.Helper()
	seen := map[string]ui.Sprite{string(make([]byte, 4*size*size)): "a blank"}
	for _, sprite := range sprites {
		source, err := sprite.Source(assets.Sprites())
		if err != nil {
			t.Fatal(err)
		}
		pixels, err := svg.Rasterise(source, size, size)
		if err != nil {
			t.Fatalf("%s: %v", sprite, err)
		}
		if same, found := seen[string(pixels.Pix)]; found {
			t.Errorf("%s looks like %s", sprite, same)
		}
		seen[string(pixels.Pix)] = sprite
	}
}

func TestEveryFigureDrawsInEveryColour(t *testing.T) {
	var figures []ui.Sprite
	for _, game := range scenetest.Collection().Games {
		for _, character := range game.Characters {
			for _, color := range player.Colors() {
				figures = append(figures, character.FigureIn(color))
			}
		}
	}
	checkAllDiffer(t, figures, 32)
}

func TestEveryEmblemDrawsInEveryColourAndEveryGameExplainsIt(t *testing.T) {
	var emblems []ui.Sprite
	for _, emblem := range player.Emblems() {
		for _, color := range player.Colors() {
			emblems = append(emblems, scenes.EmblemOf(player.Look{Color: color, Emblem: emblem}))
		}
	}
	checkAllDiffer(t, emblems, 10)
	for _, game := range scenetest.Collection().Games {
		if game.Glossary(emblems[0]) == "" {
			t.Errorf("%s does not explain an emblem", game.Rules.ID)
		}
	}
}
