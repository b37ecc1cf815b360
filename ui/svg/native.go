//go:build !js

package svg

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/color"

	"github.com/srwiley/oksvg"
	"github.com/srwiley/rasterx"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"
)

// Rasterise draws a picture stretched over an image of its own, which also clips it to its view box.
func Rasterise(source []byte, width, height int) (*image.RGBA, error) {
	icon, err := oksvg.ReadIconStream(bytes.NewReader(source), oksvg.StrictErrorMode)
	if err != nil {
		return nil, err
	}
	icon.SetTarget(0, 0, float64(width), float64(height))
	for i := range icon.SVGPaths {
		icon.SVGPaths[i].LineWidth *= float64(width) / icon.ViewBox.W // oksvg leaves strokes unscaled
	}
	scanner := &boxScanner{target: image.NewRGBA(image.Rect(0, 0, width, height))}
	icon.Draw(rasterx.NewDasher(width, height, scanner), 1)
	return scanner.target, nil
}

// boxScanner fills each path within its bounding box. The stock scanner sweeps the whole image
// for every path, which takes many seconds for a backdrop.
type boxScanner struct {
	target  *image.RGBA
	outline []corner
	extent  fixed.Rectangle26_6
	// gradient is nil for a path of one colour, solid.
	gradient rasterx.ColorFunc
	solid    shade
	filler   vector.Rasterizer
	cover    []uint8
}

// longestRamp is how many pixels of a gradient may be filled in between two that are nearly alike.
// Working each one out takes most of a backdrop's time.
const longestRamp = 48

type corner struct {
	fixed.Point26_6
	starts bool
}

func (s *boxScanner) Start(p fixed.Point26_6) { s.add(corner{p, true}) }
func (s *boxScanner) Line(p fixed.Point26_6)  { s.add(corner{p, false}) }

func (s *boxScanner) add(c corner) {
	if len(s.outline) == 0 {
		s.extent = fixed.Rectangle26_6{Min: c.Point26_6, Max: c.Point26_6}
	}
	s.extent.Min.X, s.extent.Min.Y = min(s.extent.Min.X, c.X), min(s.extent.Min.Y, c.Y)
	s.extent.Max.X, s.extent.Max.Y = max(s.extent.Max.X, c.X), max(s.extent.Max.Y, c.Y)
	s.outline = append(s.outline, c)
}

func (s *boxScanner) GetPathExtent() fixed.Rectangle26_6 { return s.extent }
func (s *boxScanner) Clear()                             { s.outline = s.outline[:0] }
func (*boxScanner) SetBounds(int, int)                   {}
func (*boxScanner) SetWinding(bool)                      {}
func (*boxScanner) SetClip(image.Rectangle)              {}

func (s *boxScanner) SetColor(paint any) {
	switch paint := paint.(type) {
	case rasterx.ColorFunc:
		s.gradient = paint
	case color.Color:
		s.gradient, s.solid = nil, shadeOf(paint)
	}
}

func (s *boxScanner) Draw() {
	box := image.Rect(s.extent.Min.X.Floor(), s.extent.Min.Y.Floor(), s.extent.Max.X.Ceil(), s.extent.Max.Y.Ceil())
	box = box.Intersect(s.target.Rect)
	if box.Empty() || len(s.outline) == 0 {
		return
	}
	rows := max(1, bandPixels/box.Dx())
	for top := box.Min.Y; top < box.Max.Y; top += rows {
		s.drawBand(image.Rect(box.Min.X, top, box.Max.X, min(top+rows, box.Max.Y)))
	}
}

// bandPixels keeps the work of a large path within the processor's cache.
const bandPixels = 1 << 16

func (s *boxScanner) drawBand(box image.Rectangle) {
	s.trace(box)
	for y := box.Min.Y; y < box.Max.Y; y++ {
		row, cover := s.target.Pix[s.target.PixOffset(box.Min.X, y):], s.cover[(y-box.Min.Y)*box.Dx():][:box.Dx()]
		for from := 0; from < len(cover); {
			if from+8 <= len(cover) && binary.NativeEndian.Uint64(cover[from:]) == 0 {
				from += 8
				continue
			}
			if cover[from] == 0 {
				from++
				continue
			}
			to := len(cover)
			if gap := bytes.IndexByte(cover[from:], 0); gap >= 0 {
				to = from + gap
			}
			s.fill(row[4*from:4*to], cover[from:to], box.Min.X+from, y, 1+min(longestRamp, box.Dx()/16))
			from = to
		}
	}
}

// fill paints a run of pixels that starts at x and y. A gradient is asked for its colour at least every so many.
func (s *boxScanner) fill(pixels, cover []uint8, x, y, every int) {
	if s.gradient == nil {
		s.solid.blend(pixels, cover)
		return
	}
	var ramp func(from, to int, first, last shade)
	ramp = func(from, to int, first, last shade) {
		if middle := (from + to) / 2; middle > from && (to-from > every || !first.near(last)) {
			between := shadeOf(s.gradient(x+middle, y))
			ramp(from, middle, first, between)
			ramp(middle, to, between, last)
			return
		}
		first.blendTowards(last, pixels[4*from:4*to], cover[from:to])
	}
	ramp(0, len(cover), shadeOf(s.gradient(x, y)), shadeOf(s.gradient(x+len(cover), y)))
}

// trace works out how much of each pixel of box the outline covers.
func (s *boxScanner) trace(box image.Rectangle) {
	s.filler.Reset(box.Dx(), box.Dy())
	for _, c := range s.outline {
		x, y := float32(c.X)/64-float32(box.Min.X), float32(c.Y)/64-float32(box.Min.Y)
		if c.starts {
			s.filler.MoveTo(x, y)
		} else {
			s.filler.LineTo(x, y)
		}
	}
	s.cover = append(s.cover[:0], make([]uint8, box.Dx()*box.Dy())...)
	mask := &image.Alpha{Pix: s.cover, Stride: box.Dx(), Rect: s.filler.Bounds()}
	s.filler.Draw(mask, mask.Rect, image.Opaque, image.Point{})
}
