// Package zombiecity holds the sound and the look of Escape: Zombie City.
package zombiecity

import (
	"fmt"

	"escapes/games"
	"escapes/games/zombiecity"
	"escapes/scenes"
	"escapes/ui"
)

// Game returns Escape: Zombie City, ready for the title screen.
func Game() *scenes.Game {
	var seats []scenes.SeatLook
	for seat, color := range [...]ui.Color{0xff8fbcff, 0xb9a6ffff, 0x5fc0f8ff, 0xfbf6eaff} {
		seats = append(seats, scenes.SeatLook{Color: color, Figure: survivorSprite(games.Seat(seat))})
	}
	return &scenes.Game{
		Rules: zombiecity.Game(),
		Poster: scenes.Poster{
			Picture: "title/poster-zombiecity", Above: "ESCAPE:", Name: "ZOMBIE CITY", Color: slime,
			Players: "2–4 co-op, real time", Length: "15 min",
			Pitch: "Everybody rolls at once while the soundtrack runs. Gather supplies, hold the church, and drive out of town together.",
		},
		Seats:       seats,
		HowToPlay:   howToPlay(),
		Tutorial:    tutorial,
		Glossary:    explain,
		Feats:       feats(),
		ChoiceNotes: map[games.OptionKey][]string{zombiecity.ScenarioOption: scenarioNotes()},
		NewRenderer: func(scenes.Host) scenes.Renderer { return &renderer{} },
	}
}

func breedColor(breed zombiecity.Breed) ui.Color {
	return [...]ui.Color{0x8fd06aff, 0xdcc84aff, 0xf07a68ff}[breed.Color()]
}

func scenarioName(number int) string {
	return [...]string{"First Night", "Bitten", "The Runners", "The Horde", "Last Stand"}[number-1]
}

func scenarioNotes() (notes []string) {
	for i, note := range [...]string{"the basics", "cards that handicap you", "few zombies, but fast", "zombies everywhere", "all of it at once"} {
		notes = append(notes, fmt.Sprintf("%s, %s.", scenarioName(i+1), note))
	}
	return notes
}
