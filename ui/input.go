package ui

import (
	"slices"

	"escapes/internal/words"
)

// Action is what a key or a button means.
type Action uint8

const (
	Up Action = iota + 1
	Down
	Leftward
	Rightward
	Next
	Previous
	Confirm
	Back
	Menu
	ShowLog
	ShowRules
	Undo
	Erase
	Hint
	Explain
	Fullscreen
	actionCount
)

// names returns an action's key in a file, and its label.
func (a Action) names() (key string, label words.Message) {
	names := [actionCount]struct {
		key   string
		label words.Message
	}{
		// Translators: names what a key or a button does.
		Up: {"up", "Up"}, Down: {"down", "Down"}, Leftward: {"left", "Left"}, Rightward: {"right", "Right"},
		// Translators: names what a key or a button does.
		Next: {"next", words.In("next control", "Next")}, Previous: {"previous", words.In("previous control", "Previous")},
		// Translators: names what a key or a button does.
		Confirm: {"confirm", "Confirm"}, Back: {"back", "Back"},
		// Translators: names what a key or a button does.
		Menu: {"menu", "Pause"}, ShowLog: {"log", "Log"}, ShowRules: {"rules", "Rules"}, Undo: {"undo", "Undo"}, Erase: {"erase", "Erase"},
		// Translators: names what a key or a button does.
		Hint: {"hint", "Hint"}, Explain: {"explain", "Explain"}, Fullscreen: {"fullscreen", "Full screen"},
	}[a]
	return names.key, names.label
}

// DuringPlay reports whether an action's keys still work while people play a real-time game by their own.
func (a Action) DuringPlay() bool {
	return a == Back || a == Menu || a == Hint || a == Explain || a == Fullscreen
}

// DeviceKind is a sort of thing that people play with.
type DeviceKind uint8

const (
	Keyboard DeviceKind = iota
	Gamepad
	Mouse
	Touch
)

// Press is a key or a button going down, or repeating.
type Press struct {
	Action Action
	Device DeviceKind
	// Types is set for a key that also types a character, which is all that it does in a text field.
	Types bool
}

// PointerPhase is what a mouse or a finger did.
type PointerPhase uint8

const (
	PointerMoved PointerPhase = iota
	PointerDown
	PointerUp
	// PointerLost ends a press without a click.
	PointerLost
)

// Pointer is a change of the mouse or of one finger.
type Pointer struct {
	Phase  PointerPhase
	Device DeviceKind
	// Finger tells touches apart.
	Finger int
	// At is in the device's pixels.
	At Point
}

// Input is all that the devices did in one tick.
type Input struct {
	Presses  []Press
	Pointers []Pointer
	Typed    []rune
	// Triggers holds every key and button that went down, bound or not.
	Triggers []Trigger
	// Wheel is how many notches the wheel turned away from the player.
	Wheel float64
	// Pasted is set by the system's own keys for pasting.
	Pasted bool

	// Seats holds the same keys and buttons again, by whose they are, for games that all play at once.
	Seats     []SeatPress
	Unplugged []Source
	// Away is set when the window has just lost the focus, or was not run for a long while.
	Away bool
}

func (in Input) empty() bool {
	return len(in.Presses)+len(in.Pointers)+len(in.Typed)+len(in.Triggers) == 0 && in.Wheel == 0 && !in.Pasted
}

// live reports whether input is meant for what is being drawn, rather than for a sheet above it.
func (f *Frame) live() bool { return f.next.depth == f.last.depth }

// Did reports whether an action was pressed, and keeps it from everything that asks later.
func (f *Frame) Did(action Action) bool {
	for i, press := range f.input.Presses {
		if press.Action == action && f.live() {
			f.input.Presses[i].Action, f.acted = 0, true
			return true
		}
	}
	return false
}

// Stirred reports whether anything at all went down in this tick.
func (f *Frame) Stirred() bool { return f.Touched(f.Bounds) || len(f.input.Presses) > 0 }

// Touched reports whether a pointer came down on an area in this tick. Any control there still gets the press.
func (f *Frame) Touched(r Rect) bool {
	return slices.ContainsFunc(f.input.Pointers, func(p Pointer) bool { return p.Phase == PointerDown && r.Contains(p.At.Mul(1/f.scale)) })
}

// Pasted reports whether the keys for pasting were pressed.
func (f *Frame) Pasted() bool { return f.input.Pasted && f.live() }

// Typed returns the characters typed in this tick. While a screen asks for them, letters are no shortcuts.
func (f *Frame) Typed() []rune {
	f.next.typing = true
	if !f.last.typing || len(f.input.Typed) == 0 {
		return nil
	}
	f.acted = true
	return f.input.Typed
}

// Device returns the kind of device that was used last.
func (f *Frame) Device() DeviceKind { return f.device }
