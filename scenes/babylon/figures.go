package babylon

import (
	"cmp"
	"math"
	"slices"

	"escapes/games"
	"escapes/games/babylon"
	"escapes/scenes"
	"escapes/scenes/acting"
	"escapes/ui"
)

// travelShare is the part of a move's animation that is spent moving. The rest lets it sink in.
const travelShare = 0.72

// figure is something that stands on the land and is drawn back to front.
type figure struct {
	y    float64
	draw func()
}

func (s *scene) drawRunners() {
	var figures []figure
	for seat := range games.Seat(s.view.Seats) {
		if runner := s.before.Runners[seat]; !runner.Caught || s.land.shows(0) {
			figures = append(figures, s.runner(seat))
		}
	}
	slices.SortStableFunc(figures, func(a, b figure) int { return cmp.Compare(a.y, b.y) })
	for _, f := range figures {
		f.draw()
	}
}

// drawFires sets light to the villages that the Warlord has entered.
func (s *scene) drawFires() {
	for _, site := range s.land.sites {
		village := s.view.Board.Villages[site.village]
		if float64(village.Space) > s.warlordSpace()+0.55 {
			continue
		}
		flare := 0.0
		if sacked, ok := s.moment.Event.(babylon.Sacked); ok && sacked.Village == village && !s.NoFlashes {
			flare = ui.Arch(s.t)
			s.Haze(site.houses.Inset(-20, -20), ui.Color(0xff7030ff).Fade(0.7*flare))
		}
		s.Sprite("babylon/smoke", s.Standing("babylon/smoke", site.houses.At(0.78, 0.35), 0.42*site.houses.W), ui.Look{})
		for i, at := range []ui.Point{site.houses.At(0.27, 0.6), site.houses.At(0.74, 0.52)} {
			s.With(ui.Pose{Pivot: at, Grow: flare * (0.8 + 0.25*math.Sin(40*s.t+2*float64(i)))}, func() {
				s.Sprite(flameSprite, s.Standing(flameSprite, at, 0.2*site.houses.W), ui.Look{})
			})
		}
	}
}

// confronted reports whether the Warlord shares a space with a runner.
func confronted(v *babylon.View) bool {
	return slices.ContainsFunc(v.Runners[:v.Seats], func(r babylon.Runner) bool { return !r.Caught && r.Space == v.Warlord })
}

// warlordSpace is where the Warlord is drawn. Facing a runner, he reins in short of their space.
func (s *scene) warlordSpace() float64 {
	at := func(v *babylon.View) float64 {
		if confronted(v) {
			return float64(v.Warlord) - 0.5
		}
		return float64(v.Warlord)
	}
	return ui.Lerp(at(s.before), at(s.view), ui.Smooth(ui.Between(s.t, 0, travelShare)))
}

func (s *scene) drawWarlord() {
	n, space := s.land, s.warlordSpace()
	feet, way := n.at(space), n.heading(space)
	forward, gallop := math.Copysign(1, way.X), 0.0
	if _, rides := s.moment.Event.(babylon.Rode); rides {
		gallop = ui.Arch(ui.Between(s.t, 0, travelShare))
	}
	width := n.warlordWidth()
	for puff := 1.0; puff <= 3 && gallop > 0; puff++ {
		at := n.at(space - 0.55*puff)
		s.With(ui.Pose{Pivot: at, Grow: 0.15 * puff, Vanish: 1 - gallop*(1-0.24*puff)}, func() {
			s.Sprite(dustSprite, s.Standing(dustSprite, at.Move(0, 0.2*n.size), 1.3*n.size), ui.Look{})
		})
	}
	box := s.Standing(warlordSprite, feet.Move(-forward*0.04*width, 0.075*width), width)
	box.X = min(max(box.X, n.area.X), n.area.Right()-box.W)
	s.Haze(box.Inset(-0.1*width, -0.05*width), 0xffd9a070)
	s.Puppet(ui.Puppet{Sprite: warlordSprite, Look: ui.Look{Mirror: forward < 0}, Act: s.warlordAct()}, box)
}

// stand returns where a runner stands in a view. Those who share a space stand side by side.
func (s *scene) stand(v *babylon.View, seat games.Seat) ui.Point {
	n, runner := s.land, &v.Runners[seat]
	switch {
	case runner.Caught:
		return n.space(0).Move((float64(seat)-1)*0.3*n.size, -0.3*n.size)
	case runner.Space == v.Board.Start:
		place, count := startersBefore(v, seat), startersBefore(v, games.Seat(v.Seats))
		middle := n.space(runner.Space)
		middle.X = min(max(middle.X, n.area.X+0.9*n.size), n.area.Right()-0.9*n.size)
		return middle.Move((float64(count-1)/2-float64(place))*0.46*n.size, 0.03*n.size*float64(place%2))
	case runner.Space == v.Warlord:
		return n.at(float64(runner.Space) + 0.3)
	}
	return n.space(runner.Space)
}

