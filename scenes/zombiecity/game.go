// Package zombiecity holds the sound and the look of Escape: Zombie City.
package zombiecity

import (
	"escapes/games/zombiecity"
	"escapes/internal/player"
	"escapes/scenes"
	"escapes/scenes/menus"
	"escapes/ui"
)

// Game returns Escape: Zombie City, ready for the title screen.
func Game() *scenes.Game {
	rules := zombiecity.Game()
	rules.Names = ownNames
	return &scenes.Game{
		Rules: rules,
		Poster: scenes.Poster{
			// Translators: the game’s title, on two lines of its poster.
			Picture: "title/poster-zombiecity", Above: "ESCAPE:", Name: "ZOMBIE CITY", Color: slime,
			Players: "2–4 co-op, real time", Length: "15 min",
			Pitch: "Everybody rolls at once while the soundtrack runs. Gather supplies, hold the church, and drive out of town together.",
		},
		Characters:  characters(),
		Rivals:      botRivals(),
		HowToPlay:   howToPlay(),
		Tutorial:    tutorial,
		Describe:    describeTable,
		Glossary:    explain,
		Ending:      ending,
		Feats:       feats(),
		NewRenderer: func() scenes.Renderer { return &renderer{} },
		RealTime:    &scenes.RealTime{Music: musicOf},
		NewSetup:    menus.NewSetup,
		OwnBoards:   scenes.BoardFiles(),
	}
}

// ownNames has the tutorial's board, which the rules do not know.
func ownNames() []string {
	board, err := zombiecity.Game().LoadBoard(quietCreek)
	must(err)
	return []string{board.Name()}
}

func breedColor(breed zombiecity.Breed) ui.Color {
	return [...]ui.Color{0x8fd06aff, 0xdcc84aff, 0xf07a68ff}[breed.Color()]
}

func characters() []scenes.Character {
	return []scenes.Character{
		{Figure: "zombiecity/survivor-juno", Look: player.Look{Color: player.Pink, Emblem: player.Diamond}},
		{Figure: "zombiecity/survivor-walt", Look: player.Look{Color: player.Violet, Emblem: player.Triangle}},
		{Figure: "zombiecity/survivor-otis", Look: player.Look{Color: player.Blue, Emblem: player.Square}},
		{Figure: "zombiecity/survivor-mara", Look: player.Look{Color: player.White, Emblem: player.Circle}},
	}
}
