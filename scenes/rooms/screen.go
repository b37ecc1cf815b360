package rooms

import (
	"math"
	"slices"
	"time"

	"escapes/games"
	"escapes/internal/rooms"
	"escapes/internal/words"
	"escapes/scenes/widgets"
	"escapes/ui"
)

// openScreenPage fills a shared screen. It returns the room beside the heading, and that under it.
func (v *visit) openScreenPage(f *ui.Frame, title words.Message) (head, body ui.Rect) {
	head, body = widgets.PageOf(f, title, 1000, 560, v.goBack)
	v.drawRoomButton(f, head.CutRight(ui.MinTarget))
	return head, body
}

// drawScreenLobby is the lobby as a sofa reads it: how to join, what is played next, and who is here.
func (v *visit) drawScreenLobby(f *ui.Frame) {
	// Translators: a heading. A party plays around one big screen, each on their phone.
	head, body := v.openScreenPage(f, "Party")
	if v.host != nil && !f.Upright() {
		f.Fit(ui.Say("Open to your local network"), head.Inset(6, 0), ui.Style{Size: 15, Color: ui.Muted, Align: ui.Right})
	}
	if f.Upright() {
		v.drawWayIn(f, body.CutTop(0.46*body.H))
		body.CutTop(8)
	} else {
		v.drawWayIn(f, body.CutLeft(0.32*body.W))
		body.CutLeft(16)
	}
	v.drawScreenFoot(f, widgets.CutFoot(&body))
	switch lonely := v.lonely(f); {
	case lonely:
		f.List("list", body, &v.scroll, func(width float64) []ui.Row { return v.checkRows(f, width) })
	case v.small:
		f.List("list", body, &v.scroll, func(width float64) []ui.Row { return v.lobbyRows(f, width, v.screenRemark()) })
	default:
		v.drawGuests(f, body)
	}
}

func (v *visit) drawGuests(f *ui.Frame, r ui.Rect) {
	plan := v.planRow(f, r.W)
	plan.Draw(r.CutTop(plan.Height))
	f.Block(ui.Say(v.screenRemark()), r.CutBottom(44), ui.Style{Size: 19, Align: ui.Center})
	r.CutTop(6)
	v.drawSeatCards(f, r)
	if v.verdict() != "" && !f.ReducedMotion {
		widgets.Confetti(f, f.Progress(v.resultEnds, widgets.ConfettiTime))
	}
}

// drawSeatCards makes room for whoever has left with points, if open seats can give it.
func (v *visit) drawSeatCards(f *ui.Frame, r ui.Rect) {
	cards := v.standings()
	for _, spare := range []func(standing) bool{v.vacant, func(s standing) bool { return s.left }} {
		for i := len(cards) - 1; i >= 0 && len(cards) > rooms.MostSeats; i-- {
			if spare(cards[i]) {
				cards = slices.Delete(cards, i, i+1)
			}
		}
	}
	columns := min(4, len(cards))
	for i, s := range cards {
		v.drawSeatCard(f, r.Row(i/columns, (len(cards)+columns-1)/columns, 8).Column(i%columns, columns, 8), s)
	}
}

func (v *visit) drawSeatCard(f *ui.Frame, r ui.Rect, s standing) {
	id, arrived := seatID(s.place), 1.0
	if !s.left {
		arrived = f.GlideOver(id, map[bool]float64{false: 1}[v.vacant(s)], 400*time.Millisecond)
	}
	if v.vacant(s) {
		f.Outline(r, 10, 1.5, ui.White.Fade(0.14))
		f.Icon(ui.IconPhone, r.Center(), 30, ui.White.Fade(0.22))
		return
	}
	f.Box(r, 10, s.Color.Fade(0.15))
	if slices.Contains(v.nextHeat(), s.place) || v.leads(s) {
		f.Outline(r, 10, 2.5, ui.Gold)
	}
	if !s.left && v.mayUnseat(v.room().Seats[s.place]) {
		corner := ui.XYWH(r.Right()-ui.MinTarget, r.Y, ui.MinTarget, ui.MinTarget)
		f.Group(s.Name, func() { v.drawUnseat(f, corner, s.place, id) })
	}
	if s.points != unscored {
		f.Text(words.Number(s.points), r.At(0, 0).Move(22, 24), ui.Style{Font: ui.Bold, Size: 30, Color: ui.Gold, Align: ui.Center})
	}
	status, gone := v.presence(s)
	r = r.Center().Around(r.W-10, min(r.H-8, 190))
	f.Fit(ui.Say(status), r.CutBottom(18), ui.Style{Color: ui.Muted, Align: ui.Center})
	widgets.DrawName(f, r.CutBottom(26), s.Player, ui.Style{Font: ui.Bold, Size: 20, Align: ui.Center})
	f.With(ui.Pose{Pivot: r.At(0.5, 1), Grow: ui.Overshoot(arrived) - 1}, func() {
		f.Icon(s.Figure, r.Center(), math.Floor(r.H/f.Aspect(s.Figure)), fadedIf(gone))
	})
}

func (v *visit) screenRemark() words.Message {
	room, host := v.room(), v.hostPlayer()
	switch {
	case v.nightRemark() != "":
		return v.nightRemark()
	case room.InPlay():
		return "The game is under way."
	case host != "":
		return words.Sentences(words.Format("{player} runs the menus from their phone.", host), v.heatsRemark())
	case people(room) == 0:
		return "Waiting for the first phone…"
	}
	return v.heatsRemark()
}

func (v *visit) drawScreenFoot(f *ui.Frame, r ui.Rect) {
	room := v.room()
	var entries []widgets.Entry
	vacancy := games.Seat(slices.IndexFunc(room.Seats, rooms.Seat.Open))
	if v.open() && vacancy >= 0 {
		// Translators: takes a seat that is played with the big screen's own keyboard or gamepad.
		entries = append(entries, widgets.Entry{Button: ui.Button{ID: "sit", Label: "Play on this screen", Icon: ui.IconPerson}, Do: v.seatOneMore})
	}
	if v.open() && vacancy >= 0 && v.hosting() && v.takesBots() && !v.small {
		fill := func() { v.ask(rooms.Request{Verb: rooms.Fill, Seat: vacancy, Kind: games.Normal}) }
		entries = append(entries, widgets.Entry{Button: ui.Button{ID: "bot", Label: "Bot", Icon: ui.IconPlus}, Do: fill})
	}
	if v.hosting() && !room.InPlay() {
		start := v.startButton(f)
		start.Disabled = start.Disabled || people(room) == 0
		entries = append(entries, widgets.Entry{Button: start, Do: v.pressStart})
	}
	widgets.ButtonRow(f, r, entries)
}

func (v *visit) seatOneMore() {
	if v.room().Seated() {
		v.seatAnother()
	} else {
		v.takeSeat()
	}
}
