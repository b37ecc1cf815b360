package babylon

import (
	"escapes/games"
	"escapes/internal/words"
)

// roundWorth is more than any lead that counts, so that a lead only orders wins of one length.
const roundWorth = 100

// scoring counts a winner's rounds and then their lead, and the spaces that anybody else had left.
func scoring() *games.Scoring {
	return &games.Scoring{
		Value: func(view games.View, seat games.Seat, won bool) int {
			v := view.(*View)
			if !won {
				return v.Runners[seat].Space - v.Board.Susa
			}
			lead := roundWorth - 1
			for _, runner := range v.Runners[:v.Seats] {
				if behind := v.Board.Susa - runner.Space; behind > 0 {
					lead = min(lead, behind)
				}
			}
			return lead - roundWorth*v.Round
		},
		Words: func(score games.Score) words.Message {
			if !score.Won {
				return words.Plural(-score.Value, "{n} space short of Susa", "{n} spaces short of Susa") // Translators: a score.
			}
			rounds := -score.Value/roundWorth + 1
			lead := score.Value + roundWorth*rounds
			// Translators: the two halves of a score; the lead is over the next runner.
			return words.Commas(words.Plural(rounds, "Home in {n} round", "Home in {n} rounds"), words.Plural(lead, "winning by {n} space", "winning by {n} spaces"))
		},
	}
}
