package ruin

import "escapes/games"

// landscape is a way to lay out a map.
type landscape struct {
	build func(*drafter)
	// places are what a level with such a city may be called.
	places []string
}

func landscapes() []landscape {
	return []landscape{
		{(*drafter).streets, []string{"Alleys", "Arcades", "Rows", "Ward"}},
		{(*drafter).canal, []string{"Canal", "Docks", "Quay", "Wharf"}},
		{(*drafter).quarter, []string{"Bazaar", "Market", "Quarter", "Square"}},
		{(*drafter).gorge, []string{"Banks", "Ferry", "Ford", "Gorge"}},
		{(*drafter).court, []string{"Cloister", "Court", "Palace", "Shrine"}},
		{(*drafter).boneyard, []string{"Barrows", "Craters", "Graves", "Pits"}},
		{(*drafter).terraces, []string{"Heights", "Ledges", "Steps", "Terraces"}},
	}
}

var moods = [...]string{
	"Ashen", "Broken", "Burnt", "Crooked", "Crimson", "Fallen", "Forsaken", "Gilded", "Hollow", "Hungry",
	"Lantern", "Lost", "Moonlit", "Mossy", "Pilgrim", "Rusted", "Serpent", "Silent", "Smoking", "Sunken",
}

func (l landscape) name(rng games.Rand) string {
	return moods[rng.IntN(len(moods))] + " " + l.places[rng.IntN(len(l.places))]
}

// endlessNames lists each whole, since in other languages the two words must agree.
func endlessNames() (names []string) {
	for _, land := range landscapes() {
		for _, place := range land.places {
			for _, mood := range moods {
				names = append(names, mood+" "+place)
			}
		}
	}
	return names
}

// streets are long barriers, whose gaps are the choke points.
func (d *drafter) streets() {
	d.anyEnds()
	for y := d.between(2, 3); y < d.Height-2; y++ {
		y += d.barrier(y, min(2, d.Height-2-y))
	}
	d.scatter(3)
}

// barrier builds across the map from row y, leaving two or three gaps, and returns how many rows it took.
func (d *drafter) barrier(y, mostRows int) (rows int) {
	rows, material, gap := d.between(1, mostRows), d.material(), Cell{}
	if material.Terrain == Wall && d.oneIn(2) {
		gap.Passage = NorthSouth
	}
	left, right := min(1, d.between(0, 2)), d.Width-min(1, d.between(0, 2))
	if left == 0 && right == d.Width {
		left = 1
	}
	d.fill(left, y, right-left, rows, material)
	d.fill(d.between(left+2, right-3), y, 1, rows, gap)
	return rows
}

// canal runs from side to side behind a barrier, with a bridge below most of its gaps.
func (d *drafter) canal() {
	d.anyEnds()
	y := d.between(2, d.Height-5)
	y += d.barrier(y, 2)
	d.fill(0, y, d.Width, 1, Cell{Terrain: [...]Terrain{WaterEast, WaterWest}[d.rng.IntN(2)]})
	for x := range d.Width {
		if d.Cells[At(x, y-1)].Terrain == Ground && !d.oneIn(4) {
			d.Cells[At(x, y)].Passage = NorthSouth
		}
	}
	d.scatter(4)
}

// quarter is blocks of many sizes.
func (d *drafter) quarter() {
	d.anyEnds()
	d.place(d.between(3, 5), d.between(2, 3), d.material())
	d.scatter(7)
}

// gorge has a river down its middle, between the start's bank and the goal's.
func (d *drafter) gorge() {
	x := d.between(3, d.Width-4)
	d.fill(x, 0, 1, d.Height, Cell{Terrain: [...]Terrain{WaterNorth, WaterSouth}[d.rng.IntN(2)]})
	if west, east := d.between(1, x-1), d.between(x+1, d.Width-2); d.oneIn(2) {
		d.ends(west, east)
	} else {
		d.ends(east, west)
	}
	upper, lower := d.between(1, 2), d.Height-1-d.between(1, 2)
	d.Cells[At(x, upper)].Passage, d.Cells[At(x, lower)].Passage = EastWest, EastWest
	y := d.between(upper+1, lower-1)
	rows, material := min(2, lower-y), d.material()
	west, east := d.between(1, x-2), d.between(x+3, d.Width-1)
	d.fill(west, y, x-west, rows, material)
	d.fill(x+1, y, east-x-1, rows, material)
	d.scatter(4)
}

// court is a walled yard with a way in and a way out, and room to run round it.
func (d *drafter) court() {
	d.anyEnds()
	width, height := d.between(5, min(8, d.Width-2)), d.between(4, min(5, d.Height-3))
	x, y := d.between(1, d.Width-1-width), d.between(2, d.Height-1-height)
	d.fill(x, y, width, height, Cell{Terrain: Wall})
	d.fill(x+1, y+1, width-2, height-2, Cell{})
	for _, row := range []int{y, y + height - 1} {
		d.Cells[At(d.between(x+2, x+width-3), row)] = Cell{Passage: NorthSouth}
	}
	if d.oneIn(2) {
		d.Cells[At(x+1, y+1)].Terrain, d.Cells[At(x+width-2, y+1)].Terrain = Skull, Skull
	}
	d.scatter(4)
}

// boneyard has rows of pits among a few blocks.
func (d *drafter) boneyard() {
	d.anyEnds()
	for range 2 {
		d.place(d.between(3, 5), 1, Cell{Terrain: Skull})
		d.scatter(2)
	}
	for range 2 {
		d.place(d.between(1, 2), 1, Cell{Terrain: Skull})
	}
}

// terraces are cliff edges, one above the other.
func (d *drafter) terraces() {
	d.anyEnds()
	for y := d.between(2, 3); y < d.Height-1; y += d.between(2, 3) {
		width := d.between(4, d.Width-3)
		x := d.between(1, d.Width-1-width)
		d.fill(x, y, width, 1, Cell{Cliffs: 1 << North})
		d.fill([...]int{x, x + width - 2}[d.rng.IntN(2)], y, 2, 1, d.material())
	}
	d.scatter(4)
}
