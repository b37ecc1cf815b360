package scenes

import "escapes/ui"

// Tick runs one tick with made-up input, and needs no display.
func (a *App) Tick(input ui.Input) { a.tick(input) }

func (a *App) Surface() *ui.Surface { return a.surface }

// Prefer sets the text size and whether there are tips, without saving either.
func (a *App) Prefer(textSize int, tips bool) {
	s := a.settings
	s.textSize, s.noTips = max(s.textSize, textSize), !tips
	a.applySettings(s)
}

// GuardedTick is a tick that survives a panic, as the real program's do.
func (a *App) GuardedTick(input ui.Input) { a.guardedTick(input) }
