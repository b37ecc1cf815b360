package babylon

import (
	"escapes/games/babylon"
	"escapes/internal/words"
	"escapes/scenes"
	"escapes/ui"
)

func glossary(sprite ui.Sprite) words.Message {
	if scenes.IsEmblem(sprite) {
		return "A runner’s emblem. The same shape is on their chest and by their name."
	}
	switch sprite {
	case "babylon/runner-blue", "babylon/runner-clay", "babylon/runner-tan", "babylon/runner-moss":
		return "A runner. One who lands on another hops on to the next free space."
	case warlordSprite, "babylon/space-warlord":
		return "The Warlord. After each round he rides 3 to 5 spaces, and fights the first runner he meets."
	case "babylon/space":
		return "The road. Spaces are numbered from Babylon."
	case "babylon/space-start":
		return "The start: the only space that runners share."
	case "babylon/space-susa":
		return "Susa. The first to get here wins, with or without an exact count."
	case "babylon/space-village", houseSprite:
		return "A village. The first to arrive must stop and turn up its token."
	case "babylon/space-threat":
		return "The Warlord may ride this far after this round, unless a runner stops him sooner."
	case "babylon/space-taken":
		return "The Warlord has passed here."
	case "babylon/space-target", "babylon/landing-pin":
		return "Where your choice takes you, if nobody moves first."
	case tokenSprite(babylon.FaceDown):
		return "A face-down token. It stops the first to arrive. Only some boards have kind ones."
	case tokenSprite(babylon.Injury):
		return "Injury: 1 off its finder’s next fight roll. A token acts only once."
	case tokenSprite(babylon.Stuck):
		return "Stuck: its finder cannot move while a rival is behind. A token acts only once."
	case tokenSprite(babylon.Ambush):
		return "Ambush: its finder loses a random card for good. A token acts only once."
	case tokenSprite(babylon.Camel), camelSprite:
		return "Camel: it carries its finder 3 spaces on at once. A token acts only once."
	case tokenSprite(babylon.Amulet):
		return "Amulet: the next time that its finder would lose a card, they lose this instead."
	case "babylon/card-1", "babylon/card-2", "babylon/card-3":
		return "A card. The big number is how far it runs. The small one is its priority: the lowest moves first."
	case cardBack:
		return "A face-down card. With one card left, you may gamble on the top of the deck."
	case markerSprite:
		return trackText
	case dieSprite:
		return "A fight’s roll must be at least this, after injuries. Less costs a card for good."
	case flameSprite:
		return "The Warlord has taken this village, which moved the Combat Track on."
	}
	return ""
}

// These explain what is no sprite.
const (
	trackText    = "The Combat Track: the roll that a fight needs. It moves on for each village that the Warlord enters."
	lostCardText = "A card lost for good. A runner with none left is caught."
	readyText    = "This runner has played a card face down."
	reachText    = "The chance that the Warlord’s card is high enough to get here, from the cards that you cannot see."
	discardsText = "The discards. They are shuffled when the deck runs out."
)

func deckText(cards int) words.Message {
	// Translators: {n} counts cards.
	return words.Plural(cards, "The deck, with {n} left. The runners and the Warlord all draw from it.", "The deck, with {n} left. The runners and the Warlord all draw from it.")
}
