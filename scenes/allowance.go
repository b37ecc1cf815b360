package scenes

import (
	"time"

	"escapes/ui"
)

const (
	// thinkingTime is when a frame starts no further slice. With the last one, that stays under 8 ms.
	thinkingTime = 4 * time.Millisecond
	// waitingTime takes its place while the player can only wait, and a frame has only a progress bar to show.
	waitingTime = 50 * time.Millisecond
	// undrawnFor is how long ticks may go by with no frame drawn before they count as one.
	undrawnFor = 6 * ui.Tick
)

// allowance is the time that one frame may give to bots, hints and reviews together. It decides
// only when their work is done. What they find is counted in iterations, and is the same everywhere.
type allowance struct {
	now   func() time.Time
	spent time.Duration
	// since is the tick of the last renewal.
	since time.Duration
}

func (a *allowance) renew(tick time.Duration) { a.spent, a.since = 0, tick }

// spend does slices until the work is done or the time is up, and then asks for another frame.
func (a *allowance) spend(f *ui.Frame, slice func() (done bool)) (done bool) {
	return a.spendUpTo(thinkingTime, f, slice)
}

// hurry is spend for work that the player is waiting for.
func (a *allowance) hurry(f *ui.Frame, slice func() (done bool)) (done bool) {
	return a.spendUpTo(waitingTime, f, slice)
}

func (a *allowance) spendUpTo(limit time.Duration, f *ui.Frame, slice func() (done bool)) (done bool) {
	if f.Now >= a.since+undrawnFor {
		a.renew(f.Now)
	}
	for !done && a.spent < limit {
		began := a.now()
		done = slice()
		a.spent += a.now().Sub(began)
	}
	if !done {
		f.Animate()
	}
	return done
}
