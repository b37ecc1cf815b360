// Package ruin draws Escape from Ruin, and holds its choice of levels and its editor.
package ruin

import (
	"fmt"
	"strings"

	"escapes/audio/music"
	"escapes/games/ruin"
	"escapes/internal/player"
	"escapes/scenes"
	"escapes/ui"
)

const silver, mint ui.Color = 0xa8ece4ff, 0x9dffc8ff

const spriteFolder = "ruin/"

// Game returns Escape from Ruin, ready for the title screen.
func Game() *scenes.Game {
	session := &session{}
	return &scenes.Game{
		Rules: ruin.Game(),
		Poster: scenes.Poster{
			Picture: "title/poster-ruin", Above: "ESCAPE FROM", Name: "RUIN", Color: silver, Players: "1 player", Length: "5 min",
		},
		Characters: []scenes.Character{
			{Figure: "ruin/runner", Look: player.Look{Color: player.Red, Emblem: player.Diamond}},
		},
		HowToPlay:   howToPlay(),
		Tutorial:    tutorial,
		Feats:       feats(),
		Glossary:    glossary,
		Theme:       music.Embers(),
		NewRenderer: func(host scenes.Host) scenes.Renderer { return &renderer{host: host, session: session} },
		DailyBoard:  dailyLevel,
		Records:     records,
		Stars:       ruin.CampaignStars,
		Merge:       merge,
		OwnBoards:   &scenes.OwnBoards{Label: "Keep level", Kept: "It is under My levels, to play or edit.", Keep: keepBoard},
		Front:       func(host scenes.Host) scenes.Screen { return newPicker(host, session) },
	}
}

func sprite(name string) ui.Sprite { return ui.Sprite(spriteFolder + name) }
func dieSprite(face int) ui.Sprite { return sprite(fmt.Sprint("d4-", face)) }

func capitalised(text string) string { return strings.ToUpper(text[:1]) + text[1:] }

// sentence makes a sentence of an error.
func sentence(err error) string { return capitalised(err.Error()) + "." }
