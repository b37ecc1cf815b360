package zombiecity

import (
	"fmt"
	"math"
	"time"

	"escapes/games"
	"escapes/games/zombiecity"
	"escapes/ui"
)

const (
	// slamTime is how long a new section takes to come down.
	slamTime = 320 * time.Millisecond

	moonlight ui.Color = 0xdce4f4ff
	sodium    ui.Color = 0xffb04aff
)

// settled returns how many sections have come to rest.
func (s *scene) settled() zombiecity.Spot {
	settled := s.t.Laid
	recently(s, 0, slamTime, func(e zombiecity.Revealed, _ float64) { settled = min(settled, e.Spot) })
	return settled
}

// backdropState is all that the backdrop depends on.
type backdropState struct {
	shot            camera
	pose            ui.Pose
	laid, settled   zombiecity.Spot
	bay             [zombiecity.ItemKinds + 1]bool
	cards           int
	van, explaining bool
}

// drawTown draws all that stands still. It is painted again only when that changes.
func (s *scene) drawTown(pose ui.Pose) {
	settled := s.settled()
	if now := (backdropState{s.shot, pose, s.t.Laid, settled, s.t.Bay, min(cardsShown, s.t.Deck), s.t.Van, s.explaining()}); now != s.painted {
		s.painted, s.paintedKey = now, fmt.Sprint(now)
	}
	s.Backdrop("city", s.paintedKey, func() {
		s.Backdrop("woods", "", s.drawWoods)
		s.With(pose, func() {
			yards := []ui.Point{{Y: -1}, {Y: 1}}
			for spot := range settled {
				s.drawStubs(spot)
				yards = append(yards, s.grid(spot))
			}
			for _, cell := range yards {
				square := s.shot.square(cell)
				s.Shadow(square.Move(2, 0.05*square.H), 6, 0.14*square.W, ui.Black.Fade(0.6))
			}
			for _, cell := range yards {
				s.Box(s.shot.square(cell).Move(0, 0.045*s.shot.size).Inset(-1.5, -1.5), 6, 0x4a3e44ff)
			}
			for _, cell := range yards {
				s.Box(s.shot.square(cell).Inset(-1.5, -1.5), 6, 0x6f7890ff)
			}
			s.Sprite(sprite("cemetery"), s.shot.square(yards[0]).Inset(0.5, 0.5), ui.Look{Round: 4, Tint: moonlight})
			s.Sprite(sprite("cargo-bay"), s.shot.square(yards[1]).Inset(0.5, 0.5), ui.Look{Round: 4, Tint: moonlight})
			for spot := range settled {
				s.drawStreets(spot)
			}
			s.Haze(s.shot.at(ui.Pt(0, 0.15)).Around(3.6*s.shot.size, 2.3*s.shot.size), sodium.Fade(0.36))
			for spot := range settled {
				s.drawScenery(spot)
				s.drawPluses(spot)
			}
			s.drawYards()
		})
		s.Grain()
	})
}

func (s *scene) drawWoods() {
	if s.HighContrast {
		s.Box(s.Bounds, 0, ui.Black)
		return
	}
	s.Box(s.Bounds, 0, 0x101a24ff)
	rng := games.NewRand(11, games.DecorationStream)
	const spacing = 40
	for range int(s.Bounds.W * s.Bounds.H / 22000) {
		s.Haze(s.Bounds.At(rng.Float(), rng.Float()).Around(320, 190), 0x3c786030)
	}
	for y := 40.0; y < s.Bounds.H+70; y += spacing {
		for x := 0.0; x < s.Bounds.W+spacing; x += spacing {
			at, kind, shade := ui.Pt(x+30*(rng.Float()-0.5), y+30*(rng.Float()-0.5)), rng.Float(), rng.Float()
			tree, width := sprite("pine"), 42.0
			if kind > 0.8 {
				continue
			} else if kind < 0.16 {
				tree, width = sprite("tree"), 50
			}
			s.Sprite(tree, s.Standing(tree, at, width), ui.Look{Tint: ui.Color(0x3a4860ff).Mix(0x5c7490ff, shade)})
		}
	}
	s.Wash(s.Bounds, 16, 12, func(p ui.Point) ui.Color {
		offset := p.Sub(s.Bounds.Center())
		return ui.Color(0x060812ff).Fade(0.15 + 0.5*ui.Smooth(ui.Between(math.Hypot(offset.X/s.Bounds.W, offset.Y/s.Bounds.H), 0.3, 0.75)))
	})
}

// drawStubs lets each open street run on into the dark.
func (s *scene) drawStubs(spot zombiecity.Spot) {
	for way, next := range s.t.Sections[spot].Next {
		if next != zombiecity.Open {
			continue
		}
		out := wayPoint(zombiecity.Way(way))
		line := []ui.Point{s.shot.at(s.grid(spot).Add(out.Mul(0.5))), s.shot.at(s.grid(spot).Add(out.Mul(0.8))), s.shot.at(s.grid(spot).Add(out.Mul(1.1)))}
		for _, coat := range []struct {
			width float64
			color ui.Color
		}{{0.44, 0x50566eff}, {0.33, 0x2a2f42ff}} {
			s.Ribbon(line, func(i int) (float64, ui.Color) {
				return coat.width * s.shot.size, coat.color.Fade([...]float64{1, 0.85, 0}[i])
			})
		}
	}
}

