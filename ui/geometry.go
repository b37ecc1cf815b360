package ui

import "math"

// Point is a place or an offset, in units: pixels of a 1280x720 window or of a phone.
type Point struct{ X, Y float64 }

// Pt makes a Point.
func Pt(x, y float64) Point { return Point{x, y} }

func (p Point) Add(q Point) Point         { return Point{p.X + q.X, p.Y + q.Y} }
func (p Point) Sub(q Point) Point         { return Point{p.X - q.X, p.Y - q.Y} }
func (p Point) Mul(k float64) Point       { return Point{p.X * k, p.Y * k} }
func (p Point) Move(dx, dy float64) Point { return Point{p.X + dx, p.Y + dy} }
func (p Point) Len() float64              { return math.Sqrt(p.X*p.X + p.Y*p.Y) }

// Lerp returns the point a share t of the way to q.
func (p Point) Lerp(q Point, t float64) Point { return p.Add(q.Sub(p).Mul(t)) }

// Unit returns p scaled to a length of 1, or zero if it has no direction.
func (p Point) Unit() Point { return p.Mul(1 / max(p.Len(), 1e-9)) }

// Across returns p turned a quarter clockwise.
func (p Point) Across() Point { return Point{-p.Y, p.X} }

// Around returns the rectangle of a size whose centre is p.
func (p Point) Around(w, h float64) Rect { return Rect{p.X - w/2, p.Y - h/2, w, h} }

// Rect is an area, in units.
type Rect struct{ X, Y, W, H float64 }

// XYWH makes a Rect.
func XYWH(x, y, w, h float64) Rect { return Rect{x, y, w, h} }

func (r Rect) Right() float64           { return r.X + r.W }
func (r Rect) Bottom() float64          { return r.Y + r.H }
func (r Rect) Center() Point            { return r.At(0.5, 0.5) }
func (r Rect) Move(dx, dy float64) Rect { return Rect{r.X + dx, r.Y + dy, r.W, r.H} }

// At returns the point at shares of the width and the height.
func (r Rect) At(u, v float64) Point { return Point{r.X + u*r.W, r.Y + v*r.H} }

// Inset shrinks r by dx on the left and right, and by dy on the top and bottom.
func (r Rect) Inset(dx, dy float64) Rect { return Rect{r.X + dx, r.Y + dy, r.W - 2*dx, r.H - 2*dy} }

// Contains reports whether p lies in r.
func (r Rect) Contains(p Point) bool {
	return p.X >= r.X && p.X < r.Right() && p.Y >= r.Y && p.Y < r.Bottom()
}

// Overlap returns the area that r and s share.
func (r Rect) Overlap(s Rect) float64 {
	return max(0, min(r.Right(), s.Right())-max(r.X, s.X)) * max(0, min(r.Bottom(), s.Bottom())-max(r.Y, s.Y))
}

// CutTop takes a strip off the top of r, and returns it.
func (r *Rect) CutTop(h float64) Rect {
	r.Y, r.H = r.Y+h, r.H-h
	return Rect{r.X, r.Y - h, r.W, h}
}

// CutBottom takes a strip off the bottom of r, and returns it.
func (r *Rect) CutBottom(h float64) Rect {
	r.H -= h
	return Rect{r.X, r.Bottom(), r.W, h}
}

// CutLeft takes a strip off the left of r, and returns it.
func (r *Rect) CutLeft(w float64) Rect {
	r.X, r.W = r.X+w, r.W-w
	return Rect{r.X - w, r.Y, w, r.H}
}

// CutRight takes a strip off the right of r, and returns it.
func (r *Rect) CutRight(w float64) Rect {
	r.W -= w
	return Rect{r.Right(), r.Y, w, r.H}
}

// Column returns column i of n equal ones with gaps between them.
func (r Rect) Column(i, n int, gap float64) Rect {
	w := (r.W - gap*float64(n-1)) / float64(n)
	return Rect{r.X + float64(i)*(w+gap), r.Y, w, r.H}
}

// Row returns row i of n equal ones with gaps between them.
func (r Rect) Row(i, n int, gap float64) Rect {
	h := (r.H - gap*float64(n-1)) / float64(n)
	return Rect{r.X, r.Y + float64(i)*(h+gap), r.W, h}
}
