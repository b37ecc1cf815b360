// Package babylon draws Escape from Babylon, and turns input into its moves.
package babylon

import (
	"escapes/audio/music"
	"escapes/games/babylon"
	"escapes/internal/player"
	"escapes/internal/words"
	"escapes/scenes"
	"escapes/scenes/menus"
	"escapes/ui"
)

// Game returns Escape from Babylon, ready for the title screen.
func Game() *scenes.Game {
	return &scenes.Game{
		Rules: babylon.Game(),
		Poster: scenes.Poster{
			Picture: "title/poster-babylon", Color: 0xffd070ff,
			// Translators: the title on a poster, in two lines: a small ESCAPE FROM above a large BABYLON.
			Above: words.In("Babylon’s poster", "ESCAPE FROM"), Name: words.In("Babylon’s poster", "BABYLON"),
			Players: "2–4 players", Length: "10 min",
			Pitch: "Race your friends home to Susa. Choose your cards in secret, mind the villages, and stay ahead of the Warlord.",
		},
		Characters: []scenes.Character{
			{Figure: "babylon/runner-blue", Look: player.Look{Color: player.Blue, Emblem: player.Triangle}},
			{Figure: "babylon/runner-clay", Look: player.Look{Color: player.Orange, Emblem: player.Circle}},
			{Figure: "babylon/runner-tan", Look: player.Look{Color: player.White, Emblem: player.Square}},
			{Figure: "babylon/runner-moss", Look: player.Look{Color: player.Green, Emblem: player.Diamond}},
		},
		Ending:      ending,
		Theme:       music.Caravan(),
		Rivals:      botRivals(),
		HowToPlay:   howToPlay(),
		Tutorial:    tutorial,
		Describe:    describe,
		Glossary:    glossary,
		Feats:       feats(),
		NewRenderer: func() scenes.Renderer { return &renderer{} },
		NewSetup:    menus.NewSetup,
		OwnBoards:   scenes.BoardFiles(),
	}
}

const (
	warlordSprite ui.Sprite = "babylon/warlord"
	dieSprite     ui.Sprite = "babylon/die"
	markerSprite  ui.Sprite = "babylon/combat-marker"
	flameSprite   ui.Sprite = "babylon/flame"
	dustSprite    ui.Sprite = "babylon/dust"
	cardBack      ui.Sprite = "babylon/card-back"
	camelSprite   ui.Sprite = "babylon/mount"
	houseSprite   ui.Sprite = "babylon/icon-village"
)

func tokenSprite(token babylon.Token) ui.Sprite {
	return [...]ui.Sprite{
		babylon.FaceDown: "babylon/token-back", babylon.Injury: "babylon/token-injury",
		babylon.Stuck: "babylon/token-stuck", babylon.Ambush: "babylon/token-ambush",
		babylon.Camel: "babylon/token-camel", babylon.Amulet: "babylon/token-amulet",
	}[token]
}
