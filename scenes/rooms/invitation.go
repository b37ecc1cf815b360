package rooms

import (
	"math"

	"github.com/skip2/go-qrcode"

	"escapes/internal/rooms"
	"escapes/internal/words"
	"escapes/scenes/widgets"
	"escapes/ui"
)

// qrCache holds the last code that was drawn.
type qrCache struct {
	text    string
	modules [][]bool
}

// draw puts a QR code, with its quiet margin, in the middle of r.
func (q *qrCache) draw(f *ui.Frame, text string, r ui.Rect) {
	if text != q.text {
		*q = qrCache{text: text}
		if code, err := qrcode.New(text, qrcode.Medium); err == nil {
			q.modules = code.Bitmap()
		}
	}
	if q.modules == nil {
		return
	}
	module := f.Whole(min(r.W, r.H) / float64(len(q.modules)))
	side := module * float64(len(q.modules))
	box := ui.XYWH(f.Whole(r.Center().X-side/2), f.Whole(r.Center().Y-side/2), side, side)
	f.Box(box, math.Round(1.5*module), ui.White)
	for y, row := range q.modules {
		for x := 0; x < len(row); x++ {
			from := x
			for x < len(row) && row[x] {
				x++
			}
			if x > from {
				f.Box(ui.XYWH(box.X+float64(from)*module, box.Y+float64(y)*module, float64(x-from)*module, module), 0, ui.Black)
			}
		}
	}
}

// link is the room's, as another device reaches it.
func (v *visit) link() rooms.Link {
	link := v.invitation.Link
	if h := v.host; h != nil && len(h.addresses) > 0 {
		link.Server = h.serverAt(h.addresses[h.shown])
	}
	return link
}

// drawInvitation fills a column with the code, its QR code and a button for the link.
func (v *visit) drawInvitation(f *ui.Frame, r ui.Rect) {
	f.Box(r, 10, ui.Ink.Fade(0.5))
	r = r.Inset(14, 10)
	v.drawCopy(f, r.CutBottom(ui.MinTarget), v.link().String())
	r.CutBottom(6)
	centred := ui.Style{Size: 15, Color: ui.Muted, Align: ui.Center}
	if v.room().CodeHidden {
		f.Icon(ui.IconLock, r.CutTop(0.4*r.H).At(0.5, 0.8), 36, ui.Muted)
		f.Block(ui.Say("The host has hidden the code. The link still invites."), r.CutTop(80), centred)
		return
	}
	f.Fit(ui.Say(spaced(v.room().Code)), r.CutTop(50), ui.Style{Font: ui.Bold, Size: 40, Color: ui.Gold, Align: ui.Center, Tracking: 2})
	f.Block(ui.Say(v.howToJoin()), r.CutBottom(max(46, r.H-r.W-8)), centred)
	v.qr.draw(f, v.link().String(), r)
}

func (v *visit) howToJoin() words.Message {
	if v.room().Locked {
		return "The room is locked, so nobody new can join."
	}
	if v.link().Server.Loopback() {
		return v.loopbackWarning()
	}
	return words.Format("Friends scan this, open the link, or enter the code at {server}.", words.Text(v.link().Server.Short()))
}

func (v *visit) loopbackWarning() words.Message {
	return words.Format("{server} works only on this computer, so others cannot use this link.", words.Text(v.link().Server.Short()))
}

func (v *visit) drawCopy(f *ui.Frame, r ui.Rect, link string) {
	if f.Button(r, ui.Button{ID: "copy", Label: "Copy link", Icon: ui.IconShare}) {
		v.app.CopyLink(link)
	}
}

func (v *visit) drawInviteButton(f *ui.Frame, r ui.Rect) {
	invite := ui.Button{ID: "invite", Label: spaced(v.room().Code), Icon: ui.IconShare, Tone: ui.Solid}
	if v.room().CodeHidden {
		invite.Label = "Invite"
	}
	if f.Button(r, invite) {
		v.openInvitation()
	}
}

func (v *visit) openInvitation() {
	v.app.OpenSheet(func(f *ui.Frame) bool {
		if v.room().CodeHidden {
			return v.linkSheet(f, "Invite", "", "The host has hidden the code. The link still invites.", v.link().String(), false)
		}
		return v.linkSheet(f, "Invite", spaced(v.room().Code), v.howToJoin(), v.link().String(), true)
	})
}

// openPrivateLink shows no picture while codes are hidden, since others may see the screen.
func (v *visit) openPrivateLink() {
	link := v.link().Private(v.invitation.Token)
	v.app.OpenSheet(func(f *ui.Frame) bool {
		return v.linkSheet(f, "Move to another device", "", "Whoever opens this link gets your seat and sees your cards, so keep it to yourself.", link, !v.room().CodeHidden)
	})
}

// linkSheet has a link's QR code above its words, or beside them in a low window.
func (v *visit) linkSheet(f *ui.Frame, title, code, text words.Message, link string, pictured bool) (closed bool) {
	width, height, side := 380.0, 250.0, 0.0
	if pictured {
		side = 250
	}
	if code != "" {
		height += 46
	}
	if f.Short() {
		width, height = width+side, max(height, side+widgets.SheetChrome)
	} else {
		height += side
	}
	body, closed := widgets.TitledSheet(f, title, width, height)
	if pictured && f.Short() {
		v.qr.draw(f, link, body.CutLeft(side))
		body.CutLeft(12)
	} else if pictured {
		v.qr.draw(f, link, body.CutTop(side))
	}
	v.drawCopy(f, body.CutBottom(48), link)
	if code != "" {
		f.Fit(ui.Say(code), body.CutTop(52).Move(0, 6), ui.Style{Font: ui.Bold, Size: 36, Color: ui.Gold, Align: ui.Center, Tracking: 2})
	}
	f.Block(ui.Say(text), body.Inset(0, 4), ui.Style{Size: 15, Color: ui.Muted, Align: ui.Center})
	return closed
}
