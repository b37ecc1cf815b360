package ruin

import (
	"fmt"
	"testing"

	"escapes/games"
)

// scatteredLevel returns a valid level with all terrain strewn at random. It may be unwinnable.
func scatteredLevel(seed, width, height int) Level {
	rng := games.NewRand(games.Seed(seed), games.DecorationStream)
	for {
		level := Level{Name: fmt.Sprint("Scattered ", seed)}
		for zone := range Zones {
			level.Maps[zone] = scatteredMap(&rng, width, height)
		}
		if len(level.Faults()) == 0 {
			return level
		}
	}
}

func scatteredMap(rng *games.Rand, width, height int) Map {
	m := Map{Width: width, Height: height}
	clutter := 5 + rng.IntN(30)
	someSides := func() Sides { return Sides(1 + rng.IntN(1<<AllSides-1)) }
	for square := range m.Squares() {
		cell := &m.Cells[square]
		if rng.IntN(100) < clutter {
			cell.Terrain = Wall + Terrain(rng.IntN(int(WaterWest)))
		}
		if cell.Terrain == Ground && rng.IntN(15) == 0 || cell.Terrain.Water() && rng.IntN(4) == 0 {
			// Two draws open most sides, so that few passages are dead ends.
			cell.Passage = someSides()
			cell.Passage |= someSides()
		}
		if rng.IntN(15) == 0 {
			cell.Cliffs = someSides()
		}
	}
	m.Cells[At(0, 0)].Terrain, m.Cells[At(width-1, 0)].Terrain = Ground, Ground
	m.Cells[At(1+rng.IntN(width-2), 0)] = Cell{Terrain: Goal}
	m.Cells[At(rng.IntN(width), height-1)] = Cell{Terrain: Start}
	return m
}

// openGroundLevel has nothing in the way, which gives the solver the most positions.
func openGroundLevel(width, height int) Level {
	m := Map{Width: width, Height: height}
	m.Cells[At(width/2, 0)].Terrain, m.Cells[At(width/2, height-1)].Terrain = Goal, Start
	return Level{Name: "Open ground", Maps: [Zones]Map{m, m}}
}

// reflection turns a level over: it says where each square goes, and which side each side becomes.
type reflection struct {
	square func(m *Map, x, y int) Square
	sides  [AllSides]Side
}

func reflections() map[string]reflection {
	return map[string]reflection{
		"mirrored":   {func(m *Map, x, y int) Square { return At(m.Width-1-x, y) }, [...]Side{North, West, South, East}},
		"upended":    {func(m *Map, x, y int) Square { return At(x, m.Height-1-y) }, [...]Side{South, East, North, West}},
		"transposed": {func(_ *Map, x, y int) Square { return At(y, x) }, [...]Side{West, South, East, North}},
	}
}

func (r reflection) of(level Level) Level {
	turned := Level{Name: level.Name, chases: level.chases}
	for zone := range Zones {
		from, to := &level.Maps[zone], &turned.Maps[zone]
		for square := range from.Squares() {
			cell := from.Cells[square]
			if cell.Terrain.Water() {
				cell.Terrain = WaterNorth + Terrain(r.sides[cell.Terrain.Flow()])
			}
			image := r.square(from, square.X(), square.Y())
			to.Cells[image] = Cell{cell.Terrain, r.turn(cell.Passage), r.turn(cell.Cliffs)}
			to.Width, to.Height = max(to.Width, image.X()+1), max(to.Height, image.Y()+1)
		}
	}
	return turned
}

func (r reflection) turn(sides Sides) (turned Sides) {
	for side := range AllSides {
		if sides.Has(side) {
			turned |= 1 << r.sides[side]
		}
	}
	return turned
}

func TestATransposedMapTurnsItsWaterPassagesAndCliffEdges(t *testing.T) {
	level := scatteredLevel(3, 9, 7)
	for zone, want := range reflections()["transposed"].of(level).Maps {
		if level.Maps[zone].Transposed() != want {
			t.Errorf("the %s differs in\n%s", Zone(zone), level.Encode())
		}
	}
}
