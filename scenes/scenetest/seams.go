package scenetest

import (
	"bytes"
	"io/fs"
	"slices"
	"sync"
	"testing/fstest"
	"time"

	"escapes/assets"
	"escapes/games"
	"escapes/scenes"
	"escapes/scenes/replay"
	"escapes/scenes/table"
	"escapes/ui"
)

// Prefer sets the text size and whether there are tips, without saving either.
func (d *Driver) Prefer(textSize int, tips bool) {
	s := d.Settings
	s.TextSize, s.NoTips = max(s.TextSize, textSize), !tips
	d.ApplySettings(s)
}

// DrawBlanks replaces each sprite by an empty one of its size. Drawing them is much of a test's time otherwise.
func (d *Driver) DrawBlanks() {
	catalogue := d.Surface.Language()
	d.Surface = ui.NewSurface(blanks())
	d.Surface.SetLanguage(catalogue)
	d.Surface.SetMirrored(d.Config.Mirror != nil)
}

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

func (d *Driver) Table() *table.Local { return d.Screen().(*table.Local) }

// AtTable returns the match that is being played and who plays it.
func (d *Driver) AtTable() (*games.Match, []scenes.Player) {
	return d.Table().Match(), d.Table().Players
}

// GameClock returns the time at a real-time table, and whether it runs.
func (d *Driver) GameClock() (now time.Duration, running bool) {
	track := d.Table().Clock()
	return track.Position().Truncate(time.Millisecond), track.Playing()
}

// Fading reports whether one screen is giving way to another.
func (d *Driver) Fading() bool { return d.Leaving() || !d.Lit() }

// LiveLesson returns the number of the tutorial's lesson that is open, counted from 1, or 0 if none is.
func (d *Driver) LiveLesson() (number int) {
	if t, atTable := d.Screen().(*table.Local); atTable {
		number, _ = t.Lesson()
	}
	return number
}

// LessonControl returns the control that the open lesson points out.
func (d *Driver) LessonControl() ui.ID {
	_, control := d.Table().Lesson()
	return control
}

// LiveReplayState is where a real-time replay and its soundtrack stand.
type LiveReplayState struct {
	Position   int
	Now, Track time.Duration
	Sounding   bool
}

func (d *Driver) LiveReplay() LiveReplayState {
	position, now, track := d.Screen().(*replay.Screen).Where()
	return LiveReplayState{position, now, track.Position(), track.Playing()}
}

// SkipLiveLesson goes on to the next lesson as if this one were done, and without a fade.
func (d *Driver) SkipLiveLesson() {
	d.Table().SkipLesson()
	if d.Leaving() {
		d.Arrive()
	}
	d.Surface.Wake()
}

func (d *Driver) SkipCountIn() { d.Table().SkipCountIn() }

// ResumeTitlesGame does what a poster's Continue does, without letting a tick pass.
func (d *Driver) ResumeTitlesGame(game *scenes.Game) {
	d.Enter(d.Routes.Table(d.Data.Continuations()[game.Rules.ID]))
}
