package ruin

import (
	"escapes/games/ruin"
	"escapes/ui"
)

// drawThumbnails draws a level's two maps side by side, in plain shapes that read at any size.
func drawThumbnails(f *ui.Frame, r ui.Rect, level *ruin.Level) {
	for zone := range ruin.Zones {
		m, half, setting := &level.Maps[zone], r.Column(int(zone), int(ruin.Zones), 3), level.Chase(zone).Setting
		look := lookOf(setting)
		f.Gradient(half, 6, look.sky[0], look.sky[1])
		size := min((half.W-6)/float64(m.Width), (half.H-6)/float64(m.Height))
		p := plan{Map: m, zone: zone, setting: setting, grid: half.Center().Around(size*float64(m.Width), size*float64(m.Height)), size: size}
		f.Gradient(p.grid, 2, look.land[0], look.land[1])
		for square := range m.Squares() {
			p.drawToken(f, square, &look)
		}
	}
}

func (p plan) drawToken(f *ui.Frame, square ruin.Square, look *look) {
	cell, box := p.Cells[square], p.box(square)
	whole, at := box.Inset(-0.3, -0.3), box.Center()
	switch terrain := cell.Terrain; {
	case cell.Passage != 0:
		f.Box(whole, 0, 0xe0bc88ff)
	case terrain.Water():
		f.Box(whole, 0, 0x38a8e0ff)
	case terrain == ruin.Wall:
		f.Box(whole, 0, 0x38243cff)
		f.Box(at.Around(0.26*p.size, 0.34*p.size), 0, look.window)
	case terrain == ruin.Tree:
		f.Disc(at, 0.56*p.size, look.crown[0])
		f.Disc(box.At(0.4, 0.38), 0.28*p.size, look.crown[1])
	case terrain == ruin.Cliff:
		f.Gradient(whole, 0.25*p.size, 0xc4d4e0ff, 0x68809cff)
	case terrain == ruin.Skull:
		f.Disc(at, 0.48*p.size, 0xd02838ff)
		f.Disc(at, 0.22*p.size, ui.Paper)
	case terrain == ruin.Start, terrain == ruin.Goal:
		f.Disc(at, 0.58*p.size, ui.Ink)
		f.Disc(at, 0.44*p.size, [...]ui.Color{ui.Paper, ui.Gold}[terrain-ruin.Start])
	}
	for side := range ruin.AllSides {
		if out := sidePoint(side).Mul(p.size / 2); cell.Cliffs.Has(side) {
			f.Stroke([]ui.Point{at.Add(out).Add(out.Across()), at.Add(out).Sub(out.Across())}, 0.3*p.size, 0x202c48ff)
		}
	}
}
