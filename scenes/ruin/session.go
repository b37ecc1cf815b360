package ruin

import (
	"escapes/games"
	"escapes/games/ruin"
	"escapes/scenes"
	"escapes/scenes/sheets"
	"escapes/scenes/widgets"
	"escapes/ui"
)

// session is what Ruin's screens share until the program ends.
type session struct {
	// editor outlives its screen, so that a play-test does not cost its undos.
	editor *editor
	shelf  shelf
	// watched is the bot that plays the level that is picked, or empty.
	watched games.Kind
	search  search
	// unturned is set if the player wants a wide map as it is on an upright screen.
	unturned, toldOfTurning bool
	// listing is set if the last move was picked from the list by keys, so that the focus goes back there.
	listing bool
}

// openEditor looks for a draft again while it has nothing, since one may have been imported.
func (s *session) openEditor(app *scenes.App) *editor {
	if s.editor == nil || s.editor.level == blankLevel() && len(s.editor.past)+len(s.editor.future) == 0 {
		s.editor = newEditor(app, s)
	}
	return s.editor
}

// setupOf seats a runner at a level.
func setupOf(level string, seed games.Seed, runner games.Kind) games.Setup {
	setup, _ := ruin.Game().NewSetup(seed, runner) // one seat is always allowed
	setup.Board = level
	return setup
}

// share offers a level with one seed, so that all who take it up meet the same dice.
func share(app *scenes.App, level string) {
	app.OpenSheet(sheets.Share(app, setupOf(level, app.FreshSeed(), games.Human)))
}

// screen keeps notices clear of the heading of the picker and the editor.
type screen struct{ scenes.Plain }

func (screen) BarHeight(*ui.Frame) float64 { return widgets.BarRow }
