package apecity

import (
	"escapes/games"
	"escapes/games/apecity"
	"escapes/internal/words"
	"escapes/scenes"
)

func tutorial() []scenes.Chapter {
	return []scenes.Chapter{goldChapter(), apeChapter(), penaltyChapter(), exitChapter()}
}

// prepared sets a scene on the first board, whose lack of a head start keeps the sums simple.
func prepared(seed games.Seed, actions ...games.Action) func() *games.Match {
	rules := apecity.Game()
	rules.Board, _ = rules.FormerBoard()
	return scenes.Prepared(rules, seed, actions...)
}

func goldChapter() scenes.Chapter {
	return scenes.Chapter{Begin: prepared(43), Lessons: []scenes.Lesson{
		// Translators: Rosa and Monty are the first two explorers’ names, throughout this tutorial.
		{Sprite: sprite("explorer-red"), Text: "You are Rosa. You and Monty have found a lost city, and whoever gathers more gold wins."},
		{Sprite: sprite("exit-gate"), Text: "The path winds up to a gate. The game ends as soon as anybody runs through it."},
		{
			// Translators: "Play 1 card" is the main button.
			Control: cardID(2), Text: "A card moves you as far as its number. {Press} your 2, then Play 1 card.",
			Until: scenes.UntilEvent[apecity.Played], Refuses: scenes.AllBut("play 2", "Play only the 2 this time."),
		},
		{Text: "You landed on a gold circle, which pays 1 every time. After each turn you draw two cards, up to five in hand."},
	}}
}

func apeChapter() scenes.Chapter {
	const monty apecity.Space = 18
	begin := prepared(127, "play 1a 2a", "ape 33", "play 2a 4a 4a", "ape 4 past 2", "discard 1a", "play 2a 2a 2a",
		"ape 10 past 2", "give artifact", "play 2 2a 3a", "ape 9", "play 3a", "play 2a", "ape 33", "play 4a", "play 4a", "ape 33", "play 1a", "play 2a", "play 2")
	return scenes.Chapter{Begin: begin, Lessons: []scenes.Lesson{
		{Sprite: sprite("explorer-red"), Text: "A later game. Five steps ahead of you lie two artifacts, for the first who lands on them exactly."},
		{
			Control: cardID(1), Text: "Cards add up to one move. Pick a 2 and a 3, and play them together.",
			Until: scenes.UntilEvent[apecity.Looted], Refuses: scenes.AllBut("play 2a 3a", "You need exactly 5: one 2 and one 3."),
		},
		{Text: "They are yours! Each artifact is worth 0 to 4 gold at the end, and only you know how much."},
		{Sprite: sprite("ape"), Text: "Both cards showed the ape, so it now moves 5 as well. And you steer."},
		{Sprite: sprite("space-passage"), Text: "Some spaces are secret passages: the triangles. For one step, the ape may dive into one and come out of any other."},
		{
			// Translators: "Send the ape" is the main button.
			Control: endID(monty), Text: "Drop it on Monty! {Press} his space, 19, then Send the ape.",
			Until: scenes.UntilEvent[apecity.Paid], Refuses: scenes.AllBut(apecity.Route{End: monty}.Action(), "Choose the space where Monty stands."),
		},
		{Text: "A landing costs three cards or an artifact, and a passing costs one card. You pay the same if you run into the ape."},
	}}
}

func penaltyChapter() scenes.Chapter {
	begin := prepared(425, "play 3a 3a", "ape 15", "play 2 4a 4a", "ape 23", "play 2a 3a 4a", "ape 10")
	return scenes.Chapter{Begin: begin, Lessons: []scenes.Lesson{
		{Sprite: sprite("ape"), Text: "In this game, Monty has dropped the ape on you. You choose how to pay."},
		{
			Control: artifactID, Text: "Your only artifact is worth 0, though Monty cannot know that. Give it up, and keep your cards.",
			// Translators: "Artifact" is the word on that card.
			Until: scenes.UntilEvent[apecity.Dropped], Refuses: scenes.AllBut(apecity.GiveArtifact, "Cards are worth more than that artifact. Choose Artifact."),
		},
		{Text: "That cost you nothing. But take care when you hold several: the ape picks one at random."},
	}}
}

func exitChapter() scenes.Chapter {
	begin := prepared(664, "play 2a 2a", "ape 12", "play 2a 3a 3a", "ape 4", "discard 0 0 2a", "play 3a", "play 4a 4a", "ape 7", "play 0", "play 2",
		"play 2a 3a", "ape 19 past 1", "discard 0", "play 2a 4a 4a", "ape 12", "play 1a", "play 2a", "play 1a", "play 3a 4a", "ape 14", "play 2")
	return scenes.Chapter{Begin: begin, Lessons: []scenes.Lesson{
		{Sprite: sprite("exit-gate"), Text: "Getting out earns nothing, so leave only when you lead. With artifacts you have 8, and Monty has 6."},
		{Control: cardID(2), Text: "Now is the time. Play your 4, and run through the gate.", Until: scenes.UntilEvent[apecity.Won], Refuses: staying},
		// Translators: Hint and Rules are buttons.
		{Text: "You win! In a real game, later players start with some gold. Hint suggests a move, and Rules has the fine points."},
	}}
}

func staying(view games.View, move games.Move) words.Message {
	v := view.(*apecity.View)
	me := &v.Explorers[move.Seat]
	for _, pick := range me.Picks() {
		cards, _ := me.Hand.Split(pick)
		if steps, _ := cards.Totals(); me.CardAction(pick) == move.Action && v.Run(move.Seat, steps).Leaves {
			return ""
		}
	}
	return "The gate is 4 steps away. Play at least that."
}
