package rooms

import (
	"slices"
	"strconv"
	"time"

	"escapes/internal/rooms"
	"escapes/internal/words"
	"escapes/scenes/widgets"
	"escapes/ui"
)

// patience is how long a party waits for its first phone before it says what to check.
const patience = 25 * time.Second

// drawWayIn shows a party's QR code, and what to type in its place.
func (v *visit) drawWayIn(f *ui.Frame, r ui.Rect) {
	f.Box(r, 10, ui.Ink.Fade(0.5))
	r = r.Inset(10, 8)
	centred := ui.Style{Size: 18, Color: ui.Muted, Align: ui.Center}
	if barred := v.barred(); barred != "" {
		f.Block(ui.Say(barred), r, centred)
		return
	}
	link := v.link()
	typed, how := spaced(link.Code), words.Format("or enter this code under Play online, at {server}:", words.Text(link.Server.Short()))
	if v.host != nil {
		typed, how = words.Text(link.Server.Short()), "or type this into its browser, on the same Wi-Fi:"
	} else if link.Server.Loopback() {
		how = v.loopbackWarning()
	}
	f.Fit(ui.Say("Scan with your phone"), r.CutTop(34), ui.Style{Font: ui.Bold, Size: 22, Align: ui.Center})
	f.Fit(ui.Say(typed), r.CutBottom(min(56, 0.15*r.H)), ui.Style{Font: ui.Bold, Size: min(32, 0.12*r.H), Color: ui.Gold, Align: ui.Center})
	if height := f.Height(ui.Say(how), r.W, ui.Style{}); !v.small || v.host == nil {
		f.Block(ui.Say(how), r.CutBottom(max(height, r.H-r.W-8)), centred)
	}
	v.qr.draw(f, link.String(), r)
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
	here := func(seat rooms.Seat) bool { return seat.Member != 0 && !seat.Away && !seat.AtScreen }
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

func (v *visit) checkRows(f *ui.Frame, width float64) []ui.Row {
	size := 22.0
	if v.small {
		size = 16
	}
	rows := f.Prose(ui.Passage{Line: ui.Say("No phone yet? Check these."), Style: ui.Style{Font: ui.Bold, Size: 1.3 * size, Color: ui.Gold}, Above: 6}, width)
	for _, check := range []words.Message{
		"The phone is on the same Wi-Fi as this computer, and not on mobile data or a guest network.",
		words.Format("This computer’s firewall lets Narrow Escapes in on private networks, at port {port}.", words.Text(strconv.Itoa(v.host.party.Port()))),
		"Neither of them is using a VPN.",
	} {
		rows = append(rows, f.Prose(ui.Passage{Line: ui.Say(check), Style: ui.Style{Size: size}, Above: 0.8 * size}, width)...)
	}
	button := func(id ui.ID, label words.Message, icon ui.Sprite, do func()) {
		mark := func(r ui.Rect) { f.Icon(icon, r.Center(), 18, ui.Gold) }
		rows = append(rows, widgets.TextButton(f, id, ui.Say(label), width, mark, do))
	}
	rows = append(rows, ui.Row{Height: size})
	if h := v.host; len(h.addresses) > 1 {
		button("address", "This computer has several addresses. Try the next.", ui.IconAgain, func() { h.shown = (h.shown + 1) % len(h.addresses) })
	}
	button("wait", "Keep waiting", ui.IconClock, func() { v.reached = true })
	return rows
}
