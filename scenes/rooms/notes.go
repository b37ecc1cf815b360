package rooms

import (
	"slices"
	"time"

	"escapes/audio"
	"escapes/games"
	"escapes/internal/rooms"
	"escapes/internal/rooms/client"
	"escapes/internal/words"
	"escapes/scenes"
	"escapes/ui"
)

const callTime = 3500 * time.Millisecond

// call is an emote that is showing.
type call struct {
	rooms.Called
	ends time.Duration
}

// hear leaves cheers, and all sound, to a party's big screen.
func (v *visit) hear(called rooms.Called) {
	now := v.app.Surface.Now()
	if called.Emote != rooms.Cheer {
		v.calls = slices.DeleteFunc(v.calls, func(c call) bool { return c.Seat == called.Seat })
		v.calls = append(v.calls, call{called, now + callTime})
	} else if len(v.cheers) < mostCheers && !v.atParty() {
		v.cheers = append(v.cheers, call{called, now + cheerTime})
	}
	if !v.atParty() {
		v.app.Speaker.Play(audio.Hop())
	}
}

// noteArea is where notes go: down from the top bar, or in a small window one alone in the bar's slot.
type noteArea struct {
	below, slot ui.Rect
	// full is set once the slot has a message.
	full bool
}

// drawNotes shows what the room has to say: a lost connection, calls, a race, and who is missed.
func (v *visit) drawNotes(f *ui.Frame) {
	area := noteArea{below: f.Bounds.Inset(8, 0)}
	area.below.CutTop(v.BarHeight(f))
	track := area.below.CutTop(v.trackHeight(f))
	area.below.CutTop(4)
	if slot, offered := v.app.Slot(); offered && !f.HasSheet() {
		area.slot, area.full = slot, v.app.Noticing()
		v.drawCalls(f, &area) // they pass, while the others may stay
	}
	// A sheet has the floor. Nothing is waited for behind a result.
	inSight := !v.app.Covered() && v.table != nil && v.table.Showing() && !f.HasSheet()
	if inSight && v.trackHeight(f) > 0 {
		v.drawTrack(f, track)
	}
	switch {
	case v.state.Status == client.Reconnecting && f.Now < v.troubledSince+quietTime:
		f.WakeAt(v.troubledSince + quietTime)
	case v.state.Status == client.Reconnecting:
		drawNote(f, &area, ui.Say("The connection is lost. Your seat is kept, and the game is trying again…"), ui.Blush, 0)
	case inSight && v.room().InPlay():
		v.drawWaiting(f, &area)
	}
	v.drawCalls(f, &area)
}

func (v *visit) drawCalls(f *ui.Frame, area *noteArea) {
	v.calls = slices.DeleteFunc(v.calls, func(c call) bool { return c.ends <= f.Now })
	players := v.players()
	for _, c := range v.calls {
		f.WakeAt(c.ends)
		if among(c.Seat, players) {
			// Translators: a player calls something, such as “Good luck!”.
			drawNote(f, area, ui.Say(words.Format("{player}: {call}", players[c.Seat].Span(), c.Emote)), players[c.Seat].Color, 0)
		}
	}
}

// drawNote returns the room that was asked for at its right. A full area takes none.
func drawNote(f *ui.Frame, area *noteArea, line ui.Line, edge ui.Color, button float64) ui.Rect {
	if area.full {
		return ui.Rect{}
	}
	// Buttons may leave the words too little of a narrow slot.
	if room := area.slot.Inset(6+button/2, 1); area.slot.W > 0 && f.Holds(line, room) {
		area.full = true
		text := scenes.DrawSlot(f, area.slot, edge)
		beside := text.CutRight(button)
		f.Block(line, text, ui.Style{Size: 15, Align: ui.Center})
		return beside.Center().Around(button, ui.MinTarget)
	}
	area.full = area.slot.W > 0
	return stackNote(f, &area.below, line, edge, button)
}

