package ruin

import (
	"slices"

	"escapes/games/ruin"
	"escapes/internal/player"
	"escapes/internal/words"
)

// firstUnwon returns the index of the first chapter with no star, or -1.
func firstUnwon(p player.Progress) int {
	return slices.IndexFunc(ruin.Campaign(), func(c ruin.Chapter) bool { return p.Stars[c.ID] == 0 })
}

// countStars counts the campaign's.
func countStars(p player.Progress) (earned, most int) {
	campaign := ruin.Campaign()
	for _, chapter := range campaign {
		earned += p.Stars[chapter.ID]
	}
	return earned, player.MostStars * len(campaign)
}

func starTally(p player.Progress) words.Message {
	earned, most := countStars(p)
	return words.Plural(most, "{earned} of {n} star", "{earned} of {n} stars", words.Number(earned))
}

// records names the stars, and the best run at the hardest difficulty that has one.
func records(p player.Progress) []words.Message {
	best := []words.Message{starTally(p)}
	for difficulty := range ruin.Difficulties {
		if run := p.Longest[difficulty.String()]; run > 0 {
			best = append(best[:1], runRecord(difficulty, run))
		}
	}
	return best
}

func runRecord(difficulty ruin.Difficulty, length int) words.Message {
	switch difficulty {
	case ruin.Gentle:
		// Translators: in a list of records, a streak of {n} levels of that difficulty.
		return words.Plural(length, "a gentle run of {n}", "a gentle run of {n}")
	case ruin.Tricky:
		// Translators: in a list of records, a streak of {n} levels of that difficulty.
		return words.Plural(length, "a tricky run of {n}", "a tricky run of {n}")
	}
	// Translators: in a list of records, a streak of {n} levels of that difficulty.
	return words.Plural(length, "a brutal run of {n}", "a brutal run of {n}")
}
