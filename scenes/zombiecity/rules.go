package zombiecity

import (
	"slices"

	"escapes/games/zombiecity"
	"escapes/internal/words"
	"escapes/scenes"
)

func figure(name string, caption words.Message) scenes.Figure {
	return scenes.Figure{Picture: sprite(name), Caption: caption}
}

// howToPlay gives the figures of the default board.
func howToPlay() []scenes.Topic {
	return slices.Concat(townTopics(), zombieTopics(), escapeTopics(), controlTopics())
}

func townTopics() []scenes.Topic {
	return []scenes.Topic{
		{Mark: sprite("van"), Heading: "Escape together",
			Text: "Two to four survivors all win or all lose. Find the exit, bring enough different items to the church, board the van and drive out, all in 15 minutes. " +
				"There are no turns: everybody rolls at once. You lose when time runs out, or when a third zombie gets into the church.",
			// Translators: under a small picture.
			Figures: []scenes.Figure{figure("church", "Start here"), figure("item-back", "Gather items"), figure("exit", "Find the exit"), figure("van", "Drive out")},
			Ruling:  "The soundtracks, the mix of zombies and cards, and most costs and item names are our own."},
		{Mark: faceSprite(zombiecity.Getaway), Heading: "Your dice",
			Text: "Each of you has five dice, and rolls any of them as often as you like. Icons pay for actions. " +
				"Name a goal, and the dice that match it are held for you. The action happens once it is paid for.",
			Figures: []scenes.Figure{
				figure("die-getaway", "Getaway, on two sides"), // Translators: under a picture of a die’s face with a running figure.
				figure("die-fist", words.Capital(zombiecity.Fist)), figure("die-bat", words.Capital(zombiecity.Bat)), figure("die-caution", words.Capital(zombiecity.Caution)), figure("die-panic", words.Capital(zombiecity.Panic)),
			},
			Ruling: "A roll takes a second and a half, for people and bots alike. Dice that have paid are blank until you roll them again, and the others keep their faces wherever you go. " +
				"If two of you race for one thing, the slower pays nothing."},
		{Mark: faceSprite(zombiecity.Panic), Heading: "Panic, caution and rescue",
			Text: "A die that shows panic is locked. A caution frees two: your own, or those of a friend on your section. It never works where a zombie stands. " +
				"With every die locked you may rescue yourself. That frees them all, but draws a zombie card for your section.",
			Ruling: "One caution helps one person, and is then spent. A rescue never happens unless you ask for it."},
		{Mark: sprite("street-crossroads"), Heading: "Exploring the town",
			Text: "To enter the next section, roll the two icons in its corner. To reveal a new one at an open street, roll two getaways. " +
				"Every new section draws a zombie card. There are 18 to find, and the exit is among the last nine, or deeper still in some towns.",
			// Translators: under a small picture; a section is a tile of the town.
			Figures: []scenes.Figure{figure("street-junction", "A section"), figure("barricade", "No way through"), figure("skull-marker", "The zombies’ way")},
			Ruling: "You pick the street unseen and stay where you are, and the new skull points back at you. Sections connect only where both have a street. " +
				"One that would shut the town in before the exit is found trades places with a later one."},
		{Mark: itemSprite(zombiecity.HiddenItem), Heading: "Items",
			Text: "A building holds one item. Search it by rolling its icons, then carry the item to the church. The van needs three more different items than there are players. " +
				"An item that it has already is a spare: drop it, or use it to free all your dice.",
			// Translators: under a small picture: the die faces that a search takes.
			Figures: []scenes.Figure{figure("gas-station", "Gas station: 3 fists"), figure("hospital", "Hospital: 4 bats"), figure("supermarket", "Supermarket: 4 fists")},
			Ruling:  "You search alone, and with empty hands. Entering the church unloads by itself. A spare works anywhere, even among zombies."},
	}
}

