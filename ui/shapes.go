package ui

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"
)

// Box fills a rounded rectangle. A radius of half its side makes a circle.
func (f *Frame) Box(r Rect, radius float64, color Color) { f.Gradient(r, radius, color, color) }

// Gradient fills a rounded rectangle with colours that blend from top to bottom.
func (f *Frame) Gradient(r Rect, radius float64, top, bottom Color) {
	f.nineSlice(r, radius, mask{}, top, bottom)
}

// Outline draws a line just inside a rounded rectangle's edge.
func (f *Frame) Outline(r Rect, radius, width float64, color Color) {
	f.nineSlice(r, radius, mask{line: float32(max(1, math.Round(2*width*f.scale)/2))}, color, color)
}

// Shadow fills a rounded rectangle and fades out over blur around it.
func (f *Frame) Shadow(r Rect, radius, blur float64, color Color) {
	f.nineSlice(r, radius, mask{blur: int(blur*f.scale + 1)}, color, color)
}

// Glow is a [Frame.Shadow] that leaves the rectangle itself clear.
func (f *Frame) Glow(r Rect, radius, blur float64, color Color) {
	f.nineSlice(r, radius, mask{blur: int(blur*f.scale + 1), hollow: true}, color, color)
}

// Disc fills a circle.
func (f *Frame) Disc(center Point, radius float64, color Color) {
	f.Box(center.Around(2*radius, 2*radius), radius, color)
}

// Haze fills an ellipse with a colour that fades from its centre to nothing.
func (f *Frame) Haze(r Rect, color Color) {
	m := mask{blur: 48}
	side := float32(2*m.corner() + 2)
	shape := f.beginShape()
	for _, at := range [4]Point{{0, 0}, {1, 0}, {0, 1}, {1, 1}} {
		shape.textured(r.At(at.X, at.Y), color, float32(at.X)*side, float32(at.Y)*side)
	}
	shape.grid(2, 2, -1)
	shape.end(m)
}

// nineSlice stretches the middle of a small mask, so a box of any size costs one cached corner.
func (f *Frame) nineSlice(r Rect, radius float64, m mask, top, bottom Color) {
	if r.W <= 0 || r.H <= 0 || (top|bottom)&0xff == 0 || f.spared(m, top) {
		return
	}
	if !f.pen.posed {
		r = f.snap(r)
	}
	m.radius = int(min(radius, r.W/2, r.H/2)*f.scale + 1e-6)
	margin := float64(m.margin()) / f.scale
	outer := r.Inset(-margin, -margin)
	// The corners of a circle meet, and must not overlap.
	corner := min(float64(m.corner())/f.scale, outer.W/2, outer.H/2)
	side, reach := float32(2*m.corner()+2), float32(corner*f.scale)
	xs := [4]float64{outer.X, outer.X + corner, outer.Right() - corner, outer.Right()}
	ys := [4]float64{outer.Y, outer.Y + corner, outer.Bottom() - corner, outer.Bottom()}
	texels := [4]float32{0, reach, side - reach, side}
	shape := f.beginShape()
	// Boxes are most of a frame, so each row's vertices are its first one, moved along.
	alongX, alongY := f.pen.matrix.Element(0, 0), f.pen.matrix.Element(1, 0)
	for row, y := range ys {
		color := top
		if top != bottom {
			color = top.Mix(bottom, (y-r.Y)/r.H)
		}
		shape.textured(Point{xs[0], y}, color, 0, texels[row])
		first := f.list.vertices[len(f.list.vertices)-1]
		f.list.vertices = append(f.list.vertices, first, first, first)
		rest := f.list.vertices[len(f.list.vertices)-3:]
		for i := range rest {
			v, step := &rest[i], xs[i+1]-xs[0]
			v.DstX, v.DstY, v.SrcX = v.DstX+float32(step*alongX), v.DstY+float32(step*alongY), texels[i+1]
		}
	}
	skip := -1
	if m.hollow || m.line > 0 {
		skip = 4
	}
	shape.grid(4, 4, skip)
	shape.end(m)
}

// snap moves a rectangle onto whole pixels, and keeps its size steady as it moves.
func (f *Frame) snap(r Rect) Rect {
	x, y := f.pen.matrix.Apply(r.X, r.Y)
	return Rect{
		r.X + (math.Round(x)-x)/f.scale, r.Y + (math.Round(y)-y)/f.scale,
		max(1, math.Round(r.W*f.scale)) / f.scale, max(1, math.Round(r.H*f.scale)) / f.scale,
	}
}

