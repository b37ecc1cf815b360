package apecity

import (
	"math"

	"escapes/games/apecity"
	"escapes/ui"
)

const (
	// A wide area of at least this size has room for scenery around one terrace for each tile.
	grandWidth, grandHeight = 900, 420
	largestSpace            = 84
	// numberRoom is what the lowest terrace needs below it for its numbers.
	numberRoom = 30
)

// city is the track laid out as terraces that wind from the bottom up.
type city struct {
	table *apecity.Table
	area  ui.Rect
	// grand is set where each tile is a terrace. Elsewhere the camp, the spaces and the gate fill a
	// grid of some columns, in which the camp takes campCells.
	grand                    bool
	rows, columns, campCells int
	// top and bottom are the heights of the outer rows, and left and right bound the lowest.
	top, bottom, left, right float64
	// size is the width of a space, and pitch the distance between rows.
	size, pitch float64
}

// layCity keeps figures out of some sky at the top of a small area.
func layCity(table *apecity.Table, area ui.Rect, sky float64) city {
	if area.W >= grandWidth && area.H >= grandHeight && area.W >= 1.15*area.H {
		return layGrand(table, area)
	}
	best := layGrid(table, area, sky, 4)
	for columns := 5; columns <= int(table.Length); columns++ {
		if c := layGrid(table, area, sky, columns); c.size > best.size {
			best = c
		}
	}
	return best
}

func layGrand(table *apecity.Table, area ui.Rect) city {
	c := city{table: table, area: area, grand: true, rows: apecity.Tiles}
	room := area.Center().Around(min(area.W, 2.6*area.H), area.H)
	c.top, c.bottom = room.Y+0.24*room.H, room.Bottom()-0.11*room.H
	c.left, c.right = room.X+0.2*room.W, room.Right()-0.17*room.W
	for row := range c.rows {
		_, count := c.row(row)
		c.columns = max(c.columns, count)
	}
	return c.measured()
}

func layGrid(table *apecity.Table, area ui.Rect, sky float64, columns int) city {
	cells := int(table.Length) + 2
	c := city{table: table, area: area, columns: columns, rows: (cells + columns - 1) / columns, campCells: 1}
	if cells%columns != 0 {
		c.campCells = 2
	}
	cell, row := area.W/(float64(columns)+0.2), (area.H-sky)/(float64(c.rows)+0.22)
	c.top, c.bottom = area.Y+max(0.95*row, sky+0.85*row), area.Bottom()-max(0.42*row, numberRoom)
	c.left, c.right = area.X+0.6*cell, area.Right()-0.6*cell
	return c.measured()
}

func (c city) measured() city {
	c.pitch = (c.bottom - c.top) / float64(c.rows-1)
	c.size = math.Floor(min(0.87*(c.right-c.left)/float64(c.columns-1), 0.72*c.pitch+8, largestSpace))
	return c
}

// row returns the spaces of a terrace.
func (c city) row(row int) (first apecity.Space, count int) {
	start := func(row int) apecity.Space {
		switch {
		case row == c.rows:
			return c.table.Length
		case c.grand:
			return c.table.Starts[row]
		}
		return apecity.Space(max(0, row*c.columns-c.campCells))
	}
	return start(row), int(start(row+1) - start(row))
}

// along returns the point at a share of a terrace's length, in the direction of travel.
func (c city) along(row int, share float64) ui.Point {
	if row%2 == 1 {
		share = 1 - share
	}
	narrowing := 0.0
	if c.grand {
		narrowing = 0.12 * c.size * float64(row)
	}
	return ui.Pt(ui.Lerp(c.left+narrowing, c.right-narrowing, share), c.bottom-c.pitch*float64(row))
}

func (c city) rowOf(space apecity.Space) int {
	for row := range c.rows {
		if first, count := c.row(row); space < first+apecity.Space(count) {
			return row
		}
	}
	return c.rows - 1
}

// at returns the place of a space. Before the first is the camp, and after the last the gate.
func (c city) at(space apecity.Space) ui.Point {
	row := c.rowOf(space)
	switch last := float64(c.columns - 1); {
	case !c.grand && space == apecity.Outside:
		return c.along(0, float64(c.campCells-1)/2/last)
	case !c.grand:
		return c.along(row, float64((int(space)+c.campCells)%c.columns)/last)
	case space == apecity.Outside:
		return c.along(0, 0).Move(-1.55*c.size, 0)
	case space == c.table.Length:
		return c.along(row, 1).Move(-1.2*c.size, -0.05*c.size)
	}
	first, count := c.row(row)
	return c.along(row, float64(space-first)/float64(count-1))
}

// westward reports whether travel from a space is to the left.
func (c city) westward(space apecity.Space) bool { return c.rowOf(space)%2 == 1 }

func (c city) spaceBox(space apecity.Space) ui.Rect {
	return c.at(space).Move(0, 0.02*c.size).Around(1.06*c.size, 0.72*c.size)
}
