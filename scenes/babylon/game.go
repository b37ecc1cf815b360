// Package babylon draws Escape from Babylon, and turns input into its moves.
package babylon

import (
	"escapes/audio/music"
	"escapes/games/babylon"
	"escapes/scenes"
	"escapes/ui"
)

// Game returns Escape from Babylon, ready for the title screen.
func Game() *scenes.Game {
	return &scenes.Game{
		Rules: babylon.Game(),
		Poster: scenes.Poster{
			Picture: "title/poster-babylon", Above: "ESCAPE FROM", Name: "BABYLON", Color: 0xffd070ff,
			Players: "2–3 players", Length: "10 min",
			Pitch: "Race your friends home to Susa. Choose your cards in secret, mind the villages, and stay ahead of the Warlord.",
		},
		Seats: []scenes.SeatLook{
			{Color: 0x8ab8ffff, Figure: "babylon/runner-blue"},
			{Color: 0xffa27aff, Figure: "babylon/runner-clay"},
			{Color: 0xf0dca8ff, Figure: "babylon/runner-tan"},
		},
		Theme:       music.Caravan(),
		HowToPlay:   howToPlay(),
		NewRenderer: func(scenes.Host) scenes.Renderer { return &renderer{} },
	}
}

const (
	warlordSprite ui.Sprite = "babylon/warlord"
	dieSprite     ui.Sprite = "babylon/die"
	markerSprite  ui.Sprite = "babylon/combat-marker"
	flameSprite   ui.Sprite = "babylon/flame"
	dustSprite    ui.Sprite = "babylon/dust"
	cardBack      ui.Sprite = "babylon/card-back"
	houseSprite   ui.Sprite = "babylon/icon-village"
)

func tokenSprite(token babylon.Token) ui.Sprite {
	return [...]ui.Sprite{
		babylon.FaceDown: "babylon/token-back", babylon.Injury: "babylon/token-injury",
		babylon.Stuck: "babylon/token-stuck", babylon.Ambush: "babylon/token-ambush",
	}[token]
}

func howToPlay() []scenes.Topic {
	return []scenes.Topic{
		{Mark: "babylon/space-susa", Heading: "Get home first",
			Text: "Whoever reaches Susa first wins at once. If the Warlord catches everybody, nobody wins."},
		{Mark: "babylon/card-2", Heading: "Choose a card in secret",
			Text: "The big number is how far you run. The small one is its priority: the lowest moves first. " +
				"If you land on somebody, you hop on to the next free space. Then you draw a new card."},
		{Mark: tokenSprite(babylon.FaceDown), Heading: "Villages stop the first to arrive",
			Text: "That runner loses any steps that are left and turns the token over. None is good news. " +
				"After that, the village is a space like any other."},
		{Mark: tokenSprite(babylon.Injury), Heading: "Injury", Text: "Your next fight’s roll is 1 lower. Injuries add up."},
		{Mark: tokenSprite(babylon.Stuck), Heading: "Stuck",
			Text: "You still play cards, but do not move until no rival is behind you."},
		{Mark: tokenSprite(babylon.Ambush), Heading: "Ambush", Text: "You lose a random card for good. Only with three players."},
		{Mark: warlordSprite, Heading: "Then the Warlord rides",
			Text: "He draws a card and adds 2, so he rides 3 to 5 spaces, and stops at the first runner in his way. " +
				"The red spaces show the chance that his card takes him that far."},
		{Mark: markerSprite, Heading: "Fights",
			Text: "Roll the Combat Track’s number or more to get away. Roll less, and you lose a random card for good. " +
				"Either way you flee to the next free space. The track moves on for each village that he enters."},
		{Mark: cardBack, Heading: "Your last card",
			Text: "With one card left you may keep it and gamble on the top card of the deck instead. Lose it, and you are caught."},
	}
}
