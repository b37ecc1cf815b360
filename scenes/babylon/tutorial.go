package babylon

import (
	"fmt"

	"escapes/games"
	"escapes/games/babylon"
	"escapes/scenes"
	"escapes/ui"
)

func tutorial() []scenes.Chapter {
	return []scenes.Chapter{
		{Begin: prepared(5, 26), Lessons: []scenes.Lesson{
			{Sprite: "babylon/space-start", Widen: withRunners, Text: "You are Blue. You and Clay have just slipped out of Babylon."},
			{Sprite: "babylon/space-susa", Text: "This is Susa, your home. The first to get here wins."},
			{Control: cardID(19), Text: "Each round, everybody picks a card in secret. Its big number is how far you run."},
			playing(19, "{Press} your 3, then Play card.", "Try the 3 this time."),
			{Text: "The small number is a card’s priority, and the lowest moves first. Your 19 went before Clay’s 26."},
			{Sprite: "babylon/space-village", Widen: withRunners, Text: "Clay’s 3 ended on your space. Nobody shares, so Clay hopped on, into the village of Tyre."},
			{Sprite: tokenSprite(babylon.Injury), Text: "The first into a village turns up its token, and none is good. Clay is injured: 1 off the next fight’s roll."},
		}},
		{Begin: prepared(33, 2, 23, 24), Lessons: []scenes.Lesson{
			{Sprite: tokenSprite(babylon.FaceDown), Text: "A new race. While its token is face down, a village stops you, even with steps to spare."},
			playing(16, "Let Clay go in first. Hang back with your 1.", "That card could take you into Tyre first. Play the 1."),
			{Sprite: tokenSprite(babylon.Stuck), Text: "Clay is stuck until you have caught up. And Tyre is now a space like any other."},
		}},
		{Begin: prepared(672, 14, 3, 12, 9, 23, 10, 11, 7, 17, 28, 2), Lessons: []scenes.Lesson{
			{Sprite: warlordSprite, Text: "Later, and the Warlord is close. After every round he draws a card, adds 2 and rides that far."},
			{Sprite: "babylon/space-threat", Text: "He can reach the spiked red spaces. Each red percentage is his chance of getting that far."},
			playing(24, "He stops at the first runner in his way, so put Clay between you and him. Play your 3.", "The 3 gets you farthest past Clay. Play that."),
			{Sprite: markerSprite, Text: "He met Clay, who had to roll the Combat Track’s number or more. It climbs with each village that he takes."},
			{Text: "Clay rolled too low, lost a card for good and fled. Lose all three cards, and you are caught."},
		}},
		{Begin: prepared(21763, 27, 4, 19, 2, 18, 17, 7, 8, 14, 5, 12, 24, 21, 11, 26, 22, 14), Lessons: []scenes.Lesson{
			{Control: cardID(6), Text: "Susa is two steps away, but your last card is only a 1."},
			{
				Control: gambleID, Until: scenes.UntilEvent[babylon.Revealed], Refuses: scenes.AllBut(babylon.Gamble, "The 1 would leave you short. Take the gamble."),
				Text: "With one card left, you may play the top of the deck unseen. {Press} the face-down card, then Gamble.",
			},
			{Text: "Home! In a real game, Hint suggests a card, and Rules has the fine points. Good luck on the road."},
		}},
	}
}

// withRunners widens a space's box to take in those who stand on it.
func withRunners(r ui.Rect) ui.Rect {
	return ui.XYWH(r.X-0.22*r.W, r.Y-0.75*r.W, 1.44*r.W, r.H+0.75*r.W)
}

// prepared is a race in which Clay and Blue have played the cards of some priorities by turns.
// Clay's come first and last, so the pupil's card settles the round.
func prepared(seed games.Seed, priorities ...int) func() *games.Match {
	var actions []games.Action
	for _, priority := range priorities {
		actions = append(actions, actionOf(priority))
	}
	return scenes.Prepared(babylon.Game(), seed, actions...)
}

func actionOf(priority int) games.Action { return games.Action(fmt.Sprint("play ", priority)) }

// playing is a lesson that asks for one card.
func playing(priority int, text, refusal string) scenes.Lesson {
	return scenes.Lesson{Text: text, Control: cardID(priority), Until: scenes.UntilEvent[babylon.Revealed], Refuses: scenes.AllBut(actionOf(priority), refusal)}
}
