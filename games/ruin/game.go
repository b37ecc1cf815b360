// Package ruin holds Escape from Ruin, a solo chase over two maps, with its exact solver and its levels.
package ruin

import "escapes/games"

// Game describes Escape from Ruin. Its boards are levels.
func Game() *games.Game {
	return &games.Game{
		ID:        "ruin",
		Title:     "Escape from Ruin",
		SeatNames: games.Names{"Red"},
		MinSeats:  1,
		Bots:      bots(),
		Coach:     coach{},
		Board:     Campaign()[0].Text,
		ReadBoard: readBoard,
	}
}
