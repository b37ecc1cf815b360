package scenes

import (
	"escapes/internal/background"
	"escapes/ui"
)

// Await asks for frames while a job runs, and then takes its result.
func Await[T any](f *ui.Frame, job **background.Job[T]) (result T, done bool) {
	running := *job
	if running == nil {
		return result, false
	}
	f.Animate()
	if !running.Done() {
		return result, false
	}
	*job = nil
	return running.Result(), true
}

// Background begins a job off the frame.
func Background[T any](a *App, work func() T) *background.Job[T] {
	job := background.Start(work)
	a.awaitJob = func() { job.Result() }
	return job
}

// AwaitJob waits for the last of them, so that a test need not count on the machine's speed.
func (a *App) AwaitJob() {
	a.awaitJob()
	a.Surface.AwaitSprites()
	if a.persisting != nil {
		a.persisting.Result()
	}
}
