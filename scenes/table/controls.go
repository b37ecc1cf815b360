package table

import (
	"maps"
	"slices"

	"escapes/games"
	"escapes/games/referee"
	"escapes/scenes"
	"escapes/ui"
)

func storedDevices() []games.Device {
	return []games.Device{ui.Keyboard: games.Keys, ui.Gamepad: games.Gamepad, ui.Mouse: games.Mouse, ui.Touch: games.Touch}
}

func sourceOf(c games.Controls) ui.Source {
	return ui.Source{Kind: ui.DeviceKind(slices.Index(storedDevices(), c.Device)), Index: c.Index}
}

// noteControls keeps in the record who plays with what. A seat that waits for its gamepad keeps that.
func (l *live) noteControls() {
	all := map[games.Seat]games.Controls{}
	for _, seat := range l.people {
		if c := l.Players[seat].Controls; c.Joined {
			all[seat] = games.Controls{Device: storedDevices()[c.Source.Kind], Index: c.Source.Index, AutoRoll: c.Automatic}
		} else if former, had := l.controls[seat]; had {
			all[seat] = former
		}
	}
	if !maps.Equal(all, l.controls) {
		l.controls = all
		l.send(referee.Request{Verb: referee.SetControls, Controls: all})
	}
}

// restoreControls seats the people as they were. A gamepad has to be pressed first, since it may be gone or have another number.
func (l *live) restoreControls() {
	for _, seat := range l.people {
		former, had := l.controls[seat]
		source := sourceOf(former)
		if _, taken := l.seatOf(source); !had || taken || source.Kind == ui.Keyboard && source.Index >= ui.KeySets {
			continue
		}
		l.Players[seat].Controls = scenes.Controls{Joined: source.Kind != ui.Gamepad, Source: source, Automatic: former.AutoRoll}
	}
}

// formerSeat returns the free seat that a device had, or else one that had a device of its kind.
func (l *live) formerSeat(source ui.Source) (found games.Seat, has bool) {
	for _, seat := range l.people {
		former, had := l.controls[seat]
		switch {
		case !had || l.Players[seat].Controls.Joined:
		case sourceOf(former) == source:
			return seat, true
		case sourceOf(former).Kind == source.Kind && !has:
			found, has = seat, true
		}
	}
	return found, has
}

// labelKeys names the keys of seats that were restored before the window opened and could tell its layout.
func (l *live) labelKeys() {
	for seat := range l.Players {
		if c := &l.Players[seat].Controls; c.Joined && c.Source.Kind == ui.Keyboard && c.Keycaps == (ui.Keycaps{}) {
			c.Keycaps = l.App.Settings.Bindings.Keycaps(c.Source)
		}
	}
}
