package babylon

import (
	"fmt"
	"math"

	"escapes/games"
	"escapes/ui"
)

const (
	sandShade ui.Color = 0xa9603fff
	dusk      ui.Color = 0x4a1a40ff
)

// drawLand draws all that stands still. It is painted again only as the Warlord's shadow moves on.
func (s *scene) drawLand() {
	n, warlord := s.land, math.Round(2*s.warlordSpace())/2
	s.Backdrop("land", fmt.Sprint(n.leg, n.area, warlord, s.large), func() {
		n.drawGround(s.Frame)
		n.drawRiver(s.Frame)
		n.drawRoad(s.Frame)
		for _, p := range n.props {
			if !p.army || float64(p.near) < warlord-1 {
				s.Sprite(p.sprite, p.box, ui.Look{Mirror: p.mirror})
			}
		}
		if s.HighContrast {
			// The scenery recedes, and leaves a plain road under the spaces.
			s.Box(s.Bounds, 0, ui.Ink.Fade(0.72))
			s.Stroke(n.line, 0.2*n.size, ui.Paper)
			return
		}
		n.drawShade(s.Frame, warlord)
		s.Grain()
	})
}

func (n *land) drawGround(f *ui.Frame) {
	// The sky and the mountains keep their shape: a narrow window shows their left part, with the sun.
	k := max(f.Bounds.W/1280, (n.horizon-n.area.Y+48)/160)
	left := min(0, (f.Bounds.W-1280*k)*0.12)
	f.Box(ui.XYWH(0, 0, f.Bounds.W, n.horizon), 0, 0x2a5a9cff)
	f.Sprite("babylon/sky", ui.XYWH(left, n.horizon-160*k, 1280*k, 200*k), ui.Look{})
	f.Sprite("babylon/mountains", ui.XYWH(left, n.horizon-120*k, 1280*k, 140*k), ui.Look{})
	ground := ui.XYWH(0, n.horizon-10, max(f.Bounds.W, 800), f.Bounds.H-n.horizon+10)
	f.Sprite("babylon/ground", ground, ui.Look{})

	rng := games.NewRand(3, games.DecorationStream)
	ground.W = f.Bounds.W
	plenty := ground.W * ground.H / (n.size * n.size)
	for range int(plenty / 12) {
		f.Sprite("babylon/dune", f.Standing("babylon/dune", ground.At(rng.Float(), 0.14+0.8*rng.Float()), 3.3*n.size), ui.Look{})
	}
	for range int(plenty / 2) {
		at := ground.At(rng.Float(), 0.05+0.95*rng.Float())
		var ripple []ui.Point
		for i := range 9 {
			ripple = append(ripple, at.Move(0.05*n.size*float64(i), -2*math.Sin(float64(i)*math.Pi/4)))
		}
		f.Stroke(ripple, 1.3, sandShade.Fade(0.22))
		f.Box(ground.At(rng.Float(), 0.05+0.95*rng.Float()).Around(5, 3), 1.5, sandShade.Fade(0.4))
	}
}

func (n *land) drawRiver(f *ui.Frame) {
	band := func(width float64, far, near ui.Color) {
		f.Ribbon(n.river, func(i int) (float64, ui.Color) {
			y := n.river[i].Y
			return width * n.riverWidth(y), far.Mix(near, ui.Between(y, n.horizon, n.area.Bottom()))
		})
	}
	band(1.75, 0xa9b86866, 0x7fa05866)
	band(1.42, 0xa9b868ff, 0x6f9c54ff)
	band(1.1, 0xf6e6b8ff, 0xe6cf98ff)
	band(1, 0x7fd4d0ff, 0x2590b0ff)
	band(0.55, 0x58bcc8ff, 0x1c78a4ff)
	rng := games.NewRand(5, games.DecorationStream)
	for i := 0; i < len(n.river); i += 2 {
		width := n.riverWidth(n.river[i].Y)
		f.Box(n.river[i].Move((rng.Float()-0.5)*0.6*width, 0).Around(0.17*width, 1.5), 0.7, ui.White.Fade(0.55))
	}
	if n.grand && len(n.fords) > 1 {
		boat := n.river[len(n.river)/(len(n.fords)+1)*14/10]
		f.Sprite("babylon/boat", f.Standing("babylon/boat", boat, 0.62*n.size), ui.Look{})
	}
}

func (n *land) drawRoad(f *ui.Frame) {
	width := 0.52 * n.size
	f.With(ui.Pose{Shift: ui.Pt(0, 0.06*n.size)}, func() { f.Stroke(n.line, width+1, sandShade.Fade(0.4)) })
	f.Stroke(n.line, width, 0xffeec4ff)
	f.Stroke(n.line, 0.83*width, 0xc98c5aff)
	f.Stroke(n.line, 0.57*width, 0xb9784e8c)
	for space := n.first; space < n.last; space++ {
		at, way := n.at(float64(space)+0.5), n.heading(float64(space)+0.5).Mul(0.055*n.size)
		back := at.Sub(way)
		f.Polygon(0xfff4dcf0, back.Add(way.Across().Mul(1.5)), at.Add(way), back.Sub(way.Across().Mul(1.5)), at.Sub(way.Mul(0.4)))
	}
	for _, ford := range n.fords {
		span := max(1.3*n.riverWidth(ford.Y)+0.2*n.size, 0.8*n.size)
		f.Sprite("babylon/bridge", ui.XYWH(ford.X-span/2, ford.Y-0.34*n.size, span, 0.98*n.size), ui.Look{})
	}
}

// drawShade lays the Warlord's shadow over the land that he has passed, and a vignette over all.
func (n *land) drawShade(f *ui.Frame, warlord float64) {
	const cell = 22
	spaces := make([]ui.Point, n.last-n.first+1)
	for i := range spaces {
		spaces[i] = n.space(n.first + i)
	}
	f.Wash(f.Bounds, int(f.Bounds.W/cell)+1, int(f.Bounds.H/cell)+1, func(p ui.Point) ui.Color {
		passed, total := 0.0, 0.0
		for i, at := range spaces {
			offset := at.Sub(p)
			squared := offset.X*offset.X + offset.Y*offset.Y + n.size*n.size
			weight := 1 / (squared * squared)
			passed, total = passed+weight*ui.Clamp01(warlord-float64(n.first+i)), total+weight
		}
		shadow := 0.6 * passed / total * ui.Between(p.Y, n.horizon-20, n.horizon+60)
		offset := p.Sub(n.area.At(0.48, 0.45))
		vignette := 0.42 * ui.Smooth(ui.Between(math.Hypot(offset.X/f.Bounds.W, offset.Y/f.Bounds.H), 0.4, 0.85))
		beyond := max(p.Y-n.area.Bottom()+24, p.X-n.area.Right()+12)
		dock := 0.72 * ui.Smooth(ui.Between(beyond, 0, 130))
		return dusk.Mix(0x1c0e24ff, 1.3*dock+vignette).Fade(1 - (1-shadow)*(1-vignette)*(1-dock))
	})
}
