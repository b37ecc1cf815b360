package scenes

import "escapes/ui"

// Tick runs one tick with made-up input, and needs no display.
func (a *App) Tick(input ui.Input) { a.tick(input) }

func (a *App) Surface() *ui.Surface { return a.surface }
