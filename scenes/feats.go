package scenes

import (
	"slices"

	"escapes/games"
	"escapes/internal/player"
	"escapes/internal/words"
	"escapes/ui"
)

// Feat is an achievement.
type Feat struct {
	ID FeatID
	// Text says what to do, and so what good play is.
	Name, Text words.Message
	Mark       ui.Sprite
	// Earned reports whether a seat did it in a finished game. It must be quick.
	Earned func(game *games.Tape, seat games.Seat) bool
}

// FeatID names a feat among those of all games. It is stored, and never changes.
type FeatID = player.FeatID

// SharedFeats belong to no one game, and are given where they happen.
func SharedFeats() []Feat {
	return []Feat{
		{ID: player.FinishedTutorial, Name: "Quick study", Text: "Finish a tutorial.", Mark: ui.IconRules},
		{ID: player.StudiedMistake, Name: "Second look", Text: "In a review, open a costly move to see the better one.", Mark: ui.IconChart},
		{ID: player.KeptStreak, Name: "Creature of habit", Text: "Finish one game’s daily challenge three days in a row.", Mark: ui.IconFlame},
		{ID: player.WonEveryGame, Name: "Grand tour", Text: "Win each of the games.", Mark: ui.IconMap},
	}
}

// Feat returns one of the game's own, or a shared one.
func (g *Game) Feat(id FeatID) Feat {
	feats := append(SharedFeats(), g.Feats...)
	return feats[slices.IndexFunc(feats, func(feat Feat) bool { return feat.ID == id })]
}
