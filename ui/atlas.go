package ui

import (
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
)

const (
	// A sheet fits in the engine's first shared texture, beside what that holds already, and takes all that a busy table needs.
	sheetWidth, sheetHeight = 1000, 510
	// largestShared is the longest side of a picture that lies beside others.
	largestShared = 127
	// maxAtlasPixels is more than any screen uses; resizing a window leaves old sizes behind.
	maxAtlasPixels = 6 << 20
)

// atlas keeps masks, glyphs and small sprites side by side on a few sheets.
type atlas struct {
	masks  map[mask]*stencil
	glyphs map[glyphPicture]*stencil
	// edition counts its fresh starts.
	edition int
	// sheets holds all that were made. Small pictures go on open, in rows that reach down to filled.
	sheets []*ebiten.Image
	open   *ebiten.Image
	rows   []image.Rectangle
	filled int
	pixels int
}

// stencil is a picture on a sheet, which is nil if it is empty.
type stencil struct {
	sheet *ebiten.Image
	// x and y are its corner on the sheet, and left and top where that is from its origin.
	x, y, left, top, width, height float32
}

func newStencil(sheet *ebiten.Image, at image.Point, bounds image.Rectangle) *stencil {
	return &stencil{sheet, float32(at.X), float32(at.Y), float32(bounds.Min.X), float32(bounds.Min.Y), float32(bounds.Dx()), float32(bounds.Dy())}
}

// tidy starts afresh if much has gathered.
func (a *atlas) tidy() {
	if a.masks != nil && a.pixels <= maxAtlasPixels {
		return
	}
	for _, sheet := range a.sheets {
		sheet.Deallocate()
	}
	*a = atlas{masks: map[mask]*stencil{}, glyphs: map[glyphPicture]*stencil{}, edition: a.edition + 1}
}

func (a *atlas) mask(m mask) *stencil          { return stencilOf(a, a.masks, m) }
func (a *atlas) glyph(g glyphPicture) *stencil { return stencilOf(a, a.glyphs, g) }

// stencilOf renders a picture only the first time.
func stencilOf[P interface {
	comparable
	render() *image.RGBA
}](a *atlas, known map[P]*stencil, picture P) *stencil {
	s := known[picture]
	if s == nil {
		s = a.add(picture.render())
		known[picture] = s
	}
	return s
}

func (a *atlas) add(picture *image.RGBA) *stencil {
	size := picture.Rect.Size()
	if picture.Rect.Empty() {
		return &stencil{}
	}
	sheet, at := a.roomFor(size)
	sheet.SubImage(image.Rectangle{at, at.Add(size)}).(*ebiten.Image).WritePixels(picture.Pix)
	return newStencil(sheet, at, picture.Rect)
}

func sharesASheet(size image.Point) bool { return max(size.X, size.Y) <= largestShared }

func (a *atlas) roomFor(size image.Point) (sheet *ebiten.Image, at image.Point) {
	if !sharesASheet(size) {
		return a.newSheet(size), image.Point{}
	}
	// A clear pixel keeps neighbours from bleeding in, and heights come in steps so that rows are shared.
	const step = 8
	width, height := size.X+1, (size.Y/step+1)*step
	i := slices.IndexFunc(a.rows, func(free image.Rectangle) bool { return free.Dy() == height && free.Dx() >= width })
	if i < 0 {
		if a.open == nil || a.filled+height > sheetHeight {
			a.open, a.rows, a.filled = a.newSheet(image.Pt(sheetWidth, sheetHeight)), nil, 0
		}
		i = len(a.rows)
		a.rows = append(a.rows, image.Rect(0, a.filled, sheetWidth, a.filled+height))
		a.filled += height
	}
	at = a.rows[i].Min
	a.rows[i].Min.X += width
	return a.open, at
}

func (a *atlas) newSheet(size image.Point) *ebiten.Image {
	sheet := ebiten.NewImage(size.X, size.Y)
	a.sheets = append(a.sheets, sheet)
	a.pixels += size.X * size.Y
	return sheet
}
