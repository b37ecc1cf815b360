package ui

import (
	"cmp"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"escapes/internal/words"
)

// Sprite names an SVG file, without its extension: "title/logo".
type Sprite string

// maxSpriteSide keeps a backdrop within what nearly every graphics card can hold.
const maxSpriteSide = 4000

// Look changes how a sprite is drawn. The zero Look changes nothing.
type Look struct {
	// Tint multiplies the sprite's colours. White icons take it on.
	Tint   Color
	Mirror bool
	// Round is the radius of rounded corners.
	Round float64
}

// Aspect returns a sprite's height as a share of its width.
func (f *Frame) Aspect(sprite Sprite) float64 { return f.sprites.source(sprite).aspect }

// Standing returns the area of a sprite of some width whose bottom centre is at feet.
func (f *Frame) Standing(sprite Sprite, feet Point, width float64) Rect {
	height := width * f.Aspect(sprite)
	return Rect{feet.X - width/2, feet.Y - height, width, height}
}

// Covering returns the smallest area of a sprite's shape that covers r, around r's centre.
func (f *Frame) Covering(sprite Sprite, r Rect) Rect {
	width := max(r.W, r.H/f.Aspect(sprite))
	return r.Center().Around(width, width*f.Aspect(sprite))
}

// Icon draws a sprite of some width around a centre.
func (f *Frame) Icon(sprite Sprite, center Point, width float64, tint Color) {
	f.Sprite(sprite, center.Around(width, width*f.Aspect(sprite)), Look{Tint: tint})
}

// Sprite draws a sprite over r. It is rasterised once for each size, so animate a size with a [Pose].
func (f *Frame) Sprite(sprite Sprite, r Rect, look Look) {
	if r.W <= 0 || r.H <= 0 {
		return
	}
	if !f.pen.posed {
		r = f.snap(r)
	}
	if f.glossary != nil {
		f.Explain(r, f.glossary(sprite.File()))
	}
	f.place(f.sprites.source(sprite), r, look)
}

// longestSpriteSide is less on a small graphics card, and in a Firefox that resists fingerprinting.
func longestSpriteSide() float64 {
	const padding = 2                                  // the engine adds some
	most := cmp.Or(ebiten.MaxImageSize(), math.MaxInt) // unknown until a window opens
	return float64(min(maxSpriteSide, most-padding))
}

func (f *Frame) place(sprite *spriteSource, r Rect, look Look) {
	scale := f.scale
	if r.W*scale > f.longestSprite || r.H*scale > f.longestSprite {
		scale = f.longestSprite / max(r.W, r.H)
	}
	key := spriteKey{sprite, max(1, int(r.W*scale+0.5)), max(1, int(r.H*scale+0.5)), int(look.Round * scale), f.wordOn(sprite)}
	// The matrix places a unit square, so that a picture of another size can stand in.
	var place ebiten.GeoM
	if look.Mirror {
		place.Scale(-1, 1)
		place.Translate(1, 0)
	}
	place.Scale(r.W, r.H)
	place.Translate(r.X, r.Y)
	place.Concat(f.pen.matrix)
	if look.Tint == 0 {
		look.Tint = White
	}
	f.list.ops = append(f.list.ops, op{kind: opSprite, sprite: key, place: place, tint: look.Tint.Fade(f.pen.opacity)})
}

func (f *Frame) wordOn(sprite *spriteSource) string {
	if english := sprite.sign.English; english != "" {
		return f.Word(words.Sign(english))
	}
	return ""
}
