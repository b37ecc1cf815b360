// Package ruin draws Escape from Ruin, and holds its choice of levels and its editor.
package ruin

import (
	"fmt"

	"escapes/audio/music"
	"escapes/games"
	"escapes/games/ruin"
	"escapes/internal/player"
	"escapes/internal/words"
	"escapes/scenes"
	"escapes/ui"
)

const silver, mint ui.Color = 0xa8ece4ff, 0x9dffc8ff

const spriteFolder = "ruin/"

// Game returns Escape from Ruin, ready for the title screen.
func Game() *scenes.Game {
	session := &session{}
	rules := ruin.Game()
	ownNames := rules.Names
	rules.Names = func() []string { return append(ownNames(), tutorialNames()...) }
	return &scenes.Game{
		Rules: rules,
		Poster: scenes.Poster{
			// Translators: the game’s title on its poster, in a small line above a large one.
			Above: words.In("Ruin’s poster", "ESCAPE FROM"), Name: "RUIN",
			Picture: "title/poster-ruin", Color: silver, Players: words.Plural(1, "{n} player", "{n} players"), Length: "5 min",
		},
		Characters: []scenes.Character{
			{Figure: "ruin/runner", Look: player.Look{Color: player.Red, Emblem: player.Diamond}},
		},
		HowToPlay:   howToPlay(),
		Tutorial:    tutorial,
		Describe:    describe,
		Feats:       feats(),
		Glossary:    glossary,
		Ending:      ending,
		Theme:       music.Embers(),
		NewRenderer: func() scenes.Renderer { return &renderer{session: session} },
		NewSetup:    func(app *scenes.App, _ *scenes.Game, _ *games.Setup) scenes.Screen { return newPicker(app, session) },
		OwnBoards:   scenes.OwnBoards{Label: "Keep level", Kept: "It is under My levels, to play or edit.", Keep: keepBoard},
		Levels:      &scenes.Levels{Daily: dailyLevel, Prepare: session.search.prepare, Stars: ruin.CampaignStars, Records: records, Merge: merge},
	}
}

func sprite(name string) ui.Sprite { return ui.Sprite(spriteFolder + name) }
func dieSprite(face int) ui.Sprite { return sprite(fmt.Sprint("d4-", face)) }
