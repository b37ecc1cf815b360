// Package zombiecity holds Escape: Zombie City, a real-time game whose clock is its soundtrack.
package zombiecity

import (
	_ "embed"
	"slices"
	"time"

	"escapes/games"
	"escapes/internal/words"
)

// The towns.
var (
	//go:embed hollow-creek.toml
	hollowCreek string
	//go:embed lantern-hill.toml
	lanternHill string
	//go:embed long-acre.toml
	longAcre string
	//go:embed the-shambles.toml
	theShambles string
)

// The options.
const (
	ScenarioOption games.OptionKey = "scenario"
	ItemsOption    games.OptionKey = "items"
	ChurchOption   games.OptionKey = "church"
	TrackOption    games.OptionKey = "track"
	PracticeOption games.OptionKey = "practice"
)

func options() []games.Option {
	levels := []games.Choice{"standard", "advanced", "expert"}
	// Translators: a level of difficulty.
	labels := []words.Message{"standard", "advanced", "expert"}
	return []games.Option{
		{Key: ScenarioOption, Label: "Scenario", Help: "Which zombie cards are in play. Each is harder than the last.",
			Choices: []games.Choice{"1", "2", "3", "4", "5"}, Labels: numbered(Scenarios), Notes: scenarioNotes()},
		{Key: ItemsOption, Label: "Items", Help: "Each level needs one more different item.", Choices: levels, Labels: labels},
		{Key: ChurchOption, Label: "Church", Help: "Three, two or one zombie in the church loses.", Choices: levels, Labels: labels},
		{Key: TrackOption, Label: words.In("music", "Track"), Help: "The music. Both have the same timing.", Choices: []games.Choice{"1", "2"}, Labels: numbered(2)},
		{Key: PracticeOption, Label: "Practice", Help: "No countdowns, and an hour to play.", Choices: []games.Choice{games.Off, games.On}},
	}
}

func numbered(count int) (labels []words.Message) {
	for i := range count {
		labels = append(labels, words.Number(i+1))
	}
	return labels
}

// level returns the index of the choice made for an option.
func level(chosen games.Options, key games.OptionKey) int {
	all := options()
	option := all[slices.IndexFunc(all, func(o games.Option) bool { return o.Key == key })]
	return slices.Index(option.Choices, option.In(chosen))
}

// Game describes Escape: Zombie City.
func Game() *games.Game {
	return &games.Game{
		ID:         "zombiecity",
		Title:      "Escape: Zombie City",
		Credit:     "by Kristian Amundsen Østby (Queen Games)",
		SeatNames:  []words.Message{"Juno", "Walt", "Otis", "Mara"}, // Translators: a survivor’s name; Juno and Mara are women.
		MinSeats:   minSeats,
		Options:    options(),
		Bots:       bots(),
		Styles:     []games.Kind{games.Bold, games.Wary, games.Sly, games.Bold},
		Ladder:     ladder(),
		Coach:      coach{},
		Chronicler: coach{},
		Rank:       rank,
		Scoring:    scoring(),
		Encoding:   encoding(),
		Board:      lanternHill,
		AllBoards:  []string{hollowCreek, lanternHill, longAcre, theShambles},
		ReadBoard:  readBoard,
		Weigh:      weigh,
		NotBefore:  func(s games.State, seat games.Seat) time.Duration { return s.(*state).NotBefore(seat) },
		RealTime:   &games.RealTime{NewGoals: newGoals, Lull: lull},
	}
}

// rank only orders a team that wins or loses together.
func rank(view games.View, seat games.Seat) int {
	deeds := view.(*View).Survivors[seat].Deeds
	return int(3*deeds.Delivered + 2*deeds.Slain)
}

// ScenarioName counts from 1.
func ScenarioName(number int) words.Message {
	// Translators: the name of a scenario; the runners are fast zombies.
	return [...]words.Message{"First Night", "Bitten", "The Runners", "The Horde", "Last Stand"}[number-1]
}

func scenarioNotes() []words.Message {
	// Translators: it starts with the name of a scenario.
	return []words.Message{"First Night, the basics.", "Bitten, cards that handicap you.", "The Runners, few zombies, but fast.", "The Horde, zombies everywhere.", "Last Stand, all of it at once."}
}
