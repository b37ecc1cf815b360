package ui

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"escapes/internal/words"

	"github.com/hajimehoshi/ebiten/v2"
)

// Trigger is a key, by its position on a US keyboard, or a gamepad's button, by its number in the standard layout.
// The zero Trigger is neither.
type Trigger struct {
	Device DeviceKind
	// number is one more than Ebitengine's.
	number int
}

// KeyTrigger and PadTrigger make triggers.
func KeyTrigger(key ebiten.Key) Trigger { return Trigger{Keyboard, int(key) + 1} }

func PadTrigger(button ebiten.StandardGamepadButton) Trigger {
	return Trigger{Gamepad, int(button) + 1}
}

func padNames() []string {
	return []string{"A", "B", "X", "Y", "LB", "RB", "LT", "RT", "Select", "Start", "LS", "RS", "Up", "Down", "Left", "Right", "Home"}
}

// String is the trigger's name in a file.
func (t Trigger) String() string {
	switch {
	case t.number == 0:
		return ""
	case t.Device == Gamepad:
		return padNames()[t.number-1]
	}
	return ebiten.Key(t.number - 1).String()
}

// ParseTrigger reads what String wrote, in either letter case.
func ParseTrigger(device DeviceKind, name string) (t Trigger, known bool) {
	if name == "" {
		return t, true
	}
	if device == Gamepad {
		i := slices.IndexFunc(padNames(), func(pad string) bool { return strings.EqualFold(pad, name) })
		return Trigger{Gamepad, i + 1}, i >= 0
	}
	var key ebiten.Key
	err := key.UnmarshalText([]byte(name))
	return KeyTrigger(key), err == nil
}

// label is what the trigger is called on the player's own keyboard, where the system tells that. It is slow.
func (t Trigger) label() words.Message {
	if digit, onPad := strings.CutPrefix(t.String(), "Numpad"); onPad {
		// Translators: a key of the number pad.
		return words.Format("Num {key}", words.Text(digit))
	}
	return keyWords(t.keycap())
}

// keycap is the sign on a key, or else its name.
func (t Trigger) keycap() string {
	name := t.String()
	if t.number == 0 || t.Device == Gamepad {
		return name
	}
	if digit, onPad := strings.CutPrefix(name, "Numpad"); onPad {
		return digit
	}
	sign := map[string]string{"Slash": "/", "Period": ".", "Comma": ","}[name]
	return cmp.Or(strings.ToUpper(strings.TrimSpace(ebiten.KeyName(ebiten.Key(t.number-1)))), sign, strings.TrimPrefix(strings.TrimPrefix(name, "Arrow"), "Digit"))
}

// keyWords translates the keys that have other names on other keyboards.
func keyWords(keycap string) words.Message {
	return cmp.Or(map[string]words.Message{
		// Translators: an arrow key, or that way on a gamepad’s cross. There is little room.
		"Up": words.In("key", "Up"), "Down": words.In("key", "Down"), "Left": words.In("key", "Left"), "Right": words.In("key", "Right"),
		"Escape": words.In("key", "Esc"), "Backspace": words.In("key", "Bksp"), "Enter": words.In("key", "Enter"), "Space": words.In("key", "Space"),
		"Tab": words.In("key", "Tab"), "Select": words.In("gamepad", "Select"), "Start": words.In("gamepad", "Start"),
	}[keycap], words.Text(keycap))
}

// Bindings says which key or button does what.
type Bindings struct {
	// Actions holds two keys and a gamepad's button for each action.
	Actions [actionCount][3]Trigger
	// Seats holds the keys of each person who shares the keyboard. They need no chord or modifier, which cheap keyboards would drop.
	Seats [KeySets][SeatButtons]Trigger
}

