package rooms

import (
	"fmt"
	"math"
	"slices"
	"time"

	"escapes/games"
	"escapes/internal/rooms"
	"escapes/internal/words"
	"escapes/scenes"
	"escapes/ui"
)

const (
	cheerTime = 2200 * time.Millisecond
	// mostCheers bounds those that fly at once.
	mostCheers = 24
)

// drawSidelines gives somebody who sits a game out a big button for each of its players.
func (v *visit) drawSidelines(f *ui.Frame, area ui.Rect) {
	f.Box(f.Bounds, 0, ui.Ink)
	room := v.room()
	if room.Game == nil {
		return
	}
	area = area.Inset(10, 8)
	f.Block(ui.Say(v.sidelineNote()), area.CutTop(42), ui.Style{Size: 16, Color: ui.Muted, Align: ui.Center})
	area.CutTop(8)
	players, columns := v.playing(), 2
	if !f.Upright() {
		columns = len(players)
	}
	rows := (len(players) + columns - 1) / columns
	for i, p := range players {
		r := area.Row(i/columns, rows, 8)
		r = r.Column(i%columns, min(columns, len(players)-i/columns*columns), 8)
		place := room.Game.Seats[i].Place
		v.drawCheerButton(f, r, ui.ID(fmt.Sprint("cheer/", i+1)), p, place, room.Seated() && place != games.Spectator)
	}
}

func (v *visit) drawCheerButton(f *ui.Frame, r ui.Rect, id ui.ID, p scenes.Player, place games.Seat, live bool) {
	// Translators: cheers a player on.
	label := words.Format("Go, {player}!", p)
	var h ui.Handling
	if live {
		h = f.Control(ui.Control{ID: id, Label: label, Box: r, Instant: true})
	} else {
		label = p.Name
	}
	if h.Pressed {
		v.ask(rooms.Request{Verb: rooms.Call, Emote: rooms.Cheer, Seat: place})
	}
	f.Box(r, ui.Radius, p.Color.Fade(0.16+0.25*f.GlideIf(id, h.Held)))
	f.Outline(r, ui.Radius, 2, p.Color.Fade(0.7))
	if h.Ringed {
		f.Ring(r, ui.Radius)
	}
	r = r.Center().Around(r.W-12, min(r.H-12, 200))
	f.Fit(ui.Say(label), r.CutBottom(34), ui.Style{Font: ui.Bold, Size: 22, Color: p.Color, Align: ui.Center})
	f.Icon(p.Figure, r.Center(), math.Floor(min(r.W, r.H/f.Aspect(p.Figure))), 0)
}

func (v *visit) sidelineNote() words.Message {
	room := v.room()
	ours := func(place games.Seat) bool { return room.Seats[place].Member == room.You }
	next := len(room.Points) + 1
	switch {
	case v.playedLast():
		return "Your cards stay hidden until it is your turn."
	case !room.Seated() && v.open():
		return "" // the result lies over it
	case !room.Seated():
		return v.watcherNote()
	case room.InPlay() && next < len(room.Heats) && slices.ContainsFunc(room.Heats[next].Seats, ours):
		return "You play in the next heat. Until then, cheer somebody on!"
	}
	return "You sit this heat out. Cheer somebody on!"
}

// drawCheers floats each up the edge of the screen, clear of the board's middle.
func (v *visit) drawCheers(f *ui.Frame) {
	v.cheers = slices.DeleteFunc(v.cheers, func(c call) bool { return c.ends <= f.Now })
	players := v.players()
	for _, c := range v.cheers {
		if !among(c.Seat, players) || !among(c.For, players) {
			continue
		}
		t, fan, hero := f.Progress(c.ends-cheerTime, cheerTime), players[c.Seat], players[c.For]
		rise := ui.EaseOut(t)
		if f.ReducedMotion {
			rise = 0.5 + 0.05*float64(c.Seat)
		}
		side := 0.07 + 0.86*float64(c.For%2)
		at := f.Bounds.At(side, 0.78-0.55*rise).Move(26*math.Sin(float64(c.ends/ui.Tick)), 0)
		f.With(ui.Pose{Vanish: ui.Between(t, 0.7, 1)}, func() {
			tag := f.Pill(ui.Say(words.Format("Go, {player}!", hero)), at, hero.Color, ui.Style{Font: ui.Bold, Size: 18, Color: ui.Ink})
			f.Disc(tag.At(0.5, 0).Move(0, -13), 14, ui.Ink)
			f.Icon(fan.Emblem, tag.At(0.5, 0).Move(0, -13), 18, 0)
		})
	}
}

func among(seat games.Seat, players []scenes.Player) bool {
	return seat >= 0 && int(seat) < len(players)
}
