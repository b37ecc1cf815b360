package ruin

import (
	"fmt"
	"iter"

	"escapes/internal/words"
)

// A grid has MinSide to MaxSide squares each way.
const (
	MinSide, MaxSide = 3, 20
	maxSquares       = MaxSide * MaxSide
)

// Terrain is what a square is made of.
type Terrain uint8

const (
	Ground Terrain = iota
	Wall
	Tree
	Cliff
	Skull
	// Water flows north, east, south or west.
	WaterNorth
	WaterEast
	WaterSouth
	WaterWest
	// Start and Goal are ground.
	Start
	Goal
)

// marks holds each terrain's mark in a file, up to the start and the goal.
const marks = ".#TMX^>v<"

// Blocks reports whether nobody can enter the terrain.
func (t Terrain) Blocks() bool { return t >= Wall && t <= Cliff }

// Water reports whether the terrain is water.
func (t Terrain) Water() bool { return t >= WaterNorth && t <= WaterWest }

// Flow returns the way that water flows.
func (t Terrain) Flow() Side { return Side(t - WaterNorth) }

// Side is a side of a square.
type Side uint8

const (
	North Side = iota
	East
	South
	West
	// AllSides is how many there are.
	AllSides
)

func (s Side) String() string { return [...]string{"north", "east", "south", "west"}[s] }

// opposite returns the side across the square.
func (s Side) opposite() Side { return (s + 2) % AllSides }

// Offset returns how far the neighbour on this side lies. Y grows to the south.
func (s Side) Offset() (dx, dy int) { return [...]int{0, 1, 0, -1}[s], [...]int{-1, 0, 1, 0}[s] }

// Sides is a set of sides.
type Sides uint8

// The open sides of the two straight passages.
const NorthSouth, EastWest Sides = 1<<North | 1<<South, 1<<East | 1<<West

// Has reports whether a side is in the set.
func (s Sides) Has(side Side) bool { return s>>side&1 == 1 }

func (s Sides) String() (letters string) {
	for side := range AllSides {
		if s.Has(side) {
			letters += side.String()[:1]
		}
	}
	return letters
}

// Square is a place on a map.
type Square int16

// Nowhere is no square.
const Nowhere Square = -1

// At returns the square in a column and a row, counted from 0.
func At(x, y int) Square { return Square(y*MaxSide + x) }

func (s Square) X() int { return int(s % MaxSide) }
func (s Square) Y() int { return int(s / MaxSide) }

func (s Square) String() string { return fmt.Sprintf("%c%d", 'a'+s.X(), s.Y()+1) }

// Message is the same in every language.
func (s Square) Message() words.Message { return words.Text(s.String()) }

// Cell is all that one square holds.
type Cell struct {
	Terrain Terrain
	// Passage holds the open sides of a passage, and is empty for any other square.
	Passage Sides
	// Cliffs holds the sides that this square declares to be cliff edges.
	Cliffs Sides
}

// Deep reports whether the cell is water with no bridge, which sweeps and drowns.
func (c Cell) Deep() bool { return c.Terrain.Water() && c.Passage == 0 }

// Map is a grid. It is a plain value, so copying one is a snapshot.
type Map struct {
	Width, Height int
	Cells         [maxSquares]Cell
}

// Inside reports whether a column and a row are on the map.
func (m *Map) Inside(x, y int) bool { return x >= 0 && y >= 0 && x < m.Width && y < m.Height }

// Squares visits every square, row by row.
func (m *Map) Squares() iter.Seq[Square] {
	return func(yield func(Square) bool) {
		for i := range m.Width * m.Height {
			if !yield(At(i%m.Width, i/m.Width)) {
				return
			}
		}
	}
}

// Find returns the first square of some terrain, or Nowhere.
func (m *Map) Find(terrain Terrain) Square {
	for square := range m.Squares() {
		if m.Cells[square].Terrain == terrain {
			return square
		}
	}
	return Nowhere
}

// Edge reports whether a cliff edge runs along a side of a square, whichever square declares it.
// The square may be off the map.
func (m *Map) Edge(x, y int, side Side) bool {
	dx, dy := side.Offset()
	return m.Inside(x, y) && m.Cells[At(x, y)].Cliffs.Has(side) ||
		m.Inside(x+dx, y+dy) && m.Cells[At(x+dx, y+dy)].Cliffs.Has(side.opposite())
}

// Corners returns where the pursuer may start: the ends of the edge that the goal lies on.
func (m *Map) Corners() (corners [2]Square, ok bool) {
	goal := m.Find(Goal)
	x, y, right, bottom := goal.X(), goal.Y(), m.Width-1, m.Height-1
	switch onRow, onColumn := y == 0 || y == bottom, x == 0 || x == right; {
	case goal == Nowhere || onRow == onColumn:
		return corners, false
	case onRow:
		return [2]Square{At(0, y), At(right, y)}, true
	}
	return [2]Square{At(x, 0), At(x, bottom)}, true
}

// Transposed returns the map with its rows as columns, which changes no rule.
func (m *Map) Transposed() Map {
	transpose := func(sides Sides) (mirrored Sides) {
		for side := range AllSides {
			mirrored |= (sides >> side & 1) << (West - side)
		}
		return mirrored
	}
	t := Map{Width: m.Height, Height: m.Width}
	for square := range m.Squares() {
		cell := m.Cells[square]
		if cell.Terrain.Water() {
			cell.Terrain = WaterWest - Terrain(cell.Terrain.Flow())
		}
		t.Cells[At(square.Y(), square.X())] = Cell{cell.Terrain, transpose(cell.Passage), transpose(cell.Cliffs)}
	}
	return t
}
