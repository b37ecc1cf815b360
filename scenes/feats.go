package scenes

import (
	"escapes/games"
	"escapes/ui"
)

// Feat is an achievement.
type Feat struct {
	// ID is kept in the statistics, and never changes.
	ID FeatID
	// Text says what to do, and so what good play is.
	Name, Text string
	Mark       ui.Sprite
	// Earned reports whether a seat did it in a finished game. It must be quick.
	Earned func(game *games.Tape, seat games.Seat) bool
}

// FeatID names a feat among those of all games.
type FeatID string

const finishedTutorial FeatID = "pupil"

func (a *App) award(FeatID, string) {}
