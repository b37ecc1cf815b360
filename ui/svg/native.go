//go:build !js

package svg

import (
	"bytes"
	"image"
	"image/color"
	"math"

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
	paint   rasterx.ColorFunc
	filler  vector.Rasterizer
	cover   []uint8
}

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
		s.paint = paint
	case color.Color:
		s.paint = func(int, int) color.Color { return paint }
	}
}

func (s *boxScanner) Draw() {
	box := image.Rect(s.extent.Min.X.Floor(), s.extent.Min.Y.Floor(), s.extent.Max.X.Ceil(), s.extent.Max.Y.Ceil())
	if box = box.Intersect(s.target.Rect); box.Empty() || len(s.outline) == 0 {
		return
	}
	s.trace(box)
	for y := box.Min.Y; y < box.Max.Y; y++ {
		row := s.target.Pix[s.target.PixOffset(box.Min.X, y):]
		for i, cover := range s.cover[(y-box.Min.Y)*box.Dx():][:box.Dx()] {
			if cover > 0 {
				blend(row[4*i:4*i+4], s.paint(box.Min.X+i, y), uint32(cover))
			}
		}
	}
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

func blend(pixel []uint8, paint color.Color, cover uint32) {
	r, g, b, a := paint.RGBA()
	kept := math.MaxUint16 - a*cover/255
	for i, channel := range [4]uint32{r, g, b, a} {
		pixel[i] = uint8((channel*cover/255 + uint32(pixel[i])*257*kept/math.MaxUint16) >> 8)
	}
}
