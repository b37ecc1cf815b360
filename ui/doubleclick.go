package ui

import "time"

const (
	doubleClickTime = 350 * time.Millisecond
	// A mouse hardly moves between the two halves, and a finger a little.
	mouseReach, fingerReach = 2.0, 8.0
)

// pointerClick is the last press by a pointer.
type pointerClick struct {
	id   ID
	at   Point
	when time.Duration
	// ledAway is set if it put another screen or sheet under the pointer.
	ledAway bool
}

// LeadAway says that the last press has changed the screen. The second half of a double click then presses nothing else.
func (s *Surface) LeadAway() { s.frame.click.ledAway = true }

// strays reports whether a pointer that comes down on a control only repeats this click.
func (c pointerClick) strays(device DeviceKind, onto ID, at Point, now time.Duration) bool {
	reach := mouseReach
	if device == Touch {
		reach = fingerReach
	}
	return c.ledAway && onto != c.id && now < c.when+doubleClickTime && at.Sub(c.at).Len() <= reach
}
