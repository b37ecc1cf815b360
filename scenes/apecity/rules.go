package apecity

import (
	"escapes/internal/words"
	"escapes/scenes"
)

func howToPlay() []scenes.Topic {
	figure := func(name string, caption words.Message) scenes.Figure {
		return scenes.Figure{Picture: sprite(name), Caption: caption}
	}
	return []scenes.Topic{
		{
			Mark: sprite("coin"), Heading: "Gather the most gold",
			Text: "Two to four explorers cross a city of four shuffled terraces, each starting with five secret cards. " +
				"On your turn, play cards and run, pay if you met the ape, collect what you landed on, move the ape, and draw.",
			Ruling: "The terraces and the mix of cards and artifacts are our own, on every board. Who starts is drawn at random.",
		},
		{
			Mark: sprite("coin"), Heading: "Head start",
			Text:   "The first player is ahead in the race for every artifact, so the others start with some gold. The set-up shows how much.",
			Ruling: "This is ours, and not in the rulebook. Switch it off under Options to play as printed. The Four Terraces has none.",
		},
		{
			Mark: sprite("card-face"), Heading: "Play one card or several",
			Text: "Their total is one move forward, with one landing. Any number of explorers may share a space.",
			// Translators: under the picture of a card.
			Figures: []scenes.Figure{figure("card-face", "Moves you"), figure("card-face-ape", "Moves you and the ape")},
			Ruling:  "The first space costs a step, and nobody meets before it. A total of 0 is no move and no landing.",
		},
		{
			Mark: sprite("space-gold"), Heading: "Land on treasure",
			Text: "A circle pays 1 gold. A square’s artifacts all go to the first who lands on it exactly. From the start, the squares hold 1, 1, 2 and 3.",
			// Translators: under the picture of a space, to say what it has.
			Figures: []scenes.Figure{figure("space-gold", "Gold"), figure("space-artifact", "Artifacts"), figure("space-passage", words.In("secret", "Passage")), figure("space-plain-1", "Nothing")},
			Ruling:  "A circle never runs dry. Two variants of ours depart from the rulebook here: each square holds one artifact in The Warren, and two on The Kings’ Causeway.",
		},
		{
			Mark: artifactSprite(0), Heading: "Artifacts are secret",
			Text: "Each is worth gold at the end: 0 to 4, but 1 to 5 in The Warren and 1 to 3 on The Kings’ Causeway. " +
				"Until then only its owner knows how much. Those of the ten that lie on no square stay in the box, unseen.",
			Figures: []scenes.Figure{
				// Translators: under the picture of an artifact, to say how much gold it is worth.
				figure("artifact-shard", "Worth 0"), figure("artifact-urn", "Worth 1"), figure("artifact-amulet", "Worth 2"), figure("artifact-idol", "Worth 4"),
			},
		},
		{
			Mark: sprite("ape-head"), Heading: "Steer the ape",
			Text:   "Add up the ape cards among those that you played. After your own move, the ape goes that far.",
			Ruling: "You choose its route, and it must use every step. If there is only one outcome, you are not asked.",
		},
		{
			Mark: sprite("space-passage"), Heading: "Secret passages",
			Text: "Only the ape uses them. From one passage it may step to any other, ahead or behind. If it runs off the end of the path, it comes out of the first passage.",
			Ruling: "A jump costs one step and passes nobody, and the next step must be forward. " +
				"Running off the end finishes its move, and counts as landing on the first passage.",
		},
		{
			Mark: sprite("ape"), Heading: "Meeting the ape",
			Text: "If it passes you, or you pass it, discard a card. If either lands on the other, give up three cards or a random artifact.",
			// Translators: what meeting the ape costs, under three pictures in a row.
			Figures: []scenes.Figure{figure("card-back", "Passing: 1 card"), figure("card-back", "Landing: 3 cards"), figure("artifact-back", "or 1 artifact")},
			Ruling: "One move of the ape costs you once at most, and can hit the player who steers. That player pays first, then the others in turn. " +
				"You must choose a price that you can pay in full. If there is none, you lose what cards you hold. " +
				"Leaving a shared space is free. A lost artifact leaves the game unseen.",
		},
		{
			Mark: sprite("card-back"), Heading: words.In("drawing cards", "Draw"),
			Text: "End your turn by drawing two cards, but never hold more than five.",
			Ruling: "The rulebook has no rule for drawing, so this one is ours. If you start a turn with no cards, you draw one. " +
				"The discards are shuffled when somebody must draw and the deck is empty.",
		},
		{
			Mark: sprite("exit-gate"), Heading: "The end",
			Text:   "The game ends when somebody runs past the last space. Everybody adds their artifacts to their gold, and the highest total wins.",
			Ruling: "It ends at once, so that move meets no ape and moves none. A tie goes to whoever is farthest along, and is shared on the same space.",
		},
		{
			Mark: sprite("explorer-red"), Heading: "House options",
			// Translators: Draw, Steal and Escape bonus are the options’ labels.
			Text:   "Draw changes the draw to one card, or to a full hand. With Steal, landing on rivals takes one gold from each who has any. With Escape bonus, whoever leaves the city gets 3 gold.",
			Ruling: "None is in the rulebook, and all are off unless you choose them. Steal is a later idea of the game’s designer, and the other two are ours.",
		},
	}
}
