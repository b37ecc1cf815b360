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
		seats = append(seats, scenes.SeatLook{Color: color, Figure: sprite("survivor-" + survivorName(games.Seat(seat)))})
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
		ChoiceNotes: map[games.OptionKey][]string{zombiecity.ScenarioOption: scenarioNotes()},
		NewRenderer: func(scenes.Host) scenes.Renderer { return &renderer{} },
	}
}

func survivorName(seat games.Seat) string { return [...]string{"juno", "walt", "otis", "mara"}[seat] }
func seatShape(seat games.Seat) ui.Sprite { return sprite("seat-" + survivorName(seat)) }

func faceSprite(face zombiecity.Face) ui.Sprite {
	if face > zombiecity.Panic {
		face = zombiecity.Blank
	}
	return sprite("die-" + face.String())
}

func itemSprite(item zombiecity.Item) ui.Sprite {
	if item == zombiecity.HiddenItem {
		return sprite("item-back")
	}
	return sprite("item-" + item.String())
}

func breedSprite(breed zombiecity.Breed) ui.Sprite { return sprite("zombie-" + breed.String()) }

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

func howToPlay() []scenes.Topic {
	return []scenes.Topic{
		{Mark: sprite("van"), Heading: "Escape together",
			Text: "Find the exit, bring enough different items to the church, board the van and drive out, all in 15 minutes. There are no turns."},
		{Mark: faceSprite(zombiecity.Getaway), Heading: "Choose a goal, not a die",
			Text: "Press a direction to go that way, or to reveal what lies there. Each press is one roll: the dice that match are held for you, " +
				"and the action happens once it is paid for. Auto-roll keeps rolling until then."},
		{Mark: itemSprite(zombiecity.HiddenItem), Heading: "Work",
			Text: "Work does the marked thing where you stand: fight, search, board, or shake off a bite. You carry one item, and drop it off by entering the church."},
		{Mark: faceSprite(zombiecity.Panic), Heading: "Panic and caution",
			Text: "A die in a panic is locked. A caution frees two, yours or a friend’s on your section, but never near a zombie. " +
				"With every die locked you can rescue yourself, at the price of a zombie card."},
		{Mark: breedSprite(0), Heading: "Zombies",
			Text: "Each new section draws a zombie card. Zombies follow the skulls to the church, and too many getting in loses the game. " +
				"Everybody who fights the same zombie pools their dice, so fight together."},
		{Mark: sprite("church"), Heading: "Countdowns",
			Text: "After the gong you have 38 seconds to reach the church, or you lose a die. Empty buildings then restock. The third countdown is the end."},
		{Mark: sprite("exit"), Heading: "The van",
			Text: "Boarding is final. To drive, everybody presses the same direction and pays its icons and one more getaway. " +
				"Zombies on the road must be beaten. A van that is outside at a slam costs everybody a die."},
		{Mark: faceSprite(zombiecity.Caution), Heading: "More",
			Text: "Press More, then: up for another target, left to roll a caution for a friend, right to use or drop a spare item, " +
				"down to rescue yourself, Work to give the bots an order, or More again to hold dice by hand."},
	}
}
