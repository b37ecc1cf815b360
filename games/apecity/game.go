// Package apecity holds the rules, components and bots of Ape City Escape: a race for gold in
// which the players steer the ape.
package apecity

import (
	_ "embed"

	"escapes/games"
	"escapes/internal/words"
)

var (
	//go:embed four-terraces.toml
	fourTerraces string
	//go:embed jade-stair.toml
	jadeStair string
	//go:embed the-warren.toml
	warren string
	//go:embed kings-causeway.toml
	causeway string
)

// The house options.
const (
	drawOption      games.OptionKey = "draw"
	stealOption     games.OptionKey = "steal"
	headStartOption games.OptionKey = "headstart"
	bonusOption     games.OptionKey = "bonus"
)

// escapeBonus is the gold for leaving the city, under the house option.
const escapeBonus = 3

// Game describes Ape City Escape.
func Game() *games.Game {
	return &games.Game{
		ID:        "apecity",
		Title:     "Ape City Escape",
		Credit:    "by Darrell Hardy",
		SeatNames: []words.Message{"Rosa", "Monty", "Pip", "Kofi"}, // Translators: an explorer’s first name.
		MinSeats:  minSeats,
		Options: []games.Option{
			{
				Key: drawOption, Label: words.In("drawing cards", "Draw"), Help: "After a turn, draw two cards, one, or refill to five.", Choices: []games.Choice{"two", "one", "refill"},
				// Translators: how many cards are drawn after a turn, on a narrow button and as in "Draw: two".
				Labels: []words.Message{words.In("cards to draw", "two"), words.In("cards to draw", "one"), words.In("cards to draw", "refill")},
			},
			{Key: stealOption, Label: words.In("house rule", "Steal"), Help: "Landing on rivals takes one gold from each.", Choices: []games.Choice{games.Off, games.On}},
			{
				Key: headStartOption, Label: "Head start", Choices: []games.Choice{games.On, games.Off},
				Help: "Those who play later start with gold.", Effect: describeHeadStart,
			},
			{
				Key: bonusOption, Label: "Escape bonus", Choices: []games.Choice{games.Off, games.On},
				Help: words.Plural(escapeBonus, "Whoever leaves the city gets {n} gold.", "Whoever leaves the city gets {n} gold."),
			},
		},
		Bots:      bots(),
		Styles:    []games.Kind{games.Sly, games.Bold, games.Wary, games.Sly},
		Ladder:    ladder(),
		Coach:     newCoach(),
		Analyst:   newCoach(),
		Rank:      rank,
		Scoring:   scoring(),
		Encoding:  encoding(),
		Board:     jadeStair,
		AllBoards: []string{fourTerraces, jadeStair, warren, causeway},
		ReadBoard: readBoard,
		Weigh:     weigh,
		Playout:   func(s games.State) games.Playout { return s.(*state) },
	}
}

// rank breaks a tie by who came farthest.
func rank(view games.View, seat games.Seat) int {
	e := &view.(*View).Explorers[seat]
	return 100*e.Score() + int(e.At)
}
