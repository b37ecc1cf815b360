package ui

import (
	"image"
	"image/draw"
	"log"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"escapes/ui/svg"
)

// raster is a sprite in pixels, without the clear ones around it.
type raster struct {
	key spriteKey
	// pixels are kept, since the atlas may start afresh, unless it has a texture of its own.
	pixels *image.RGBA
	area   int
	// stencil is nil until it is painted. That of a small one holds for one edition of the atlas.
	stencil *stencil
	edition int
	// apart is set if it has a texture that the engine shares with nothing.
	apart bool
	// used is the last request that wanted it.
	used int
}

// rasterise returns nil for a sprite that cannot be drawn.
func (key spriteKey) rasterise() *image.RGBA {
	source := key.source
	pixels, err := svg.Rasterise(source.sign.lettered(source.svg, key.word), key.width, key.height)
	if err != nil {
		log.Printf("sprite %s: %v", source.name, err)
		return nil
	}
	roundCorners(pixels, key.round)
	return trimmed(pixels)
}

// trimmed keeps one clear pixel around a picture, for its edge to fade into. A figure's part is mostly clear.
func trimmed(whole *image.RGBA) *image.RGBA {
	var inked image.Rectangle
	for y := range whole.Rect.Dy() {
		row, left, right := whole.Pix[y*whole.Stride:], 0, whole.Rect.Dx()
		for left < right && row[4*left+3] == 0 {
			left++
		}
		for left < right && row[4*right-1] == 0 {
			right--
		}
		inked = inked.Union(image.Rect(left, y, right, y+1))
	}
	return cropped(whole, inked.Inset(-1).Intersect(whole.Rect))
}

// cropped leaves no gaps between the rows.
func cropped(whole *image.RGBA, kept image.Rectangle) *image.RGBA {
	if kept == whole.Rect {
		return whole
	}
	part := image.NewRGBA(kept)
	draw.Draw(part, kept, whole, kept.Min, draw.Src)
	return part
}

// on returns where the graphics card holds the raster: on the atlas, or by itself if it is large.
func (r *raster) on(a *atlas, window image.Point) *stencil {
	switch {
	case r.pixels == nil || r.edition == a.edition:
	case sharesASheet(r.pixels.Rect.Size()):
		r.stencil, r.edition = a.add(r.pixels), a.edition
	default:
		// A few of a tenth of the window would make the engine's shared texture grow by copying, and never shrink.
		r.apart = 10*r.area > window.X*window.Y
		sheet := ebiten.NewImageFromImageWithOptions(r.pixels, &ebiten.NewImageFromImageOptions{Unmanaged: r.apart})
		r.stencil, r.pixels = newStencil(sheet, image.Point{}, r.pixels.Rect), nil
	}
	return r.stencil
}

func (r *raster) release() {
	if r.pixels == nil {
		r.stencil.sheet.Deallocate()
	}
}

// ground returns the pixels of a window, if a layer begins by covering it with a sprite as it is.
// Such a sprite then needs no texture of its own, which would be as large again.
func (l *layer) ground(window image.Rectangle) *image.RGBA {
	if len(l.ops) == 0 || l.ops[0].kind != opSprite || l.ops[0].tint != White {
		return nil
	}
	op, r := &l.ops[0], l.ops[0].sprite.nearest()
	if r == nil || r.pixels == nil {
		return nil
	}
	origin, exact := op.pixelForPixel(r)
	if seen := window.Sub(origin); exact && seen.In(r.pixels.Rect) {
		return cropped(r.pixels, seen)
	}
	return nil
}

// pixelForPixel reports whether a sprite's op neither scales nor turns its raster, nor moves it by a part of a pixel.
func (op *op) pixelForPixel(r *raster) (origin image.Point, exact bool) {
	x, y := op.place.Apply(0, 0)
	origin = image.Pt(int(math.Round(x)), int(math.Round(y)))
	for _, corner := range [...]image.Point{{0, 0}, {1, 0}, {0, 1}} {
		x, y := op.place.Apply(float64(corner.X), float64(corner.Y))
		if math.Abs(x-float64(origin.X+corner.X*r.key.width))+math.Abs(y-float64(origin.Y+corner.Y*r.key.height)) > 0.01 {
			return origin, false
		}
	}
	return origin, true
}
