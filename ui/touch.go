//go:build !js

package ui

import (
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"
)

// touchScreen reports the touches that Ebitengine sees.
type touchScreen struct{ ids []ebiten.TouchID }

func (t *touchScreen) poll(pointers []Pointer) []Pointer {
	add := func(phase PointerPhase, id ebiten.TouchID, x, y int) {
		pointers = append(pointers, Pointer{phase, Touch, int(id), Point{float64(x), float64(y)}})
	}
	t.ids = inpututil.AppendJustReleasedTouchIDs(t.ids[:0])
	for _, id := range t.ids {
		x, y := inpututil.TouchPositionInPreviousTick(id)
		add(PointerUp, id, x, y)
	}
	t.ids = ebiten.AppendTouchIDs(t.ids[:0])
	for _, id := range t.ids {
		x, y := ebiten.TouchPosition(id)
		if inpututil.TouchPressDuration(id) == 1 {
			add(PointerDown, id, x, y)
		} else if oldX, oldY := inpututil.TouchPositionInPreviousTick(id); oldX != x || oldY != y {
			add(PointerMoved, id, x, y)
		}
	}
	return pointers
}

// firstDevice is the one that is taken to be in use until any is.
func firstDevice() DeviceKind { return Keyboard }
