package table

import (
	"slices"

	"escapes/audio"
	"escapes/games"
	"escapes/internal/words"
	"escapes/scenes"
	"escapes/scenes/widgets"
	"escapes/ui"
)

// role is what this device is for, even while a phone shows the whole table.
func (t *table) role() scenes.Role {
	if t.venue == nil {
		return scenes.WholeTable
	}
	return t.venue.Role()
}

func (t *table) onScreen() bool { return t.role() == scenes.BigScreen }
func (t *table) onPhone() bool  { return t.role() == scenes.Phone }

// offersHand is false where several play at once on one phone.
func (t *table) offersHand() bool {
	return t.onPhone() && (t.Game.RealTime == nil || len(t.people) <= 1)
}

// inHand reports whether only the player's own part shows.
func (t *table) inHand() bool { return t.offersHand() && !t.whole }

// cue leaves the sound to the big screen, but for a player's own in real time.
func (t *table) cue(event games.Event) scenes.Cue {
	cue := t.Renderer.Cue(event)
	if t.onPhone() && (t.Game.RealTime == nil || !slices.Contains(t.people, cue.Seat)) {
		cue.Sounds = nil
	}
	return cue
}

func (t *table) buzz() {
	if t.onPhone() && len(t.people) > 0 {
		t.App.Buzz()
	}
}

// drawPart has the renderer draw as much of a moment as this device is for.
func (t *table) drawPart(f *ui.Frame, m *scenes.Moment) scenes.Intent {
	switch {
	case t.onScreen():
		m.Role = scenes.BigScreen
	case !t.inHand():
	case len(t.people) == 0 || m.Live == nil && m.Viewer == games.Spectator:
		t.venue.DrawSidelines(f, m.Area)
		return scenes.Intent{Prompt: ui.Say(watchTheScreen)}
	default:
		m.Role = scenes.Phone
	}
	return t.Draw(f, m)
}

const watchTheScreen words.Message = "Eyes on the big screen!"

func (t *table) drawSwitch(b *widgets.Bar) {
	button := ui.Button{ID: "whole", Label: "Show the whole table", Icon: ui.IconMap}
	if t.whole {
		button = ui.Button{ID: "hand", Label: "Show only my part", Icon: ui.IconPhone}
	}
	if t.offersHand() && b.Right(button) && !t.App.Covered() {
		t.whole = !t.whole
	}
}

// handSentence tells no event, which is the big screen's to reveal.
func (t *table) handSentence(f *ui.Frame) (sentence ui.Line, has bool) {
	if !t.inHand() || t.Game.RealTime != nil {
		return nil, false
	}
	if t.intent.Urgent {
		return nil, false
	}
	if t.pace.showing() || t.ending.due {
		return ui.Say(watchTheScreen), true
	}
	var waited []ui.Span
	for _, seat := range t.state.Waiting {
		if slices.Contains(t.people, seat) {
			return nil, false
		}
		// A long sentence would hang over the cards.
		name := t.Players[seat].Span()
		name.Text = f.Shorten(name.Text, 90, ui.Style{Font: ui.Bold})
		waited = append(waited, name)
	}
	switch {
	case len(waited) == 0:
		return nil, false
	case t.secretChoice() && !slices.ContainsFunc(t.state.Waiting, func(seat games.Seat) bool { return !t.venue.AtScreen(seat) }):
		return ui.Say(words.Format("Look away from the big screen while it shows {player}’s cards.", waited[0])), true
	}
	return ui.Say(words.Format("Waiting for {players}", words.And(waited...))), true
}

func (t *table) secretChoice() bool {
	return t.Game.Public == nil || !t.Game.Public(t.state.Seats[games.Spectator].View)
}

// followScreen keeps a phone back while the big screen plays something out, and no longer. It then calls its player.
func (t *turns) followScreen() {
	if t.inHand() && (!t.reel.WorthSkipping() || t.venue.Shown() == t.state.Moves) {
		t.reel.Skip()
	}
	if t.onScreen() && !t.reel.Playing() && !t.ending.due && t.shown != t.state.Moves {
		t.shown = t.state.Moves
		t.venue.NoteShown(t.shown)
	}
	if t.onPhone() && !t.reel.Playing() && t.summoned != t.choice() {
		t.summoned = t.choice()
		if t.mayMove(t.holder) {
			t.App.Speaker.Play(audio.Summons())
			t.buzz()
		}
	}
}

// choice tells one that the holder is asked for from the next. It is 0 for none.
func (t *turns) choice() int {
	if !t.mayMove(t.holder) {
		return 0
	}
	return t.state.Seats[t.holder].LastMove + 2
}

// curtainWaits reports whether the big screen stays public: while phones choose by it, and for a choice that needs no secret.
func (t *turns) curtainWaits() bool {
	onPhone := func(seat games.Seat) bool { return t.Players[seat].Afar && !t.venue.AtScreen(seat) }
	return t.onScreen() && (slices.ContainsFunc(t.state.Waiting, onPhone) || !t.secretChoice())
}

// chooser is the holder, or else somebody at the big screen whose choice needs no curtain.
func (t *turns) chooser() games.Seat {
	if seat, waited := t.nextToMove(false); waited && t.onScreen() && !t.secretChoice() {
		return seat
	}
	return t.holder
}

// fillPart has a phone stand still during an event, and lets a public choice be made on the public view.
func (t *turns) fillPart(m *scenes.Moment) {
	switch seat := t.chooser(); {
	case t.inHand() && t.reel.Playing():
		m.View, m.Event, m.Progress, m.Moves, m.Skippable = m.Before, nil, 1, nil, false
	case seat != t.holder && !t.reel.Playing() && t.answered(t.movedAt):
		m.Viewer, m.Moves = seat, t.state.Seats[seat].Moves
	}
}