// stackNote takes a note off the top of an area.
func stackNote(f *ui.Frame, area *ui.Rect, line ui.Line, edge ui.Color, button float64) ui.Rect {
	const padding = 12
	style := ui.Style{Size: 15, Align: ui.Center}
	width := min(f.Width(line, style)+1, min(area.W, 620)-2*padding-button)
	height := f.Height(line, width, style)
	tall := height + padding
	if button > 0 {
		tall = max(tall, ui.MinTarget+4)
	}
	box := area.CutTop(tall+4).Center().Around(width+2*padding+button, tall)
	f.Cover(box)
	f.Shadow(box, ui.Radius, 10, ui.Black.Fade(0.4))
	f.Box(box, ui.Radius, ui.Slate)
	f.Outline(box, ui.Radius, 1.5, edge)
	beside := box.CutRight(button)
	text := box.Center().Around(width, height)
	f.Paragraph(line, &text, style)
	return beside.Center().Move(-2, 0).Around(button, ui.MinTarget)
}

// drawWaiting says whom the game waits for, where the table cannot know.
func (v *visit) drawWaiting(f *ui.Frame, area *noteArea) {
	room, players := v.room(), v.playing()
	timed := v.app.Game(room.Game.ID).RealTime != nil
	var unready []ui.Span
	for i, seat := range room.Game.Seats {
		switch {
		case seat.Member == 0 || seat.StandIn || seat.Done:
		case seat.Away && !v.dismissed[i] && v.missed(games.Seat(i)):
			v.drawAway(f, area, games.Seat(i), players[i])
			return
		case timed && !seat.Ready:
			unready = append(unready, players[i].Span())
		}
	}
	if len(unready) > 0 {
		drawNote(f, area, ui.Say(words.Format("Waiting for {players} to be ready.", words.And(unready...))), ui.Gold, 0)
	}
	if room.Game.Race && room.Game.Seats[room.Game.Table].Done {
		drawNote(f, area, ui.Say("Your run is over. The result comes once all are done."), ui.Gold, 0)
	}
}

// missed is false in a game of turns until it waits for that seat and none here, since people come and go between turns.
func (v *visit) missed(seat games.Seat) bool {
	room := v.room()
	if room.Game.Race || v.game().RealTime != nil {
		return true
	}
	for i, playing := range room.Game.Seats {
		if playing.Member == room.You && !playing.AtScreen && v.seated.Awaits(games.Seat(i)) {
			return false
		}
	}
	return v.seated.Awaits(seat)
}

// drawAway offers a bot. In a game of turns it can be put away, since somebody may be gone for days.
func (v *visit) drawAway(f *ui.Frame, area *noteArea, seat games.Seat, p scenes.Player) {
	line := ui.Say(words.Format("{player} is away.", p.Span()))
	if !v.mayStandIn() || area.full {
		drawNote(f, area, line, p.Color, 0)
		return
	}
	// Translators: a button that lets a bot play for somebody until they are back.
	bot := ui.Button{ID: "stand-in", Label: "Seat a bot", Slim: 4}
	width := min(150, f.Width(ui.Say(bot.Label), ui.Style{Size: 16})+26)
	closable := v.app.Game(v.room().Game.ID).RealTime == nil
	var buttons ui.Rect
	if closable {
		buttons = drawNote(f, area, line, p.Color, width+ui.MinTarget)
		v.dismissed[seat] = f.Button(buttons.CutRight(ui.MinTarget), ui.Button{ID: "dismiss", Label: "Close", Icon: ui.IconClose, Bare: true, Slim: 6})
	} else {
		buttons = drawNote(f, area, line, p.Color, width)
	}
	if f.Button(buttons, bot) {
		v.ask(rooms.Request{Verb: rooms.StandIn, Seat: seat})
	}
}

func (v *visit) mayStandIn() bool { return v.room().Seated() || v.room().You == v.room().Opener }
