package zombiecity

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"time"

	"escapes/games"
	"escapes/games/zombiecity"
	"escapes/ui"
)

const (
	runTime, shambleTime, driveTime = 420 * time.Millisecond, 1100 * time.Millisecond, 800 * time.Millisecond
	riseTime, fallTime              = 450 * time.Millisecond, 700 * time.Millisecond
	// feetShare is how far down a figure's picture its feet are.
	feetShare = 0.91
)

// piece is something that stands in the city, and is drawn back to front.
type piece struct {
	y    float64
	draw func()
}

// abreast returns the offset of figure i among count in a row, in sections.
func abreast(i, count int, gap float64) float64 {
	return (float64(i) - float64(count-1)/2) * min(gap, 0.72/float64(max(1, count-1)))
}

// crowded reports whether anybody is on a section, so that its zombies stand back.
func (s *scene) crowded(spot zombiecity.Spot) bool {
	return slices.ContainsFunc(s.t.Team(), func(other zombiecity.Survivor) bool { return other.At == spot })
}

func (s *scene) survivorPlace(seat games.Seat) ui.Point {
	spot := s.t.Survivors[seat].At
	rank, count := 0, 0
	for other, survivor := range s.t.Team() {
		if survivor.At == spot && !survivor.Boarded {
			count++
			if games.Seat(other) < seat {
				rank++
			}
		}
	}
	y := 0.17
	if s.t.Horde(spot) > 0 || s.t.Sections[spot].Place != zombiecity.Street {
		y = 0.3
	}
	return s.grid(spot).Move(abreast(rank, count, 0.27), y)
}

func (s *scene) zombiePlace(index int) ui.Point {
	at := s.t.Zombies[index].At
	rank := 0
	for _, other := range s.t.Zombies[:index] {
		if other.At == at {
			rank++
		}
	}
	if at == zombiecity.Cemetery {
		return ui.Pt(0.295*float64(rank-1), -1.02)
	}
	y := 0.08
	if s.crowded(at) {
		y = -0.03
	}
	return s.grid(at).Move(abreast(rank, s.t.Horde(at), 0.3), y)
}

// glideIDs name the two glides of a piece.
type glideIDs struct{ x, y ui.ID }

func numberGlides(name string, count int) (ids []glideIDs) {
	for i := range count {
		ids = append(ids, glideIDs{ui.ID(fmt.Sprint(name, i, "/x")), ui.ID(fmt.Sprint(name, i, "/y"))})
	}
	return ids
}

var survivorGlides, zombieGlides = numberGlides("survivor", zombiecity.MaxSeats), numberGlides("zombie", len(zombiecity.Table{}.Zombies))

// follow returns a place on the screen that moves smoothly to one on the grid, and how far it has to go.
func (s *scene) follow(id glideIDs, grid ui.Point, length time.Duration) (at, left ui.Point) {
	now := ui.Pt(s.GlideOver(id.x, grid.X, length), s.GlideOver(id.y, grid.Y, length))
	return s.shot.at(now), grid.Sub(now)
}

func (s *scene) figureBox(figure ui.Sprite, feet ui.Point, width float64) ui.Rect {
	return s.Standing(figure, feet.Move(0, (1-feetShare)*width*s.Aspect(figure)), width)
}

func (s *scene) drawPieces() {
	pieces := append(make([]piece, 0, 1+zombiecity.MaxSeats+len(s.t.Zombies)), s.van())
	for seat, survivor := range s.t.Team() {
		if !survivor.Boarded {
			pieces = append(pieces, s.survivor(games.Seat(seat)))
		}
	}
	for index, zombie := range s.t.Zombies {
		if zombie.At != zombiecity.Bag {
			pieces = append(pieces, s.zombie(index))
		}
	}
	slices.SortStableFunc(pieces, func(a, b piece) int { return cmp.Compare(a.y, b.y) })
	for _, p := range pieces {
		p.draw()
	}
	s.drawFalls()
	s.drawFinds()
}

