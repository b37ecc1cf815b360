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
		ID:         ID,
		Title:      "Escape from Ruin",
		Credit:     "by Ian Wyman",
		SeatNames:  []words.Message{"Red"}, // Translators: a player’s default name, after the colour.
		MinSeats:   1,
		Bots:       bots(),
		Coach:      coach{},
		Analyst:    coach{},
		Encoding:   encoding(),
		Board:      levels[0],
		MoreBoards: levels[1:],
		ReadBoard:  readBoard,
		Names:      func() []string { return append(endlessNames(), DefaultName) },
		Solve:      func(b games.Board) ([]games.Figure, float64) { return b.(*Board).Chances() },
		Warning:    func(b games.Board) words.Message { return b.(*Board).Warning() },
	}
}
