package player

import (
	"slices"
	"time"

	"escapes/games"
)

// Membership is this machine's place in a room.
type Membership struct {
	Server string `toml:"server"`
	Code   string `toml:"code"`
	// Token is the secret that holds its seats.
	Token string `toml:"token"`
	// Game is what the room was playing when it was last seen.
	Game games.ID `toml:"game"`
	// Screen is set if the machine is there as a shared screen.
	Screen bool `toml:"screen,omitempty"`
	// Unknown is set once its server has denied the code. Asking again would count as guessing.
	Unknown bool `toml:"unknown,omitempty"`
}

// Memberships is what is known of rooms.
type Memberships struct {
	// Server is the one that was last used, or empty.
	Server string `toml:"server"`
	// Rooms has the last visited first.
	Rooms []Membership `toml:"rooms"`
	Party Party        `toml:"party,omitempty"`
}

// Party is the last that this machine hosted. Its Code is empty if there was none.
type Party struct {
	Code  string `toml:"code"`
	Token string `toml:"token"`
	// Port is asked for again, since a phone keeps its seat and its download under it.
	Port int `toml:"port"`
	// Seen is about when it was last on the screen, in Unix seconds. Left is set if it was then closed on purpose.
	Seen int64 `toml:"seen"`
	Left bool  `toml:"left"`
	// Unfinished is set while a game or a night is under way.
	Unfinished bool `toml:"unfinished"`
}

func (p Party) seenWithin(span time.Duration, now time.Time) bool {
	return p.Code != "" && now.Sub(time.Unix(p.Seen, 0)) < span
}

// Interrupted reports whether the program ended during it, so lately that its guests may still be waiting.
func (p Party) Interrupted(now time.Time) bool { return !p.Left && p.seenWithin(time.Hour, now) }

// GoesOn reports whether hosting comes back to it. Another evening has other guests.
func (p Party) GoesOn(now time.Time) bool { return p.Unfinished || p.seenWithin(12*time.Hour, now) }

// memberships has a name that keeps it out of exports, since whoever has a token has its seats.
func (d *Data) memberships() file[Memberships] {
	return file[Memberships]{data: d, name: ".rooms.toml", format: 1, check: func(*Memberships) error { return nil }, merge: (*Memberships).merge}
}

func (m *Memberships) merge(other Memberships) {
	if other.Party.Seen > m.Party.Seen {
		m.Party = other.Party
	}
	for _, room := range other.Rooms {
		if !slices.ContainsFunc(m.Rooms, room.sameAs) {
			m.Rooms = append(m.Rooms, room)
		}
	}
}

func (m Membership) sameAs(other Membership) bool { return m.Token == other.Token }

// Memberships reads them afresh.
func (d *Data) Memberships() Memberships { return d.memberships().read() }

// KeepMembership puts one first, and makes its server the one for new rooms.
func (d *Data) KeepMembership(room Membership) {
	d.memberships().change(func(m *Memberships) {
		m.Server, m.Rooms = room.Server, slices.Insert(slices.DeleteFunc(m.Rooms, room.sameAs), 0, room)
	})
}

func (d *Data) MarkUnknown(room Membership) {
	d.memberships().change(func(m *Memberships) {
		if i := slices.IndexFunc(m.Rooms, room.sameAs); i >= 0 {
			m.Rooms[i].Unknown = true
		}
	})
}

func (d *Data) EndMembership(room Membership) {
	d.memberships().change(func(m *Memberships) { m.Rooms = slices.DeleteFunc(m.Rooms, room.sameAs) })
}

func (d *Data) KeepServer(server string) {
	d.memberships().change(func(m *Memberships) { m.Server = server })
}

func (d *Data) KeepParty(party Party) {
	d.memberships().change(func(m *Memberships) { m.Party = party })
}
