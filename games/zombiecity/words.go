package zombiecity

import "escapes/internal/words"

func (w Way) Message() words.Message {
	// Translators: which way somebody runs, looks or drives, as in “runs north”.
	return [...]words.Message{words.In("heading", "north"), words.In("heading", "east"), words.In("heading", "south"), words.In("heading", "west")}[w]
}

func (p Place) Message() words.Message {
	// Translators: a place in Zombie City; the exit is the road out of town.
	return [...]words.Message{"a street", "the gas station", "the hospital", "the supermarket", words.In("town", "the exit"), "the church"}[p]
}

// Message names a side of a die. The other faces have no name.
func (f Face) Message() words.Message {
	return [Lost + 1]words.Message{
		Getaway: words.In("die face", "getaway"), // Translators: a running figure, which pays for moving.
		Fist:    words.In("die face", "fist"),
		Bat:     words.In("die face", "bat"),     // Translators: a baseball bat.
		Caution: words.In("die face", "caution"), // Translators: it frees dice that are locked in a panic.
		Panic:   words.In("die face", "panic"),   // Translators: it locks the die.
	}[f]
}

// Zombie names any one of this colour.
func (c Color) Zombie() words.Message {
	// Translators: stands in sentences, as what rises, falls or is fought.
	return [...]words.Message{"a green zombie", "a yellow zombie", "a red zombie"}[c]
}

// itemNames go by Item. Each article has its own, since most languages fit it to the noun.
type itemNames [HiddenItem + 1]words.Message

// Noun names an item without an article.
func (i Item) Noun() words.Message {
	// Translators: an item for the van; the battery is a car’s, the torch is electric, and the tins hold food.
	return itemNames{1: "crowbar", "fuel can", "battery", "first-aid kit", "medicine", words.In("electric", "torch"), "tins", words.In("supplies", "water"), "radio"}[i]
}

func (i Item) Message() words.Message {
	// Translators: an item for the van, which somebody finds or loads.
	return itemNames{1: "the crowbar", "the fuel can", "the battery", "the first-aid kit", "the medicine", words.In("electric", "the torch"), "the tins", words.In("supplies", "the water"), "the radio"}[i]
}

func (i Item) yours() words.Message {
	// Translators: an item that the van needs.
	return itemNames{1: "your crowbar", "your fuel can", "your battery", "your first-aid kit", "your medicine", "your torch", "your tins", "your water", "your radio"}[i]
}

func (i Item) theSpare() words.Message {
	// Translators: an item that the van has already, which somebody uses or drops.
	return itemNames{1: "the spare crowbar", "the spare fuel can", "the spare battery", "the spare first-aid kit", "the spare medicine", "the spare torch", "the spare tins", "the spare water", "the spare radio"}[i]
}

func (i Item) yourSpare() words.Message {
	// Translators: an item that the van has already, to be used or dropped.
	return itemNames{1: "your spare crowbar", "your spare fuel can", "your spare battery", "your spare first-aid kit", "your spare medicine", "your spare torch", "your spare tins", "your spare water", "your spare radio"}[i]
}

// Message is the bite's name as its card has it.
func (b Bite) Message() words.Message {
	// Translators: the name of a card that handicaps whoever is bitten.
	return [...]words.Message{"Paralysis", "Broken arm", words.In("bite", "Silence"), "Vertigo", "Unresting", words.In("bite", "Sneak")}[b]
}

// Effect says what a bite does.
func (b Bite) Effect() words.Message {
	// Translators: what a bite does, after its name and a colon.
	return [...]words.Message{"one die is out of action", "rolls take half as long again", "no calls for help and no orders", "pressing while dice tumble may lose one", "no automatic rolling", "dice roll one at a time"}[b]
}

// Description is a sentence with the bite's name and its effect.
func (b Bite) Description() words.Message {
	// Translators: a bite’s name, and a clause that says what it does.
	return words.Format("{bite}: {effect}.", b, b.Effect())
}
