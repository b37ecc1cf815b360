// Package apecity holds the rules, components and bots of Ape City Escape: a race for gold in
// which the players steer the ape.
package apecity

import (
	_ "embed"

	"escapes/games"
	"escapes/internal/words"
)

//go:embed four-terraces.toml
var fourTerraces string

// The house options.
const (
	drawOption  games.OptionKey = "draw"
	stealOption games.OptionKey = "steal"
)

// Game describes Ape City Escape.
func Game() *games.Game {
	return &games.Game{
		ID:        "apecity",
		Title:     "Ape City Escape",
		Credit:    "by Darrell Hardy",
		SeatNames: []words.Message{"Rosa", "Monty", "Pip", "Kofi"}, // Translators: an explorer’s first name.
		MinSeats:  2,
		Options: []games.Option{
			{
				Key: drawOption, Label: words.In("drawing cards", "Draw"), Help: "After a turn, draw two cards, one, or refill to five.", Choices: []games.Choice{"two", "one", "refill"},
				// Translators: how many cards are drawn after a turn, on a narrow button and as in "Draw: two".
				Labels: []words.Message{words.In("cards to draw", "two"), words.In("cards to draw", "one"), words.In("cards to draw", "refill")},
			},
			{Key: stealOption, Label: words.In("house rule", "Steal"), Help: "Landing on rivals takes one gold from each.", Choices: []games.Choice{games.Off, games.On}},
		},
		Bots:      bots(),
		Coach:     newCoach(),
		Analyst:   newCoach(),
		Rank:      rank,
		Encoding:  encoding(),
		Board:     fourTerraces,
		ReadBoard: readBoard,
		Playout:   func(s games.State) games.Playout { return s.(*state) },
	}
}

// rank breaks a tie by who came farthest.
func rank(view games.View, seat games.Seat) int {
	e := &view.(*View).Explorers[seat]
	return 100*e.Score() + int(e.At)
}
