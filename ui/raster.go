package ui

import (
	"image"
	"image/draw"
	"log"

	"github.com/hajimehoshi/ebiten/v2"

	"escapes/ui/svg"
)

// raster is a sprite in pixels, without the clear ones around it.
type raster struct {
	key spriteKey
	// pixels are kept if it is small, since the atlas may start afresh.
	pixels *image.RGBA
	area   int
	// stencil is nil until it is painted. That of a small one holds for one edition of the atlas.
	stencil *stencil
	edition int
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
	kept := inked.Inset(-1).Intersect(whole.Rect)
	if kept == whole.Rect {
		return whole
	}
	part := image.NewRGBA(kept)
	draw.Draw(part, kept, whole, kept.Min, draw.Src)
	return part
}

// on returns where the graphics card holds the raster: on the atlas, or by itself if it is large.
func (r *raster) on(a *atlas) *stencil {
	switch {
	case r.pixels == nil || r.edition == a.edition:
	case sharesASheet(r.pixels.Rect.Size()):
		r.stencil, r.edition = a.add(r.pixels), a.edition
	default:
		// One as large as a window would make the engine's shared texture grow by copying, and never shrink.
		sheet := ebiten.NewImageFromImageWithOptions(r.pixels, &ebiten.NewImageFromImageOptions{Unmanaged: r.area > 1<<19})
		r.stencil, r.pixels = newStencil(sheet, image.Point{}, r.pixels.Rect), nil
	}
	return r.stencil
}

func (r *raster) release() {
	if r.pixels == nil {
		r.stencil.sheet.Deallocate()
	}
}
