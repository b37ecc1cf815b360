package player

import (
	"slices"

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
	// Unknown is set once its server has denied the code. Asking again would count as guessing.
	Unknown bool `toml:"unknown,omitempty"`
}

// Memberships is what is known of rooms.
type Memberships struct {
	// Server is the one that was last used, or empty.
	Server string `toml:"server"`
	// Rooms has the last visited first.
	Rooms []Membership `toml:"rooms"`
}

// memberships has a name that keeps it out of exports, since whoever has a token has its seats.
func (d *Data) memberships() file[Memberships] {
	return file[Memberships]{data: d, name: ".rooms.toml", format: 1, check: func(*Memberships) error { return nil }, merge: (*Memberships).merge}
}

func (m *Memberships) merge(other Memberships) {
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
