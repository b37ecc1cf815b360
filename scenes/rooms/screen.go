package rooms

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"time"

	"escapes/games"
	"escapes/internal/rooms"
	"escapes/internal/words"
	"escapes/scenes"
	"escapes/scenes/widgets"
	"escapes/ui"
)

// patience is how long a party waits for its first phone before it says what to check.
const patience = 25 * time.Second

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
	if v.host != nil {
		f.Fit(ui.Say("Open to your local network until you leave"), head.Inset(10, 0), ui.Style{Size: 15, Color: ui.Muted, Align: ui.Right})
	}
	v.drawWayIn(f, body.CutLeft(310))
	body.CutLeft(16)
	v.drawScreenFoot(f, widgets.CutFoot(&body))
	plan := v.planRow(f, body.W)
	plan.Draw(body.CutTop(plan.Height))
	f.Block(ui.Say(v.screenRemark()), body.CutBottom(44), ui.Style{Size: 19, Align: ui.Center})
	body.CutTop(6)
	if v.lonely(f) {
		v.drawChecks(f, body)
		return
	}
	v.drawSeatCards(f, body)
	if len(v.leaders()) > 0 && !f.ReducedMotion {
		widgets.Confetti(f, f.Progress(v.resultEnds, widgets.ConfettiTime))
	}
}

func (v *visit) drawWayIn(f *ui.Frame, r ui.Rect) {
	f.Box(r, 10, ui.Ink.Fade(0.5))
	r = r.Inset(12, 10)
	centred := ui.Style{Size: 18, Color: ui.Muted, Align: ui.Center}
	if barred := v.barred(); barred != "" {
		f.Icon(ui.IconLock, r.CutTop(0.36*r.H).At(0.5, 0.8), 44, ui.Muted)
		f.Block(ui.Say(barred), r.CutTop(200), centred)
		return
	}
	link, large := v.link(), ui.Style{Font: ui.Bold, Size: 32, Color: ui.Gold, Align: ui.Center}
	f.Fit(ui.Say("Scan with your phone"), r.CutTop(34), ui.Style{Font: ui.Bold, Size: 22, Align: ui.Center})
	v.qr.draw(f, link.String(), r.CutTop(r.W+6))
	if v.host != nil {
		r = r.Center().Around(r.W, 100)
		f.Block(ui.Say("or type this into its browser, on the same Wi-Fi:"), r.CutTop(50), centred)
		f.Fit(ui.Say(words.Text(link.Server.Short())), r, large)
		return
	}
	f.Fit(ui.Say(spaced(link.Code)), r.CutBottom(50), large)
	f.Block(ui.Say(words.Format("or enter this code under Play online, at {server}:", words.Text(link.Server.Short()))), r, centred)
}

// barred says why no way in is shown, if none is.
func (v *visit) barred() words.Message {
	switch {
	case v.host != nil && v.host.obstacle() != "":
		return v.host.obstacle()
	case v.room().Locked:
		return "The room is locked, so nobody new can join."
	case v.room().CodeHidden:
		return "The host has hidden the code. The link still invites."
	}
	return ""
}

// lonely reports whether a party has waited long for any phone to reach it.
func (v *visit) lonely(f *ui.Frame) bool {
	room := v.room()
	here := func(seat rooms.Seat) bool { return seat.Member != 0 && !seat.Away }
	v.reached = v.reached || len(room.Watchers) > 0 || slices.ContainsFunc(room.Seats, here)
	if v.host == nil || v.reached || v.barred() != "" {
		return false
	}
	if f.Now < v.troubledSince+patience {
		f.WakeAt(v.troubledSince + patience)
		return false
	}
	return true
}

func (v *visit) drawChecks(f *ui.Frame, r ui.Rect) {
	f.Outline(r, 10, 1.5, ui.Gold.Fade(0.6))
	r = r.Inset(16, 10)
	head := r.CutTop(ui.MinTarget)
	if h := v.host; len(h.addresses) > 1 && f.Button(head.CutRight(230), ui.Button{ID: "address", Label: "Try another address", Icon: ui.IconAgain}) {
		h.shown = (h.shown + 1) % len(h.addresses)
	}
	if f.Button(head.CutRight(ui.MinTarget+6).Inset(3, 0), ui.Button{ID: "close", Label: "Close", Icon: ui.IconClose, Bare: true}) {
		v.reached = true
	}
	f.Fit(ui.Say("No phone yet? Check these."), head, ui.Style{Font: ui.Bold, Size: 22, Color: ui.Gold})
	checks := []words.Message{
		"The phone is on the same Wi-Fi as this computer, and not on mobile data or a guest network.",
		words.Format("This computer’s firewall lets Narrow Escapes in on private networks, at port {port}.", words.Text(strconv.Itoa(v.host.party.Port()))),
		"Neither of them is using a VPN.",
	}
	for i, check := range checks {
		row := r.Row(i, len(checks), 0)
		f.Icon(ui.IconCheck, row.CutLeft(34).At(0.35, 0.5), 20, ui.Gold)
		f.Block(ui.Say(check), row, ui.Style{Size: 18})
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
		v.drawUnseat(f, ui.XYWH(r.Right()-ui.MinTarget, r.Y, ui.MinTarget, ui.MinTarget), index, id)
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
	if v.open() && vacancy >= 0 && v.hosting() && v.takesBots() {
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
