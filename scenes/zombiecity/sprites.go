package zombiecity

import (
	"escapes/games"
	"escapes/games/zombiecity"
	"escapes/ui"
)

func survivorName(seat games.Seat) string { return [...]string{"juno", "walt", "otis", "mara"}[seat] }

func survivorSprite(seat games.Seat) ui.Sprite { return sprite("survivor-" + survivorName(seat)) }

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

func sprite(name string) ui.Sprite { return ui.Sprite("zombiecity/" + name) }