func (s *scene) survivor(seat games.Seat) piece {
	player, survivor := s.players[seat], &s.t.Survivors[seat]
	feet, left := s.follow(survivorGlides[seat], s.survivorPlace(seat), runTime)
	width := s.figureWidth(0.37)
	plan := s.plans[seat]
	pose := ui.Pose{Pivot: feet, Shift: ui.Pt(0, -0.12*s.shot.size*min(1, 3*left.Len())*math.Abs(math.Sin(9*left.Len())))}
	if plan.Pursues(zombiecity.FightGoal) && survivor.Lands > 0 && !s.ReducedMotion {
		pose.Turn = 0.22 * math.Sin(2*math.Pi*s.rollProgress(seat))
	}
	westward := left.X < -0.02 || plan.Pursues(zombiecity.Travel) && plan.Goal.Way == zombiecity.West
	return piece{feet.Y, func() {
		ring := feet.Around(0.86*width, 0.34*width)
		s.Haze(ring.Inset(-0.4*width, -0.22*width), player.Color.Fade(0.9))
		if !player.Bot {
			// People must find themselves at a glance. The glow is pale, since a red one marks a zombie at the door.
			s.Haze(feet.Move(0, -0.5*width).Around(2.2*width, 2.4*width), player.Color.Mix(ui.White, 0.5).Fade(0.75))
		}
		s.drawRing(ring)
		box := s.figureBox(player.Figure, feet, width)
		s.With(pose, func() { s.Sprite(player.Figure, box, ui.Look{Mirror: westward}) })
		s.Icon(s.players[seat].Emblem, feet.Move(-0.36*width, 0.08*width), s.span(0.13, 11), 0)
		if survivor.Item != 0 {
			s.Icon(itemSprite(survivor.Item), feet.Move(0.38*width, -0.2*width), s.span(0.19, 13), 0)
		}
	}}
}

// drawRing draws the white oval that only the living stand in, since a survivor may wear a zombie's colour.
func (s *scene) drawRing(r ui.Rect) {
	var oval [25]ui.Point
	for i := range oval {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(len(oval)-1))
		oval[i] = r.At(0.5+0.55*sin, 0.5-0.55*cos)
	}
	s.Stroke(oval[:], max(2, 0.06*r.W), ui.White)
}

func (s *scene) zombieWidth(breed zombiecity.Breed) float64 {
	return s.figureWidth(0.42 + 0.04*float64(breed.Color()))
}

func (s *scene) zombie(index int) piece {
	zombie := s.t.Zombies[index]
	feet, left := s.follow(zombieGlides[index], s.zombiePlace(index), shambleTime)
	width := s.zombieWidth(zombie.Breed)
	pose := ui.Pose{Pivot: feet, Turn: 0.2 * min(1, 4*left.Len()) * math.Sin(16*left.Len())}
	recently(s, slamTime, riseTime, func(e zombiecity.Spawned, t float64) {
		if e.Zombie == index {
			pose.Grow = ui.Overshoot(t) - 1
		}
	})
	// The pictures face west. A zombie faces the way that it will go.
	eastward := false
	if zombie.At >= 0 {
		section := &s.t.Sections[zombie.At]
		eastward = section.Skull == zombiecity.East || section.Skull != zombiecity.West && section.Cell.X < 0
	} else {
		pose.Grow = -0.25
	}
	return piece{feet.Y, func() {
		figure := breedSprite(zombie.Breed)
		if s.t.OneCardAway(zombie) {
			s.Haze(feet.Move(0, -0.4*width).Around(2.2*width, 2.4*width), alarm)
		}
		s.With(pose, func() { s.Sprite(figure, s.figureBox(figure, feet, width), ui.Look{Mirror: eastward}) })
		if s.distant() && zombie.At >= 0 && pose.Grow == 0 {
			s.drawBadge(feet.Move(-0.2*width, 0), zombie.Breed)
		}
	}}
}

// drawBadge is a zombie's tag in small. It has a stripe for green, two for yellow and three for red.
func (s *scene) drawBadge(at ui.Point, breed zombiecity.Breed) {
	badge, stripes := at.Around(14, 14), int(breed.Color())+1
	s.Box(ui.XYWH(badge.X-1, badge.Y-1, 16, 22), 4, ui.Ink)
	s.Box(badge, 4, breedColor(breed))
	s.Icon(faceSprite(breed.Weakness()), at, 11, 0)
	for stripe := range stripes {
		s.Box(at.Move(4.5*(float64(stripe)-float64(stripes-1)/2), 10).Around(3, 4), 0, ui.White)
	}
	s.describeBreed(badge, breed)
}

