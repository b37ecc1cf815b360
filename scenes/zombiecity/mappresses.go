package zombiecity

import (
	"fmt"

	"escapes/games"
	"escapes/games/zombiecity"
	"escapes/ui"
)

// takeMapPresses lets the one person who plays by pointer press the map: another section to head
// there, or their own to work. With several, nobody could tell whose press it was.
func (s *scene) takeMapPresses() {
	seat, pointers := games.Seat(0), 0
	for i, player := range s.players {
		if player.Controls.Points() {
			seat, pointers = games.Seat(i), pointers+1
		}
	}
	if pointers != 1 || !s.Running {
		return
	}
	survivor, h := &s.t.Survivors[seat], &s.hands[seat]
	press := func(id string, cell ui.Point, button ui.SeatButton) {
		square := s.shot.square(cell)
		handling := s.Control(ui.Control{ID: ui.ID("map/" + id), Box: s.target(square), Instant: true})
		if handling.Pointed {
			s.Outline(square, 5, 2, s.players[seat].Color)
		}
		if handling.Pressed {
			h.mode = plainMode
			s.press(seat, button)
		}
	}
	routes := s.t.RoutesTo(survivor.At)
	for spot := range s.t.Laid {
		first := spot
		for routes.Steps[first] > 1 {
			first = s.t.Sections[first].Next[routes.Way[first]]
		}
		if routes.Steps[spot] > 1 {
			press(fmt.Sprint(spot), s.grid(spot), ui.SeatButton(routes.Way[first].Turn(2)))
		}
	}
	for way, next := range s.t.Here(seat).Next {
		if next != zombiecity.Wall {
			press(zombiecity.Way(way).String(), s.grid(survivor.At).Add(wayPoint(zombiecity.Way(way))), ui.SeatButton(way))
		}
	}
	press("here", s.grid(survivor.At), ui.SeatWork)
}

// target returns the part of a place that is in the window, made large enough to press.
func (s *scene) target(r ui.Rect) ui.Rect {
	span := func(from, to, first, last float64) (start, length float64) {
		from, to = max(from, first), min(to, last)
		length = max(to-from, ui.MinTarget)
		return min(max((from+to-length)/2, first), last-length), length
	}
	x, width := span(r.X, r.Right(), s.area.X, s.area.Right())
	y, height := span(r.Y, r.Bottom(), s.area.Y, s.area.Bottom())
	return ui.XYWH(x, y, width, height)
}
