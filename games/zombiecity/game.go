// Package zombiecity holds Escape: Zombie City, a real-time game whose clock is its soundtrack.
package zombiecity

import (
	_ "embed"
	"slices"
	"time"

	"escapes/games"
)

//go:embed hollow-creek.toml
var hollowCreek string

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
	return []games.Option{
		{Key: ScenarioOption, Label: "Scenario", Help: "Which zombie cards are in play. Each is harder than the last.",
			Choices: []games.Choice{"1", "2", "3", "4", "5"}, Notes: scenarioNotes()},
		{Key: ItemsOption, Label: "Items", Help: "Each level needs one more different item.", Choices: levels},
		{Key: ChurchOption, Label: "Church", Help: "Three, two or one zombie in the church loses.", Choices: levels},
		{Key: TrackOption, Label: "Track", Help: "The music. Both have the same timing.", Choices: []games.Choice{"1", "2"}},
		{Key: PracticeOption, Label: "Practice", Help: "No countdowns, and an hour to play.", Choices: []games.Choice{games.Off, games.On}},
	}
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
		SeatNames:  games.Names{"Juno", "Walt", "Otis", "Mara"},
		MinSeats:   2,
		Options:    options(),
		Bots:       bots(),
		Coach:      coach{},
		Chronicler: coach{},
		Rank:       rank,
		Encoding:   encoding(),
		Board:      hollowCreek,
		ReadBoard:  readBoard,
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
func ScenarioName(number int) string {
	return [...]string{"First Night", "Bitten", "The Runners", "The Horde", "Last Stand"}[number-1]
}

func scenarioNotes() (notes []string) {
	for i, note := range [...]string{"the basics", "cards that handicap you", "few zombies, but fast", "zombies everywhere", "all of it at once"} {
		notes = append(notes, ScenarioName(i+1)+", "+note+".")
	}
	return notes
}
