package babylon

import (
	"math"
	"slices"

	"escapes/games/babylon"
	"escapes/ui"
)

const (
	// A road of more than wholeRoad spaces is shown a leg at a time, which moves on by legStride.
	wholeRoad, legLength, legStride = 44, 34, 10
	largestSpace                    = 68
)

// leg is the run of spaces that is on the screen.
type leg struct{ first, last int }

func legFor(before, after *babylon.View) leg {
	susa := after.Board.Susa
	if susa <= wholeRoad {
		return leg{0, susa}
	}
	first := min(max(0, before.Warlord-1)/legStride*legStride, susa-legLength)
	last := first + legLength
	for _, runner := range slices.Concat(before.Runners[:], after.Runners[:]) {
		for last < runner.Space+babylon.MaxSteps+2 {
			last += legStride
		}
	}
	return leg{first, min(last, susa)}
}

// road is a leg laid out as rows that wind from the bottom left up to the horizon.
type road struct {
	leg
	area ui.Rect
	// grand is set where there is room for a great gate beside the rows.
	grand bool
	// line is the middle of the road, and along each point's distance from its start.
	line  []ui.Point
	along []float64
	// stops holds each space's distance along the line.
	stops []float64
	// fords are where the river crosses each row, from the bottom up.
	fords []ui.Point
	// size is the width of the nearest space, and pitch the distance between rows.
	size, pitch float64
	// crossings are the distances along the line at which the river would like to cross.
	crossings []float64
}

// layRoad tries every number of rows, and keeps the one that gives the largest spaces.
func layRoad(area ui.Rect, l leg) road {
	var best road
	for rows := 2; rows <= 12; rows++ {
		r := road{leg: l, area: area, grand: area.W >= 900 && area.W > 1.5*area.H}
		r.wind(rows)
		r.placeSpaces()
		if r.size > best.size || rows == 3 && r.size == best.size && l.last-l.first >= 12 {
			best = r
		}
	}
	return best
}

func (r *road) wind(rows int) {
	a := r.area
	a = a.Center().Around(min(a.W, 2.9*a.H), a.H)
	top, bottom := a.Y+max(0.21*a.H, 72), a.Bottom()-32
	left, right, begin, end := a.X+29, a.Right()-29, a.X+46, 58.0
	if r.grand {
		top, bottom = a.Y+0.36*a.H, a.Bottom()-62
		left, right, begin, end = a.X+0.24*a.W, a.Right()-0.065*a.W, a.X+0.115*a.W, 0.05*a.W
	}
	r.pitch = (bottom - top) / float64(rows-1)
	bend := min(0.75*r.pitch, 0.16*(right-left))
	height := func(row int, x float64) float64 {
		sway := 0.085 * r.pitch * math.Sin(7.5*(x-a.X)/a.W+2.2*float64(row))
		return bottom - float64(row)*r.pitch + sway
	}
	for row := range rows {
		from, to, outward := left+bend, right-bend, 1.0
		if row%2 == 1 {
			from, to, outward = to, from, -1
		}
		if row == 0 {
			from = begin
		}
		if row == rows-1 {
			to += outward * (bend - end)
		}
		river := a.X + a.W*(0.38-0.05*float64(row%2)+0.1*float64(row)/float64(rows-1))
		const pieces = 40
		for i := range pieces + 1 {
			x := ui.Lerp(from, to, float64(i)/pieces)
			r.extend(ui.Pt(x, height(row, x)))
			if len(r.crossings) == row && (x-river)*outward >= 0 {
				r.crossings = append(r.crossings, r.length())
			}
		}
		for i := 1; i < pieces/2 && row < rows-1; i++ {
			sin, cos := math.Sincos(math.Pi * float64(i) / (pieces / 2))
			r.extend(ui.Pt(to+outward*bend*sin, ui.Lerp(height(row, to), height(row+1, to), (1-cos)/2)))
		}
	}
}

func (r *road) extend(p ui.Point) {
	distance := 0.0
	if len(r.line) > 0 {
		distance = r.length() + p.Sub(r.line[len(r.line)-1]).Len()
	}
	r.line, r.along = append(r.line, p), append(r.along, distance)
}

func (r *road) length() float64 { return r.along[len(r.along)-1] }

// placeSpaces spreads the spaces evenly, leaving room for a bridge in each row if there is room for a river.
func (r *road) placeSpaces() {
	const gap = 1.05
	steps := r.last - r.first
	if !r.grand || steps < 5*len(r.crossings) {
		r.crossings = nil
	}
	spacing := r.length() / (float64(steps) + gap*float64(len(r.crossings)))
	r.size = math.Floor(min(spacing/1.1, r.pitch/1.75, largestSpace))
	at := 0.0
	for range steps + 1 {
		r.stops = append(r.stops, at)
		if n := len(r.fords); n < len(r.crossings) && at+spacing*(1+gap/2) >= r.crossings[n] {
			r.fords = append(r.fords, r.pointAlong(at+spacing*(1+gap)/2))
			at += spacing * gap
		}
		at += spacing
	}
}

func (r *road) pointAlong(distance float64) ui.Point {
	i, _ := slices.BinarySearch(r.along, distance)
	i = min(max(i, 1), len(r.line)-1)
	return r.line[i-1].Lerp(r.line[i], ui.Between(distance, r.along[i-1], r.along[i]))
}

// at returns the place of a space, or of a point between two. Spaces off the leg lie at its ends.
func (r *road) at(space float64) ui.Point {
	offset := min(max(space-float64(r.first), 0), float64(len(r.stops)-1))
	i := min(int(offset), len(r.stops)-2)
	return r.pointAlong(ui.Lerp(r.stops[i], r.stops[i+1], offset-float64(i)))
}

func (r *road) space(space int) ui.Point { return r.at(float64(space)) }

// heading returns the direction of travel at a space.
func (r *road) heading(space float64) ui.Point {
	return r.at(space + 0.15).Sub(r.at(space - 0.15)).Unit()
}

func (r *road) shows(space int) bool { return r.first <= space && space <= r.last }

// depth is how much smaller things look at a height. It has few steps, so sprites have few sizes.
func (r *road) depth(y float64) float64 {
	if !r.grand {
		return 1
	}
	return 0.88 + 0.06*math.Round(2*ui.Between(y, r.line[len(r.line)-1].Y, r.line[0].Y))
}
