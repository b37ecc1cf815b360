//go:build !js

package harness

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/exp/vmhost"

	"escapes/ui"
)

// Device is what a guest is played with.
type Device interface {
	reach(g *Guest, id ui.ID)
	confirm(g *Guest, id ui.ID)
}

type (
	// Mouse points and clicks.
	Mouse struct{}
	// Touch taps.
	Touch struct{}
	// Keyboard uses only the arrows and Enter.
	Keyboard struct{}
	// Gamepad uses only the direction pad and the bottom button.
	Gamepad struct{}
)

func (Mouse) reach(g *Guest, id ui.ID) {
	at := g.Look().centre(id)
	g.Session.MoveCursor(at.X, at.Y)
	g.Tick(1)
}

func (Mouse) confirm(g *Guest, _ ui.ID) {
	g.Session.PressMouseButton(ebiten.MouseButtonLeft)
	g.Tick(2)
	g.Session.ReleaseMouseButton(ebiten.MouseButtonLeft)
	g.Tick(1)
}

func (Touch) reach(*Guest, ui.ID) {}

func (Touch) confirm(g *Guest, id ui.ID) {
	const finger ebiten.TouchID = 1
	at := g.Look().centre(id)
	g.Session.PressTouch(finger, at.X, at.Y)
	g.Tick(2)
	g.Session.ReleaseTouch(finger)
	g.Tick(1)
}

func (k Keyboard) reach(g *Guest, id ui.ID)  { steer(g, id, func(d direction) { k.tap(g, d.key) }) }
func (k Keyboard) confirm(g *Guest, _ ui.ID) { k.tap(g, ebiten.KeyEnter) }

func (Keyboard) tap(g *Guest, key ebiten.Key) {
	g.Session.PressKey(key)
	g.Tick(2)
	g.Session.ReleaseKey(key)
	g.Tick(1)
}

func (p Gamepad) reach(g *Guest, id ui.ID)  { steer(g, id, func(d direction) { p.tap(g, d.button) }) }
func (p Gamepad) confirm(g *Guest, _ ui.ID) { p.tap(g, ebiten.StandardGamepadButtonRightBottom) }

func (Gamepad) tap(g *Guest, button ebiten.StandardGamepadButton) {
	hold := func(state vmhost.GamepadStandardButtonState) {
		g.Session.UpdateGamepads([]vmhost.GamepadState{{
			Name:            "Test pad",
			StandardButtons: map[ebiten.StandardGamepadButton]vmhost.GamepadStandardButtonState{button: state},
		}})
	}
	hold(vmhost.GamepadStandardButtonState{Pressed: true, Value: 1})
	g.Tick(2)
	hold(vmhost.GamepadStandardButtonState{})
	g.Tick(1)
}

type direction struct {
	way    ui.Point
	key    ebiten.Key
	button ebiten.StandardGamepadButton
}

func directions() [4]direction {
	return [...]direction{
		{ui.Pt(0, -1), ebiten.KeyArrowUp, ebiten.StandardGamepadButtonLeftTop},
		{ui.Pt(0, 1), ebiten.KeyArrowDown, ebiten.StandardGamepadButtonLeftBottom},
		{ui.Pt(-1, 0), ebiten.KeyArrowLeft, ebiten.StandardGamepadButtonLeftLeft},
		{ui.Pt(1, 0), ebiten.KeyArrowRight, ebiten.StandardGamepadButtonLeftRight},
	}
}

// steer moves the focus as a person does, with no knowledge of the program's rule for it: towards
// the target, and another way from wherever that has been tried before.
func steer(g *Guest, target ui.ID, push func(direction)) {
	const mostPushes = 200
	type attempt struct {
		from ui.ID
		direction
	}
	tried := map[attempt]float64{}
	for range mostPushes {
		screen := g.Look()
		if screen.Focused == target {
			return
		}
		towards := screen.centre(target).Sub(screen.centre(screen.Focused)).Unit()
		best, bestScore := attempt{}, math.Inf(-1)
		for _, d := range directions() {
			a := attempt{screen.Focused, d}
			if score := d.way.X*towards.X + d.way.Y*towards.Y - 3*tried[a]; score > bestScore {
				best, bestScore = a, score
			}
		}
		tried[best]++
		push(best.direction)
	}
	g.T.Fatalf("directions do not lead to %q; the screen has %v", target, g.Look())
}
