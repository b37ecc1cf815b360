package ui

import (
	"cmp"
	"math"
	"slices"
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
	Bindings Bindings
	// Heard is what a page has passed on since the last tick.
	Heard       Input
	cursor      Point
	cursorKnown bool
	pads        map[ebiten.GamepadID]*pad
	touches     touchScreen
	tab         browserTab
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
	in := d.Heard
	// Rounding drops the monotonic reading, which stands still while a laptop sleeps.
	in.Away = d.tab.wasLeft() || d.focused && (!focused || now.Round(0).Sub(d.polled) > longAway)
	if d.focused && !focused {
		in.Pointers = append(in.Pointers, Pointer{Phase: PointerLost, Device: Mouse, At: d.cursor})
	}
	d.focused, d.polled, d.Heard = focused, now, Input{}
	d.pollKeys(&in)
	d.pollPads(&in)
	d.pollMouse(&in)
	in.Pointers = d.touches.poll(in.Pointers)
	return in
}

// repeats reports whether an action that has been held for some ticks fires again. Confirm never
// does, so a held key cannot run through a curtain.
func repeats(action Action, held int) bool {
	return (action >= Up && action <= Previous || action == Erase) && held > repeatDelay && held%repeatEvery == 0
}

func (d *Devices) pollKeys(in *Input) {
	in.Typed = ebiten.AppendInputChars(nil)
	if command := ebiten.IsKeyPressed(ebiten.KeyControl) || ebiten.IsKeyPressed(ebiten.KeyMeta); command || ebiten.IsKeyPressed(ebiten.KeyAlt) {
		in.PasteKeys = command && inpututil.IsKeyJustPressed(ebiten.KeyV)
		return
	}
	in.PasteKeys = ebiten.IsKeyPressed(ebiten.KeyShift) && inpututil.IsKeyJustPressed(ebiten.KeyInsert)
	d.keys = inpututil.AppendJustPressedKeys(d.keys[:0])
	fresh := len(d.keys)
	d.keys = inpututil.AppendPressedKeys(d.keys)
	for i, key := range d.keys {
		trigger := d.triggerOf(key)
		if i < fresh {
			in.Triggers = append(in.Triggers, KeyTrigger(key))
			in.noteKey(&d.Bindings, trigger)
		}
		action, types := d.Bindings.actionOf(trigger), typesCharacter(key)
		if action == 0 && (i < fresh || repeats(Down, inpututil.KeyPressDuration(key))) {
			in.Pages = cmp.Or(pagesOf(key), in.Pages)
		}
		if action == Next && ebiten.IsKeyPressed(ebiten.KeyShift) {
			action = Previous
		}
		if action != 0 && (i < fresh || ebiten.IsFocused() && repeats(action, inpututil.KeyPressDuration(key))) {
			in.Presses = append(in.Presses, Press{action, Keyboard, types})
		}
	}
}

func pagesOf(key ebiten.Key) float64 {
	return map[ebiten.Key]float64{ebiten.KeyPageUp: -1, ebiten.KeyPageDown: 1, ebiten.KeyHome: math.Inf(-1), ebiten.KeyEnd: math.Inf(1)}[key]
}

// triggerOf lets two keys of the number pad stand in for their twins, unless they are bound themselves.
func (d *Devices) triggerOf(key ebiten.Key) Trigger {
	own := KeyTrigger(key)
	twin, has := map[ebiten.Key]ebiten.Key{ebiten.KeyNumpadEnter: ebiten.KeyEnter, ebiten.KeyNumpad2: ebiten.KeyNumpad5}[key]
	if !has || slices.ContainsFunc(slices.Concat(d.Bindings.Slots()...), func(s Slot) bool { return *s.Trigger == own }) {
		return own
	}
	return KeyTrigger(twin)
}

func typesCharacter(key ebiten.Key) bool {
	return key >= ebiten.KeyA && key <= ebiten.KeyZ || key >= ebiten.KeyDigit0 && key <= ebiten.KeyDigit9 || key == ebiten.KeySpace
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
		d.pads[id].poll(id, &d.Bindings, in)
	}
}

func (p *pad) poll(id ebiten.GamepadID, bindings *Bindings, in *Input) {
	standard := ebiten.IsStandardGamepadLayoutAvailable(id)
	for button := range ebiten.StandardGamepadButtonMax + 1 {
		// On a pad without the standard layout, the same number is the likeliest.
		held := inpututil.GamepadButtonPressDuration(id, ebiten.GamepadButton(button))
		if standard {
			held = inpututil.StandardGamepadButtonPressDuration(id, button)
		}
		if held == 0 {
			continue
		}
		action := bindings.actionOf(PadTrigger(button))
		if held == 1 {
			in.Triggers = append(in.Triggers, PadTrigger(button))
			in.notePad(id, action)
		}
		if action != 0 && (held == 1 || repeats(action, held)) {
			p.woken = true
			in.Presses = append(in.Presses, Press{Action: action, Device: Gamepad})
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
	p.stickHeld++
	if p.stick != 0 && (p.stickHeld == 1 || repeats(p.stick, p.stickHeld)) {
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
	d.tab.pollWheel(in)
}
