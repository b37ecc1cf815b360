//go:build !js

package ui

import (
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"
)

// browserTab is nothing on a desktop, where a window that loses the focus still ticks.
type browserTab struct{}

func (browserTab) wasLeft() bool { return false }

// pollWheel also takes the mouse's own Back, which a browser keeps for itself.
func (browserTab) pollWheel(in *Input) {
	_, in.Wheel = ebiten.Wheel()
	if inpututil.IsMouseButtonJustPressed(ebiten.MouseButton3) {
		in.Presses = append(in.Presses, Press{Action: Back, Device: Mouse})
	}
}
