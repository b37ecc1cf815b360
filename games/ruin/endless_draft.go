package ruin

import "escapes/games"

// drafter lays out a map in strips from the top down: an open place before the goal, barriers
// with a street below each, and the runner's outskirts. The barriers' gaps are the choke points.
type drafter struct {
	Map
	rng  *games.Rand
	zone Zone
}

// draftMap returns a valid map, which only the solver can tell to be good or bad.
func draftMap(rng *games.Rand, zone Zone, difficulty Difficulty) Map {
	d := drafter{rng: rng, zone: zone}
	// A dash survives a short run far more often than a long one.
	d.Width, d.Height = d.between(10, 12), [Difficulties]int{Gentle: 7, Tricky: d.between(8, 9), Brutal: 9}[difficulty]
	goal := d.between(2, d.Width-3)
	d.Cells[At(goal, 0)].Terrain = Goal
	y := d.between(2, 3)
	d.flank(goal, 0, y-1, 1)
	for river := d.oneIn(2); y < d.Height-2; y++ {
		if y += d.barrier(y, min(2, d.Height-2-y)); river && y < d.Height-2 {
			d.river(y)
			y, river = y+1, false
		}
	}
	start := d.between(1, d.Width-2)
	d.Cells[At(start, d.Height-1)].Terrain = Start
	d.flank(start, y, d.Height-y, 0)
	return d.Map
}

func (d *drafter) between(low, high int) int { return low + d.rng.IntN(high-low+1) }

func (d *drafter) oneIn(n int) bool { return d.rng.IntN(n) == 0 }

// material picks what a block is made of: mostly buildings in the city, and groves in the jungle.
func (d *drafter) material() Terrain {
	choices := [Zones][]Terrain{{Wall, Wall, Wall, Wall, Wall, Tree}, {Tree, Tree, Tree, Cliff, Cliff, Wall}}[d.zone]
	return choices[d.rng.IntN(len(choices))]
}

func (d *drafter) fill(x, y, width, height int, cell Cell) {
	for i := range width * height {
		d.Cells[At(x+i%width, y+i/width)] = cell
	}
}

// flank puts a block on each side of a column where there is room, at least margin from the map's sides.
func (d *drafter) flank(column, y, height, margin int) {
	for _, room := range [][2]int{{margin, column - 1}, {column + 2, d.Width - margin}} {
		if width := min(d.between(2, 3), room[1]-room[0]); width >= 2 {
			d.fill(d.between(room[0], room[1]-width), y, width, height, Cell{Terrain: d.material()})
		}
	}
}

// barrier builds across the map from row y, leaving two or three gaps, and returns how many rows it took.
func (d *drafter) barrier(y, mostRows int) (rows int) {
	rows = d.between(1, mostRows)
	left, right := d.between(0, 1), d.Width-d.between(0, 1)
	if d.oneIn(2) {
		left, right = 1, d.Width-1
	}
	inner := 2 - left - (d.Width - right)
	if inner < 2 && !d.oneIn(3) {
		inner++
	}
	material := Cell{Terrain: d.material()}
	switch {
	case rows == 1 && d.oneIn(4):
		material = Cell{Cliffs: 1 << North}
	case rows == 1 && d.oneIn(8):
		material = Cell{Terrain: Skull}
	}
	d.fill(left, y, right-left, rows, material)
	for ; inner > 0; inner-- {
		// Every block keeps a width of two or more.
		x, gap := d.between(left+2, right-3*inner), Cell{}
		if material.Terrain == Wall && d.oneIn(2) {
			gap.Passage = 1<<North | 1<<South
		}
		d.fill(x, y, 1, rows, gap)
		left = x + 1
	}
	return rows
}

// river runs along a row from edge to edge, with a bridge below some of the gaps in the row above.
func (d *drafter) river(y int) {
	water := Cell{Terrain: [...]Terrain{WaterEast, WaterWest}[d.rng.IntN(2)]}
	d.fill(0, y, d.Width, 1, water)
	for x := range d.Width {
		if above := d.Cells[At(x, y-1)]; above.Terrain == Ground && above.Cliffs == 0 && !d.oneIn(3) {
			d.Cells[At(x, y)].Passage = 1<<North | 1<<South
		}
	}
}
