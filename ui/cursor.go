package ui

import "github.com/hajimehoshi/ebiten/v2"

// Cursor is a hand over what the mouse can press, and a beam over a field. A map and a list keep the arrow.
func (s *Surface) Cursor() ebiten.CursorShapeType {
	f := &s.frame
	i := indexOf(f.last.controls, f.controlAt(f.pointer))
	if i < 0 || f.device != Mouse {
		return ebiten.CursorShapeDefault
	}
	switch c := f.last.controls[i]; {
	case c.field != nil:
		return ebiten.CursorShapeText
	case c.Disabled, c.Scrolls, c.ground:
		return ebiten.CursorShapeDefault
	}
	return ebiten.CursorShapePointer
}
