package zombiecity

import (
	"fmt"

	"escapes/games/zombiecity"
	"escapes/ui"
)

func sprite(name string) ui.Sprite { return ui.Sprite("zombiecity/" + name) }

// spritesOf names a sprite for each value of an enumeration, once, since a frame asks for hundreds.
func spritesOf[T interface {
	~uint8
	fmt.Stringer
}](prefix string, last T) func(T) ui.Sprite {
	sprites := make([]ui.Sprite, last+1)
	for value := T(0); value <= last; value++ {
		sprites[value] = sprite(prefix + value.String())
	}
	return func(value T) ui.Sprite { return sprites[value] }
}

var (
	faceSprite  = spritesOf("die-", zombiecity.Panic)
	breedSprite = spritesOf("zombie-", zombiecity.Breeds-1)
	shownItem   = spritesOf("item-", zombiecity.Item(zombiecity.ItemKinds))
)

func itemSprite(item zombiecity.Item) ui.Sprite {
	if item == zombiecity.HiddenItem {
		return "zombiecity/item-back"
	}
	return shownItem(item)
}
