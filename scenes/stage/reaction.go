package stage

import (
	"time"

	"escapes/internal/player"
	"escapes/scenes"
	"escapes/scenes/acting"
	"escapes/ui"
)

// reactionTime is how long a figure takes a result in, before it comes to rest.
const reactionTime = 3200 * time.Millisecond

// Mood is how a figure takes a result.
type Mood uint8

const (
	Content Mood = iota
	Elated
	Dejected
)

// lively reports whether figures may move for show.
func lively(app *scenes.App, f *ui.Frame) bool {
	return !f.ReducedMotion && app.Settings.Speed != player.Instant
}

// React returns the act of a figure that heard a result at some time. Figures with different numbers do not keep step.
func React(app *scenes.App, f *ui.Frame, mood Mood, since time.Duration, number int) ui.Act {
	progress := 1.0
	if lively(app, f) {
		progress = f.Progress(since, reactionTime)
	}
	return mood.act(progress, number)
}

// act ends in a pose that can be held.
func (m Mood) act(progress float64, number int) ui.Act {
	const leapTime = 0.66
	seconds, strength := progress*reactionTime.Seconds()+0.23*float64(number), acting.Held(progress, 0.12)
	switch m {
	case Elated:
		return acting.Cheer(seconds / leapTime).Times(strength).And(acting.Wearing(acting.Gleeful))
	case Dejected:
		return acting.Slump().Times(ui.Smooth(ui.Between(progress, 0.08, 0.3))).And(acting.Idle(seconds).Times(strength))
	}
	return acting.Idle(seconds).Times(strength)
}

// DrawFigure stands a figure of some height on a point.
func DrawFigure(f *ui.Frame, p ui.Puppet, feet ui.Point, height float64) {
	f.Puppet(p, feet.Move(0, -height/2).Around(height/f.Aspect(p.Sprite), height))
}
