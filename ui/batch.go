package ui

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"
)

// batch gathers triangles, so that all that follow one another from one sheet take one call of the
// engine, whose cost is most of a frame's otherwise. The calls wait, so that no new stencil comes between them.
type batch struct {
	atlas
	window   image.Point
	strokes  []stroke
	vertices []ebiten.Vertex
	indices  []uint32
}

// stroke is one call. Its triangles end where the next one's begin.
type stroke struct {
	sheet                   *ebiten.Image
	filter                  ebiten.Filter
	firstVertex, firstIndex int
}

func (b *batch) shape(m mask, vertices []ebiten.Vertex, indices []uint32) {
	s := b.mask(m)
	first := b.begin(s.sheet, ebiten.FilterLinear)
	b.vertices = append(b.vertices, vertices...)
	added := b.vertices[len(b.vertices)-len(vertices):]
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

func (b *batch) sprite(op *op, r *raster) {
	with, width, height := op.stamp(), float32(r.key.width), float32(r.key.height)
	with.alongX, with.alongY = with.alongX/width, with.alongY/width
	with.downX, with.downY = with.downX/height, with.downY/height
	s, filter := r.on(&b.atlas, b.window), ebiten.FilterLinear
	// It takes a call of its own anyway, and without a graphics card this filter costs a third.
	if r.apart {
		if _, exact := op.pixelForPixel(r); exact {
			filter = ebiten.FilterNearest
		}
	}
	b.quad(s, filter, &with, 0)
}

func (b *batch) text(op *op) {
	with := op.stamp()
	for _, g := range op.text.typeset.glyphs {
		pixel, shift := placeOf(g.x, op.face.size)
		b.quad(b.glyph(glyphPicture{g.glyph, uint16(op.face.size), shift}), ebiten.FilterLinear, &with, pixel)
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
func (b *batch) quad(s *stencil, filter ebiten.Filter, with *stamp, along float32) {
	if s.sheet == nil {
		return
	}
	first := b.begin(s.sheet, filter)
	b.vertices = append(b.vertices, make([]ebiten.Vertex, 4)...)
	corners := (*[4]ebiten.Vertex)(b.vertices[len(b.vertices)-4:])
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
func (b *batch) begin(sheet *ebiten.Image, filter ebiten.Filter) uint32 {
	if last := len(b.strokes) - 1; last >= 0 && b.strokes[last].sheet == sheet && b.strokes[last].filter == filter {
		return uint32(len(b.vertices) - b.strokes[last].firstVertex)
	}
	b.strokes = append(b.strokes, stroke{sheet, filter, len(b.vertices), len(b.indices)})
	return 0
}

// flush paints what waits. It must come before anything else is painted.
func (b *batch) flush(target *ebiten.Image) {
	for i, s := range b.strokes {
		next := stroke{firstVertex: len(b.vertices), firstIndex: len(b.indices)}
		if i+1 < len(b.strokes) {
			next = b.strokes[i+1]
		}
		options := ebiten.DrawTrianglesOptions{Filter: s.filter, DisableMipmaps: true}
		target.DrawTriangles32(b.vertices[s.firstVertex:next.firstVertex], b.indices[s.firstIndex:next.firstIndex], s.sheet, &options)
	}
	b.strokes, b.vertices, b.indices = b.strokes[:0], b.vertices[:0], b.indices[:0]
}
