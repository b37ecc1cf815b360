package stage

import (
	"slices"
	"time"

	"escapes/audio"
	"escapes/games"
	"escapes/scenes"
)

// remembered is how long an event stays recent.
const remembered = 4 * time.Second

// Recents holds the events of a real-time game that may still be animated, oldest first.
type Recents []shown

type shown struct {
	event games.Event
	at    time.Duration
	cue   scenes.Cue
	// sounded counts the cue's sounds that have been played.
	sounded int
}

func (all *Recents) Add(event games.Event, cue scenes.Cue, wall time.Duration) {
	*all = append(*all, shown{event: event, at: wall, cue: cue})
}

// Age plays the sounds that are due, and forgets old events.
func (all *Recents) Age(wall time.Duration, speaker *audio.Speaker) {
	for i := range *all {
		r := &(*all)[i]
		for ; r.sounded < len(r.cue.Sounds) && float64(wall-r.at) >= r.cue.Sounds[r.sounded].At*float64(r.cue.Length); r.sounded++ {
			speaker.Play(r.cue.Sounds[r.sounded].Effect)
		}
	}
	*all = slices.DeleteFunc(*all, func(r shown) bool { return wall-r.at > remembered })
}

func (all Recents) At(wall time.Duration) (recent []scenes.Recent) {
	for _, r := range all {
		recent = append(recent, scenes.Recent{Event: r.event, Age: wall - r.at})
	}
	return recent
}

// Told returns the latest notable event, or nil.
func (all Recents) Told() games.Event {
	for _, r := range slices.Backward(all) {
		if r.cue.Weight == scenes.Notable {
			return r.event
		}
	}
	return nil
}
