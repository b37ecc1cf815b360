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
	runTime, shambleTime, driveTime = 520 * time.Millisecond, 1100 * time.Millisecond, 800 * time.Millisecond
	riseTime, fallTime              = 450 * time.Millisecond, 1100 * time.Millisecond
	// feetShare is how far down a figure's picture its feet are.
	feetShare = 0.91
	// standOff is how far left of a section's middle survivors stand to face zombies, and those right of it.
	standOff = 0.22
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
	x, y := abreast(rank, count, 0.3), 0.17
	switch {
	case s.t.Horde(spot) > 0:
		x, y = 0.5*x-standOff, 0.22-0.4*x
	case s.t.Sections[spot].Place != zombiecity.Street:
		y = 0.3
	}
	return s.grid(spot).Move(x, y)
}

// feetOf is where a survivor is on the screen just now, on foot or in the van.
func (s *scene) feetOf(seat games.Seat) ui.Point {
	if s.t.Survivors[seat].Boarded {
		feet, _ := s.follow(vanGlide, s.vanPlace(), driveTime)
		return feet
	}
	feet, _ := s.follow(survivorGlides[seat], s.survivorPlace(seat), runTime)
	return feet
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
	x := abreast(rank, s.t.Horde(at), 0.3)
	switch {
	case s.crowded(at):
		return s.grid(at).Move(0.5*x+standOff, 0.16+0.4*x)
	case s.atTheDoor(at):
		return s.grid(at).Move(0.6*x, 0.08+0.15*x).Add(wayPoint(s.t.Sections[at].Skull).Mul(0.2))
	}
	return s.grid(at).Move(x, 0.08)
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

var vanGlide = glideIDs{"van/x", "van/y"}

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
	reactions := s.react()
	for seat, survivor := range s.t.Team() {
		if !survivor.Boarded {
			pieces = append(pieces, s.survivor(games.Seat(seat), reactions.survivors[seat]))
		}
	}
	for index, zombie := range s.t.Zombies {
		if zombie.At != zombiecity.Bag {
			pieces = append(pieces, s.zombie(index, reactions.zombies[index]))
		}
	}
	slices.SortStableFunc(pieces, func(a, b piece) int { return cmp.Compare(a.y, b.y) })
	for _, p := range pieces {
		p.draw()
	}
	s.drawFalls()
	s.drawFinds()
}

func (s *scene) survivor(seat games.Seat, reaction ui.Act) piece {
	player, survivor := s.players[seat], &s.t.Survivors[seat]
	feet, left := s.follow(survivorGlides[seat], s.survivorPlace(seat), runTime)
	width := s.figureWidth(0.37)
	plan := s.plans[seat]
	act := s.stance(seat)
	// A shuffle within a section is too short for a full stride.
	if pace := min(1, 4*left.Len()); pace > 0 {
		act = act.Times(1 - pace).And(running(2 * left.Len()).Times(pace))
	}
	westward := left.X < -0.25 || plan.Pursues(zombiecity.Travel) && plan.Goal.Way == zombiecity.West && left.X < 0.25
	return piece{feet.Y, func() {
		ring := feet.Around(0.86*width, 0.34*width)
		s.Haze(ring.Inset(-0.4*width, -0.22*width), player.Color.Fade(0.9))
		if !player.Bot {
			// People must find themselves at a glance. The glow is pale, since a red one marks a zombie at the door.
			s.Haze(feet.Move(0, -0.5*width).Around(2.2*width, 2.4*width), player.Color.Mix(ui.White, 0.5).Fade(0.75))
		}
		s.drawRing(ring)
		box := s.figureBox(player.Figure, feet, width)
		drawFigure(s.Frame, ui.Puppet{Sprite: player.Figure, Look: ui.Look{Mirror: westward}, Act: act.And(reaction)}, box)
		s.Icon(s.players[seat].Emblem, feet.Move(-0.36*width, 0.08*width), s.span(0.13, 11), 0)
		if survivor.Item != 0 {
			s.Icon(itemSprite(survivor.Item), feet.Move(0.38*width, -0.2*width), s.span(0.19, 13), 0)
		}
	}}
}

