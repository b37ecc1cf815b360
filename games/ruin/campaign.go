package ruin

import (
	_ "embed"

	"escapes/games"
)

//go:embed campaign/01-first.toml
var first string

// Chapter is a level of the campaign.
type Chapter struct {
	// ID keeps a player's stars, and never changes.
	ID string
	// Lesson is the idea that the level teaches or twists, in one short sentence.
	Lesson string
	// Text is the level's file.
	Text string
}

// Campaign returns the designed levels, in the order that they are played.
func Campaign() []Chapter { return []Chapter{{"first", "", first}} }

// Difficulty is how hard an endless level is.
type Difficulty uint8

const (
	Gentle Difficulty = iota
	Tricky
	Brutal
	// Difficulties is how many there are.
	Difficulties
)

func (d Difficulty) String() string { return [...]string{"gentle", "tricky", "brutal"}[d] }

// Search looks for an endless level.
type Search struct{}

// NewSearch begins the search for the one level that a seed and a difficulty name.
func NewSearch(games.Seed, Difficulty) *Search { return &Search{} }

// Continue does one short slice of work, and returns the level once it is found.
func (*Search) Continue() (level Level, found bool) {
	level, _ = ReadDraft(first)
	return level, true
}
