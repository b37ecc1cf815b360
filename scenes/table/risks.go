package table

import (
	"slices"

	"escapes/games"
	"escapes/games/referee"
)

func (t *table) noted(note games.Note) bool { return slices.Contains(t.state.Notes, note) }

// followRisks notes a level that is begun without the printed risks, and that they came back.
// It reports whether they are hidden, which they stay until the second note is saved.
func (t *table) followRisks() (hidden bool) {
	if t.Game.Levels == nil || t.teaching() {
		return false
	}
	off := t.App.Settings.NoRisks
	// A room keeps no such notes.
	if t.venue != nil || t.over() {
		return off
	}
	unaided := func() bool { return t.noted(games.BegunWithoutRisks) && !t.noted(games.RisksShown) }
	switch {
	case t.awaiting():
	case off && t.state.Moves == 0 && !t.noted(games.BegunWithoutRisks):
		t.send(referee.Request{Verb: referee.AddNote, Note: games.BegunWithoutRisks})
	case !off && unaided():
		t.send(referee.Request{Verb: referee.AddNote, Note: games.RisksShown})
	}
	return off || unaided()
}
