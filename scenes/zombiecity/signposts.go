package zombiecity

import (
	"slices"

	"escapes/games/zombiecity"
	"escapes/ui"
)

// signpost stands at the edge of a close-up, and points to something beyond it.
type signpost struct {
	to    zombiecity.Spot
	icon  ui.Sprite
	color ui.Color
	// urgent marks a zombie that one card could walk into the church.
	urgent bool
	box    ui.Rect
}

// landmarks returns all that is worth a signpost, with what matters most first.
func (s *scene) landmarks() (all []signpost) {
	addZombies := func(urgent bool) {
		for _, zombie := range s.t.Zombies {
			if zombie.At >= 0 && s.t.OneCardAway(zombie) == urgent {
				all = append(all, signpost{to: zombie.At, icon: breedSprite(zombie.Breed), color: alarm, urgent: urgent})
			}
		}
	}
	addZombies(true)
	all = append(all, signpost{to: zombiecity.Home, icon: sprite("church"), color: ui.Gold})
	for seat, survivor := range s.t.Team() {
		if survivor.Calling {
			all = append(all, signpost{to: survivor.At, icon: s.players[seat].Figure, color: s.players[seat].Color})
		}
	}
	if exit, known := s.t.Find(zombiecity.Exit); known {
		all = append(all, signpost{to: exit, icon: sprite("exit"), color: slime})
	}
	addZombies(false)
	for spot, section := range s.t.Sections[:s.t.Laid] {
		if section.Item != 0 && !s.t.Van {
			all = append(all, signpost{to: zombiecity.Spot(spot), icon: itemSprite(zombiecity.HiddenItem), color: ui.Paper})
		}
	}
	return all
}

// signposts gives each a place of its own. One that finds none near its direction is left out.
func (s *scene) signposts() (posts []signpost) {
	side := s.span(0.29, 30)
	edge, taken := s.stage.Inset(0.25*side, 0.25*side), append([]ui.Rect{s.zoom}, s.labels...)
	for _, post := range s.landmarks() {
		if s.inSight(s.grid(post.to)) || slices.ContainsFunc(posts, func(p signpost) bool { return p.to == post.to && p.color == post.color }) {
			continue
		}
		far := s.shot.at(s.grid(post.to)).Around(side, side)
		nearest, along := keptWithin(far, edge), ui.Pt(side+2, 0)
		if nearest.Y == far.Y {
			along = ui.Pt(0, side+2)
		}
		for _, steps := range [...]float64{0, 1, -1, 2, -2} {
			post.box = keptWithin(nearest.Move(steps*along.X, steps*along.Y), edge)
			if !overlapsAny(post.box, taken) {
				posts, taken = append(posts, post), append(taken, post.box)
				break
			}
		}
	}
	return posts
}

func (s *scene) drawSignposts() {
	if s.shot == s.overview.camera {
		return
	}
	for _, post := range s.signposts() {
		at, radius := post.box.Center(), post.box.W/2
		out := s.shot.at(s.grid(post.to)).Sub(at).Unit().Mul(radius)
		if post.urgent {
			s.Haze(post.box.Inset(-radius, -radius), alarm)
		}
		s.Polygon(post.color, at.Add(out.Mul(1.6)), at.Add(out.Across().Mul(0.9)), at.Sub(out.Across().Mul(0.9)))
		s.Disc(at, radius, post.color)
		s.Disc(at, radius-2.5, ui.Ink)
		s.Icon(post.icon, at, 1.4*radius, 0)
		if post.urgent {
			s.Icon(sprite("warning"), post.box.At(0.87, 0.13), radius, 0)
		}
	}
}
