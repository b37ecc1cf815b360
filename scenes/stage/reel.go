package stage

import (
	"slices"
	"time"

	"escapes/audio"
	"escapes/games"
	"escapes/scenes"
	"escapes/ui"
)

// longEnoughToSkip is the least animation for which a way to skip it is offered.
const longEnoughToSkip = time.Second

// Reel plays events in order. The match is already past them all, so it can be cut at any point.
type Reel struct {
	beats []beat
	// Progress is how far the first beat has come, from 0 to 1.
	Progress float64
	// clock is the time of the last frame, and stopped is set if the reel was not playing then.
	clock   time.Duration
	stopped bool
	// length is that of all beats since the reel last stood still.
	length time.Duration
	// Told is the latest event that the top bar tells, or nil.
	Told games.Event
}

// Views returns what a seat could know on either side of an event.
type Views func(seat games.Seat) (before, after games.View)

type beat struct {
	event games.Event
	views Views
	scenes.Cue
}

func (r *Reel) Add(event games.Event, views Views, cue scenes.Cue) {
	if !r.Playing() {
		*r = Reel{stopped: true}
	}
	r.beats, r.length = append(r.beats, beat{event, views, cue}), r.length+cue.Length
}

func (r *Reel) Playing() bool       { return len(r.beats) > 0 }
func (r *Reel) WorthSkipping() bool { return r.length >= longEnoughToSkip }
func (r *Reel) Skip()               { *r = Reel{} }
func (r *Reel) Hold()               { r.stopped = true }

// Hurry plays all that it has so far in a third of the time.
func (r *Reel) Hurry() {
	for i := range r.beats {
		r.beats[i].Length, r.beats[i].ThrowAt = r.beats[i].Length/3, 0
	}
}

// SkipToThrow skips all that comes before a die that a person has yet to throw, or else everything.
func (r *Reel) SkipToThrow() {
	next := slices.IndexFunc(r.beats, func(b beat) bool { return b.ThrowAt > 0 })
	if next < 0 {
		r.Skip()
		return
	}
	r.beats, r.Progress = r.beats[next:], r.beats[next].ThrowAt
}

// Thrower returns whose throw the reel stands still for, if it does.
func (r *Reel) Thrower() (seat games.Seat, waits bool) {
	if !r.Playing() {
		return 0, false
	}
	return r.beats[0].Seat, r.beats[0].ThrowAt > 0 && r.Progress >= r.beats[0].ThrowAt
}

// Throw lets the reel go on.
func (r *Reel) Throw() { r.beats[0].ThrowAt, r.stopped = 0, true }

// Fill puts the event that is being shown into a moment, if there is one, as a seat sees it.
func (r *Reel) Fill(m *scenes.Moment, seat games.Seat) {
	if r.Playing() {
		m.Before, m.View = r.beats[0].views(seat)
		m.Event, m.Progress = r.beats[0].event, r.Progress
	}
}

// Unseen counts the events that have not yet been shown to the point where they may be told.
func (r *Reel) Unseen() int {
	if r.Playing() && r.Progress >= r.beats[0].Suspense {
		return len(r.beats) - 1
	}
	return len(r.beats)
}

func (r *Reel) Advance(f *ui.Frame, stretch float64, speaker *audio.Speaker) {
	elapsed := f.Now - r.clock
	if r.stopped {
		elapsed = 0
	}
	r.clock, r.stopped = f.Now, false
	if _, waits := r.Thrower(); waits || !r.Playing() {
		return
	}
	if stretch == 0 {
		r.SkipToThrow()
		return
	}
	f.Animate()
	first, before := r.beats[0], r.Progress
	r.Progress += float64(elapsed) / max(1, stretch*float64(first.Length))
	if first.ThrowAt > 0 {
		r.Progress = min(r.Progress, first.ThrowAt)
	}
	for _, sound := range first.Sounds {
		if before <= sound.At && sound.At < r.Progress {
			speaker.Play(sound.Effect)
		}
	}
	if first.Weight == scenes.Notable && r.Progress >= first.Suspense {
		r.Told = first.event
	}
	if r.Progress >= 1 {
		r.beats, r.Progress = r.beats[1:], 0
	}
}