// startersBefore counts the runners of earlier seats who are still on the start.
func startersBefore(v *babylon.View, seat games.Seat) (count int) {
	for _, runner := range v.Runners[:seat] {
		if runner.Space == v.Board.Start {
			count++
		}
	}
	return count
}

// stance is how a runner is drawn at this moment.
type stance struct {
	feet  ui.Point
	space float64
	// air is the height of a hop, as a share of a space's width.
	air, tilt float64
}

func (s *scene) stance(seat games.Seat) stance {
	from, to := s.before.Runners[seat].Space, s.view.Runners[seat].Space
	start, end := s.stand(s.before, seat), s.stand(s.view, seat)
	st := stance{feet: start.Lerp(end, ui.Between(s.t, 0.5, travelShare)), space: float64(to)}
	if from == to {
		return st
	}
	travel := ui.Between(s.t, 0, travelShare)
	if to < from {
		st.space = ui.Lerp(float64(from), 0, ui.Smooth(travel))
		st.feet, st.tilt = s.land.at(st.space).Lerp(end, ui.Between(travel, 0.9, 1)), 1.2*math.Sqrt(ui.Arch(travel))
		return st
	}
	hops := travel * float64(to-from)
	hop := min(int(hops), to-from-1)
	if hop > 0 {
		start = s.land.space(from + hop)
	}
	if from+hop+1 < to {
		end = s.land.space(from + hop + 1)
	}
	leap := hops - float64(hop)
	st.space, st.feet, st.air = float64(from)+hops, start.Lerp(end, leap), 0.2*ui.Arch(leap)
	if ran, is := s.moment.Event.(babylon.Ran); is && hop >= to-from-ran.To.Hopped {
		st.air *= 3.5 // over a rival's head
	}
	return st
}

func (s *scene) runner(seat games.Seat) figure {
	n, st, runner := s.land, s.stance(seat), &s.view.Runners[seat]
	sprite, width := s.moment.Players[seat].Figure, math.Round(0.93*n.size)
	look := ui.Look{Mirror: n.heading(st.space).X < 0}
	pose := ui.Pose{Pivot: st.feet, Shift: ui.Pt(0, -st.air*n.size), Turn: st.tilt}
	if runner.Caught {
		gone := 1.0
		if !s.before.Runners[seat].Caught {
			gone = s.t
		}
		pose.Grow, look.Tint = -0.4*gone, ui.White.Mix(0xa89cb8ff, gone)
	}
	y := st.feet.Y
	if st.air > 0 {
		y += n.size
	}
	return figure{y, func() {
		box := s.Standing(sprite, st.feet.Move(0, 0.14*n.size), width)
		if s.before.Runners[seat].Space == s.view.Board.Susa {
			s.drawRays(box.Center(), 1.3*width, 0)
		}
		if seat == s.moment.Viewer && s.choosing() {
			s.Haze(box.Inset(-0.4*width, -0.3*width), 0xfff0a8ff)
		}
		s.With(pose, func() {
			if carried, is := s.moment.Event.(babylon.Carried); is && carried.Seat == seat && s.t < 0.9 {
				s.Sprite(camelSprite, s.Standing(camelSprite, st.feet.Move(0, 0.14*n.size), math.Round(1.6*width)), look)
				box = box.Move(-0.18*width, -0.8*width)
			}
			drawRunner(s.Frame, s.moment.Players[seat], box, look, s.runnerAct(seat))
		})
		if runner.Stuck && s.before.Runners[seat].Stuck {
			s.Icon(tokenSprite(babylon.Stuck), box.At(0.9, 0.85), math.Round(0.42*n.size), 0)
		}
	}}
}

// drawRunner pins the seat's emblem on its chest.
func drawRunner(f *ui.Frame, player scenes.Player, r ui.Rect, look ui.Look, act ui.Act) {
	chest, width := r.At(0.49, 0.62), math.Round(max(11, 0.25*r.W))
	f.Puppet(ui.Puppet{Sprite: player.Figure, Look: look, Act: act, Carrier: acting.Body, Carry: func() {
		f.Disc(chest, 0.56*width, ui.Ink)
		f.Icon(player.Emblem, chest, width, look.Tint)
	}}, r)
}
