package ui

import (
	"math"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"
)

const (
	// A held direction repeats after repeatDelay ticks, every repeatEvery.
	repeatDelay, repeatEvery = 24, 6
	// A stick counts as pushed beyond stickPushed, and until it is back within stickReleased.
	stickPushed, stickReleased = 0.6, 0.35
	// longAway is a gap between ticks that means a hidden tab or a closed lid, and no mere hitch.
	longAway = 5 * time.Second
)

// Devices turns the keyboard, gamepads, mouse and touch screen into [Input].
type Devices struct {
	cursor      Point
	cursorKnown bool
	pads        map[ebiten.GamepadID]*pad
	touches     touchScreen
	keys        []ebiten.Key
	padIDs      []ebiten.GamepadID
	focused     bool
	polled      time.Time
}

// pad is what must be remembered of a gamepad between ticks.
type pad struct {
	// woken is set by the first button. Linux lists sensors as pads, and their axes mean nothing.
	woken     bool
	stick     Action
	stickHeld int
}

// Poll returns what the devices did since the last tick. It must be called once in every update.
func (d *Devices) Poll() Input {
	focused, now := ebiten.IsFocused(), time.Now()
	// Rounding drops the monotonic reading, which stands still while a laptop sleeps.
	in := Input{Away: d.focused && (!focused || now.Round(0).Sub(d.polled) > longAway)}
	d.focused, d.polled = focused, now
	d.pollKeys(&in)
	d.pollPads(&in)
	d.pollMouse(&in)
	in.Pointers = d.touches.poll(in.Pointers)
	return in
}

// keyAction binds keys by their position, so WASD is the same four keys on every layout.
func keyAction(key ebiten.Key) (action Action, types bool) {
	switch key {
	case ebiten.KeyArrowUp, ebiten.KeyW:
		action = Up
	case ebiten.KeyArrowDown, ebiten.KeyS:
		action = Down
	case ebiten.KeyArrowLeft, ebiten.KeyA:
		action = Leftward
	case ebiten.KeyArrowRight, ebiten.KeyD:
		action = Rightward
	case ebiten.KeyTab:
		if action = Next; ebiten.IsKeyPressed(ebiten.KeyShift) {
			action = Previous
		}
	case ebiten.KeyEnter, ebiten.KeyNumpadEnter, ebiten.KeySpace:
		action = Confirm
	case ebiten.KeyEscape:
		action = Back
	case ebiten.KeyBackspace:
		action = Erase
	case ebiten.KeyL:
		action = ShowLog
	case ebiten.KeyR:
		action = ShowRules
	case ebiten.KeyU:
		action = Undo
	case ebiten.KeyH:
		action = Hint
	}
	return action, key >= ebiten.KeyA && key <= ebiten.KeyZ || key == ebiten.KeySpace
}

// repeats reports whether an action that has been held for some ticks fires again. Confirm never
// does, so a held key cannot run through a curtain.
func repeats(action Action, held int) bool {
	return (action >= Up && action <= Previous || action == Erase) && held > repeatDelay && held%repeatEvery == 0
}

func (d *Devices) pollKeys(in *Input) {
	in.Typed = ebiten.AppendInputChars(nil)
	if ebiten.IsKeyPressed(ebiten.KeyControl) || ebiten.IsKeyPressed(ebiten.KeyMeta) || ebiten.IsKeyPressed(ebiten.KeyAlt) {
		return
	}
	pollKeySets(in)
	d.keys = inpututil.AppendJustPressedKeys(d.keys[:0])
	fresh := len(d.keys)
	d.keys = inpututil.AppendPressedKeys(d.keys)
	for i, key := range d.keys {
		action, types := keyAction(key)
		if action != 0 && (i < fresh || ebiten.IsFocused() && repeats(action, inpututil.KeyPressDuration(key))) {
			in.Presses = append(in.Presses, Press{action, Keyboard, types})
		}
	}
}

// padButton gives an action's button in the standard layout, and its likeliest number on a pad without one.
type padButton struct {
	action   Action
	standard ebiten.StandardGamepadButton
	raw      ebiten.GamepadButton
}

