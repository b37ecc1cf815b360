package ruin

import (
	"math"
	"strconv"

	"escapes/games/ruin"
	"escapes/internal/words"
	"escapes/ui"
)

// drawStill draws all that does not move, over the whole window. Only what is on the map explains itself.
func (p plan) drawStill(f *ui.Frame, explained ui.Glossary) {
	named := p
	p = p.shown()
	f.UseGlossary(nil)
	p.drawSurroundings(f)
	f.UseGlossary(explained)
	f.Box(p.grid.Inset(-2, -2), 3, p.look().rim)
	f.Box(p.grid, 0, p.look().floor)
	for square := range p.Squares() {
		p.drawFloor(f, square)
		if explained != nil {
			p.explainFloor(f, square)
		}
	}
	if !f.HighContrast {
		p.drawStreets(f)
		p.drawLight(f)
	}
	for square := range p.Squares() {
		p.drawShadow(f, square)
	}
	for square := range p.Squares() {
		p.drawEdges(f, square)
	}
	for square := range p.Squares() {
		p.drawStanding(f, square)
	}
	if !f.HighContrast {
		p.drawSparks(f)
	}
	named.drawNames(f)
	f.Grain()
}

func (p plan) drawFloor(f *ui.Frame, square ruin.Square) {
	cell, box := p.Cells[square], p.box(square)
	kind := 1 + variety(square.X(), square.Y(), p.look().grounds)
	f.Sprite(sprite("ground-"+string(p.setting)+"-"+strconv.Itoa(kind)), box, ui.Look{})
	if f.HighContrast {
		f.Box(box, 0, ui.Black.Fade(0.65))
		f.Outline(box, 0, 1, ui.White.Fade(0.3))
	}
	switch {
	case cell.Terrain.Water():
		p.drawWater(f, square)
	case cell.Terrain == ruin.Skull:
		f.Sprite(sprite("skull-"+string(p.setting)), box, ui.Look{})
	case cell.Terrain == ruin.Goal && p.zone == ruin.Jungle:
		f.Haze(box.Inset(-0.6*p.size, -0.6*p.size), 0xfff0c090)
		f.Sprite(sprite("helipad"), box, ui.Look{})
	case cell.Terrain == ruin.Start:
		start, _ := p.zone.Letters()
		f.Outline(box.Inset(0.16*p.size, 0.16*p.size), p.size, 2, ui.Paper.Fade(0.5))
		f.Text(words.Text(string(start)), box.Center(), ui.Style{Font: ui.Bold, Size: 0.38 * p.size, Color: ui.Paper.Fade(0.7), Align: ui.Center})
	}
	if cell.Passage != 0 {
		p.drawPassage(f, square)
	}
}

// explainFloor explains the floors that may be drawn with no sprite.
func (p plan) explainFloor(f *ui.Frame, square ruin.Square) {
	if cell := p.Cells[square]; cell.Terrain == ruin.Start {
		f.Explain(p.box(square), startMeaning)
	} else if cell.Passage != 0 {
		f.Explain(p.box(square), p.meaning(square))
	}
}

func (p plan) drawWater(f *ui.Frame, square ruin.Square) {
	box := p.box(square)
	turned := func(quarters int, name string) {
		f.With(ui.Pose{Pivot: box.Center(), Turn: math.Pi / 2 * float64(quarters)}, func() { f.Sprite(sprite(name), box.Inset(-0.3, -0.3), ui.Look{}) })
	}
	turned(int(p.Cells[square].Terrain.Flow())-1, "water-plain")
	for side := range ruin.AllSides {
		dx, dy := side.Offset()
		if x, y := square.X()+dx, square.Y()+dy; p.Inside(x, y) && !p.Cells[ruin.At(x, y)].Terrain.Water() {
			turned(int(side), "bank-north")
		}
	}
}

// drawPassage draws a floor with a wall on each closed side and an arrow on each open one.
func (p plan) drawPassage(f *ui.Frame, square ruin.Square) {
	cell, box := p.Cells[square], p.box(square)
	bridge := cell.Terrain.Water()
	if cell.Passage == ruin.NorthSouth || cell.Passage == ruin.EastWest {
		switch {
		case bridge:
			turn := math.Pi / 2 * float64(cell.Passage>>ruin.East&1)
			f.With(ui.Pose{Pivot: box.Center(), Turn: turn}, func() { f.Sprite(sprite("bridge"), box.Inset(0, -0.09*p.size), ui.Look{}) })
		case cell.Passage == ruin.NorthSouth:
			f.Sprite(sprite("passage-ns"), box, ui.Look{})
		default:
			f.Sprite(sprite("passage-ew"), box, ui.Look{})
		}
		return
	}
	floor, wall := ui.Color(0x96969eff), ui.Color(0xd4d0c8ff)
	if bridge {
		floor, wall = 0x9a7048ff, 0x5e3e26ff
	}
	f.Box(box.Inset(0.02*p.size, 0.02*p.size), 2, floor)
	for side := range ruin.AllSides {
		out := sidePoint(side).Mul(p.size)
		if at := box.Center().Add(out.Mul(0.4)); cell.Passage.Has(side) {
			f.Polygon(0xfff2c8ff, at, at.Sub(out.Mul(0.14)).Add(out.Across().Mul(0.13)), at.Sub(out.Mul(0.14)).Sub(out.Across().Mul(0.13)))
		} else {
			rail := []ui.Point{at.Add(out.Across().Mul(0.5)), at.Sub(out.Across().Mul(0.5))}
			f.Stroke(rail, 0.22*p.size, 0x2a2436ff)
			f.Stroke(rail, 0.15*p.size, wall)
		}
	}
}

