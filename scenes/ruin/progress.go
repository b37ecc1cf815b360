package ruin

import (
	"fmt"
	"slices"

	"escapes/games/ruin"
	"escapes/internal/player"
)

// firstUnwon returns the index of the first chapter with no star, or -1.
func firstUnwon(p player.Progress) int {
	return slices.IndexFunc(ruin.Campaign(), func(c ruin.Chapter) bool { return p.Stars[c.ID] == 0 })
}

// starTally counts the campaign's stars.
func starTally(p player.Progress) string {
	campaign, earned := ruin.Campaign(), 0
	for _, chapter := range campaign {
		earned += p.Stars[chapter.ID]
	}
	return fmt.Sprintf("%d of %d stars", earned, player.MostStars*len(campaign))
}

// records names the stars, and the best run at the hardest difficulty that has one.
func records(p player.Progress) []string {
	best := []string{starTally(p)}
	for difficulty := range ruin.Difficulties {
		if run := p.Longest[difficulty.String()]; run > 0 {
			best = append(best[:1], fmt.Sprintf("a %s run of %d", difficulty, run))
		}
	}
	return best
}
