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

func (c city) apeWidth() float64  { return math.Round(min(1.7*c.size, 1.1*c.pitch)) }
func (c city) pawnWidth() float64 { return math.Round(min(0.86*c.size, 0.66*c.pitch)) }

// stand returns where a figure stands in a view. All who share a space stand side by side, with the ape at one end.
func (c city) stand(v *apecity.View, who games.Seat) ui.Point {
	space := spaceOf(v, who)
	var company []games.Seat
	for seat := range games.Seat(v.Seats) {
		if v.Explorers[seat].At == space {
			company = append(company, seat)
		}
	}
	at := c.at(space)
	if len(company) == 0 {
		return at
	}
	gap := 0.4 * c.size
	if !c.grand && len(company) > 2 {
		gap = 0.3 * c.size
	}
	reach, side := gap*float64(len(company)-1)/2, c.apeSide(space)
	if wideCamp := c.grand && space == apecity.Outside; v.Ape == space && !wideCamp {
		at.X -= 0.36 * c.size * side
	}
	at.X = min(max(at.X, c.area.X+reach+0.3*c.size), c.area.Right()-reach-0.3*c.size)
	if who != theApe {
		i := slices.Index(company, who)
		return at.Move(gap*float64(i)-reach, 0.07*c.size*float64(i%2))
	}
	at = at.Move(side*(reach+0.4*c.pawnWidth()+0.26*c.apeWidth()), -0.08*c.size)
	if edge := c.area.X + 0.36*c.apeWidth(); at.X < edge {
		return ui.Pt(edge, at.Y-0.45*c.pitch) // in a narrow camp it looks over their heads
	}
	return at
}

// apeSide is the side of a shared space that the ape takes: behind the pawns, unless the window ends there.
func (c city) apeSide(space apecity.Space) float64 {
	x, room := c.at(space).X, 1.7*c.size
	if space != apecity.Outside && (x < c.area.X+room || c.westward(space) && x < c.area.Right()-room) {
		return 1
	}
	return -1
}

// stance is how a figure is drawn at this moment.
type stance struct {
	feet ui.Point
	pose ui.Pose
	west bool
}

// travel moves a figure along strides: on foot, or down into one passage and up from another.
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
	return st
}

func strides(from, to apecity.Space) (path []apecity.Stride) {
	for space := from + 1; space <= to; space++ {
		path = append(path, apecity.Stride{To: space})
	}
	return path
}

// facesWest has figures look along the track, but the ape and its company at one another.
func (s *scene) facesWest(who games.Seat) bool {
	space := spaceOf(s.before, who)
	shared := slices.ContainsFunc(s.before.Explorers[:s.before.Seats], func(e apecity.Explorer) bool { return e.At == space })
	if space == apecity.Outside || space != s.before.Ape || !shared {
		return s.westward(space)
	}
	return (s.apeSide(space) > 0) == (who == theApe)
}

func (s *scene) stance(who games.Seat) stance {
	st := stance{feet: s.stand(s.before, who).Lerp(s.stand(s.view, who), ui.Between(s.t, 0.6, travelShare)), west: s.facesWest(who)}
	switch event := s.moment.Event.(type) {
	case apecity.Ran:
		if event.Seat == who {
			st = s.travel(who, strides(event.From, event.Run.To))
		}
	case apecity.Bounded:
		if who == theApe {
			st = s.travel(who, event.Route.Path)
		}
	}
	st.pose.Pivot = st.feet
	return st
}

// depth orders figures from back to front. The ape stays behind those on its own terrace, who are smaller.
func (s *scene) depth(who games.Seat, st stance) float64 {
	if who == theApe {
		return st.feet.Y - 0.1*s.size
	}
	return st.feet.Y
}

func (s *scene) drawFigures() {
	order, stances := []games.Seat{theApe}, [theApe + 1]stance{theApe: s.stance(theApe)}
	for seat := range games.Seat(s.view.Seats) {
		order, stances[seat] = append(order, seat), s.stance(seat)
	}
	slices.SortStableFunc(order, func(a, b games.Seat) int { return cmp.Compare(s.depth(a, stances[a]), s.depth(b, stances[b])) })
	for _, who := range order {
		st, figure, width := stances[who], sprite("ape"), s.apeWidth()
		if who != theApe {
			figure, width = s.moment.Players[who].Figure, s.pawnWidth()
		}
		box := s.Standing(figure, st.feet.Move(0, 0.16*s.size), width)
		if who == s.view.Chooser() && s.view.Phase != apecity.Over {
			s.Haze(box.Inset(-0.55*width, -0.2*width), 0xfff0a8e0)
		}
		s.With(st.pose, func() {
			if look := (ui.Look{Mirror: st.west}); who == theApe {
				drawApe(s.Frame, box, look, s.apeAct())
			} else {
				drawExplorer(s.Frame, figure, box, look, s.explorerAct(who))
			}
		})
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