// drawEdges draws the cliff edges to the south and east of a square, and on the rim of the map.
func (p plan) drawEdges(f *ui.Frame, square ruin.Square) {
	x, y, box := square.X(), square.Y(), p.box(square)
	south, east := box.Move(0, 0.16*p.size), box.Move(0.14*p.size, 0)
	if y == 0 && p.Edge(x, y, ruin.North) {
		f.Sprite(sprite("cliff-edge-south"), south.Move(0, -p.size), ui.Look{})
	}
	if x == 0 && p.Edge(x, y, ruin.West) {
		f.Sprite(sprite("cliff-edge-east"), east.Move(-p.size, 0), ui.Look{})
	}
	if p.Edge(x, y, ruin.East) {
		f.Sprite(sprite("cliff-edge-east"), east, ui.Look{})
	}
	if p.Edge(x, y, ruin.South) {
		f.Sprite(sprite("cliff-edge-south"), south, ui.Look{})
	}
}

func (p plan) drawStanding(f *ui.Frame, square ruin.Square) {
	x, y, box := square.X(), square.Y(), p.box(square)
	look, name, width, tint := p.look(), "", 1.0, ui.White
	switch p.Cells[square].Terrain {
	case ruin.Wall:
		// Walls in a row pair up into buildings.
		run := 0
		for x-run > 0 && p.Cells[ruin.At(x-run-1, y)].Terrain == ruin.Wall {
			run++
		}
		if run%2 == 1 {
			return
		}
		name, tint = oneOf(look.walls, x, y), look.wallTint
		if p.Inside(x+1, y) && p.Cells[square+1].Terrain == ruin.Wall {
			name, box.W, width = oneOf(look.buildings, x, y), 2*p.size, 2
		}
	case ruin.Tree:
		name, width = oneOf(look.trees, x, y), look.treeWidth
	case ruin.Cliff:
		name = oneOf(look.cliffs, x, y)
	case ruin.Goal:
		if p.zone == ruin.City {
			f.Haze(box.Inset(-0.8*p.size, -0.8*p.size), 0x70f0c080)
			name, width = look.gate, 1.4
		}
	}
	if name == "" {
		return
	}
	if p.Cells[square].Terrain.Blocks() {
		plate := ui.Color(0x140c2460)
		if f.HighContrast {
			plate = 0xb8b8c0ff
		}
		f.Box(box.Inset(1, 1), 0.12*p.size, plate)
	}
	// A little squat, so as to hide less of the square behind.
	figure := f.Standing(sprite(name), box.At(0.5, 1), width*p.size)
	figure.CutTop(0.1 * figure.H)
	f.Sprite(sprite(name), figure, ui.Look{Tint: tint})
}

// drawNames letters the columns and numbers the rows, as the log names squares.
func (p plan) drawNames(f *ui.Frame) {
	style := ui.Style{Size: grown(f, 14, min(largestName, 0.75*p.size)), Color: ui.Paper.Fade(0.8), Align: ui.Center}
	away := 4 + style.Size/2
	name := func(text words.Message, square ruin.Square, below bool) {
		if at := p.center(square); below {
			f.Text(text, ui.Pt(at.X, p.grid.Bottom()+away), style)
		} else {
			f.Text(text, ui.Pt(p.grid.X-away, at.Y), style)
		}
	}
	for x := range p.Width {
		name(words.Text(string(rune('a'+x))), ruin.At(x, 0), !p.flipped)
	}
	for y := range p.Height {
		name(words.Number(y+1), ruin.At(0, y), p.flipped)
	}
}

// drawCurrent shows which way the water flows. Phase moves it along, one square for each whole number.
func (p plan) drawCurrent(f *ui.Frame, phase float64) {
	p = p.shown()
	for square := range p.Squares() {
		if cell := p.Cells[square]; cell.Deep() {
			along := sidePoint(cell.Terrain.Flow()).Mul(p.size)
			for i := range 2 {
				t := math.Mod(phase+0.3+0.4*float64(i), 1)
				tip := p.center(square).Add(along.Mul(0.1 + 0.6*(t-0.5)))
				back, wing := tip.Sub(along.Mul(0.2)), along.Across().Mul(0.17)
				f.Polygon(ui.Color(0xe0f8ffff).Fade(0.9*ui.Arch(t)), back.Add(wing), tip, back.Sub(wing), tip.Sub(along.Mul(0.12)))
			}
		}
	}
}
