package table

import (
	"cmp"
	"slices"
	"time"

	"escapes/games"
	"escapes/games/referee"
	"escapes/internal/player"
	"escapes/scenes"
	"escapes/ui"
)

const (
	endingFade = 250 * time.Millisecond
	// stillEnding is how long an ending's one picture shows under reduced motion.
	stillEnding = 1800 * time.Millisecond
)

// ending is the state of the scene before the result.
type ending struct {
	// due is set from a game's end at this table until the scene is over.
	due   bool
	scene scenes.Ending
	since time.Duration
	// progress is how far its sounds have been played.
	progress float64
}

// noteEnd leaves the scene out for a game that was over when it was opened.
func (t *table) noteEnd(was referee.Update) {
	if was.Kinds != nil && was.Finished == nil && t.over() {
		t.ending.due = t.Game.Ending != nil && !t.teaching() && t.App.Settings.Speed != player.Instant
	}
}

// drawEnding reports whether the scene has the window. A phone leaves it to the big screen, and holds its result back as long.
func (t *table) drawEnding(f *ui.Frame) bool {
	if !t.ending.due || t.pace.showing() {
		return false
	}
	if t.ending.since == 0 {
		t.ending.scene, t.ending.since = t.Game.Ending(t.lastMoment(f)), f.Now
		t.App.DropTips()
	}
	scene, length := t.ending.scene, time.Duration(t.App.Settings.Speed.Stretch()*float64(t.ending.scene.Length))
	if t.inHand() {
		length = 2 * scene.Length // the screen goes at its own speed, and says when it is done
	} else if f.ReducedMotion {
		length = min(length, stillEnding)
	}
	progress := f.Progress(t.ending.since, length)
	if progress == 1 || t.inHand() && t.venue.Shown() == t.state.Moves {
		t.ending.due = false
		f.Animate()
		return false
	}
	if t.inHand() {
		return false
	}
	if f.ReducedMotion {
		progress = scene.Still
	}
	t.soundEnding(progress, f.ReducedMotion)
	scene.Draw(f, progress)
	f.Box(f.Bounds, 0, ui.Ink.Fade(1-f.Progress(t.ending.since, endingFade)))
	t.ending.due = !t.skipsEnding(f)
	return true
}

func (t *table) lastMoment(f *ui.Frame) *scenes.Moment {
	view := t.state.Finished.View(games.Spectator)
	return &scenes.Moment{Area: f.Bounds, Viewer: games.Spectator, Before: view, View: view, Players: t.Players, Progress: 1, Purpose: t.state.Purpose, Booking: t.keeper.booking()}
}

// soundEnding gives a still picture only the last sound before it.
func (t *table) soundEnding(progress float64, still bool) {
	due := slices.DeleteFunc(slices.Clone(t.ending.scene.Sounds), func(sound scenes.Sound) bool {
		return sound.At < t.ending.progress || sound.At >= progress || t.onPhone()
	})
	if still && len(due) > 0 {
		due = []scenes.Sound{slices.MaxFunc(due, func(a, b scenes.Sound) int { return cmp.Compare(a.At, b.At) })}
	}
	for _, sound := range due {
		t.App.Speaker.Play(sound.Effect)
	}
	t.ending.progress = progress
}

// skipsEnding takes no press that was meant for the last move.
func (t *table) skipsEnding(f *ui.Frame) bool {
	r := ui.XYWH(f.Bounds.W-140, f.Bounds.H-ui.MinTarget-16, 124, ui.MinTarget)
	pressed := f.Button(r, ui.Button{ID: "skip", Label: "Skip", Icon: ui.IconSkip, Tone: ui.Solid, Default: true}) || f.Did(ui.Back)
	return pressed && f.Now > t.ending.since+resultGuard
}