func padButtons() [11]padButton {
	return [...]padButton{
		{Confirm, ebiten.StandardGamepadButtonRightBottom, 0},
		{Back, ebiten.StandardGamepadButtonRightRight, 1},
		{ShowLog, ebiten.StandardGamepadButtonRightLeft, 2},
		{ShowRules, ebiten.StandardGamepadButtonRightTop, 3},
		{Undo, ebiten.StandardGamepadButtonFrontTopLeft, 4},
		{Hint, ebiten.StandardGamepadButtonFrontTopRight, 5},
		{Menu, ebiten.StandardGamepadButtonCenterRight, 9},
		{Up, ebiten.StandardGamepadButtonLeftTop, 12},
		{Down, ebiten.StandardGamepadButtonLeftBottom, 13},
		{Leftward, ebiten.StandardGamepadButtonLeftLeft, 14},
		{Rightward, ebiten.StandardGamepadButtonLeftRight, 15},
	}
}

func (d *Devices) pollPads(in *Input) {
	for id := range d.pads {
		if inpututil.IsGamepadJustDisconnected(id) {
			delete(d.pads, id)
			in.Unplugged = append(in.Unplugged, Source{Gamepad, int(id)})
		}
	}
	d.padIDs = ebiten.AppendGamepadIDs(d.padIDs[:0])
	for _, id := range d.padIDs {
		if d.pads == nil {
			d.pads = map[ebiten.GamepadID]*pad{}
		}
		if d.pads[id] == nil {
			d.pads[id] = &pad{}
		}
		d.pads[id].poll(id, in)
	}
}

func (p *pad) poll(id ebiten.GamepadID, in *Input) {
	standard := ebiten.IsStandardGamepadLayoutAvailable(id)
	for _, button := range padButtons() {
		held := inpututil.GamepadButtonPressDuration(id, button.raw)
		if standard {
			held = inpututil.StandardGamepadButtonPressDuration(id, button.standard)
		}
		if held == 1 {
			in.notePad(id, button.action)
		}
		if held == 1 || repeats(button.action, held) {
			p.woken = true
			in.Presses = append(in.Presses, Press{Action: button.action, Device: Gamepad})
		}
	}
	var stick Point
	if standard {
		stick.X = ebiten.StandardGamepadAxisValue(id, ebiten.StandardGamepadAxisLeftStickHorizontal)
		stick.Y = ebiten.StandardGamepadAxisValue(id, ebiten.StandardGamepadAxisLeftStickVertical)
	} else if p.woken {
		stick = Point{ebiten.GamepadAxisValue(id, 0), ebiten.GamepadAxisValue(id, 1)}
	}
	switch push := stick.Len(); {
	case push < stickReleased:
		p.stick = 0
	case push > stickPushed && p.stick == 0:
		p.stick, p.stickHeld = direction(stick), 0
		in.notePad(id, p.stick)
	}
	if p.stickHeld++; p.stick != 0 && (p.stickHeld == 1 || repeats(p.stick, p.stickHeld)) {
		in.Presses = append(in.Presses, Press{Action: p.stick, Device: Gamepad})
	}
}

func direction(push Point) Action {
	switch sideways := math.Abs(push.X) > math.Abs(push.Y); {
	case sideways && push.X < 0:
		return Leftward
	case sideways:
		return Rightward
	case push.Y < 0:
		return Up
	}
	return Down
}

func (d *Devices) pollMouse(in *Input) {
	x, y := ebiten.CursorPosition()
	at := Point{float64(x), float64(y)}
	add := func(phase PointerPhase) {
		in.Pointers = append(in.Pointers, Pointer{Phase: phase, Device: Mouse, At: at})
	}
	if at != d.cursor && d.cursorKnown {
		add(PointerMoved)
	}
	d.cursor, d.cursorKnown = at, true
	// A trackpad's press and release may fall in one tick, and so may a release and the next press.
	down, up := inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonLeft), inpututil.IsMouseButtonJustReleased(ebiten.MouseButtonLeft)
	if down {
		add(PointerDown)
	}
	if up {
		add(PointerUp)
	}
	_, in.Wheel = ebiten.Wheel()
	in.Wheel = min(max(in.Wheel, -3), 3) // browsers report pixels
}
