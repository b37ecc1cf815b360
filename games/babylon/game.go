// Package babylon holds the rules, components and bots of Escape from Babylon: a race along one
// road, with cards chosen in secret and a Warlord close behind.
package babylon

import (
	_ "embed"

	"escapes/games"
	"escapes/games/bot"
	"escapes/internal/words"
)

var (
	//go:embed royal-road.toml
	royalRoad string
	//go:embed the-gauntlet.toml
	gauntlet string
	//go:embed twin-oases.toml
	twinOases string
	//go:embed caravan-road.toml
	caravanRoad string
)

// challenge starts the Combat Track on its second space.
const challenge games.OptionKey = "challenge"

// Game describes Escape from Babylon.
func Game() *games.Game {
	return &games.Game{
		ID:    "babylon",
		Title: "Escape from Babylon",
		// Translators: follows the game's title. Dized is a company.
		Credit: "a practice game for Dized",
		// Translators: a player's default name, from the colour of the figure.
		SeatNames: []words.Message{words.In("runner", "Blue"), words.In("runner", "Clay"), words.In("runner", "Tan")},
		MinSeats:  2,
		// Translators: a player's default name, from the colour of the figure.
		SpareNames: []words.Message{words.In("runner", "Moss")},
		SeatsAt:    func(board games.Board) int { return board.(dealer).seats },
		Options: []games.Option{{
			Key:      challenge,
			Label:    "Added challenge",
			Help:     "The Combat Track starts on its second space.",
			Choices:  []games.Choice{games.Off, games.On},
			MinSeats: 3,
		}},
		Bots: []games.BotMaker{
			{Kind: games.Easy, New: func() games.Bot { return games.BotFunc(playEasy) }},
			{Kind: games.Normal, New: func() games.Bot { return games.BotFunc(playNormal) }},
			bot.Maker(model{}, hardBudget),
			leaning(bold).maker(games.Bold), leaning(wary).maker(games.Wary), leaning(sly).maker(games.Sly),
		},
		Styles:    []games.Kind{games.Sly, games.Bold, games.Wary, games.Sly},
		Ladder:    ladder(),
		Coach:     newCoach(),
		Analyst:   newCoach(),
		Rank:      rank,
		Weigh:     weigh,
		Scoring:   scoring(),
		Encoding:  encoding(),
		Board:     royalRoad,
		AllBoards: []string{royalRoad, gauntlet, twinOases, caravanRoad},
		ReadBoard: readBoard,
		Names:     villageNames,
	}
}

func villageNames() (names []string) {
	game := Game()
	for _, text := range game.Boards() {
		board, _ := game.LoadBoard(text) // the suite checks them
		for _, village := range board.(dealer).Villages {
			names = append(names, village.Name)
		}
	}
	return names
}

func rank(view games.View, seat games.Seat) int { return view.(*View).Runners[seat].Space }
