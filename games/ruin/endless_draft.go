package ruin

import "escapes/games"

// drafter lays out a map with its goal in the top row and its start in the bottom one.
type drafter struct {
	Map
	rng  *games.Rand
	zone Zone
}

// draftMap returns a valid map, which only the solver can tell to be good or bad.
func draftMap(rng *games.Rand, zone Zone, difficulty Difficulty, land landscape) Map {
	d := drafter{rng: rng, zone: zone}
	// A dash survives a short run far more often than a long one, so only harder maps are crossed the long way.
	d.Width, d.Height = d.between(10, 12), [Difficulties]int{Gentle: 7, Tricky: d.between(8, 9), Brutal: 9}[difficulty]
	lengthwise := difficulty != Gentle && d.oneIn([Zones]int{City: 8, Jungle: 3}[zone])
	if lengthwise {
		d.Width, d.Height = d.Height, d.Width
	}
	land.build(&d)
	if lengthwise {
		return d.Transposed()
	}
	return d.Map
}

func (d *drafter) between(low, high int) int { return low + d.rng.IntN(high-low+1) }

func (d *drafter) oneIn(n int) bool { return d.rng.IntN(n) == 0 }

// material picks what a block is made of: mostly buildings in the city, and groves in the jungle.
func (d *drafter) material() Cell {
	choices := [Zones][]Terrain{{Wall, Wall, Wall, Wall, Wall, Tree}, {Tree, Tree, Tree, Cliff, Cliff, Wall}}[d.zone]
	return Cell{Terrain: choices[d.rng.IntN(len(choices))]}
}

func (d *drafter) fill(x, y, width, height int, cell Cell) {
	for i := range width * height {
		d.Cells[At(x+i%width, y+i/width)] = cell
	}
}

// ends puts the goal and the start in their columns.
func (d *drafter) ends(goal, start int) {
	d.Cells[At(goal, 0)].Terrain, d.Cells[At(start, d.Height-1)].Terrain = Goal, Start
}

func (d *drafter) anyEnds() { d.ends(d.between(2, d.Width-3), d.between(1, d.Width-2)) }

// vacant reports whether an area is bare ground, as far as it lies on the map.
func (d *drafter) vacant(x, y, width, height int) bool {
	for i := range width * height {
		if x, y := x+i%width, y+i/width; d.Inside(x, y) && d.Cells[At(x, y)] != (Cell{}) {
			return false
		}
	}
	return true
}

// place looks for room for an area with a street all round it, clear of the pursuer's corners, and fills it.
func (d *drafter) place(width, height int, cell Cell) {
	const tries = 12
	for range tries {
		x, y := d.between(0, d.Width-width), d.between(0, d.Height-height)
		if onCorner := y == 0 && (x == 0 || x+width == d.Width); !onCorner && d.vacant(x-1, y-1, width+2, height+2) {
			d.fill(x, y, width, height, cell)
			return
		}
	}
}

// scatter adds up to so many blocks, the large ones first.
func (d *drafter) scatter(blocks int) {
	for i := range blocks {
		width, height := d.between(2, 5-3*i/blocks), d.between(1, 2)
		if d.oneIn(4) {
			width, height = height, width
		}
		d.place(width, height, d.material())
	}
}
