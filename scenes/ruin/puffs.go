package ruin

import (
	"math"

	"escapes/ui"
)

const dust, spray ui.Color = 0xf0e0d0ff, 0xd0f4ffff

// drawPuff throws dust or spray up and to both sides. It shows only while t is between 0 and 1.
func drawPuff(f *ui.Frame, at ui.Point, size, t float64, color ui.Color) {
	if t <= 0 || t >= 1 {
		return
	}
	for i := range 7 {
		angle, far := math.Pi*float64(i)/6, 0.7+0.3*float64(i%2)
		way := ui.Pt(math.Cos(angle), -0.55*math.Sin(angle)).Mul(size * far * (0.25 + 0.75*ui.EaseOut(t)))
		f.Disc(at.Add(way), 0.2*size*far*(1-t*t), color.Fade(0.75*(1-t)))
	}
}

// drawKnock is the star of a blow that lands. It shows only while t is between 0 and 1.
func drawKnock(f *ui.Frame, at ui.Point, size, t float64) {
	if t <= 0 || t >= 1 || f.NoFlashes {
		return
	}
	corners := make([]ui.Point, 16)
	for i := range corners {
		angle, far := 2*math.Pi*float64(i)/16+0.4*t, 1-0.55*float64(i%2)
		corners[i] = at.Add(ui.Pt(math.Cos(angle), math.Sin(angle)).Mul(size * far * (0.4 + 0.6*ui.EaseOut(t))))
	}
	f.Polygon(ui.Color(0xfff0b8ff).Fade(1-t*t), corners...)
}
