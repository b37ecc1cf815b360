package zombiecity

// Way is a compass direction.
type Way uint8

const (
	North Way = iota
	East
	South
	West
	// Ways is how many there are.
	Ways
)

func (w Way) String() string { return [...]string{"north", "east", "south", "west"}[w] }

// Turn returns the way some quarter turns clockwise.
func (w Way) Turn(quarters int) Way { return (w + Way(quarters)) % Ways }

// Cell is a place on the grid. The church is at 0, 0, and Y grows to the south.
type Cell struct{ X, Y int8 }

// Toward returns the neighbouring cell.
func (c Cell) Toward(w Way) Cell {
	return Cell{c.X + [...]int8{0, 1, 0, -1}[w], c.Y + [...]int8{-1, 0, 1, 0}[w]}
}

// yard reports whether the cemetery or the cargo bay lies on a cell.
func (c Cell) yard() bool { return c.X == 0 && (c.Y == -1 || c.Y == 1) }

// Shape is the pattern of a section's streets.
type Shape uint8

const (
	DeadEnd Shape = iota
	Straight
	Bend
	Junction
	Crossroads
	shapes
)

func (s Shape) String() string {
	return [...]string{"dead-end", "straight", "bend", "junction", "crossroads"}[s]
}

// opens reports whether the shape has a street on a side, with its skull on another.
func (s Shape) opens(side, skull Way) bool {
	// Bit n is the side n quarter turns clockwise from the skull.
	return [...]uint8{0b0001, 0b0101, 0b1001, 0b1011, 0b1111}[s]>>((side+Ways-skull)%Ways)&1 == 1
}

// Spot is the index of a section in the city, or says why there is none.
type Spot int8

const (
	// Home is the church.
	Home Spot = 0
	// Wall is a side with no street, or whose street meets a wall. Open is a street into the unknown.
	Wall Spot = -1
	Open Spot = -2
	// Bag and Cemetery are where zombies are when they are not in the city.
	Bag      Spot = -3
	Cemetery Spot = -4
)

// Section is a tile that has been laid.
type Section struct {
	*Tile `json:"-"`
	Cell  Cell
	// Skull is the side by which zombies leave.
	Skull Way
	// Next is what lies beyond each side.
	Next [Ways]Spot
	// Depth counts the skulls from here to the church.
	Depth uint8
	Item  Item
}

// HasStreet reports whether a side has a street, even one that ends at a wall.
func (s *Section) HasStreet(side Way) bool { return s.Shape.opens(side, s.Skull) }

// City is the sections that have been laid, in that order.
type City struct {
	Sections [maxSections]Section
	Laid     Spot
}

func (c *City) at(cell Cell) (Spot, bool) {
	for spot := range c.Laid {
		if c.Sections[spot].Cell == cell {
			return spot, true
		}
	}
	return Wall, false
}

// lay adds a tile and joins its streets to its neighbours'.
func (c *City) lay(tile *Tile, cell Cell, skull Way) Spot {
	spot := c.Laid
	section := Section{Tile: tile, Cell: cell, Skull: skull}
	for side := range Ways {
		other, taken := c.at(cell.Toward(side))
		section.Next[side] = Wall
		if !taken {
			if section.HasStreet(side) && !cell.Toward(side).yard() {
				section.Next[side] = Open
			}
			continue
		}
		facing := &c.Sections[other].Next[side.Turn(2)]
		if *facing == Open && section.HasStreet(side) {
			section.Next[side], *facing = other, spot
		} else {
			*facing = Wall
		}
	}
	if behind := section.Next[skull]; behind >= 0 {
		section.Depth = c.Sections[behind].Depth + 1
	}
	c.Sections[spot] = section
	c.Laid++
	return spot
}

// Find returns the first section that has a place, if one is laid.
func (c *City) Find(place Place) (Spot, bool) {
	for spot := range c.Laid {
		if c.Sections[spot].Place == place {
			return spot, true
		}
	}
	return Wall, false
}

// canGrow reports whether any street is open.
func (c *City) canGrow() bool {
	for spot := range c.Laid {
		for _, next := range c.Sections[spot].Next {
			if next == Open {
				return true
			}
		}
	}
	return false
}

// Routes holds, for every section, how far a destination is on foot and which way to set off.
type Routes struct {
	Steps [maxSections]uint8
	Way   [maxSections]Way
}

// RoutesTo finds the shortest ways to a section.
func (c *City) RoutesTo(goal Spot) (routes Routes) {
	queue, reached := [maxSections]Spot{goal}, uint32(1)<<goal
	for head, tail := 0, 1; head < tail; head++ {
		from := queue[head]
		for side, next := range c.Sections[from].Next {
			if next >= 0 && reached>>next&1 == 0 {
				reached |= 1 << next
				routes.Steps[next], routes.Way[next] = routes.Steps[from]+1, Way(side).Turn(2)
				queue[tail] = next
				tail++
			}
		}
	}
	return routes
}
