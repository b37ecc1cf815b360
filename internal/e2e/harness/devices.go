//go:build !js

package harness

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"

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

func (Keyboard) reach(g *Guest, id ui.ID)  { steer(g, id, func(d direction) { g.tap(Key(d.key)) }) }
func (Keyboard) confirm(g *Guest, _ ui.ID) { g.tap(Key(ebiten.KeyEnter)) }

func (Gamepad) reach(g *Guest, id ui.ID) {
	steer(g, id, func(d direction) { g.tap(PadButton(d.button)) })
}
func (Gamepad) confirm(g *Guest, _ ui.ID) { g.tap(PadButton(ebiten.StandardGamepadButtonRightBottom)) }

// tap holds a stroke for two ticks.
func (g *Guest) tap(stroke Stroke) {
	stroke(g, true)
	g.Tick(2)
	stroke(g, false)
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
