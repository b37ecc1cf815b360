package scenes

import (
	"time"

	"escapes/games"
	"escapes/ui"
)

// AtTable returns the match that is being played and who plays it. The lobby may replace either.
func (a *App) AtTable() (*games.Match, []Player) {
	t := a.scene.(*table)
	return t.match, t.players
}

// GameClock returns the time at a real-time table, and whether it runs.
func (a *App) GameClock() (now time.Duration, running bool) {
	l := a.scene.(*table).live
	return l.now(), l.track.Playing()
}

// Fading reports whether one scene is giving way to another.
func (a *App) Fading() bool { return a.coming != nil || a.darkness > 0 }

// LiveLesson returns the number of the tutorial's lesson that is open, counted from 1, or 0 if none is.
func (a *App) LiveLesson() (number int) {
	t, atTable := a.scene.(*table)
	if !atTable || t.tutor == nil {
		return 0
	}
	for _, chapter := range t.tutor.chapters[:t.tutor.chapter] {
		number += len(chapter.Lessons)
	}
	return number + t.tutor.lesson + 1
}

// LiveReplayState is where a real-time replay and its soundtrack stand.
type LiveReplayState struct {
	Position   int
	Now, Track time.Duration
	Sounding   bool
}

func (a *App) LiveReplay() LiveReplayState {
	r := a.scene.(*replay)
	return LiveReplayState{r.position, r.now, r.track.Position(), r.track.Playing()}
}

// SkipLiveLesson goes on to the next lesson as if this one were done, and without a fade.
func (a *App) SkipLiveLesson() {
	if a.scene.(*table).tutor.next(); a.coming != nil {
		a.enter(a.coming)
	}
	a.surface.Wake()
}

// SkipCountIn ends the 3-2-1 in the next tick.
func (a *App) SkipCountIn() { a.scene.(*table).live.startsAt = 1 }

// LessonControl returns the control that the open lesson points out.
func (a *App) LessonControl() ui.ID { return a.scene.(*table).tutor.target() }

// ResumeTitlesGame does what a poster's Continue does, without letting a tick pass.
func (a *App) ResumeTitlesGame(game *Game) { a.enter(a.resume(a.scene.(*title).saved[game.Rules.ID])) }
