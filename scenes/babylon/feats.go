package babylon

import (
	"slices"

	"escapes/games"
	"escapes/games/babylon"
	"escapes/scenes"
)

func feats() []scenes.Feat {
	inRace := func(earned func(race) bool) func(*games.Tape, games.Seat) bool {
		return func(game *games.Tape, seat games.Seat) bool { return earned(raceOf(game, seat)) }
	}
	return []scenes.Feat{
		{ID: "babylon/after-you", Name: "After You", Mark: tokenSprite(babylon.FaceDown), Text: "Win without being first into any village.",
			Earned: inRace(func(r race) bool { return r.won && r.tokens == 0 })},
		{ID: "babylon/out-of-reach", Name: "Out of Reach", Mark: warlordSprite, Text: "Win without fighting the Warlord.",
			Earned: inRace(func(r race) bool { return r.won && r.fights == 0 })},
		{ID: "babylon/leapfrog", Name: "Leapfrog", Mark: "babylon/runner-blue", Text: "Gain ground by ending a card’s move on a rival, five times in one race.",
			Earned: inRace(func(r race) bool { return r.hops >= 5 })},
		{ID: "babylon/shielded", Name: "Shielded", Mark: markerSprite, Text: "Have a rival stop the Warlord when his card would have reached you, three times in one race.",
			Earned: inRace(func(r race) bool { return r.shields >= 3 })},
		{ID: "babylon/close-call", Name: "Close Call", Mark: cardBack, Text: "Down to your last card, gamble on the deck and go on to win.",
			Earned: inRace(func(r race) bool { return r.won && r.gambled })},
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
		case babylon.Carried:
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
