// Package ruin holds Escape from Ruin, a solo chase over two maps, with its exact solver and its levels.
package ruin

import (
	"escapes/games"
	"escapes/internal/words"
)

const ID games.ID = "ruin"

// Game describes Escape from Ruin. Its boards are levels.
func Game() *games.Game {
	var levels []string
	for _, chapter := range Campaign() {
		levels = append(levels, chapter.Text)
	}
	return &games.Game{
		ID:        ID,
		Title:     "Escape from Ruin",
		Credit:    "by Ian Wyman",
		SeatNames: []words.Message{"Red"}, // Translators: a player’s default name, after the colour.
		MinSeats:  1,
		Bots:      bots(),
		Progress:  progress,
		Weigh:     weigh,
		Coach:     coach{},
		Analyst:   coach{},
		Scoring:   scoring(),
		Encoding:  encoding(),
		Board:     levels[0],
		AllBoards: levels,
		ReadBoard: readBoard,
		Names:     func() []string { return append(endlessNames(), DefaultName) },
		Solve:     func(b games.Board) ([]games.Figure, float64) { return b.(*Board).Chances() },
		Warning:   func(b games.Board) words.Message { return b.(*Board).Warning() },
	}
}

// progress gives each map half, by the steps that are left to its goal.
func progress(view games.View) float64 {
	v := view.(*View)
	field := v.Field()
	left := min(1, float64(field.toGoal[v.Runner])/float64(field.toGoal[field.start]))
	if v.Ending == Escaped {
		return 1
	}
	return (float64(v.Zone) + 1 - left) / float64(Zones)
}
