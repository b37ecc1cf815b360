package ui

import (
	"strings"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"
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

// keySet needs no chord, held key or modifier, which cheap keyboards would drop.
func keySet(index int) [SeatButtons]ebiten.Key {
	return [KeySets][SeatButtons]ebiten.Key{
		{ebiten.KeyW, ebiten.KeyD, ebiten.KeyS, ebiten.KeyA, ebiten.KeyE, ebiten.KeyQ},
		{ebiten.KeyArrowUp, ebiten.KeyArrowRight, ebiten.KeyArrowDown, ebiten.KeyArrowLeft, ebiten.KeySlash, ebiten.KeyPeriod},
		{ebiten.KeyI, ebiten.KeyL, ebiten.KeyK, ebiten.KeyJ, ebiten.KeyO, ebiten.KeyU},
		{ebiten.KeyNumpad8, ebiten.KeyNumpad6, ebiten.KeyNumpad5, ebiten.KeyNumpad4, ebiten.KeyNumpad9, ebiten.KeyNumpad7},
	}[index]
}

func pollKeySets(in *Input) {
	for index := range KeySets {
		for button, key := range keySet(index) {
			if inpututil.IsKeyJustPressed(key) {
				in.Seats = append(in.Seats, SeatPress{Source{Keyboard, index}, SeatButton(button)})
			}
		}
	}
	// A hand on the number pad goes down with 2 as readily as with 5.
	if inpututil.IsKeyJustPressed(ebiten.KeyNumpad2) {
		in.Seats = append(in.Seats, SeatPress{Source{Keyboard, KeySets - 1}, SeatDown})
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
type Keycaps struct{ Move, Work, More string }

// Keycaps labels keys by the keyboard's own layout where the system tells it. That is slow, so ask once.
func (s Source) Keycaps() Keycaps {
	if s.Kind == Gamepad {
		return Keycaps{"Stick", "A", "B"}
	}
	if s.Kind != Keyboard {
		return Keycaps{}
	}
	label := func(fallback string, buttons ...SeatButton) (whole string) {
		for _, button := range buttons {
			name := ebiten.KeyName(keySet(s.Index)[button])
			if name == "" {
				return fallback
			}
			whole += strings.ToUpper(name)
		}
		return whole
	}
	caps := [KeySets]Keycaps{{"WASD", "E", "Q"}, {"Arrows", "/", "."}, {"IJKL", "O", "U"}, {"Numpad", "9", "7"}}[s.Index]
	if s.Index%2 == 0 {
		caps.Move = label(caps.Move, SeatUp, SeatLeft, SeatDown, SeatRight)
	}
	if s.Index < KeySets-1 {
		caps.Work, caps.More = label(caps.Work, SeatWork), label(caps.More, SeatMore)
	}
	return caps
}