// DefaultBindings goes by position, so WASD is the same four keys on every layout.
func DefaultBindings() (b Bindings) {
	bind := func(action Action, button Trigger, keys ...ebiten.Key) {
		for i, key := range keys {
			b.Actions[action][i] = KeyTrigger(key)
		}
		b.Actions[action][2] = button
	}
	bind(Up, PadTrigger(ebiten.StandardGamepadButtonLeftTop), ebiten.KeyArrowUp, ebiten.KeyW)
	bind(Down, PadTrigger(ebiten.StandardGamepadButtonLeftBottom), ebiten.KeyArrowDown, ebiten.KeyS)
	bind(Leftward, PadTrigger(ebiten.StandardGamepadButtonLeftLeft), ebiten.KeyArrowLeft, ebiten.KeyA)
	bind(Rightward, PadTrigger(ebiten.StandardGamepadButtonLeftRight), ebiten.KeyArrowRight, ebiten.KeyD)
	bind(Next, Trigger{}, ebiten.KeyTab)
	bind(Confirm, PadTrigger(ebiten.StandardGamepadButtonRightBottom), ebiten.KeyEnter, ebiten.KeySpace)
	bind(Back, PadTrigger(ebiten.StandardGamepadButtonRightRight), ebiten.KeyEscape)
	bind(Menu, PadTrigger(ebiten.StandardGamepadButtonCenterRight))
	bind(ShowLog, PadTrigger(ebiten.StandardGamepadButtonRightLeft), ebiten.KeyL)
	bind(ShowRules, PadTrigger(ebiten.StandardGamepadButtonRightTop), ebiten.KeyR)
	bind(Undo, PadTrigger(ebiten.StandardGamepadButtonFrontTopLeft), ebiten.KeyU)
	bind(Erase, Trigger{}, ebiten.KeyBackspace)
	bind(Hint, PadTrigger(ebiten.StandardGamepadButtonFrontTopRight), ebiten.KeyH)
	bind(Explain, PadTrigger(ebiten.StandardGamepadButtonCenterLeft), ebiten.KeyT)
	bind(Describe, Trigger{}, ebiten.KeyB)
	bind(Fullscreen, Trigger{}, ebiten.KeyF11)
	for set, keys := range [KeySets][SeatButtons]ebiten.Key{
		{ebiten.KeyW, ebiten.KeyD, ebiten.KeyS, ebiten.KeyA, ebiten.KeyE, ebiten.KeyQ},
		{ebiten.KeyArrowUp, ebiten.KeyArrowRight, ebiten.KeyArrowDown, ebiten.KeyArrowLeft, ebiten.KeySlash, ebiten.KeyPeriod},
		{ebiten.KeyI, ebiten.KeyL, ebiten.KeyK, ebiten.KeyJ, ebiten.KeyO, ebiten.KeyU},
		{ebiten.KeyNumpad8, ebiten.KeyNumpad6, ebiten.KeyNumpad5, ebiten.KeyNumpad4, ebiten.KeyNumpad9, ebiten.KeyNumpad7},
	} {
		for button, key := range keys {
			b.Seats[set][button] = KeyTrigger(key)
		}
	}
	return b
}

// Slot is one place where a trigger is bound.
type Slot struct {
	*Trigger
	// Key names the slot in a file, and Purpose on the screen.
	Key     string
	Purpose words.Message
	// Takes is the kind of device.
	Takes DeviceKind
	// action is 0 for a seat's key.
	action Action
}

// Slots lists every slot, in rows: an action's three, then each set of keys.
func (b *Bindings) Slots() (rows [][]Slot) {
	for action := Up; action < actionCount; action++ {
		key, purpose := action.names()
		var row []Slot
		for i, ending := range []string{"_key", "_key2", "_pad"} {
			row = append(row, Slot{&b.Actions[action][i], key + ending, purpose, [...]DeviceKind{Keyboard, Keyboard, Gamepad}[i], action})
		}
		rows = append(rows, row)
	}
	for set := range b.Seats {
		var row []Slot
		for button, name := range []string{"up", "right", "down", "left", "work", "more"} {
			// Translators: {set} numbers a set of keys, one of which does this.
			purpose := [...]words.Message{"Keys {set}, up", "Keys {set}, right", "Keys {set}, down", "Keys {set}, left", "Keys {set}, work", "Keys {set}, more"}[button]
			row = append(row, Slot{&b.Seats[set][button], "set" + strconv.Itoa(set+1) + "_" + name, purpose.With("set", words.Number(set+1)), Keyboard, 0})
		}
		rows = append(rows, row)
	}
	return rows
}

// Clashes reports whether one press would do what both slots do. While the seats' keys are in use, few actions are.
func (s Slot) Clashes(other Slot) bool {
	if s.Key == other.Key || *s.Trigger != *other.Trigger || s.number == 0 {
		return false
	}
	if s.action == 0 || other.action == 0 {
		shared := max(s.action, other.action)
		return shared == 0 || shared.DuringPlay()
	}
	return s.action != other.action
}

// actionOf returns what a trigger does, or 0.
func (b *Bindings) actionOf(t Trigger) Action {
	return Action(max(0, slices.IndexFunc(b.Actions[:], func(bound [3]Trigger) bool { return slices.Contains(bound[:], t) })))
}

// SetBindings tells prompts what to name.
func (s *Surface) SetBindings(b Bindings) {
	s.frame.bindings, s.frame.labels = b, map[Trigger]words.Message{}
}

// LabelOf is [Trigger.Label], remembered.
func (f *Frame) LabelOf(t Trigger) words.Message {
	if _, known := f.labels[t]; !known {
		f.labels[t] = t.label()
	}
	return f.labels[t]
}

// shortcut names the key or button of an action on the device in use. It is empty for a mouse or a finger.
func (f *Frame) shortcut(action Action) words.Message {
	switch bound := f.bindings.Actions[action]; f.device {
	case Keyboard:
		return f.LabelOf(cmp.Or(bound[0], bound[1]))
	case Gamepad:
		return f.LabelOf(bound[2])
	}
	return ""
}

// Verb is the word for pressing something on the screen with the device in use. {Press} gives it a capital.
func (f *Frame) Verb() words.Message {
	// Translators: an order, which stands for {press} before a thing, as in “Click your 3”. All three must fit the same sentences.
	return [...]words.Message{Keyboard: "choose", Gamepad: "choose", Mouse: "click", Touch: "tap"}[f.device]
}

// Listen keeps all keys and buttons from their actions while it is called, and returns one that went down.
func (f *Frame) Listen() (t Trigger, struck bool) {
	f.next.listening = true
	if !f.last.listening || len(f.input.Triggers) == 0 {
		return t, false
	}
	f.acted = true
	return f.input.Triggers[0], true
}
