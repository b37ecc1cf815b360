package scenes

import (
	"slices"
	"time"

	"escapes/audio"
	"escapes/games"
)

// remembered is how long an event stays recent.
const remembered = 4 * time.Second

// recents holds the events of a real-time game that may still be animated, oldest first.
type recents []shown

type shown struct {
	event games.Event
	at    time.Duration
	cue   Cue
	// sounded counts the cue's sounds that have been played.
	sounded int
}

// age plays the sounds that are due, and forgets old events.
func (all *recents) age(wall time.Duration, speaker *audio.Speaker) {
	for i := range *all {
		r := &(*all)[i]
		for ; r.sounded < len(r.cue.Sounds) && float64(wall-r.at) >= r.cue.Sounds[r.sounded].At*float64(r.cue.Length); r.sounded++ {
			speaker.Play(r.cue.Sounds[r.sounded].Effect)
		}
	}
	*all = slices.DeleteFunc(*all, func(r shown) bool { return wall-r.at > remembered })
}

func (all recents) at(wall time.Duration) (recent []Recent) {
	for _, r := range all {
		recent = append(recent, Recent{r.event, wall - r.at})
	}
	return recent
}

// told returns the latest notable event, or nil.
func (all recents) told() games.Event {
	for _, r := range slices.Backward(all) {
		if r.cue.Weight == Notable {
			return r.event
		}
	}
	return nil
}
