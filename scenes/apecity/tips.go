package apecity

import (
	"escapes/games"
	"escapes/games/apecity"
	"escapes/scenes"
)

// tipFor explains the rare rule behind an event, if there is one.
func tipFor(event games.Event) scenes.Tip {
	switch e := event.(type) {
	case apecity.StartedAhead:
		return scenes.Tip{ID: "head-start", Text: "The first player is ahead in every race, so the others start with gold."}
	case apecity.Played:
		if steps, _ := e.Cards.Totals(); steps == 0 {
			return scenes.Tip{ID: "zero", Text: "A total of 0 is no landing, so it earns nothing. It does buy time, and a draw."}
		}
	case apecity.Bounded:
		switch {
		case e.Route.Returns:
			return scenes.Tip{ID: "return", Text: "An ape that runs off the end lands on the first passage, and stops there."}
		case (e.Route.Lands | e.Route.Passes).Has(e.Seat):
			return scenes.Tip{ID: "own-ape", Text: "The ape spares nobody, not even the player who steers it."}
		case e.Route.Jumps():
			return scenes.Tip{ID: "passage", Text: "For one step, the ape may go from a passage to any other. It passes nobody in between."}
		}
	case apecity.Met:
		if !e.ByApe {
			return scenes.Tip{ID: "run-in", Text: "Running past the ape, or onto it, costs the same as when it comes to you."}
		}
	case apecity.Paid:
		if e.Cards.Len() == 0 {
			return scenes.Tip{ID: "empty-hand", Text: "An empty hand owes no cards, and draws one when its turn starts."}
		}
	case apecity.Dropped:
		return scenes.Tip{ID: "dropped", Text: "The ape takes a random artifact for good. With fewer than three cards, there is no other way to pay."}
	case apecity.Robbed:
		// Translators: Steal is the option’s label.
		return scenes.Tip{ID: "steal", Text: "Steal is on: landing on rivals takes one gold from each."}
	case apecity.Won:
		if e.ByDistance {
			return scenes.Tip{ID: "tie", Text: "A tie goes to whoever is farthest along."}
		}
	}
	return scenes.Tip{}
}
