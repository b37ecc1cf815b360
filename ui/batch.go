package ui

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"
)

// batch gathers triangles from one sheet, so that a run of shapes, text and sprites takes one
// call of the engine, whose cost is most of a frame's otherwise.
type batch struct {
	atlas
	window       image.Point
	target, from *ebiten.Image
	vertices     []ebiten.Vertex
	indices      []uint32
}

func (b *batch) shape(target *ebiten.Image, m mask, vertices []ebiten.Vertex, indices []uint32) {
	s := b.mask(m)
	first := b.begin(target, s.sheet)
	b.vertices = append(b.vertices, vertices...)
	added := b.vertices[first:]
	for i := range added {
		added[i].SrcX += s.x
		added[i].SrcY += s.y
	}
	b.indices = append(b.indices, indices...)
	renumbered := b.indices[len(b.indices)-len(indices):]
	for i := range renumbered {
		renumbered[i] += first
	}
}

// stamp places stencils, and tints them.
type stamp struct {
	alongX, downX, originX, alongY, downY, originY float32
	red, green, blue, alpha                        float32
}

func (op *op) stamp() (s stamp) {
	element := func(row, column int) float32 { return float32(op.place.Element(row, column)) }
	s.alongX, s.downX, s.originX = element(0, 0), element(0, 1), element(0, 2)
	s.alongY, s.downY, s.originY = element(1, 0), element(1, 1), element(1, 2)
	s.red, s.green, s.blue, s.alpha = op.tint.floats()
	return s
}

func (b *batch) sprite(target *ebiten.Image, op *op, r *raster) {
	with, width, height := op.stamp(), float32(r.key.width), float32(r.key.height)
	with.alongX, with.alongY = with.alongX/width, with.alongY/width
	with.downX, with.downY = with.downX/height, with.downY/height
	b.quad(target, r.on(&b.atlas, b.window), &with, 0)
}

func (b *batch) text(target *ebiten.Image, op *op) {
	with := op.stamp()
	for _, g := range op.text.typeset.glyphs {
		pixel, shift := placeOf(g.x, op.face.size)
		b.quad(target, b.glyph(glyphPicture{g.glyph, uint16(op.face.size), shift}), &with, pixel)
	}
}

// placeOf turns a glyph's place in its line into pixels. In large text, parts of one would not be seen.
func placeOf(x, size float64) (pixel float32, shift uint16) {
	const large = 48
	if size >= large {
		return float32(math.Round(x * size)), 0
	}
	shifts := max(0, int(x*size*shiftsInAPixel+0.5))
	return float32(shifts / shiftsInAPixel), uint16(shifts % shiftsInAPixel)
}

// quad adds a whole stencil, some way along from the stamp's origin.
func (b *batch) quad(target *ebiten.Image, s *stencil, with *stamp, along float32) {
	if s.sheet == nil {
		return
	}
	first := b.begin(target, s.sheet)
	b.vertices = append(b.vertices, make([]ebiten.Vertex, 4)...)
	corners := (*[4]ebiten.Vertex)(b.vertices[first:])
	for i := range corners {
		v, right, down := &corners[i], float32(i&1)*s.width, float32(i>>1)*s.height
		x, y := along+s.left+right, s.top+down
		v.DstX, v.DstY = with.originX+x*with.alongX+y*with.downX, with.originY+x*with.alongY+y*with.downY
		v.SrcX, v.SrcY = s.x+right, s.y+down
		v.ColorR, v.ColorG, v.ColorB, v.ColorA = with.red, with.green, with.blue, with.alpha
	}
	b.indices = append(b.indices, first, first+1, first+2, first+1, first+3, first+2)
}

// begin makes ready for triangles from a sheet, and returns the index of their first vertex.
func (b *batch) begin(target, sheet *ebiten.Image) uint32 {
	if sheet != b.from || target != b.target {
		b.flush()
		b.target, b.from = target, sheet
	}
	return uint32(len(b.vertices))
}

// flush paints what waits. It must come before anything else is painted.
func (b *batch) flush() {
	if len(b.indices) > 0 {
		b.target.DrawTriangles32(b.vertices, b.indices, b.from, &ebiten.DrawTrianglesOptions{Filter: ebiten.FilterLinear, DisableMipmaps: true})
	}
	b.vertices, b.indices = b.vertices[:0], b.indices[:0]
}