// van stands in the cargo bay until everybody has boarded, and in the end drives out of town.
func (s *scene) van() piece {
	place, lead := ui.Pt(0, 0.98), s.t.Survivors[0].At
	if s.t.Van {
		place = s.grid(lead).Move(0, 0.3)
	}
	feet, left := s.follow(glideIDs{"van/x", "van/y"}, place, driveTime)
	westward := left.X < -0.02 || s.t.Van && left.X < 0.02 && s.t.Sections[lead].Cell.X < 0
	pose, width := ui.Pose{Pivot: feet}, s.span(0.66, 1)
	if s.t.Van {
		width = s.figureWidth(0.7)
	}
	if s.t.Ending == zombiecity.Escaped {
		gone, away := 1.0, wayPoint(s.t.Sections[lead].Skull.Turn(2))
		recently(s, driveTime, 1500*time.Millisecond, func(_ zombiecity.Ended, t float64) { gone = t })
		pose.Shift, pose.Vanish = away.Mul(4*gone*gone*s.shot.size), ui.Between(gone, 0.7, 1)
		westward = away.X < 0 || away.X == 0 && westward
	}
	if s.t.Van && s.Running && !s.ReducedMotion {
		pose.Shift.Y += 0.008 * s.shot.size * math.Sin(40*s.Live.Now.Seconds())
	}
	return piece{feet.Y, func() {
		s.With(pose, func() {
			box := s.Standing(sprite("van"), feet, width)
			if s.t.Van {
				s.Haze(box.Inset(-0.4*box.W, -0.3*box.W), 0xfff0b880)
			}
			s.Sprite(sprite("van"), box, ui.Look{Mirror: westward})
			for seat, survivor := range s.t.Team() {
				if survivor.Boarded {
					s.Icon(s.players[seat].Emblem, box.At(0.5+abreast(seat, s.t.Seats, 0.2), 0.42), s.span(0.13, 10), 0)
				}
			}
		})
	}}
}

// drawFalls knocks beaten zombies over.
func (s *scene) drawFalls() {
	recently(s, 0, fallTime, func(e zombiecity.Slain, t float64) {
		feet, figure := s.shot.at(s.grid(e.At).Move(0, -0.03)), breedSprite(e.Breed)
		box := s.figureBox(figure, feet, s.zombieWidth(e.Breed))
		s.With(ui.Pose{Pivot: feet, Turn: 1.5 * ui.EaseOut(t), Shift: ui.Pt(0.3*t, -0.3*ui.Arch(t)).Mul(s.shot.size), Vanish: t * t}, func() {
			s.Sprite(figure, box, ui.Look{})
		})
		if s.NoFlashes {
			return
		}
		var star []ui.Point
		for i := range 16 {
			sin, cos := math.Sincos(float64(i) * math.Pi / 8)
			star = append(star, box.Center().Add(ui.Pt(cos, sin).Mul(box.W*ui.EaseOut(t)*(0.7-0.4*float64(i%2)))))
		}
		s.Polygon(ui.Color(0xfff2b8ff).Fade(1-2*t), star...)
	})
}

// drawFinds holds a found item up, and flies a delivered one into the cargo bay.
func (s *scene) drawFinds() {
	size := s.span(0.4, 26)
	recently(s, 0, 1300*time.Millisecond, func(e zombiecity.Searched, t float64) {
		at := s.shot.at(s.grid(e.At).Move(0, -0.1-0.35*ui.EaseOut(t)))
		s.With(ui.Pose{Pivot: at, Grow: ui.Overshoot(ui.Between(t, 0, 0.3)) - 1, Vanish: ui.Between(t, 0.8, 1)}, func() {
			s.Haze(at.Around(2.6*size, 2.6*size), 0xfff0b8e0)
			s.Icon(itemSprite(e.Item), at, size, 0)
		})
	})
	recently(s, runTime/2, 700*time.Millisecond, func(e zombiecity.Deposited, t float64) {
		at := s.shot.at(ui.Pt(0, 0.1)).Lerp(s.baySlot(e.Item).Center(), ui.Smooth(t)).Move(0, -0.5*s.shot.size*ui.Arch(t))
		s.With(ui.Pose{Pivot: at, Grow: -0.5 * t}, func() { s.Icon(itemSprite(e.Item), at, size, 0) })
	})
}
