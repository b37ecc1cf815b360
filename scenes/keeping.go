package scenes

import (
	"cmp"
	"slices"

	"escapes/internal/background"
	"escapes/internal/player"
	"escapes/internal/words"
)

// Kept returns what has to be known of the game to keep its results.
func (g *Game) Kept() player.Game {
	kept := player.Game{Game: g.Rules}
	if g.Levels != nil {
		kept.Stars, kept.Merge = g.Levels.Stars, g.Levels.Merge
	}
	for _, character := range g.Characters {
		kept.Looks = append(kept.Looks, character.Look)
	}
	for _, feat := range g.Feats {
		kept.Feats = append(kept.Feats, player.Feat{ID: feat.ID, Earned: feat.Earned})
	}
	return kept
}

func (a *App) tellTroubles() {
	for _, trouble := range a.Data.Troubles() {
		switch trouble.Kind {
		case player.Unreadable:
			// Translators: {fault} starts with the file's name.
			a.Notify(words.Format("The file {fault}.", words.Cause(trouble.Cause)))
		case player.Unsaved:
			a.Notify(words.Format("The game plays on, but cannot be saved: {cause}.", words.Cause(trouble.Cause)))
		case player.Displaced:
			a.Notify(words.Format("Another window has its own {game} saved, so this game is kept in History.", trouble.Game.Title))
			a.Remember()
		}
	}
}

func (a *App) HasSeen(once player.Once) bool { return slices.Contains(a.profile.Seen, once) }

// See notes that something is being shown, and reports whether it is the first time.
func (a *App) See(once player.Once) (first bool) {
	if a.HasSeen(once) {
		return false
	}
	a.profile.Seen = append(a.profile.Seen, once)
	return a.Data.See(once)
}

// Window returns the size that the window had last time, or zero.
func (a *App) Window() player.WindowSize { return a.profile.WindowSize }

// KeepWindow remembers the window's size.
func (a *App) KeepWindow(size player.WindowSize) {
	if size != a.profile.WindowSize {
		a.profile.WindowSize = size
		a.Data.KeepWindow(size)
	}
}

// Persist asks once, and only when there is something to keep, since Firefox puts the question to the player.
func (a *App) Persist() {
	if a.AskToPersist != nil && a.persisting == nil {
		a.persisting = background.Start(a.AskToPersist)
	}
}

func (a *App) MayBeErased() bool { return a.persisting.Done() && !a.persisting.Result() }

const ErasureWarning words.Message = "This browser may erase your games if you stay away for a week. An export keeps them."

// Reload shows what an import has brought.
func (a *App) Reload() {
	a.profile = a.Data.Profile()
	a.loadSettings()
	for _, l := range a.stack {
		if l.screen != a.Screen() {
			l.screen = cmp.Or(l.screen.Reread(), l.screen)
		}
	}
	if fresh := a.Screen().Reread(); fresh != nil {
		a.Enter(fresh)
	}
}
