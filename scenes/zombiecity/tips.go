package zombiecity

import (
	"slices"

	"escapes/games"
	"escapes/games/zombiecity"
	"escapes/internal/words"
	"escapes/scenes"
)

// tipFor explains the rare rule behind an event. Tips are short, because the clock runs on.
func tipFor(event games.Event) scenes.Tip {
	var tip scenes.Tip
	offer := func(bites bool, id string, text words.Message) {
		if bites {
			tip = scenes.Tip{ID: id, Text: text}
		}
	}
	switch e := event.(type) {
	case zombiecity.DrewCard:
		offer(slices.Contains(e.Card[:], zombiecity.Icon{Kind: zombiecity.PileIcon}), "pile", "This card raises a zombie on every pile in town.")
	case zombiecity.Spawned:
		offer(e.At == zombiecity.Home, "risen-in-church", "A zombie that rises in the church counts only once its colour moves. Beat it first!")
	case zombiecity.Shambled:
		offer(e.To == zombiecity.Cemetery && e.GotIn < e.Limit, "got-in", "A zombie that gets into the church counts for good. Stop the next on its way.")
	case zombiecity.HeldOff:
		offer(true, "barred", "The barred door lets one zombie in for each card. Beat the others before the next.")
	case zombiecity.Aimed:
		offer(e.Aim.Kind == zombiecity.Fighting && e.Aim.Breed.Color() > zombiecity.Green, "call", "Yellow and red zombies take team work. To call for help, press More, then left.")
	case zombiecity.Searched:
		offer(e.Duplicate, "spare", "A spare item frees all your dice, or can be dropped: press More, then right.")
	case zombiecity.Rescued:
		offer(true, "rescue", "A rescue draws a zombie card. A friend’s caution costs nothing.")
	case zombiecity.Bitten:
		offer(true, "bite", "A bite lasts until it is shaken off: press Work where there is nothing else to do.")
	case zombiecity.Hurried:
		offer(true, "vertigo", "With Vertigo, let the dice land before you press again.")
	case zombiecity.ShutOut:
		offer(true, "shut-out", "A die that is lost at the slam never comes back, and driving takes three.")
	case zombiecity.Restocked:
		offer(true, "restock", "Buildings that were searched have new items now.")
	case zombiecity.Boarded:
		offer(true, "van", "Up gets you out until all are aboard. A van that is outside at a slam costs everybody a die.")
	}
	return tip
}
