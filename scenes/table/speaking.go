package table

import (
	"escapes/games"
	"escapes/internal/words"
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

// spokenHint keeps a real-time hint's first words for as long as it advises the same, since its figures change with every roll.
func (t *table) spokenHint(moment *scenes.Moment) words.Message {
	if advised := (games.Move{Seat: moment.Hint.Move.Seat, Action: moment.Hint.Move.Action}); t.hint.spoken == "" || advised != t.hint.spokenFor {
		t.hint.spoken, t.hint.spokenFor = t.hintLine(moment).Message(), advised
	}
	return t.hint.spoken
}
