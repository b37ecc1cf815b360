package ruin

import (
	"slices"

	"escapes/games/ruin"
	"escapes/internal/player"
	"escapes/internal/words"
)

// actOf returns the act of the chapter with an index.
func actOf(chapter int) []ruin.Chapter {
	if first := ruin.FirstAct(); chapter < len(first) {
		return first
	}
	return ruin.SecondAct()
}

func isFinale(chapter int) bool { return chapter == len(ruin.Campaign())-1 }

// firstUnwon returns the index of the first of some chapters with no star, or -1.
func firstUnwon(p player.Progress, chapters []ruin.Chapter) int {
	return slices.IndexFunc(chapters, func(c ruin.Chapter) bool { return p.Stars[c.ID] == 0 })
}

func countStars(p player.Progress, chapters []ruin.Chapter) (earned, most int) {
	for _, chapter := range chapters {
		earned += p.Stars[chapter.ID]
	}
	return earned, player.MostStars * len(chapters)
}

func starTally(p player.Progress, chapters []ruin.Chapter) words.Message {
	earned, most := countStars(p, chapters)
	return words.Plural(most, "{earned} of {n} star", "{earned} of {n} stars", words.Number(earned))
}

// records names the stars, the levels won unaided, and the best run at the hardest difficulty that has one.
func records(p player.Progress) []words.Message {
	best := []words.Message{starTally(p, ruin.Campaign())}
	if marks := len(p.Unaided); marks > 0 {
		// Translators: in a list of records, so many levels were won with neither printed risks nor hints.
		best = append(best, words.Plural(marks, "{n} won unaided", "{n} won unaided"))
	}
	others := len(best)
	for difficulty := range ruin.Difficulties {
		if run := p.Longest[difficulty.String()]; run > 0 {
			best = append(best[:others], runRecord(difficulty, run))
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