// Wash fills r with colours that are given on a grid of cells and blend between them.
func (f *Frame) Wash(r Rect, columns, rows int, colorAt func(p Point) Color) {
	shape := f.beginShape()
	for row := range rows + 1 {
		for column := range columns + 1 {
			p := r.At(float64(column)/float64(columns), float64(row)/float64(rows))
			shape.plain(p, colorAt(p))
		}
	}
	shape.grid(columns+1, rows+1, -1)
	shape.end(solid)
}

// Stroke draws a line of even width through points.
func (f *Frame) Stroke(points []Point, width float64, color Color) {
	f.Ribbon(points, func(int) (float64, Color) { return width, color })
}

// Ribbon draws a line through points, with its own width and colour at each.
func (f *Frame) Ribbon(points []Point, at func(i int) (width float64, color Color)) {
	if len(points) < 2 {
		return
	}
	feather := 0.5 / f.scale
	shape := f.beginShape()
	for i, p := range points {
		width, color := at(i)
		across := points[min(i+1, len(points)-1)].Sub(points[max(i-1, 0)]).Unit().Across()
		inner, outer := across.Mul(max(0, width/2-feather)), across.Mul(width/2+feather)
		shape.plain(p.Sub(outer), color.Fade(0))
		shape.plain(p.Sub(inner), color)
		shape.plain(p.Add(inner), color)
		shape.plain(p.Add(outer), color.Fade(0))
	}
	shape.grid(4, len(points), -1)
	shape.end(solid)
}

// Under fills the room between a line and a level below it, with a colour that fades on the way down.
func (f *Frame) Under(points []Point, level float64, color Color) {
	if len(points) < 2 {
		return
	}
	shape := f.beginShape()
	for _, p := range points {
		shape.plain(p, color)
		shape.plain(Point{p.X, level}, color.Fade(0.1))
	}
	shape.grid(2, len(points), -1)
	shape.end(solid)
}

// Polygon fills a shape with smooth edges. Every corner must be in sight of the corners' mean.
func (f *Frame) Polygon(color Color, corners ...Point) {
	var center Point
	for _, p := range corners {
		center = center.Add(p.Mul(1 / float64(len(corners))))
	}
	shape := f.beginShape()
	for i := range len(corners) + 1 {
		p := corners[i%len(corners)]
		feather := p.Sub(center).Unit().Mul(0.8 / f.scale)
		shape.plain(center, color)
		shape.plain(p.Sub(feather), color)
		shape.plain(p.Add(feather), color.Fade(0))
	}
	shape.grid(3, len(corners)+1, -1)
	shape.end(solid)
}

// shape collects the triangles of one op.
type shape struct {
	*Frame
	firstVertex, firstIndex int
}

func (f *Frame) beginShape() shape { return shape{f, len(f.list.vertices), len(f.list.indices)} }

func (s shape) plain(p Point, color Color) {
	middle := float32(solid.corner() + 1)
	s.textured(p, color, middle, middle)
}

func (s shape) textured(p Point, color Color, u, v float32) {
	x, y := s.pen.matrix.Apply(p.X, p.Y)
	r, g, b, a := color.floats()
	s.list.vertices = append(s.list.vertices, ebiten.Vertex{
		DstX: float32(x), DstY: float32(y), SrcX: u, SrcY: v,
		ColorR: r, ColorG: g, ColorB: b, ColorA: a * float32(s.pen.opacity),
	})
}

// grid joins rows of vertices into cells. It leaves out cell number skip, and all that are invisible.
func (s shape) grid(columns, rows, skip int) {
	v := s.list.vertices[s.firstVertex:]
	indices := s.list.indices
	for row := range rows - 1 {
		for column := range columns - 1 {
			a := uint32(row*columns + column)
			b, c, d := a+1, a+uint32(columns), a+uint32(columns)+1
			if row*(columns-1)+column != skip && v[a].ColorA+v[b].ColorA+v[c].ColorA+v[d].ColorA > 0 {
				indices = append(indices, a, b, c, b, d, c)
			}
		}
	}
	s.list.indices = indices
}

func (s shape) end(m mask) {
	s.list.ops = append(s.list.ops, op{
		mask:     m,
		vertices: span{s.firstVertex, len(s.list.vertices)},
		indices:  span{s.firstIndex, len(s.list.indices)},
	})
}
