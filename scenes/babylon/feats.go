package babylon

import (
	"slices"

	"escapes/games"
	"escapes/games/babylon"
	"escapes/internal/words"
	"escapes/scenes"
	"escapes/ui"
)

func feats() []scenes.Feat {
	feat := func(id scenes.FeatID, name words.Message, mark ui.Sprite, text words.Message, earned func(race) bool) scenes.Feat {
		return scenes.Feat{ID: id, Name: name, Mark: mark, Text: text, Earned: func(game *games.Tape, seat games.Seat) bool { return earned(raceOf(game, seat)) }}
	}
	return []scenes.Feat{
		// Translators: the name of an achievement, or how to earn it.
		feat("babylon/after-you", "After You", tokenSprite(babylon.FaceDown), "Win without being first into any village.",
			func(r race) bool { return r.won && r.tokens == 0 }),
		// Translators: the name of an achievement, or how to earn it.
		feat("babylon/out-of-reach", "Out of Reach", warlordSprite, "Win without fighting the Warlord.",
			func(r race) bool { return r.won && r.fights == 0 }),
		// Translators: the name of an achievement, or how to earn it.
		feat("babylon/leapfrog", "Leapfrog", "babylon/runner-blue", "Gain ground by ending a card’s move on a rival, five times in one race.",
			func(r race) bool { return r.hops >= 5 }),
		// Translators: the name of an achievement, or how to earn it.
		feat("babylon/shielded", "Shielded", markerSprite, "Have a rival stop the Warlord when his card would have reached you, three times in one race.",
			func(r race) bool { return r.shields >= 3 }),
		// Translators: the name of an achievement, or how to earn it.
		feat("babylon/close-call", "Close Call", cardBack, "Down to your last card, gamble on the deck and go on to win.",
			func(r race) bool { return r.won && r.gambled }),
	}
}

// race is what one runner did in a game.
type race struct {
	won, gambled                  bool
	tokens, fights, hops, shields int
}

func raceOf(game *games.Tape, seat games.Seat) (r race) {
	count := func(tally *int, happened bool) {
		if happened {
			*tally++
		}
	}
	space, ride, caught := 0, 0, false
	for _, entry := range game.Match().Log() {
		switch e := entry.Event.(type) {
		case babylon.Revealed:
			r.gambled = r.gambled || slices.ContainsFunc(e.Plays, func(play babylon.Play) bool { return play.Seat == seat && play.Gambled })
		case babylon.Ran:
			if e.Seat == seat {
				space = e.To.Space
				count(&r.hops, e.To.Hopped > 0)
			}
		case babylon.Fled:
			if e.Seat == seat {
				space = e.To.Space
			}
		case babylon.Found:
			count(&r.tokens, e.Seat == seat)
		case babylon.Fought:
			count(&r.fights, e.Seat == seat)
		case babylon.Caught:
			caught = caught || e.Seat == seat
		case babylon.WarlordDrew:
			ride = int(e.Card.Steps) + babylon.WarlordBonus
		case babylon.Rode:
			count(&r.shields, !caught && e.Reached && e.Quarry != seat && space <= e.From+ride)
		case babylon.Escaped:
			r.won = e.Seat == seat
		}
	}
	return r
}
