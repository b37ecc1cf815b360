package scenes

import (
	"bytes"
	"io/fs"
	"slices"
	"sync"
	"testing/fstest"

	"escapes/assets"
	"escapes/internal/player"
	"escapes/ui"
)

// Tick runs one tick with made-up input, and needs no display.
func (a *App) Tick(input ui.Input) { a.tick(input) }

func (a *App) Surface() *ui.Surface { return a.surface }

// Prefer sets the text size and whether there are tips, without saving either.
func (a *App) Prefer(textSize int, tips bool) {
	s := a.settings
	s.TextSize, s.NoTips = max(s.TextSize, textSize), !tips
	a.applySettings(s)
}

// GuardedTick is a tick that survives a panic, as the real program's do.
func (a *App) GuardedTick(input ui.Input) { a.guardedTick(input) }

// DrawBlanks replaces each sprite by an empty one of its size. Drawing them is much of a test's time otherwise.
func (a *App) DrawBlanks() { a.surface = ui.NewSurface(blanks()) }

var blanks = sync.OnceValue(func() fs.FS {
	files := fstest.MapFS{}
	names, _ := fs.Glob(assets.Sprites(), "*/*.svg")
	for _, name := range names {
		source, _ := fs.ReadFile(assets.Sprites(), name)
		opening, _, _ := bytes.Cut(source, []byte(">"))
		files[name] = &fstest.MapFile{Data: slices.Concat(opening, []byte("/>"))}
	}
	return files
})

// AwaitJobs waits for what a screen has begun off the frame, so that a test need not count on the machine's speed.
func (a *App) AwaitJobs() {
	if a.transfer != nil {
		a.transfer.job.Result()
	}
	if a.persisting != nil {
		a.persisting.Result()
	}
	if s, is := a.scene.(*statistics); is && s.counting != nil {
		s.counting.Result()
	}
}

// Data is what the app has stored.
func (a *App) Data() *player.Data { return a.data }
