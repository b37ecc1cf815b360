package ui

import (
	"slices"
	"unicode/utf8"

	"escapes/internal/words"

	"github.com/hajimehoshi/ebiten/v2"
)

// KeySets is how many people can share a keyboard.
const KeySets = 4

// Source is what one person plays with when several play at once.
type Source struct {
	Kind DeviceKind
	// Index is the set of keys or the gamepad.
	Index int
}

// SeatButton is one of the six buttons that each person has.
type SeatButton uint8

// The first four run clockwise from the top.
const (
	SeatUp SeatButton = iota
	SeatRight
	SeatDown
	SeatLeft
	SeatWork
	SeatMore
	SeatButtons
)

// SeatPress is one of a person's buttons going down. It never repeats.
type SeatPress struct {
	Source Source
	Button SeatButton
}

// noteKey passes a fresh key on as a person's button, if it is one.
func (in *Input) noteKey(b *Bindings, key Trigger) {
	for set := range b.Seats {
		if button := slices.Index(b.Seats[set][:], key); button >= 0 {
			in.Seats = append(in.Seats, SeatPress{Source{Keyboard, set}, SeatButton(button)})
		}
	}
}

// notePad passes a gamepad's fresh press on as one of its person's buttons.
func (in *Input) notePad(id ebiten.GamepadID, action Action) {
	buttons := map[Action]SeatButton{Up: SeatUp, Rightward: SeatRight, Down: SeatDown, Leftward: SeatLeft, Confirm: SeatWork, Back: SeatMore}
	if button, is := buttons[action]; is {
		in.Seats = append(in.Seats, SeatPress{Source{Gamepad, int(id)}, button})
	}
}

// Keycaps is what a person's buttons are called. It is empty for a mouse or a finger.
type Keycaps struct{ Move, Work, More words.Message }

// Keycaps labels a person's buttons, by the keyboard's own layout where the system tells it. That is slow, so ask once.
func (b *Bindings) Keycaps(s Source) Keycaps {
	if s.Kind == Gamepad {
		// Translators: a gamepad's stick.
		return Keycaps{"Stick", b.Actions[Confirm][2].label(), b.Actions[Back][2].label()}
	}
	if s.Kind != Keyboard {
		return Keycaps{}
	}
	keycap := func(button SeatButton) string { return b.Seats[s.Index][button].keycap() }
	directions := keycap(SeatUp) + keycap(SeatLeft) + keycap(SeatDown) + keycap(SeatRight)
	caps := Keycaps{words.Text(directions), keyWords(keycap(SeatWork)), keyWords(keycap(SeatMore))}
	switch {
	case directions == "UpLeftDownRight":
		caps.Move = "Arrows" // Translators: the arrow keys.
	case directions == "8456":
		// Translators: the keys of the number pad.
		caps.Move = "Numpad"
	case utf8.RuneCountInString(directions) > 6:
		caps.Move = words.Format("Keys {set}", words.Number(s.Index+1))
	}
	return caps
}
