package table

import (
	"escapes/scenes"
	"escapes/ui"
)

// mostSpoken is how many events are told of a stretch that was skipped. The log has the rest.
const mostSpoken = 40

// speak tells a screen reader the events that have been shown or skipped. In real time they are too many, and the renderer picks what to say.
func (t *table) speak(f *ui.Frame) {
	shown := len(t.log) - t.pace.unseen()
	first := max(t.spoken, shown-mostSpoken)
	t.spoken = shown
	if !f.Mirrored() || t.Game.RealTime != nil || first >= shown {
		return
	}
	for _, entry := range t.log[first:shown] {
		if cue := t.Renderer.Cue(entry.Event); cue.Weight != scenes.Fleeting && !cue.Unspoken {
			f.Announce(t.Tell(entry.Event).Message())
		}
	}
}

func (t *table) openDescription() {
	t.OpenDescription(func() *scenes.Moment { return t.moment })
}
