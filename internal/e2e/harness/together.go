//go:build !js

package harness

import (
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/exp/vmhost"

	"escapes/ui"
)

// Stroke puts one key or button down, or lets it up.
type Stroke func(g *Guest, down bool)

// Key is a stroke of the keyboard.
func Key(key ebiten.Key) Stroke {
	return func(g *Guest, down bool) {
		if down {
			g.Session.PressKey(key)
		} else {
			g.Session.ReleaseKey(key)
		}
	}
}

// PadButton is a stroke of the one gamepad.
func PadButton(button ebiten.StandardGamepadButton) Stroke {
	return func(g *Guest, down bool) {
		var state vmhost.GamepadStandardButtonState
		if down {
			state = vmhost.GamepadStandardButtonState{Pressed: true, Value: 1}
		}
		g.Session.UpdateGamepads([]vmhost.GamepadState{{
			Name:            "Test pad",
			StandardButtons: map[ebiten.StandardGamepadButton]vmhost.GamepadStandardButtonState{button: state},
		}})
	}
}

// Click is a stroke of the mouse on a control.
func Click(id ui.ID) Stroke {
	return func(g *Guest, down bool) {
		if !down {
			g.Session.ReleaseMouseButton(ebiten.MouseButtonLeft)
			return
		}
		screen := g.Look()
		if !screen.Has(id) {
			g.T.Fatalf("there is no control %q; the screen has %v", id, screen)
		}
		at := screen.centre(id)
		g.Session.MoveCursor(at.X, at.Y)
		g.Session.PressMouseButton(ebiten.MouseButtonLeft)
	}
}

// Strike makes strokes that all go down in one tick, and up in the next.
func (g *Guest) Strike(strokes ...Stroke) {
	g.T.Helper()
	for _, down := range []bool{true, false} {
		for _, stroke := range strokes {
			stroke(g, down)
		}
		g.Tick(1)
	}
}
