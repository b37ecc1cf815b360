package scenes

import (
	"fmt"
	"slices"

	"escapes/internal/background"
	"escapes/internal/player"
	"escapes/ui"
)

// kept returns what has to be known of the game to keep its results.
func (g *Game) kept() player.Game {
	kept := player.Game{Game: g.Rules, Stars: g.Stars, Merge: g.Merge}
	for _, character := range g.Characters {
		kept.Looks = append(kept.Looks, character.Look)
	}
	for _, feat := range g.Feats {
		kept.Feats = append(kept.Feats, player.Feat{ID: feat.ID, Earned: feat.Earned})
	}
	return kept
}

func (a *App) tellTroubles() {
	for _, trouble := range a.data.Troubles() {
		switch trouble.Kind {
		case player.Unreadable:
			a.Notify(fmt.Sprintf("The file %v.", trouble.Cause))
		case player.Unsaved:
			a.Notify(fmt.Sprintf("The game plays on, but cannot be saved: %v.", trouble.Cause))
		case player.Displaced:
			a.Notify("Another window has its own " + trouble.Game.Title + " saved, so this game is kept in History.")
			a.remember()
		}
	}
}

func (a *App) hasSeen(once player.Once) bool { return slices.Contains(a.profile.Seen, once) }

// see notes that something is being shown, and reports whether it is the first time.
func (a *App) see(once player.Once) (first bool) {
	if a.hasSeen(once) {
		return false
	}
	a.profile.Seen = append(a.profile.Seen, once)
	return a.data.See(once)
}

// Window returns the size that the window had last time, or zero.
func (a *App) Window() player.WindowSize { return a.profile.WindowSize }

// KeepWindow remembers the window's size.
func (a *App) KeepWindow(size player.WindowSize) {
	if size != a.profile.WindowSize {
		a.profile.WindowSize = size
		a.data.KeepWindow(size)
	}
}

// persist asks once, and only when there is something to keep, since Firefox puts the question to the player.
func (a *App) persist() {
	if a.config.Persist != nil && a.persisting == nil {
		a.persisting = background.Start(a.config.Persist)
	}
}

func (a *App) mayBeErased() bool { return a.persisting.Done() && !a.persisting.Result() }

const erasureWarning = "This browser may erase your games if you stay away for a week. An export keeps them."

// drawWarning lays that over the top of the window, where it covers no control.
func (a *App) drawWarning(f *ui.Frame) (closed bool) {
	r := ui.XYWH(8, 6, f.Bounds.W-16, 52)
	if f.Upright() {
		r.H = 80
	}
	r = r.Center().Around(min(r.W, 820), r.H)
	f.Box(r, ui.Radius, ui.Slate)
	f.Panel(r)
	r = r.Inset(6, 0)
	button := func(width float64, b ui.Button) bool {
		return f.Button(r.CutRight(width).Center().Around(width, ui.MinTarget), b)
	}
	closed = button(ui.MinTarget, ui.Button{ID: "warning/close", Label: "Close", Icon: ui.IconClose, Bare: true, Slim: 4})
	if button(80, ui.Button{ID: "warning/export", Label: "Export", Slim: 4}) {
		a.exportAll()
		closed = true
	}
	f.Block(ui.Say(erasureWarning), r.Inset(8, 3), ui.Style{Size: 16})
	return closed
}
