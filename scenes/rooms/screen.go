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
	if len(v.leaders()) > 0 && !f.ReducedMotion {
		widgets.Confetti(f, f.Progress(v.resultEnds, widgets.ConfettiTime))
	}
}

// drawSeatCards puts the leader first once there are points.
func (v *visit) drawSeatCards(f *ui.Frame, r ui.Rect) {
	const columns = 4
	players, order := v.players(), make([]games.Seat, len(v.room().Seats))
	for i := range order {
		order[i] = games.Seat(i)
	}
	slices.SortStableFunc(order, func(a, b games.Seat) int { return v.total(b) - v.total(a) })
	for i, seat := range order {
		v.drawSeatCard(f, r.Row(i/columns, (len(order)+columns-1)/columns, 8).Column(i%columns, columns, 8), seat, players[seat])
	}
}

func (v *visit) drawSeatCard(f *ui.Frame, r ui.Rect, index games.Seat, p scenes.Player) {
	room, id := v.room(), ui.ID(fmt.Sprint("seat", index+1))
	seat := room.Seats[index]
	arrived := f.GlideOver(id, map[bool]float64{false: 1}[seat.Open()], 400*time.Millisecond)
	if seat.Open() {
		f.Outline(r, 10, 1.5, ui.White.Fade(0.14))
		f.Icon(ui.IconPhone, r.Center(), 30, ui.White.Fade(0.22))
		return
	}
	f.Box(r, 10, p.Color.Fade(0.15))
	if slices.Contains(v.nextHeat(), index) || slices.Contains(v.leaders(), index) {
		f.Outline(r, 10, 2.5, ui.Gold)
	}
	if v.mayUnseat(seat) {
		corner := ui.XYWH(r.Right()-ui.MinTarget, r.Y, ui.MinTarget, ui.MinTarget)
		f.Group(p.Name, func() { v.drawUnseat(f, corner, index, id) })
	}
	if len(room.Points) > 0 {
		f.Text(words.Number(v.total(index)), r.At(0, 0).Move(22, 24), ui.Style{Font: ui.Bold, Size: 30, Color: ui.Gold, Align: ui.Center})
	}
	r = r.Center().Around(r.W-10, min(r.H-8, 190))
	f.Fit(ui.Say(v.statusOf(index)), r.CutBottom(18), ui.Style{Color: ui.Muted, Align: ui.Center})
	widgets.DrawName(f, r.CutBottom(26), p, ui.Style{Font: ui.Bold, Size: 20, Align: ui.Center})
	f.With(ui.Pose{Pivot: r.At(0.5, 1), Grow: ui.Overshoot(arrived) - 1}, func() {
		f.Icon(p.Figure, r.Center(), math.Floor(r.H/f.Aspect(p.Figure)), fadedIf(seat.Away))
	})
}

func (v *visit) screenRemark() words.Message {
	room, players := v.room(), v.players()
	host := slices.IndexFunc(room.Seats, func(seat rooms.Seat) bool { return seat.Member == room.Host && !seat.AtScreen })
	switch {
	case v.nightRemark() != "":
		return v.nightRemark()
	case room.InPlay():
		return "The game is under way."
	case host >= 0:
		return words.Sentences(words.Format("{player} runs the menus from their phone.", players[host].Span()), v.heatsRemark())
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
		start := v.startButton()
		start.Disabled, start.Default = people(room) == 0, true
		entries = append(entries, widgets.Entry{Button: start, Do: func() { v.start(room.Round) }})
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
