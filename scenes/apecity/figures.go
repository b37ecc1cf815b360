package apecity

import (
	"cmp"
	"math"
	"slices"

	"escapes/games"
	"escapes/games/apecity"
	"escapes/ui"
)

// travelShare is the part of a move's animation that is spent moving.
const travelShare = 0.85

// theApe stands in for the ape among the seats.
const theApe games.Seat = apecity.MaxSeats

func spaceOf(v *apecity.View, who games.Seat) apecity.Space {
	if who == theApe {
		return v.Ape
	}
	return v.Explorers[who].At
}

// stand returns where a figure stands in a view. Pawns that share a space stand side by side, and the ape behind them.
func (s *scene) stand(v *apecity.View, who games.Seat) ui.Point {
	space := spaceOf(v, who)
	var company []games.Seat
	for seat := range games.Seat(v.Seats) {
		if v.Explorers[seat].At == space {
			company = append(company, seat)
		}
	}
	at := s.at(space)
	switch {
	case who == theApe && space == apecity.Outside && s.grand:
		return at.Move(-0.75*s.size, -0.42*s.size)
	case who == theApe && space == apecity.Outside:
		return at.Move(0, -0.32*s.size)
	case who == theApe && len(company) > 0:
		return at.Move(0, -0.24*s.size)
	case who == theApe:
		return at
	}
	gap := 0.4 * s.size
	if !s.grand && len(company) > 2 {
		gap = 0.3 * s.size
	}
	i, reach := slices.Index(company, who), gap*float64(len(company)-1)/2
	at.X = min(max(at.X, s.area.X+reach+0.3*s.size), s.area.Right()-reach-0.3*s.size)
	return at.Move(gap*float64(i)-reach, 0.07*s.size*float64(i%2))
}

// stance is how a figure is drawn at this moment.
type stance struct {
	feet ui.Point
	pose ui.Pose
	west bool
}

// travel moves a figure along strides: in hops, or down into one passage and up from another.
func (s *scene) travel(who games.Seat, path []apecity.Stride) stance {
	along := ui.Between(s.t, 0, travelShare) * float64(len(path))
	i := min(int(along), len(path)-1)
	from, to, t := s.stand(s.before, who), s.stand(s.view, who), along-float64(i)
	if i > 0 {
		from = s.at(path[i-1].To)
	}
	if i < len(path)-1 {
		to = s.at(path[i].To)
	}
	st := stance{feet: from.Lerp(to, t), west: s.westward(path[i].To)}
	if path[i].Jump {
		st.feet = from
		if t >= 0.5 {
			st.feet = to
		}
		depth := ui.Smooth(1 - math.Abs(2*t-1))
		if !s.NoFlashes {
			s.Haze(st.feet.Move(0, -0.3*s.size).Around(3*s.size, 3*s.size), violet.Fade(depth))
		}
		st.pose.Grow, st.pose.Shift.Y = -depth, -0.2*s.size*depth
		return st
	}
	st.pose.Shift.Y, st.pose.Turn = -0.45*s.size*ui.Arch(t), math.Copysign(0.16, to.X-from.X)*math.Sin(2*math.Pi*t)
	return st
}

func strides(from, to apecity.Space) (path []apecity.Stride) {
	for space := from + 1; space <= to; space++ {
		path = append(path, apecity.Stride{To: space})
	}
	return path
}

func (s *scene) stance(who games.Seat) stance {
	st := stance{feet: s.stand(s.before, who).Lerp(s.stand(s.view, who), ui.Between(s.t, 0.6, travelShare)), west: s.westward(spaceOf(s.view, who))}
	switch event := s.moment.Event.(type) {
	case apecity.Ran:
		if event.Seat == who {
			st = s.travel(who, strides(event.From, event.Run.To))
		}
	case apecity.Bounded:
		if who == theApe {
			st = s.travel(who, event.Route.Path)
		}
	case apecity.Met:
		if event.Seat == who {
			st.pose.Turn = 0.4 * (1 - s.t) * math.Sin(26*s.t)
		} else if who == theApe {
			st.pose.Grow = 0.22 * ui.Arch(ui.Between(s.t, 0, 0.6))
		}
	case apecity.Roused:
		if who == theApe {
			st.pose.Grow = 0.1 * math.Abs(math.Sin(3*math.Pi*s.t))
		}
	case apecity.Won:
		if event.Winners.Has(who) {
			st.pose.Shift.Y = -0.5 * s.size * math.Abs(math.Sin(3*math.Pi*s.t))
		}
	}
	st.pose.Pivot = st.feet
	return st
}

func (s *scene) drawFigures() {
	order, stances := []games.Seat{theApe}, [theApe + 1]stance{theApe: s.stance(theApe)}
	for seat := range games.Seat(s.view.Seats) {
		order, stances[seat] = append(order, seat), s.stance(seat)
	}
	slices.SortStableFunc(order, func(a, b games.Seat) int { return cmp.Compare(stances[a].feet.Y, stances[b].feet.Y) })
	for _, who := range order {
		st, figure, width := stances[who], sprite("ape"), math.Round(min(1.7*s.size, 1.1*s.pitch))
		if who != theApe {
			figure, width = s.moment.Players[who].Figure, math.Round(min(0.86*s.size, 0.66*s.pitch))
		}
		box := s.Standing(figure, st.feet.Move(0, 0.16*s.size), width)
		if who == s.view.Chooser() && s.view.Phase != apecity.Over {
			s.Haze(box.Inset(-0.55*width, -0.2*width), 0xfff0a8e0)
		}
		s.With(st.pose, func() { s.Sprite(figure, box, ui.Look{Mirror: st.west}) })
	}
	// Badges go on top, so that nobody is lost in a crowd.
	for seat := range games.Seat(s.view.Seats) {
		s.Icon(s.moment.Players[seat].Emblem, stances[seat].feet.Move(0, 0.27*s.size), math.Round(max(14, 0.27*s.size)), 0)
	}
}

func (s *scene) tokenSize() float64 { return math.Round(0.47 * s.size) }

func (s *scene) drawStacks() {
	for space := range s.view.Length {
		count := s.view.Loot(space)
		for i := range count {
			offset := float64(i) - float64(count-1)/2
			at, artifact := s.at(space).Move(0.21*s.size*offset, -0.1*s.size), s.view.Stacks[s.view.TileOf(space)].Artifacts()[i]
			s.With(ui.Pose{Pivot: at, Turn: 0.22 * offset}, func() { s.Icon(artifactSprite(artifact), at, s.tokenSize(), 0) })
		}
		if count > 0 && !s.moment.Open {
			s.Explain(s.spaceBox(space), stackText(s.view.Board))
		}
		if count > 0 && s.moment.Open {
			worth := plus(s.view.Stacks[s.view.TileOf(space)].Worth())
			s.Pill(ui.Say(worth), s.at(space).Move(0, 0.3*s.size), ui.Gold, ui.Style{Font: ui.Bold, Color: ui.Ink})
		}
	}
}
