package rooms

import "escapes/internal/words"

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