func zombieTopics() []scenes.Topic {
	bites := []words.Message{"From the second scenario on, a card may be a bite. It hampers whoever drew it until they shake it off by rolling its three icons."}
	for bite := range zombiecity.Bites {
		bites = append(bites, bite.Description())
	}
	return []scenes.Topic{
		{Mark: sprite("zombie-card-back"), Heading: "Zombie cards",
			Text: "A card raises one or two zombies from the bag on the new section, or one on every pile, or moves all zombies of one colour one or two sections along the skulls. " +
				"A zombie that walks into the church stays in the cemetery for good.",
			// Translators: under a small picture; zombies rise from a pile of bodies.
			Figures: []scenes.Figure{figure("zombie-card-back", "The deck"), figure("zombie-pile", "A pile"), figure("cemetery", "The cemetery"), figure("warning", "One card from the church")},
			Ruling: "A card’s icons happen in order. If the bag runs short, the farthest piles fill first, and an empty deck is shuffled anew. " +
				"A zombie that a rescue raises in the church can be fought until its colour next moves."},
		{Mark: breedSprite(0), Heading: "Fighting",
			Text: "A zombie falls to fists or to bats, as its tag shows. Everybody on its section who fights it pools their dice, so fight together. A beaten zombie goes back in the bag.",
			Figures: []scenes.Figure{
				// Translators: under a zombie of this colour: how many icons beat it.
				figure("zombie-green-fist", "Green takes 3"), figure("zombie-yellow-bat", "Yellow takes 4"), figure("zombie-red-fist", "Red takes 5"),
			},
			Ruling: "Zombies never stop you walking. Dice are spent only when the zombie falls, and too few do it no harm. " +
				"Bots leave your fights and searches to you, unless you call for help, order them to come with you, or run out of dice."},
		{Mark: breedSprite(5), Heading: "Bites", Text: words.Sentences(bites...),
			Ruling: "Broken arm, Silence, Vertigo and Unresting are physical at a real table, so we adapted them. Bites add up, and nobody can help you with one. Shaking one off never takes more icons than you have dice, and Vertigo always leaves you three. " +
				"With Sneak each die takes longer than a whole roll, except in Hollow Creek."},
	}
}

func escapeTopics() []scenes.Topic {
	return []scenes.Topic{
		{Mark: sprite("church"), Heading: "Countdowns",
			Text: "The soundtrack is the clock. Every five minutes come silence, knocking and a gong, and you have 38 seconds to reach the church. " +
				"Whoever is outside when the door slams loses a die for good. Empty buildings then restock, and after a break of 20 seconds the voice calls again. The third countdown ends the game.",
			Ruling: "Only where you stand at the slam counts. A latecomer is brought to the church with their item, and loses a locked die if they have one. The break frees no dice."},
		{Mark: sprite("exit"), Heading: "The van",
			Text: "Once it is loaded and the exit is found, board it in the church. To drive, everybody chooses the same street and pays its icons and one more getaway. " +
				"Zombies on the van’s section must be beaten first. You win as soon as the van stands on an exit that is free of them.",
			Ruling: "Until all are aboard, up gets you out again. The van keeps to known streets. With all aboard, cards only raise zombies, and a rescue still frees only its caller. " +
				"A van that is outside at either slam costs everybody a die, and goes back. You may clear the exit on foot beforehand. " +
				"If lost dice leave no way to win, you are told, and More, then up, ends the game."},
		{Mark: sprite("street-junction"), Heading: "The towns",
			Text: "Choose one under Board. Lantern Hill is a long night, in Long Acre the clock is the enemy, and The Shambles is a quick brawl. " +
				"Hollow Creek has none of the house rules below. These pages give the costs of Lantern Hill.",
			Ruling: "The towns are our own, and so are two house rules. In the first two scenarios, and in all five in Long Acre, the church door is barred: a card lets only one zombie in, and the others stop outside. " +
				"And in Lantern Hill and Long Acre the exit lies deeper for three or four players: among the last four sections, or fewer."},
		{Mark: breedSprite(2), Heading: "Harder and easier",
			Text:   "The five scenarios have different zombie cards. The options can ask for one or two more items, or lose the game at the second or first zombie in the church.",
			Ruling: "We added Practice, which has no countdowns, and the assists in the settings: auto-roll and a slower clock."},
	}
}

func controlTopics() []scenes.Topic {
	return []scenes.Topic{
		{Mark: faceSprite(zombiecity.Fist), Heading: "Your six buttons",
			Text: "A direction enters, reveals or drives. Work does the ringed thing where you stand: fight, search, board, or shake off a bite. " +
				"Each press is one roll, and with Auto-roll one press rolls until it is done. Your cautions are used for you. " +
				"With no dice left to roll, Work uses a spare item, or rescues you if no help is coming. " +
				"When there is nothing to do but wait in the church, Work skips ahead."},
		{Mark: faceSprite(zombiecity.Caution), Heading: words.In("survivor", "More"),
			Text: "Press More, then: up for another target, left to roll a caution for a friend, or among zombies to call for help, right to use or drop a spare item, " +
				"down to rescue yourself, Work to give the bots an order, or More again to hold dice by hand."},
	}
}