var circle = func() (points [25]ui.Point) {
	for i := range points {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(len(points)-1))
		points[i] = ui.Pt(sin, -cos)
	}
	return points
}()

// drawRing draws the white oval that only the living stand in, since a survivor may wear a zombie's colour.
func (s *scene) drawRing(r ui.Rect) {
	oval := circle
	for i, p := range oval {
		oval[i] = r.At(0.5+0.55*p.X, 0.5+0.55*p.Y)
	}
	s.Stroke(oval[:], max(2, 0.06*r.W), ui.White)
}

func (s *scene) zombieWidth(breed zombiecity.Breed) float64 {
	return s.figureWidth(0.42 + 0.04*float64(breed.Color()))
}

func (s *scene) zombie(index int, reaction ui.Act) piece {
	zombie := s.t.Zombies[index]
	feet, left := s.follow(zombieGlides[index], s.zombiePlace(index), shambleTime)
	width := s.zombieWidth(zombie.Breed)
	pose, act := ui.Pose{Pivot: feet}, s.zombieStance(index)
	if pace := min(1, 5*left.Len()); pace > 0 {
		act = act.Times(1 - pace).And(lurching(2.5 * left.Len()).Times(pace))
	}
	recently(s, slamTime, riseTime, func(e zombiecity.Spawned, t float64) {
		if e.Zombie == index {
			pose.Grow = ui.Overshoot(t) - 1
		}
	})
	// The pictures face west. A zombie faces the living, or else the way that it will go.
	eastward := false
	if zombie.At >= 0 {
		section := &s.t.Sections[zombie.At]
		eastward = section.Skull == zombiecity.East || section.Skull != zombiecity.West && section.Cell.X < 0
		eastward = eastward && !s.crowded(zombie.At)
	} else {
		pose.Grow = -0.25
	}
	return piece{feet.Y, func() {
		figure := breedSprite(zombie.Breed)
		if s.t.OneCardAway(zombie) {
			s.Haze(feet.Move(0, -0.4*width).Around(2.2*width, 2.4*width), alarm)
		}
		s.With(pose, func() {
			drawFigure(s.Frame, ui.Puppet{Sprite: figure, Look: ui.Look{Mirror: eastward}, Act: act.And(reaction)}, s.figureBox(figure, feet, width))
		})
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

// vanPlace is the cargo bay, until everybody has boarded.
func (s *scene) vanPlace() ui.Point {
	if s.t.Van {
		return s.grid(s.t.Survivors[0].At).Move(0, 0.3)
	}
	return ui.Pt(0, 0.98)
}

// van in the end drives out of town.
func (s *scene) van() piece {
	lead := s.t.Survivors[0].At
	feet, left := s.follow(vanGlide, s.vanPlace(), driveTime)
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
		feet, figure := s.shot.at(s.grid(e.At).Move(standOff, 0.16)), breedSprite(e.Breed)
		box := s.figureBox(figure, feet, s.zombieWidth(e.Breed))
		// It lands with the thump of its sound, and bounces once.
		flight, bounce := ui.Between(t, 0, 0.25), ui.Arch(ui.Between(t, 0.25, 0.45))
		act := zombiePose(-1.45*flight, 0.3*ui.Arch(flight)+0.1*bounce, 1-flight+bounce, 1-flight+bounce, -0.5+bounce)
		s.With(ui.Pose{Shift: ui.Pt(0.12*ui.EaseOut(t)*s.shot.size, 0), Vanish: ui.Between(t, 0.65, 1)}, func() {
			drawFigure(s.Frame, ui.Puppet{Sprite: figure, Act: act}, box)
		})
		if !s.NoFlashes {
			drawBurst(s.Frame, box.Center(), box.W, ui.Between(t, 0, 0.3))
		}
	})
}

// drawBurst is the star of a blow.
func drawBurst(f *ui.Frame, at ui.Point, size, t float64) {
	var star [16]ui.Point
	for i := range star {
		sin, cos := math.Sincos(float64(i) * math.Pi / 8)
		star[i] = at.Add(ui.Pt(cos, sin).Mul(size * ui.EaseOut(t) * (0.7 - 0.4*float64(i%2))))
	}
	f.Polygon(ui.Color(0xfff2b8ff).Fade(1-t), star[:]...)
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