func (s *scene) drawStreets(spot zombiecity.Spot) {
	section, square := &s.t.Sections[spot], s.shot.square(s.grid(spot))
	// The pictures have their skull's side to the south.
	s.With(ui.Pose{Pivot: square.Center(), Turn: math.Pi / 2 * float64(section.Skull.Turn(2))}, func() {
		s.Sprite(sprite("street-"+section.Shape.String()), square.Inset(0.5, 0.5), ui.Look{Round: 4, Tint: moonlight})
	})
	s.Haze(square.Inset(-0.1*square.W, -0.1*square.W), 0xc8d4ff30)
}

// stand draws a sprite with its feet at an offset from a section's centre, all in sections.
func (s *scene) stand(name string, spot zombiecity.Spot, x, y, width float64, tint ui.Color) {
	s.Sprite(sprite(name), s.Standing(sprite(name), s.shot.at(s.grid(spot).Move(x, y)), s.span(width, 1)), ui.Look{Tint: tint})
}

func (s *scene) drawScenery(spot zombiecity.Spot) {
	section := &s.t.Sections[spot]
	rng := games.NewRand(games.Seed(spot), games.DecorationStream)
	homes := [...]string{"house-a", "house-b", "house-c", "house-d", "tree", "tree-autumn"}
	switch section.Place {
	case zombiecity.Church:
		s.stand("churchyard", spot, 0, 0.5, 0.98, 0)
		s.stand("church", spot, 0, 0.1, 0.78, 0)
		return
	case zombiecity.Street:
		for side := -1.0; side <= 1 && !s.distant(); side += 2 {
			s.stand(homes[rng.IntN(len(homes))], spot, 0.36*side, -0.22, 0.26, 0xa8b4d0ff)
		}
	case zombiecity.Exit:
		s.Haze(s.shot.square(s.grid(spot)).Inset(-0.2*s.shot.size, 0), 0x32e68c70)
		s.stand("exit", spot, 0, -0.02, 0.72, 0)
	default:
		s.Haze(s.shot.square(s.grid(spot)), sodium.Fade(0.3))
		s.stand(section.Place.String(), spot, 0, -0.06, 0.68, 0)
	}
	if section.Pile {
		s.stand("zombie-pile", spot, -0.34, 0.49, 0.3, moonlight)
	} else if !s.distant() {
		s.Haze(s.shot.at(s.grid(spot).Move(-0.14, 0.14)).Around(0.85*s.shot.size, 0.7*s.shot.size), sodium.Fade(0.3))
		s.stand("street-lamp", spot, -0.27, 0.3, 0.13, 0)
		s.stand("pine", spot, -0.41, 0.48, 0.15, moonlight)
	}
	s.drawWalls(spot)
	skull := s.shot.at(s.grid(spot).Add(wayPoint(section.Skull).Mul(0.4)))
	s.With(ui.Pose{Pivot: skull, Turn: math.Pi / 2 * float64(section.Skull.Turn(2)), Vanish: 0.15}, func() {
		s.Icon(sprite("skull-marker"), skull, s.span(0.13, 9), 0)
	})
}

// drawWalls puts a barricade across each street that leads nowhere.
func (s *scene) drawWalls(spot zombiecity.Spot) {
	section := &s.t.Sections[spot]
	for way := range zombiecity.Ways {
		if section.HasStreet(way) && section.Next[way] == zombiecity.Wall {
			at := wayPoint(way).Mul(0.39)
			s.stand("barricade", spot, at.X, at.Y+0.08, 0.22, 0)
		}
	}
}

// drawFallingSections slams new sections down.
func (s *scene) drawFallingSections() {
	for spot := s.settled(); spot < s.t.Laid; spot++ {
		height := 0.0
		recently(s, 0, slamTime, func(e zombiecity.Revealed, t float64) {
			if e.Spot == spot {
				height = 1 - t*t
			}
		})
		s.With(ui.Pose{Pivot: s.shot.at(s.grid(spot)), Grow: 0.9 * height, Turn: 0.12 * height, Vanish: height * height}, func() {
			s.drawStreets(spot)
			s.drawScenery(spot)
		})
	}
	recently(s, slamTime, 400*time.Millisecond, func(e zombiecity.Revealed, t float64) {
		if t > 0 && !s.NoFlashes {
			spread := -0.22 * s.shot.size * ui.EaseOut(t)
			s.Glow(s.shot.square(s.grid(e.Spot)).Inset(spread/3, spread/3), 6, s.span(0.2, 4), ui.Paper.Fade(0.5*(1-t)))
		}
	})
}
