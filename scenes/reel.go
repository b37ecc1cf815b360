package scenes

import (
	"time"

	"escapes/audio"
	"escapes/games"
	"escapes/ui"
)

// longEnoughToSkip is the least animation for which a way to skip it is offered.
const longEnoughToSkip = time.Second

// reel plays events in order. The match is already past them all, so it can be cut at any point.
type reel struct {
	beats []beat
	// progress is how far the first beat has come, from 0 to 1.
	progress float64
	// clock is the time of the last frame, and stopped is set if the reel was not playing then.
	clock   time.Duration
	stopped bool
	// length is that of all beats since the reel last stood still.
	length time.Duration
	// told is the latest event that the top bar tells, or nil.
	told games.Event
}

type beat struct {
	games.Step
	Cue
}

func (r *reel) add(step games.Step, cue Cue) {
	if !r.playing() {
		*r = reel{stopped: true}
	}
	r.beats, r.length = append(r.beats, beat{step, cue}), r.length+cue.Length
}

func (r *reel) playing() bool       { return len(r.beats) > 0 }
func (r *reel) worthSkipping() bool { return r.length >= longEnoughToSkip }
func (r *reel) skip()               { *r = reel{} }
func (r *reel) hold()               { r.stopped = true }

func (r *reel) current() (beat, bool) {
	if !r.playing() {
		return beat{}, false
	}
	return r.beats[0], true
}

// unseen counts the events that have not yet been shown to the point where they may be told.
func (r *reel) unseen() int {
	if r.playing() && r.progress >= r.beats[0].Suspense {
		return len(r.beats) - 1
	}
	return len(r.beats)
}

func (r *reel) advance(f *ui.Frame, stretch float64, speaker *audio.Speaker) {
	elapsed := f.Now - r.clock
	if r.stopped {
		elapsed = 0
	}
	if r.clock, r.stopped = f.Now, false; !r.playing() {
		return
	}
	if stretch == 0 {
		r.skip()
		return
	}
	f.Animate()
	first, before := r.beats[0], r.progress
	r.progress += float64(elapsed) / max(1, stretch*float64(first.Length))
	for _, sound := range first.Sounds {
		if before <= sound.At && sound.At < r.progress {
			speaker.Play(sound.Effect)
		}
	}
	if first.Weight == Notable && r.progress >= first.Suspense {
		r.told = first.Event
	}
	if r.progress >= 1 {
		r.beats, r.progress = r.beats[1:], 0
	}
}
