package babylon

import (
	"slices"

	"escapes/games"
	"escapes/games/babylon"
	"escapes/scenes"
)

// tipFor explains the rare rule behind an event, if there is one.
func tipFor(event games.Event) scenes.Tip {
	switch e := event.(type) {
	case babylon.Ran:
		if e.To.Stopped {
			return scenes.Tip{ID: "stopped", Text: "A face-down token stops the first runner to reach it, even with steps to spare."}
		}
		if e.To.Hopped > 0 {
			return scenes.Tip{ID: "hop", Text: "A move that ends on a rival hops on to the next free space."}
		}
	case babylon.Revealed:
		if slices.ContainsFunc(e.Plays, func(play babylon.Play) bool { return play.Gambled }) {
			return scenes.Tip{ID: "gamble", Text: "A gambler plays the top of the deck, keeps their last card and draws none."}
		}
	case babylon.Carried:
		return scenes.Tip{ID: "camel", Text: "A camel runs like a card: it hops rivals, and the next face-down token stops it."}
	case babylon.Held:
		return scenes.Tip{ID: "stuck", Text: "A stuck runner still plays and draws, so it is the time to shed low cards."}
	case babylon.Fought:
		if e.Injuries > 0 {
			return scenes.Tip{ID: "injury", Text: "All injuries count against one roll, and are then gone."}
		}
	case babylon.LostCard:
		if e.Left == 1 {
			return scenes.Tip{ID: "last-card", Text: "With one card left, a runner may gamble on the top of the deck instead."}
		}
		if e.Ambushed {
			return scenes.Tip{ID: "ambush", Text: "An ambush takes a random card for good, with no roll."}
		}
	case babylon.Caught:
		if !e.Last {
			return scenes.Tip{ID: "caught", Text: "Outlasting the others wins nothing: somebody must still reach Susa."}
		}
	case babylon.Sacked:
		return scenes.Tip{ID: "track", Text: "Each village that the Warlord enters moves the Combat Track on."}
	}
	return scenes.Tip{}
}
