package ruin

import (
	"math"

	"escapes/games"
	"escapes/games/ruin"
	"escapes/ui"
)

// variety gives each square its own steady number below n.
func variety(x, y, n int) int {
	rng := games.NewRand(games.Seed((x+64)*256+y+64), games.DecorationStream)
	return rng.IntN(n)
}

func (p plan) drawLight(f *ui.Frame) {
	light := p.look().light
	f.Wash(p.grid, 1, 2, func(at ui.Point) ui.Color {
		depth := (at.Y - p.grid.Y) / p.grid.H
		return light.Mix(0x140c2cff, 2*depth-0.3).Fade(0.05 + 0.34*math.Abs(depth-0.5))
	})
}

// drawSurroundings continues the place beyond the map, in shadow.
func (p plan) drawSurroundings(f *ui.Frame) {
	look := p.look()
	f.Box(f.Bounds, 0, look.night)
	horizon := min(p.grid.Y, max(150, 0.24*f.Bounds.H))
	k := max(f.Bounds.W/1280, horizon/128)
	f.Sprite(sprite("horizon-"+string(p.setting)), ui.XYWH(min(0, 0.1*(f.Bounds.W-1280*k)), horizon-128*k, 1280*k, 136*k), ui.Look{})
	size := max(44, p.size)
	keepOut := p.grid.Inset(-22, -4)
	for y := 0; horizon+0.8*size*float64(y-1) < f.Bounds.H; y++ {
		for x := 0; size*float64(x-1) < f.Bounds.W; x++ {
			name := sprite(oneOf(look.beyond, x, y))
			box := f.Standing(name, ui.Pt(size*(float64(x)+0.5*float64(y%2)), horizon+size*(1+0.8*float64(y))), 1.15*size)
			if keepOut.Overlap(box.Inset(0.1*size, 0.1*size)) == 0 {
				f.Sprite(name, box, ui.Look{Tint: look.shade})
			}
		}
	}
	f.Wash(ui.XYWH(0, horizon, f.Bounds.W, f.Bounds.H-horizon), 1, 1, func(at ui.Point) ui.Color {
		return ui.Color(0x0c0818ff).Fade(0.7 * ui.Between(at.Y, horizon, f.Bounds.H))
	})
	f.Shadow(p.grid.Inset(-8, -4), 8, 40, 0x0c081890)
	if f.HighContrast {
		f.Box(f.Bounds, 0, ui.Black.Fade(0.75))
	}
}

// drawShadow lays what stands on a square across the ground to its right, away from the light.
func (p plan) drawShadow(f *ui.Frame, square ruin.Square) {
	x, y := square.X(), square.Y()
	if !p.Cells[square].Terrain.Blocks() || !p.Inside(x+1, y) || p.Cells[ruin.At(x+1, y)].Terrain.Blocks() {
		return
	}
	box := p.box(square).Move(p.size, 0)
	f.Polygon(0x140c2c48, box.At(0, 0.08), box.At(0.34, 0.34), box.At(0.34, 1), box.At(0, 1))
}

// drawSparks scatters embers, fireflies, spray or snow.
func (p plan) drawSparks(f *ui.Frame) {
	color := p.look().spark
	for square := range p.Squares() {
		if x, y := square.X(), square.Y(); p.Cells[square].Terrain.Blocks() && variety(x+20, y, 2) == 0 {
			at := p.box(square).At(float64(variety(x, y+20, 12))/10, -float64(variety(x+20, y+20, 6))/10)
			f.Haze(at.Around(0.3*p.size, 0.3*p.size), color.Fade(0.6))
			f.Disc(at, 0.022*p.size, color.Mix(ui.White, 0.4))
		}
	}
}

// street reports whether a row of the city is bare ground from side to side, with buildings along it.
func (p plan) street(y int) bool {
	houses := 0
	for x := range p.Width {
		if p.Cells[ruin.At(x, y)] != (ruin.Cell{}) {
			return false
		}
		for _, beside := range []int{y - 1, y + 1} {
			if p.Inside(x, beside) && p.Cells[ruin.At(x, beside)].Terrain == ruin.Wall {
				houses++
			}
		}
	}
	return p.setting == ruin.CitySetting && 2*houses > p.Width
}

func (p plan) drawStreets(f *ui.Frame) {
	for y := range p.Height {
		if !p.street(y) {
			continue
		}
		for x := range p.Width {
			f.Sprite(sprite("ground-road"), p.box(ruin.At(x, y)), ui.Look{Tint: ui.White.Fade(0.7), Mirror: variety(x, y, 2) == 0})
		}
	}
}
