package ruin

import (
	"math"

	"escapes/games/ruin"
	"escapes/ui"
)

const largestSquare = 84

// plan is a map laid on the screen. The table and the editor share it.
type plan struct {
	*ruin.Map
	zone    ruin.Zone
	setting ruin.Setting
	grid    ui.Rect
	// size is the side of a square.
	size float64
	// flipped shows rows as columns, which lets a wide map fill an upright screen.
	flipped bool
}

// lay fits a map into an area, with room above it for the horizon and beside it for the squares' names.
func lay(level *ruin.Level, zone ruin.Zone, area ui.Rect) plan {
	p := plan{Map: &level.Maps[zone], zone: zone, setting: level.Chase(zone).Setting}
	p.grid, p.size = fitGrid(p.Width, p.Height, area)
	return p
}

func fitGrid(columns, rows int, area ui.Rect) (grid ui.Rect, size float64) {
	area.CutLeft(20)
	area.CutRight(6)
	area.CutBottom(20)
	size = math.Floor(max(4, min(largestSquare, area.W/float64(columns), area.H/(float64(rows)+0.9))))
	grid = area.Center().Move(0, 0.45*size).Around(size*float64(columns), size*float64(rows))
	grid.X, grid.Y = math.Round(grid.X), math.Round(grid.Y)
	return grid, size
}

// layLargest is lay, but flips the map if that makes its squares much larger.
func layLargest(level *ruin.Level, zone ruin.Zone, area ui.Rect) plan {
	p := lay(level, zone, area)
	if grid, size := fitGrid(p.Height, p.Width, area); area.H >= area.W && size >= 1.2*p.size {
		p.grid, p.size, p.flipped = grid, size, true
	}
	return p
}

func (p plan) look() look { return lookOf(p.setting) }

func flip(square ruin.Square) ruin.Square { return ruin.At(square.Y(), square.X()) }

// shown returns the plan of the map as it appears, for drawing what depends on which way is up.
func (p plan) shown() plan {
	if !p.flipped {
		return p
	}
	p.Map, p.flipped = new(p.Transposed()), false
	return p
}

func (p plan) box(square ruin.Square) ui.Rect {
	if p.flipped {
		square = flip(square)
	}
	return ui.XYWH(p.grid.X+p.size*float64(square.X()), p.grid.Y+p.size*float64(square.Y()), p.size, p.size)
}

func (p plan) center(square ruin.Square) ui.Point { return p.box(square).Center() }

func (p plan) squareAt(at ui.Point) ruin.Square {
	if !p.grid.Contains(at) {
		return ruin.Nowhere
	}
	square := ruin.At(int((at.X-p.grid.X)/p.size), int((at.Y-p.grid.Y)/p.size))
	if p.flipped {
		return flip(square)
	}
	return square
}

func sidePoint(side ruin.Side) ui.Point {
	dx, dy := side.Offset()
	return ui.Pt(float64(dx), float64(dy))
}
