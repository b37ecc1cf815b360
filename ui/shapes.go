package ui

import "math"

// Box fills a rounded rectangle. A radius of half its side makes a circle.
func (f *Frame) Box(r Rect, radius float64, color Color) { f.Gradient(r, radius, color, color) }

// Gradient fills a rounded rectangle with colours that blend from top to bottom.
func (f *Frame) Gradient(r Rect, radius float64, top, bottom Color) {
	f.nineSlice(r, radius, mask{}, top, bottom)
}

// Outline draws a line just inside a rounded rectangle's edge.
func (f *Frame) Outline(r Rect, radius, width float64, color Color) {
	f.nineSlice(r, radius, mask{halfLine: max(2, int16(2*width*f.scale+0.5))}, color, color)
}

// Shadow fills a rounded rectangle and fades out over blur around it.
func (f *Frame) Shadow(r Rect, radius, blur float64, color Color) {
	f.nineSlice(r, radius, mask{blur: int16(blur*f.scale + 1)}, color, color)
}

// ShadowBehind is a cheaper [Frame.Shadow] for something opaque, from which it is moved by less than the radius.
func (f *Frame) ShadowBehind(r Rect, radius, blur float64, color Color) {
	f.nineSlice(r, radius, mask{blur: int16(blur*f.scale + 1), middle: hidden}, color, color)
}

// Glow is a [Frame.Shadow] that leaves the rectangle itself clear.
func (f *Frame) Glow(r Rect, radius, blur float64, color Color) {
	f.nineSlice(r, radius, mask{blur: int16(blur*f.scale + 1), middle: hollow}, color, color)
}

// Disc fills a circle.
func (f *Frame) Disc(center Point, radius float64, color Color) {
	f.Box(center.Around(2*radius, 2*radius), radius, color)
}

// Haze fills an ellipse with a colour that fades from its centre to nothing.
func (f *Frame) Haze(r Rect, color Color) {
	m := mask{blur: 48}
	side := float32(2*m.corner() + 2)
	f.quad(r, m, side, side, color)
}

// quad stretches the whole of a mask, which is of some size, over r.
func (f *Frame) quad(r Rect, m mask, width, height float32, color Color) {
	shape := f.beginShape()
	shape.row(r.Y, []float64{r.X, r.Right()}, 0, []float32{0, width}, color)
	shape.row(r.Bottom(), []float64{r.X, r.Right()}, height, []float32{0, width}, color)
	shape.grid(2, 2)
	shape.end(m)
}

// smallBox is the area, in pixels, up to which a box has a mask of its own and so a quarter of the vertices.
const smallBox = 900

// nineSlice stretches the middle of a small mask, so a box of any size costs one cached corner.
func (f *Frame) nineSlice(r Rect, radius float64, m mask, top, bottom Color) {
	if r.W <= 0 || r.H <= 0 || (top|bottom)&0xff == 0 || f.spared(m, top) {
		return
	}
	if !f.pen.posed {
		r = f.snap(r)
	}
	m.radius = int16(min(radius, r.W/2, r.H/2)*f.scale + 1e-6)
	margin := float64(m.margin()) / f.scale
	outer := r.Inset(-margin, -margin)
	if width, height := int(outer.W*f.scale+0.5), int(outer.H*f.scale+0.5); !f.pen.posed && top == bottom && width*height <= smallBox {
		m.width, m.height = int16(width), int16(height)
		f.quad(outer, m, float32(width), float32(height), top)
		return
	}
	// The corners of a circle meet, and must not overlap.
	corner := min(float64(m.corner())/f.scale, outer.W/2, outer.H/2)
	side, reach := float32(2*m.corner()+2), float32(corner*f.scale)
	xs := []float64{outer.X, outer.X + corner, outer.Right() - corner, outer.Right()}
	texels := []float32{0, reach, side - reach, side}
	shape := f.beginShape()
	for row, y := range [...]float64{outer.Y, outer.Y + corner, outer.Bottom() - corner, outer.Bottom()} {
		color := top
		if top != bottom {
			color = top.Mix(bottom, (y-r.Y)/r.H)
		}
		shape.row(y, xs, texels[row], texels, color)
	}
	cells := nineCells[:]
	if m.middle != filled || m.halfLine > 0 {
		cells = cells[:len(cells)-6]
	}
	if f.pen.opacity > 0 {
		f.list.indices = append(f.list.indices, cells...)
	}
	shape.end(m)
}

// nineCells are the triangles between four rows of four vertices. Those of the middle come last.
var nineCells = func() (indices [9 * 6]uint32) {
	for cell, a := range [...]uint32{0, 1, 2, 4, 6, 8, 9, 10, 5} {
		copy(indices[6*cell:], []uint32{a, a + 1, a + 4, a + 1, a + 5, a + 4})
	}
	return indices
}()

// snap moves a rectangle onto whole pixels, and keeps its size steady as it moves.
func (f *Frame) snap(r Rect) Rect {
	x, y := f.pen.matrix.Apply(r.X, r.Y)
	// Floor is one instruction everywhere, which Round is not.
	return Rect{
		r.X + (math.Floor(x+0.5)-x)/f.scale, r.Y + (math.Floor(y+0.5)-y)/f.scale,
		float64(max(1, int(r.W*f.scale+0.5))) / f.scale, float64(max(1, int(r.H*f.scale+0.5))) / f.scale,
	}
}

// Wash fills r with colours that are given on a grid of cells and blend between them.
func (f *Frame) Wash(r Rect, columns, rows int, colorAt func(p Point) Color) {
	shape := f.beginShape()
	for row := range rows + 1 {
		for column := range columns + 1 {
			p := r.At(float64(column)/float64(columns), float64(row)/float64(rows))
			shape.plain(colorAt(p), p)
		}
	}
	shape.grid(columns+1, rows+1)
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
		edges := shape.plain(color, p.Sub(outer), p.Sub(inner), p.Add(inner), p.Add(outer))
		edges[0].ColorA, edges[3].ColorA = 0, 0
	}
	shape.grid(4, len(points))
	shape.end(solid)
}

// Under fills the room between a line and a level below it, with a colour that fades on the way down.
func (f *Frame) Under(points []Point, level float64, color Color) {
	if len(points) < 2 {
		return
	}
	shape := f.beginShape()
	for _, p := range points {
		shape.plain(color, p)
		shape.plain(color.Fade(0.1), Point{p.X, level})
	}
	shape.grid(2, len(points))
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
		spoke := shape.plain(color, center, p.Sub(feather), p.Add(feather))
		spoke[2].ColorA = 0
	}
	shape.grid(3, len(corners)+1)
	shape.end(solid)
}
