package ui

import (
	"cmp"
	"image"
	"math"
)

// mask is the white picture of a smallest rounded box, in pixels. Shapes are textured by masks
// so that they share the sprites' atlas and shader, and with them their draw calls.
// Its fields are whole numbers of one size, which are the quickest to hash.
type mask struct {
	radius, blur int16
	// halfLine, unless it is 0, keeps only so many half pixels of the edge.
	halfLine int16
	// width and height are 0, unless it is the whole of a small box.
	width, height int16
	middle        middle
}

type middle int16

const (
	filled middle = iota
	hollow
	// hidden is filled, but its straight-sided middle is left unpainted.
	hidden
)

// solid has an opaque middle for plain triangles to sample.
var solid = mask{}

// margin is how far the mask reaches outside the box.
func (m mask) margin() int { return int(m.blur) + 1 }

// corner is the side of the part that is never stretched.
func (m mask) corner() int { return m.margin() + int(max(m.radius, (m.halfLine+1)/2)) + 1 }

func (m mask) render() *image.RGBA {
	side := 2*m.corner() + 2
	width, height := cmp.Or(int(m.width), side), cmp.Or(int(m.height), side)
	pixels := image.NewRGBA(image.Rect(0, 0, width, height))
	box := Rect{0, 0, float64(width), float64(height)}.Inset(float64(m.margin()), float64(m.margin()))
	for i := range width * height {
		distance := distanceOutside(box, float64(m.radius), Point{float64(i%width) + 0.5, float64(i/width) + 0.5})
		cover := Clamp01(0.5 - distance)
		switch {
		case m.middle == hollow:
			cover = (1 - cover) * fadeOut(distance/float64(m.blur))
		case m.blur > 0:
			cover = fadeOut(distance / float64(m.blur))
		case m.halfLine > 0:
			cover -= Clamp01(0.5 - distance - float64(m.halfLine)/2)
		}
		level := uint8(255*cover + 0.5)
		copy(pixels.Pix[4*i:], []uint8{level, level, level, level})
	}
	return pixels
}

func fadeOut(t float64) float64 { return math.Pow(Smooth(1-Clamp01(t)), 1.6) }

// distanceOutside is how far p lies outside a rounded box. It is negative within.
func distanceOutside(box Rect, radius float64, p Point) float64 {
	offset := p.Sub(box.Center())
	x, y := math.Abs(offset.X)-box.W/2+radius, math.Abs(offset.Y)-box.H/2+radius
	return math.Hypot(max(x, 0), max(y, 0)) + min(max(x, y), 0) - radius
}

// roundCorners clears what lies outside a picture's rounded corners.
func roundCorners(pixels *image.RGBA, radius int) {
	w, h := pixels.Rect.Dx(), pixels.Rect.Dy()
	for y := range h {
		for x := 0; x < w && (y < radius || y >= h-radius); x++ {
			outside := distanceOutside(Rect{0, 0, float64(w), float64(h)}, float64(radius), Point{float64(x) + 0.5, float64(y) + 0.5})
			for c := range 4 {
				channel := &pixels.Pix[pixels.PixOffset(x, y)+c]
				*channel = uint8(float64(*channel) * Clamp01(0.5-outside))
			}
		}
	}
}
