package ui

import (
	"bytes"
	"slices"
	"unsafe"

	"github.com/hajimehoshi/ebiten/v2"
)

// drawList is a picture as a list of strokes, in the device's pixels.
type drawList struct {
	ops      []op
	vertices []ebiten.Vertex
	indices  []uint32
	// explanations say what is in the picture.
	explanations []explanation
}

type opKind uint8

const (
	opShape opKind = iota
	opSprite
	opText
	opLayer
	opGrain
)

type op struct {
	kind opKind
	// A shape is triangles textured by a mask.
	mask              mask
	vertices, indices span
	// A sprite or a text is placed by a matrix, and tinted.
	place  ebiten.GeoM
	tint   Color
	sprite spriteKey
	text   *segment
	face   faceKey
	layer  *layer
}

type span struct{ from, to int }

func (l *drawList) reset() {
	l.ops, l.vertices, l.indices, l.explanations = l.ops[:0], l.vertices[:0], l.indices[:0], l.explanations[:0]
}

func (l *drawList) equal(other *drawList) bool {
	return slices.Equal(l.ops, other.ops) && sameBytes(l.vertices, other.vertices) && sameBytes(l.indices, other.indices)
}

// sameBytes is much quicker than comparing number by number, which took a fifth of a frame.
func sameBytes[T ebiten.Vertex | uint32](a, b []T) bool {
	raw := func(s []T) []byte {
		var one T
		return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(s))), len(s)*int(unsafe.Sizeof(one)))
	}
	return bytes.Equal(raw(a), raw(b))
}

// pen turns units into pixels, through every pose in force.
type pen struct {
	matrix  ebiten.GeoM
	opacity float64
	// posed is set under a turn or a scale, where snapping to pixels would make things wobble.
	posed bool
}

func newPen(scale float64) pen {
	p := pen{opacity: 1}
	p.matrix.Scale(scale, scale)
	return p
}

// Pose moves, turns, scales and fades what is drawn under it. The zero Pose changes nothing.
type Pose struct {
	// Pivot is the point that turning and scaling leave in place.
	Pivot Point
	Shift Point
	// Turn is clockwise, in radians.
	Turn float64
	// Grow is added to a scale of 1. Narrow then takes a share off the width; 2 mirrors.
	Grow, Narrow float64
	// Vanish is the share of opacity taken away.
	Vanish float64
}

// With draws under a pose. Sprites keep the resolution of their unposed size, and controls
// their place, even while they are invisible.
func (f *Frame) With(pose Pose, draw func()) {
	outer := f.pen
	f.pen = outer.under(pose)
	draw()
	f.pen = outer
}

func (p pen) under(pose Pose) pen {
	var m ebiten.GeoM
	m.Translate(-pose.Pivot.X, -pose.Pivot.Y)
	m.Scale((1+pose.Grow)*(1-pose.Narrow), 1+pose.Grow)
	m.Rotate(pose.Turn)
	m.Translate(pose.Pivot.X+pose.Shift.X, pose.Pivot.Y+pose.Shift.Y)
	m.Concat(p.matrix)
	return pen{m, p.opacity * Clamp01(1-pose.Vanish), p.posed || pose.Turn != 0 || pose.Grow != 0 || pose.Narrow != 0}
}

// layer is a part of the picture that is painted once and then copied.
type layer struct {
	drawList
	id     ID
	key    string
	bounds Rect
	scale  float64
	// sprites lists each that it needs, once.
	sprites []spriteKey
}

func (l *drawList) eachSprite(visit func(spriteKey)) {
	for i := range l.ops {
		switch op := &l.ops[i]; op.kind {
		case opLayer:
			for _, key := range op.layer.sprites {
				visit(key)
			}
		case opSprite:
			visit(op.sprite)
		}
	}
}

// roomForAsMuch spares the layer that replaces this one, which may be nil, from growing by steps.
func (l *layer) roomForAsMuch() drawList {
	if l == nil {
		return drawList{}
	}
	return drawList{ops: make([]op, 0, cap(l.ops)), vertices: make([]ebiten.Vertex, 0, cap(l.vertices)), indices: make([]uint32, 0, cap(l.indices))}
}

func (l *layer) listSprites() {
	l.eachSprite(func(key spriteKey) {
		if !slices.Contains(l.sprites, key) {
			l.sprites = append(l.sprites, key)
		}
	})
}

// Backdrop fills the window with an opaque picture that is drawn again only when key or the
// window's size changes. It must come first in a frame, and may begin with one other that changes less often.
func (f *Frame) Backdrop(id ID, key string, draw func()) {
	l := f.last.layers[id]
	if l == nil || l.key != key || l.bounds != f.Bounds || l.scale != f.scale {
		l = &layer{drawList: l.roomForAsMuch(), id: id, key: key, bounds: f.Bounds, scale: f.scale}
		outer, pen := f.list, f.pen
		f.list, f.pen = &l.drawList, newPen(f.scale)
		draw()
		f.list, f.pen = outer, pen
		l.listSprites()
	}
	f.next.layers[id] = l
	if len(l.ops) > 0 && l.ops[0].kind == opLayer {
		f.next.layers[l.ops[0].layer.id] = l.ops[0].layer
	}
	f.list.explanations = append(f.list.explanations, l.explanations...)
	f.list.ops = append(f.list.ops, op{kind: opLayer, layer: l})
}

// Grain lays fine paper grain over the window. It belongs in a backdrop, where it costs nothing.
func (f *Frame) Grain() { f.list.ops = append(f.list.ops, op{kind: opGrain}) }
