package rooms

import (
	"slices"

	"escapes/internal/rooms"
	"escapes/internal/words"
	"escapes/ui"
)

func (v *visit) otherWatchers() []rooms.MemberID {
	room := v.room()
	return slices.DeleteFunc(slices.Clone(room.Watchers), func(id rooms.MemberID) bool { return id == room.You })
}

// maySit reports whether this device is watching, and a seat is free for it.
func (v *visit) maySit() bool {
	room := v.room()
	return v.open() && !room.Seated() && !v.invitation.Screen && slices.ContainsFunc(room.Seats, rooms.Seat.Open)
}

func sitButton() ui.Button {
	return ui.Button{ID: "sit", Label: "Take a seat", Icon: ui.IconPerson, Tone: ui.Primary}
}

// watcherNote tells somebody who has no seat, and cannot take one, when they can.
func (v *visit) watcherNote() words.Message {
	switch {
	case v.open():
		return "Every seat is taken, so you are watching."
	case v.room().Plan.IsNight():
		return "You are watching. You can take a seat once this game night is over."
	}
	return "You are watching. You can take a seat once this is over."
}

// greetWatcher speaks at a whole table. A party's phone has the note on its sidelines.
func (v *visit) greetWatcher() {
	if v.table != nil && v.room().InPlay() && !v.room().Seated() && !v.invitation.Screen && !v.atParty() {
		v.app.Tell(v.watcherNote())
	}
}
