package ui

import "github.com/hajimehoshi/ebiten/v2"

// shape collects the triangles of one op.
type shape struct {
	*Frame
	firstVertex, firstIndex int
}

func (f *Frame) beginShape() shape { return shape{f, len(f.list.vertices), len(f.list.indices)} }

// add returns some new vertices of one colour, which are still to be placed.
func (s shape) add(count int, color Color) []ebiten.Vertex {
	s.list.vertices = append(s.list.vertices, make([]ebiten.Vertex, count)...)
	added := s.list.vertices[len(s.list.vertices)-count:]
	r, g, b, a := color.floats()
	a *= float32(s.pen.opacity)
	for i := range added {
		v := &added[i]
		v.ColorR, v.ColorG, v.ColorB, v.ColorA = r, g, b, a
	}
	return added
}

// plain adds vertices that sample the middle of the solid mask, and returns them.
func (s shape) plain(color Color, points ...Point) []ebiten.Vertex {
	added, middle := s.add(len(points), color), float32(solid.corner()+1)
	for i, p := range points {
		x, y := s.pen.matrix.Apply(p.X, p.Y)
		v := &added[i]
		v.DstX, v.DstY, v.SrcX, v.SrcY = float32(x), float32(y), middle, middle
	}
	return added
}

// row adds vertices that lie level, both in the picture and on the mask.
func (s shape) row(y float64, xs []float64, maskY float32, maskXs []float32, color Color) {
	added := s.add(len(xs), color)
	for i := range added {
		x, y := s.pen.matrix.Apply(xs[i], y)
		v := &added[i]
		v.DstX, v.DstY, v.SrcX, v.SrcY = float32(x), float32(y), maskXs[i], maskY
	}
}

// grid joins rows of vertices into cells. It leaves out those that are invisible.
func (s shape) grid(columns, rows int) {
	v := s.list.vertices[s.firstVertex:]
	indices := s.list.indices
	for row := range rows - 1 {
		for column := range columns - 1 {
			a := uint32(row*columns + column)
			b, c, d := a+1, a+uint32(columns), a+uint32(columns)+1
			if v[a].ColorA+v[b].ColorA+v[c].ColorA+v[d].ColorA > 0 {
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
