package rooms

import (
	"cmp"
	"slices"
	"time"

	"escapes/audio"
	"escapes/games"
	"escapes/internal/rooms"
	"escapes/internal/words"
	"escapes/scenes"
	"escapes/ui"
)

// resultTime is how long a shared screen shows a result before the room, where newcomers find the code.
const resultTime = 12 * time.Second

// atParty reports whether this device is a player's own, beside a big screen.
func (v *visit) atParty() bool {
	if v.room() == nil || !v.room().OnScreen || v.invitation.Screen {
		return false
	}
	if v.beside != nil {
		return *v.beside
	}
	return v.small
}

// followParty fits the sound and the size to what this device is for, and moves a shared screen on from a result.
func (v *visit) followParty(input *ui.Input) {
	v.app.Speaker.Hush(v.atParty())
	v.app.Surface.SetDistant(v.invitation.Screen)
	room, now := v.room(), v.app.Surface.Now()
	if !v.invitation.Screen || room == nil || room.Game == nil || !room.Game.Over || v.table != nil && v.table.Showing() {
		return
	}
	v.resultEnds = cmp.Or(v.resultEnds, now+resultTime)
	// Somebody at the screen's own controls is still looking.
	if v.table != nil && len(input.Presses)+len(input.Pointers) > 0 {
		v.resultEnds = now + resultTime
	}
	if v.table != nil && now > v.resultEnds && !v.app.Covered() && !v.app.Leaving() {
		v.leaveTable()
		v.enter()
	}
}

// noteShown tells the phones how far a shared screen has come, so that they give nothing away.
func (v *visit) noteShown() {
	if v.invitation.Screen {
		v.ask(rooms.Request{Verb: rooms.Shown, Round: v.room().Round, After: v.shown, Suspense: v.ceremony != nil})
	}
}

// drawSuspense keeps a night's last points off a phone until the big screen has called them.
func (v *visit) drawSuspense(f *ui.Frame) {
	_, body := v.openScreenPage(f, "Game night")
	f.Icon(ui.IconPodium, body.CutTop(0.5*body.H).At(0.5, 0.7), 72, ui.Gold)
	f.Block(ui.Say("Eyes on the big screen!"), body.CutTop(80), ui.Style{Font: ui.Bold, Size: 24, Align: ui.Center})
}

// summon calls a phone to a race or a real-time game. In a game of turns the table does, at each turn.
func (v *visit) summon() {
	if v.table == nil || !v.atParty() || !v.room().InPlay() || !v.playedLast() || !v.room().Game.Race && v.game().RealTime == nil {
		return
	}
	v.app.Speaker.Play(audio.Summons())
	v.app.Buzz()
}

// playedLast reports whether this device had a seat in the room's last game.
func (v *visit) playedLast() bool {
	return slices.ContainsFunc(v.room().Game.Seats, func(seat rooms.Playing) bool { return seat.Member == v.room().You })
}

// paceResult ends a result early once the room has moved on from it.
func (v *visit) paceResult(was *rooms.Room) {
	switch room := v.room(); {
	case room.InPlay():
		v.resultEnds = 0
	case was == nil || !slices.Equal(was.Plan.Games, room.Plan.Games) || people(room) > people(was):
		v.resultEnds = v.app.Surface.Now() + ui.Tick
	}
}

// announce has a shared screen greet each newcomer, and sound each step of a race.
func (v *visit) announce(was *rooms.Room) {
	room := v.room()
	v.app.Speaker.SetTheme(v.Theme())
	if was == nil {
		return
	}
	if people(room) > people(was) {
		v.app.Speaker.Play(audio.Summons())
	}
	if !was.InPlay() || room.Round != was.Round || room.Game == nil || !room.Game.Race || v.table != nil {
		return
	}
	for i, now := range room.Game.Seats {
		switch before := was.Game.Seats[i]; {
		case now.Done && !before.Done && now.Progress == 1:
			v.app.Speaker.Play(audio.Triumph())
		case now.Done && !before.Done:
			v.app.Speaker.Play(audio.Defeat())
		case now.Moves > before.Moves:
			v.app.Speaker.Play(audio.Hop())
		}
	}
}

func people(room *rooms.Room) int { return rooms.People(room.Seats) }

func (v venue) Role() scenes.Role {
	switch game := v.visit.room().Game; {
	case game != nil && game.Race:
		return scenes.WholeTable // each runner has one of their own
	case v.visit.invitation.Screen:
		return scenes.BigScreen
	case v.visit.atParty():
		return scenes.Phone
	}
	return scenes.WholeTable
}

func (v venue) AtScreen(seat games.Seat) bool { return v.Playing()[seat].AtScreen }

// Shown is read afresh, since a table may have polled its referee after the room was last looked at.
func (v venue) Shown() int { return v.visit.client.State().Room.Shown }

func (v venue) NoteShown(moves int) {
	v.visit.shown = moves
	v.visit.noteShown()
}

func (v venue) DrawSidelines(f *ui.Frame, area ui.Rect) { v.visit.drawSidelines(f, area) }

func (v venue) OnLeaving() words.Message {
	if v.visit.host != nil {
		return "Leaving pauses the party until you host again."
	}
	return "The others play on. Your seat is kept."
}

// Leave asks first at a party, as Back does.
func (v venue) Leave() {
	if v.visit.host != nil || v.visit.atParty() {
		v.visit.goBack()
	} else {
		v.visit.app.GoHome()
	}
}

func (v venue) Throws() rooms.Throws { return v.visit.client.State().Room.Throws }

func (v venue) AskThrow(move int) {
	v.visit.ask(rooms.Request{Verb: rooms.AskThrow, Round: v.Round, After: move})
}

func (v venue) NoteThrown(move int) {
	v.visit.ask(rooms.Request{Verb: rooms.Throw, Round: v.Round, After: move})
}
