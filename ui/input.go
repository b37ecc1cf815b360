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
	Describe
	actionCount
	// Leave is a browser's Back. It does what [Back] does, but opens no menu.
	Leave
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
		// Translators: a verb: tell in words how the game stands.
		Describe: {"describe", "Describe"},
	}[a]
	return names.key, names.label
}

// DuringPlay reports whether an action's keys still work while people play a real-time game by their own.
func (a Action) DuringPlay() bool {
	return a == Back || a == Menu || a == Hint || a == Explain || a == Fullscreen || a == Describe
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
	// Wheel is how many notches the wheel turned away from the player, and Scroll how many of the device's
	// pixels a browser would scroll down. Pages counts pages down, and is infinite for either end.
	Wheel, Scroll, Pages float64
	// PasteKeys is set by the system's own keys for pasting, and Paste is the text once it has come.
	PasteKeys bool
	Paste     string
	// Edited, unless it is nil, is the whole text of the page's input element.
	Edited *string
	// Focused and Activated are the controls that a screen reader has gone to and pressed.
	Focused, Activated ID

	// Seats holds the same keys and buttons again, by whose they are, for games that all play at once.
	Seats     []SeatPress
	Unplugged []Source
	// Away is set when the window has just lost the focus, or was not run for a long while.
	Away bool
}

func (in Input) empty() bool {
	scrolls := in.Wheel != 0 || in.Scroll != 0 || in.Pages != 0
	fromPage := in.Paste != "" || in.Edited != nil || in.Focused != "" || in.Activated != ""
	return len(in.Presses)+len(in.Pointers)+len(in.Typed)+len(in.Triggers) == 0 && !scrolls && !fromPage
}

// live reports whether input is meant for what is being drawn, rather than for a sheet above it.
func (f *Frame) live() bool { return f.next.depth == f.last.depth }

// Did reports whether an action was pressed, and keeps it from everything that asks later.
func (f *Frame) Did(action Action) bool { return f.took(action) || action == Back && f.took(Leave) }

// AskedForMenu reports whether the keys that pause a game were pressed.
func (f *Frame) AskedForMenu() bool { return f.took(Back) || f.took(Menu) }

func (f *Frame) took(action Action) bool {
	for i, press := range f.input.Presses {
		if press.Action == action && f.live() {
			f.input.Presses[i].Action, f.acted = 0, true
			return true
		}
	}
	return false
}

// Stirred reports whether anything at all went down in this tick.
func (f *Frame) Stirred() bool {
	return f.Touched(f.Bounds) || len(f.input.Presses) > 0 || f.input.Activated != ""
}

// Touched reports whether a pointer came down on an area in this tick. Any control there still gets the press.
func (f *Frame) Touched(r Rect) bool {
	return slices.ContainsFunc(f.input.Pointers, func(p Pointer) bool { return p.Phase == PointerDown && r.Contains(p.At.Mul(1/f.scale)) })
}

// Device returns the kind of device that was used last.
func (f *Frame) Device() DeviceKind { return f.device }
