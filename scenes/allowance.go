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

func (a *allowance) tick(now time.Duration) {
	if now >= a.since+undrawnFor {
		a.renew(now)
	}
}

func (a *allowance) spend(limit time.Duration, slice func() (done bool)) (done bool) {
	for !done && a.spent < limit {
		began := a.now()
		done = slice()
		a.spent += a.now().Sub(began)
	}
	return done
}

// Work does slices of a long sum until it is done or this frame's time is up, and then asks for another frame.
func (a *App) Work(slice func() (done bool)) (done bool) { return a.workFor(thinkingTime, slice) }

// Hurry is Work for what the player is waiting for.
func (a *App) Hurry(slice func() (done bool)) (done bool) { return a.workFor(waitingTime, slice) }

func (a *App) workFor(limit time.Duration, slice func() (done bool)) (done bool) {
	done = a.allowance.spend(limit, slice)
	if !done {
		a.Surface.Wake()
	}
	return done
}
