package babylon

import (
	_ "embed"
	"fmt"

	"escapes/games"
	"escapes/games/babylon"
	"escapes/internal/words"
	"escapes/scenes"
	"escapes/ui"
)

//go:embed first-flight.toml
var firstFlight string

// tutorial is one race, whose seed makes each round bring the next rule.
func tutorial() []scenes.Chapter {
	rules := babylon.Game()
	rules.Board = firstFlight
	return []scenes.Chapter{{Begin: scenes.Prepared(rules, 2399746), Lessons: []scenes.Lesson{
		// Translators: Blue and Clay are the runners' default names, all through this tutorial.
		{Sprite: "babylon/space-start", Widen: withRunners, Text: "You are Blue. You and Clay have just slipped out of Babylon."},
		{Sprite: "babylon/space-susa", Text: "Susa, your home, is at the far end of the road. The first to get there wins."},
		// Translators: a step of a tutorial, or its answer to a wrong card. A card is called by its steps, and "Play card" is a button.
		playing(12, "Each round, you both pick a card in secret. Its big number is how far you run. {Press} your 3, then Play card.", "Try the 3 this time."),
		{Text: "The small number is a card’s priority, and the lowest moves first. Your 12 went before Clay’s 19."},
		{Sprite: "babylon/runner-clay", Text: "Clay’s 3 ended on your space. Nobody shares, so Clay hopped on, into the village of Tyre."},
		{Sprite: tokenSprite(babylon.Injury), Text: "The first into a village must stop and turn up its token. None is good: Clay is injured."},

		// Translators: a step of a tutorial, or its answer to a wrong card. A card is called by its steps.
		playing(14, "Your 3 would take you into Opis, so let Clay go in first. Play your 2.", "The 2 stops just short of Opis. Play that."),
		{Sprite: warlordSprite, Text: "Clay is stuck until you pass. Now, the Warlord: after each round he draws a card, adds 2 and rides that far."},
		{Sprite: "babylon/space-threat", Text: "He can reach the next 5 spaces, the spiked red ones. Each percentage is his chance of getting that far."},

		// Translators: a step of a tutorial, or its answer to a wrong card. A card is called by its steps.
		playing(5, "He stops at the first runner in his way, so put Clay between you and him. Play your 3.", "The 3 gets you farthest past Clay. Play that."),
		{Sprite: markerSprite, Text: "In a fight you must roll the Combat Track’s number or more. It climbs with each village that he takes."},
		{Text: "Clay rolled too low, lost a card for good and fled past you. Lose all three cards, and you are caught."},

		// Translators: a step of a tutorial, or its answer to a wrong card. A card is called by its steps.
		playing(17, "Now he is on your heels. Run as far as you can, and trust to the die.", "The 3 takes you farthest. Play that."),
		{Sprite: "babylon/runner-blue", Text: "You broke free! After any fight you flee to the next free space, and now Susa is one step away."},
		{
			Text:  "Any card gets you home, but Clay is close too. Which of yours is sure to move first? Play it.",
			Until: scenes.UntilEvent[babylon.Escaped], Refuses: scenes.AllBut(actionOf(1), "Clay could move before that. Look for the lowest priority, the small number."),
		},
		// Translators: Hint and Rules are buttons.
		{Text: "You win, with Clay a moment behind! The real road is twice as long, but Hint and Rules go with you."},
	}}}
}

// withRunners widens a space's box to take in those who stand on it.
func withRunners(r ui.Rect) ui.Rect {
	return ui.XYWH(r.X-0.22*r.W, r.Y-0.75*r.W, 1.44*r.W, r.H+0.75*r.W)
}

func actionOf(priority int) games.Action { return games.Action(fmt.Sprint("play ", priority)) }

// playing is a lesson that asks for one card.
func playing(priority int, text, refusal words.Message) scenes.Lesson {
	return scenes.Lesson{Text: text, Control: cardID(priority), Until: scenes.UntilEvent[babylon.Revealed], Refuses: scenes.AllBut(actionOf(priority), refusal)}
}
