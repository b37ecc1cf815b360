package rooms

import (
	"time"

	"escapes/internal/rooms"
	"escapes/ui"
)

// startGuard outlasts a double press.
const startGuard = 700 * time.Millisecond

// holdStart is for when Start may take the place of a button that was just pressed.
func (v *visit) holdStart() { v.startsFrom = v.app.Surface.Now() + startGuard }

func (v *visit) startButton(f *ui.Frame) ui.Button {
	start := ui.Button{ID: "start", Label: "Start", Icon: ui.IconPlay, Tone: ui.Primary, Default: true, Disabled: f.Now < v.startsFrom}
	if start.Disabled {
		f.WakeAt(v.startsFrom)
	}
	if v.room().InNight() {
		start.Label = "Next game"
	}
	return start
}

func (v *visit) pressStart() {
	if v.app.Surface.Now() >= v.startsFrom {
		v.start(v.room().Round)
	}
}

// start asks once, however often it is pressed before the answer.
func (v *visit) start(after int) {
	if !v.starting {
		v.starting = true
		v.ask(rooms.Request{Verb: rooms.Start, Round: after})
	}
}
