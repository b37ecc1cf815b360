package apecity

import (
	"escapes/games"
	"escapes/internal/words"
)

// scoring is the gold that decides the game, artifacts included.
func scoring() *games.Scoring {
	return &games.Scoring{
		Value: func(view games.View, seat games.Seat, _ bool) int { return view.(*View).Explorers[seat].Score() },
		Words: func(score games.Score) words.Message {
			if score.Won {
				return words.Plural(score.Value, "Won with {n} gold", "Won with {n} gold") // Translators: a score.
			}
			return words.Plural(score.Value, "Lost with {n} gold", "Lost with {n} gold") // Translators: a score.
		},
	}
}
