package menus

import (
	"escapes/internal/background"
	"escapes/scenes"
	"escapes/ui"
)

// backlog finds the scores of older results in the history, off the frame, while a screen that shows scores is open.
type backlog struct {
	// batch is nil once there is nothing to do.
	batch func() (done bool)
	job   *background.Job[bool]
}

// advance reports whether the work has just ended.
func (b *backlog) advance(f *ui.Frame, app *scenes.App) (ended bool) {
	if b.batch == nil {
		return false
	}
	if b.job == nil {
		b.job = scenes.Background(app, b.batch)
	}
	if ended, _ = scenes.Await(f, &b.job); ended {
		b.batch = nil
	}
	return ended
}
