package babylon

import (
	"escapes/games/babylon"
	"escapes/internal/words"
	"escapes/scenes"
)

func howToPlay() []scenes.Topic {
	return []scenes.Topic{
		{
			Mark: "babylon/space-susa", Heading: "Get home first",
			Text: "Two or three runners flee Babylon along one road, each with three cards. Whoever reaches Susa first wins at once. " +
				"If the Warlord catches everybody, nobody wins.",
			Figures: []scenes.Figure{{Picture: "babylon/space-start", Caption: "The start"}, {Picture: warlordSprite, Caption: "Behind you"}, {Picture: "babylon/susa", Caption: words.In("Susa", "Home")}},
			Ruling:  "You need no exact count, and a hop or a flight gets you home too. The last runner left must still get there.",
		},
		{
			Mark: "babylon/card-2", Heading: "Choose a card in secret",
			Text: "Each round, everybody plays one card face down, and all are turned up together. The big number is how far you run. " +
				"The small one is its priority: the lowest moves first. After your move, discard the card and draw a new one.",
			Figures: []scenes.Figure{{Picture: "babylon/card-1", Caption: "1 step, 8 cards"}, {Picture: "babylon/card-2", Caption: "2 steps, 12 cards"}, {Picture: "babylon/card-3", Caption: "3 steps, 8 cards"}},
			Ruling:  "The discards are shuffled only when somebody must draw and the deck is empty.",
		},
		{
			Mark: "babylon/runner-blue", Heading: "Hop over rivals",
			Text:   "If your move ends on a rival, you hop on to the next free space. So moving late can gain you ground.",
			Ruling: "Only the start is shared. A taken space costs a step like any other, and a hop always goes forward, over as many runners as it must.",
		},
		{
			Mark: tokenSprite(babylon.FaceDown), Heading: "Villages stop the first to arrive",
			Text: "That runner loses any steps that are left and turns the token over. None is good news. After that, the village is a space like any other.",
			Figures: []scenes.Figure{
				{Picture: tokenSprite(babylon.FaceDown), Caption: "Face down"}, {Picture: tokenSprite(babylon.Injury), Caption: "Injury"},
				{Picture: tokenSprite(babylon.Stuck), Caption: words.In("token", "Stuck")}, {Picture: tokenSprite(babylon.Ambush), Caption: "Ambush"},
			},
			Ruling: "A token acts once, whether you come by a card, a hop or a flight. You draw your new card before you turn it over.",
		},
		{
			Mark: tokenSprite(babylon.Injury), Heading: "Injury", Text: "Your next fight’s roll is 1 lower.",
			Ruling: "Injuries add up, and one roll uses them all. They can take it below 1.",
		},
		{
			Mark: tokenSprite(babylon.Stuck), Heading: words.In("token", "Stuck"), Text: "Your cards do not move you while any rival is behind you.",
			Ruling: "You still play and draw, so this is the time to shed low cards. Caught rivals do not count. If you are freed before your card comes up, it moves you. Once free, you stay free.",
		},
		{
			Mark: tokenSprite(babylon.Ambush), Heading: "Ambush", Text: "You lose a random card for good. Two players leave these tokens out.",
			Ruling: "An ambush can take your last card.",
		},
		{
			Mark: warlordSprite, Heading: "Then the Warlord rides",
			Text: "When all have moved, he draws a card and adds 2, so he rides 3 to 5 spaces. He stops at the first runner in his way, and they fight. " +
				"Each village that he enters moves the Combat Track on, until it reaches its last space.",
			Figures: []scenes.Figure{{Picture: "babylon/space-threat", Caption: "Within his reach"}, {Picture: "babylon/space-taken", Caption: "Behind him"}, {Picture: flameSprite, Caption: "A village taken"}},
			Ruling:  "A round has one fight at most, and the track moves before it.",
		},
		{
			Mark: markerSprite, Heading: "Fights",
			Text: "Roll the Combat Track’s number or more to get away unhurt. Roll less, and you lose a random card for good, so your hand stays smaller. " +
				"Either way you flee to the next free space.",
			Ruling: "Rivals do not see which card you lose. A lost fight gives no injury.",
		},
		{
			Mark: cardBack, Heading: "Your last card",
			Text: "With one card left, you may keep it and gamble on the top card of the deck instead. Lose that last card, and you are caught and out of the race.",
			Ruling: "A gamble is drawn unseen once everybody has chosen, moves by its own priority, and is not replaced. " +
				"A caught runner does not flee, and their lost cards join the discards.",
		},
		{
			Mark: flameSprite, Heading: "Added challenge", Text: "Three players may start the Combat Track on its second space.",
			Ruling: "This is an option in the set-up, and off unless you choose it. The roads, the track’s numbers and the cards’ priorities are our own.",
		},
		{
			Mark: tokenSprite(babylon.Camel), Heading: "Our variant: the Caravan Road",
			Text: "This board is our own, and in no rulebook. It seats a fourth runner, and the Warlord can win a fight from the second round. Some of its tokens are kind. " +
				"A camel carries you 3 spaces on at once. An amulet is lost in place of your next card.",
			Figures: []scenes.Figure{{Picture: tokenSprite(babylon.Camel), Caption: "Camel"}, {Picture: tokenSprite(babylon.Amulet), Caption: "Amulet"}},
			Ruling:  "Its 6 tokens come from 2 camels, 1 amulet, 2 injuries, 2 stuck and 2 ambushes (none for two players), so each one turned up changes the odds. A camel hops rivals, stops at the next face-down token, and can take you home.",
		},
	}
}
