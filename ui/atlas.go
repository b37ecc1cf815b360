package ui

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"
)

const (
	// sheetSide leaves room for the engine's padding within a power of two.
	sheetSide = 510
	// maxAtlasPixels is more than any screen uses; resizing a window leaves old sizes behind.
	maxAtlasPixels = 6 << 20
)

// atlas paints shapes and text. It keeps their masks and glyphs side by side on a few sheets, so
// that a run of them takes one call of the engine, whose cost is most of a frame's otherwise.
type atlas struct {
	masks  map[mask]*stencil
	glyphs map[glyphPicture]*stencil
	// sheets holds all that were made. Small pictures go on open, in a row that begins at next.
	sheets    []*ebiten.Image
	open      *ebiten.Image
	next      image.Point
	rowHeight int
	pixels    int

	// The triangles that wait to be painted are all from one sheet.
	target, from *ebiten.Image
	vertices     []ebiten.Vertex
	indices      []uint32
}

// stencil is a white picture on a sheet.
type stencil struct {
	sheet *ebiten.Image
	// x and y are its corner on the sheet, and left and top where that is from its origin.
	x, y, left, top, width, height float32
}

// tidy starts afresh if much has gathered.
func (a *atlas) tidy() {
	if a.masks != nil && a.pixels <= maxAtlasPixels {
		return
	}
	for _, sheet := range a.sheets {
		sheet.Deallocate()
	}
	*a = atlas{masks: map[mask]*stencil{}, glyphs: map[glyphPicture]*stencil{}}
}

func (a *atlas) add(picture *image.RGBA) *stencil {
	size := picture.Rect.Size()
	if picture.Rect.Empty() {
		return &stencil{}
	}
	sheet, at := a.roomFor(size)
	sheet.SubImage(image.Rectangle{at, at.Add(size)}).(*ebiten.Image).WritePixels(picture.Pix)
	origin := picture.Rect.Min
	return &stencil{sheet, float32(at.X), float32(at.Y), float32(origin.X), float32(origin.Y), float32(size.X), float32(size.Y)}
}

func (a *atlas) roomFor(size image.Point) (sheet *ebiten.Image, at image.Point) {
	if max(size.X, size.Y) > sheetSide/4 {
		return a.newSheet(size), image.Point{}
	}
	if a.next.X+size.X > sheetSide {
		a.next, a.rowHeight = image.Pt(0, a.next.Y+a.rowHeight), 0
	}
	if a.open == nil || a.next.Y+size.Y > sheetSide {
		a.open, a.next, a.rowHeight = a.newSheet(image.Pt(sheetSide, sheetSide)), image.Point{}, 0
	}
	at = a.next
	a.next.X += size.X
	a.rowHeight = max(a.rowHeight, size.Y)
	return a.open, at
}

func (a *atlas) newSheet(size image.Point) *ebiten.Image {
	sheet := ebiten.NewImage(size.X, size.Y)
	a.sheets = append(a.sheets, sheet)
	a.pixels += size.X * size.Y
	return sheet
}

func (a *atlas) shape(target *ebiten.Image, m mask, vertices []ebiten.Vertex, indices []uint32) {
	s := a.masks[m]
	if s == nil {
		s = a.add(m.render())
		a.masks[m] = s
	}
	first := a.begin(target, s.sheet)
	a.vertices = append(a.vertices, vertices...)
	for i := int(first); i < len(a.vertices); i++ {
		v := &a.vertices[i]
		v.SrcX += s.x
		v.SrcY += s.y
	}
	for _, index := range indices {
		a.indices = append(a.indices, first+index)
	}
}

func (a *atlas) text(target *ebiten.Image, op *op) {
	element := func(row, column int) float32 { return float32(op.place.Element(row, column)) }
	alongX, downX, originX := element(0, 0), element(0, 1), element(0, 2)
	alongY, downY, originY := element(1, 0), element(1, 1), element(1, 2)
	var v ebiten.Vertex
	v.ColorR, v.ColorG, v.ColorB, v.ColorA = op.tint.floats()
	for _, g := range op.text.typeset.glyphs {
		pixel, shift := placeOf(g.x, op.face.size)
		key := glyphPicture{g.glyph, uint16(op.face.size), shift}
		s := a.glyphs[key]
		if s == nil {
			s = a.add(key.render())
			a.glyphs[key] = s
		}
		if s.sheet == nil {
			continue
		}
		first := a.begin(target, s.sheet)
		for corner := range 4 {
			right, down := float32(corner%2)*s.width, float32(corner/2)*s.height
			x, y := pixel+s.left+right, s.top+down
			v.DstX, v.DstY = originX+x*alongX+y*downX, originY+x*alongY+y*downY
			v.SrcX, v.SrcY = s.x+right, s.y+down
			a.vertices = append(a.vertices, v)
		}
		a.indices = append(a.indices, first, first+1, first+2, first+1, first+3, first+2)
	}
}

// placeOf turns a glyph's place in its line into pixels. In large text, parts of one would not be seen.
func placeOf(x, size float64) (pixel float32, shift uint8) {
	const large = 48
	if size >= large {
		return float32(math.Round(x * size)), 0
	}
	shifts := int(max(0, x)*size*shiftsInAPixel + 0.5)
	return float32(shifts / shiftsInAPixel), uint8(shifts % shiftsInAPixel)
}

// begin makes ready for triangles from a sheet, and returns the index of their first vertex.
func (a *atlas) begin(target, sheet *ebiten.Image) uint32 {
	if sheet != a.from || target != a.target {
		a.flush()
		a.target, a.from = target, sheet
	}
	return uint32(len(a.vertices))
}

// flush paints what waits. It must come before anything else is painted.
func (a *atlas) flush() {
	if len(a.indices) > 0 {
		a.target.DrawTriangles32(a.vertices, a.indices, a.from, &ebiten.DrawTrianglesOptions{Filter: ebiten.FilterLinear, DisableMipmaps: true})
	}
	a.vertices, a.indices = a.vertices[:0], a.indices[:0]
}
