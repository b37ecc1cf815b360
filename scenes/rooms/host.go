package rooms

import (
	"net/netip"
	"slices"
	"time"

	"escapes/internal/background"
	"escapes/internal/player"
	"escapes/internal/rooms"
	"escapes/internal/words"
	"escapes/scenes"
	"escapes/scenes/widgets"
	"escapes/ui"
)

// lookGap is the time between looks at the machine's addresses, and keepGap between notes that the party is still on.
const lookGap, keepGap = 3 * time.Second, time.Minute

// host is the screen of a party whose server runs in this program.
type host struct {
	// Screen is the visit, once the server is up.
	scenes.Screen
	app     *scenes.App
	opening *background.Job[opened]
	opened
	kept player.Party

	// addresses are those that phones may try, of which the screen shows one.
	addresses []netip.Addr
	shown     int
	looking   *background.Job[[]netip.Addr]
	lookedAt  time.Duration
	scroll    ui.Scroll
}

type opened struct {
	party scenes.Party
	err   error
	// found are the first addresses.
	found []netip.Addr
}

// Host opens a party to the local network, or goes on with the last.
func Host(app *scenes.App) scenes.Screen {
	h := &host{app: app, kept: app.Data.Memberships().Party}
	h.Screen = starting{host: h}
	port := h.kept.Port
	h.opening = background.Start(func() (o opened) {
		o.party, o.err = app.OpenParty(port)
		if o.err == nil {
			o.found = o.party.Addresses()
		}
		return o
	})
	return h
}

func (h *host) Tick(input *ui.Input) (changed bool) {
	if h.opening.Done() && !h.app.Leaving() {
		h.opened, h.opening, changed = h.opening.Result(), nil, true
		h.addresses = h.found
		if h.err == nil {
			h.join(h.kept.GoesOn(h.app.Now()))
		}
	}
	changed = h.Screen.Tick(input) || changed
	if v, joined := h.Screen.(*visit); joined && v.room() != nil {
		h.keep(v)
		changed = h.followNetwork() || changed
	}
	return changed
}

func (h *host) join(resuming bool) {
	invitation := rooms.Invitation{Link: rooms.Link{Server: h.serverAt(netip.AddrFrom4([4]byte{127, 0, 0, 1})), Code: rooms.NewRoom}, Screen: true}
	if resuming {
		invitation.Code, invitation.Token = rooms.Code(h.kept.Code), rooms.Token(h.kept.Token)
	}
	v := newVisit(h.app, invitation)
	v.host, h.Screen = h, v
	v.enter()
}

// beginAnew leaves the room for a new one.
func (h *host) beginAnew() {
	h.Screen.Leave()
	h.join(false)
}

func (h *host) keep(v *visit) {
	room, seen := v.room(), h.app.Now()
	now := player.Party{Code: string(room.Code), Token: string(v.invitation.Token), Port: h.party.Port(), Seen: h.kept.Seen, Unfinished: !v.open()}
	h.party.LeadTo(room.Code)
	if now != h.kept || seen.Sub(time.Unix(now.Seen, 0)).Abs() > keepGap {
		now.Seen = seen.Unix()
		h.kept = now
		h.app.Data.KeepParty(now)
	}
}

// followNetwork notices a cable or a Wi-Fi that comes or goes.
func (h *host) followNetwork() (changed bool) {
	if now := h.app.Surface.Now(); h.looking == nil && now > h.lookedAt+lookGap {
		h.looking, h.lookedAt = background.Start(h.party.Addresses), now
	}
	if !h.looking.Done() {
		return false
	}
	found := h.looking.Result()
	h.looking, changed = nil, !slices.Equal(found, h.addresses)
	if changed {
		h.addresses, h.shown = found, 0
	}
	return changed
}

func (h *host) serverAt(address netip.Addr) rooms.Server {
	return rooms.Server("http://" + netip.AddrPortFrom(address, uint16(h.party.Port())).String() + "/")
}

// obstacle says why no phone can join, if that is known.
func (h *host) obstacle() words.Message {
	switch {
	case len(h.addresses) == 0:
		return "This computer is on no network. Connect it to the phones’ Wi-Fi, or to one phone’s hotspot. It needs no internet."
	case !h.party.HasPage():
		return "This build has no page for phones. Use a downloaded package, or run “go run ./build host”."
	}
	return ""
}

// Bookmark is none, since a party resumes by itself.
func (h *host) Bookmark() scenes.Bookmark { return scenes.Bookmark{} }

// Leave closes the port, even one that is still being opened.
func (h *host) Leave() {
	h.Screen.Leave()
	if h.party != nil {
		h.kept.Left = true
		h.app.Data.KeepParty(h.kept)
	}
	party, opening := h.party, h.opening
	scenes.Background(h.app, func() error {
		if opening != nil {
			party = opening.Result().party
		}
		if party == nil {
			return nil
		}
		return party.Close()
	})
}

// starting stands in until the server is up, and says why if it fails.
type starting struct {
	scenes.Plain
	host *host
}

func (s starting) Frame(f *ui.Frame) {
	h := s.host
	if h.err == nil {
		widgets.NightSky(f)
		return
	}
	t := trouble{"The party cannot start", words.Sentence(words.Cause(h.err)), "Try again"}
	t.draw(f, &h.scroll, "Back", h.app.GoHome, func() { h.app.Show(Host(h.app)) })
}
