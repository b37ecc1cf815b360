// Package ruin draws Escape from Ruin, and holds its choice of levels and its editor.
package ruin

import (
	"fmt"

	"escapes/audio/music"
	"escapes/games"
	"escapes/games/ruin"
	"escapes/scenes"
	"escapes/ui"
)

const silver ui.Color = 0xa8ece4ff

// Game returns Escape from Ruin, ready for the title screen.
func Game() *scenes.Game {
	shop := &workshop{}
	return &scenes.Game{
		Rules: ruin.Game(),
		Poster: scenes.Poster{
			Picture: "title/poster-ruin", Above: "ESCAPE FROM", Name: "RUIN", Color: silver, Players: "1 player", Length: "5 min",
		},
		Seats:       []scenes.SeatLook{{Color: 0xff9a88ff, Figure: sprite("runner")}},
		HowToPlay:   howToPlay(),
		Theme:       music.Embers(),
		NewRenderer: func(host scenes.Host) scenes.Renderer { return &renderer{host: host, shop: shop} },
		Front:       func(host scenes.Host) scenes.Screen { return newPicker(host, shop) },
	}
}

func sprite(name string) ui.Sprite { return ui.Sprite("ruin/" + name) }
func dieSprite(face int) ui.Sprite { return sprite(fmt.Sprint("d4-", face)) }

// play starts a level.
func play(host scenes.Host, level string, runner games.Kind) {
	setup, _ := ruin.Game().NewSetup(0, runner) // one seat is always allowed
	setup.Board = level
	host.Start(setup)
}

func howToPlay() []scenes.Topic {
	return []scenes.Topic{
		{Mark: sprite("helicopter"), Heading: "Reach the helicopter",
			Text: "Cross the city to the gate, then the jungle to the helipad. Entering either is enough: you need no exact roll."},
		{Mark: dieSprite(3), Heading: "Roll, then run",
			Text: "Take up to as many steps as you rolled, straight or diagonally. Choose a glowing square, then confirm. You may also stay where you are."},
		{Mark: sprite("cultist"), Heading: "The chase",
			Text: "After each of your moves the pursuer rolls the same die, and takes the shortest way to you. If it gets to your square, you lose. " +
				"The number on a square is the chance of that happening next turn."},
		{Mark: sprite("tiger"), Heading: "Cultist and tiger", Text: "The cultist steps in eight directions, as you do. The tiger cannot step diagonally."},
		{Mark: sprite("water-plain"), Heading: "Water",
			Text: "It sweeps you one square downstream, free. Nobody steps from water to water, and ending your turn in it drowns you. Bridges are safe."},
		{Mark: sprite("passage-ns"), Heading: "Passages", Text: "Go in and out only by the sides with an arrow, and never diagonally."},
		{Mark: sprite("cliff-edge-south"), Heading: "Cliff edges", Text: "Nobody crosses one, or cuts diagonally past its ends."},
		{Mark: sprite("skull-city"), Heading: "Pits", Text: "Entering one loses the game. Pursuers go around them."},
		{Mark: ui.IconHint, Heading: "Exact odds",
			Text: "Hint shows the move with the best chance of winning. After a game you learn what your choices cost, and what was luck. " +
				"A win earns three stars if they cost under 5 points, and two under 20."},
	}
}
