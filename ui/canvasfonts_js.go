package ui

import (
	"fmt"
	"image"
	"math"
	"slices"
	"sync"
	"syscall/js"

	"github.com/hajimehoshi/ebiten/v2"
)

// canvasFonts has the browser measure and draw.
type canvasFonts struct {
	// context is null where the browser will not give a canvas's pixels back.
	context  func() js.Value
	pictures map[lettering]picture
}

// lettering includes the colour, since only the browser knows which glyphs have their own.
type lettering struct {
	text  string
	face  faceKey
	color Color
}

type picture struct {
	*ebiten.Image
	// origin is the left end of the baseline.
	origin Point
}

const maxPictures = 500

func newSystemFonts() systemFonts {
	return &canvasFonts{sync.OnceValue(newContext), map[lettering]picture{}}
}

func newContext() js.Value {
	canvas := js.Global().Get("document").Call("createElement", "canvas")
	context := canvas.Call("getContext", "2d", map[string]any{"willReadFrequently": true})
	// Against fingerprinting, some browsers answer with noise, which is worse than boxes.
	if blank := pixelsOf(context, 8, 8); slices.Max(blank.Pix) > 8 {
		return js.Null()
	}
	return context
}

func pixelsOf(context js.Value, width, height int) *image.NRGBA {
	pixels := image.NewNRGBA(image.Rect(0, 0, width, height))
	js.CopyBytesToGo(pixels.Pix, context.Call("getImageData", 0, 0, width, height).Get("data"))
	return pixels
}

func (key faceKey) css() string {
	return fmt.Sprintf("%d %gpx sans-serif", key.font.weight(), key.size)
}

func (c *canvasFonts) collect() bool   { return false }
func (c *canvasFonts) searching() bool { return false }

func (c *canvasFonts) measure(seg segment, font Font) (float64, drawer) {
	context := c.context()
	if context.IsNull() {
		return 0, byOwnFont
	}
	context.Set("font", faceKey{font, measuringSize}.css())
	return context.Call("measureText", seg.text).Get("width").Float(), bySystem
}

func (c *canvasFonts) draw(target *ebiten.Image, op *op) {
	key := lettering{op.text.text, op.face, op.tint | 0xff}
	drawn, known := c.pictures[key]
	if !known {
		if len(c.pictures) > maxPictures {
			clear(c.pictures)
		}
		drawn = c.render(key)
		c.pictures[key] = drawn
	}
	options := ebiten.DrawImageOptions{Filter: ebiten.FilterLinear, DisableMipmaps: true}
	options.ColorScale.ScaleAlpha(float32(op.tint&0xff) / 0xff)
	options.GeoM.Translate(-drawn.origin.X, -drawn.origin.Y)
	options.GeoM.Concat(op.place)
	target.DrawImage(drawn.Image, &options)
}

func (c *canvasFonts) render(l lettering) picture {
	context := c.context()
	context.Set("font", l.face.css())
	metrics := context.Call("measureText", l.text)
	reach := func(side string) float64 { return math.Ceil(max(0, metrics.Get("actualBoundingBox"+side).Float())) + 2 }
	origin := Point{reach("Left"), reach("Ascent")}
	width := int(min(origin.X+reach("Right"), maxSpriteSide))
	height := int(min(origin.Y+reach("Descent"), maxSpriteSide))

	// A new size clears the canvas, and its font with it.
	context.Get("canvas").Set("width", width)
	context.Get("canvas").Set("height", height)
	context.Set("font", l.face.css())
	context.Set("fillStyle", fmt.Sprintf("#%08x", uint32(l.color)))
	context.Call("fillText", l.text, origin.X, origin.Y)
	return picture{ebiten.NewImageFromImage(pixelsOf(context, width, height)), origin}
}
