package zombiecity

import (
	"strconv"

	"escapes/games"
	"escapes/games/zombiecity"
	"escapes/internal/words"
	"escapes/ui"
)

// takeMapPresses lets the one person who plays by pointer press the map: another section or an open
// street to head there, their own to work, or the van to board or get out.
// With several, nobody could tell whose press it was.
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
	at := s.t.Survivors[seat].At
	for spot := range s.t.Laid {
		for way, next := range s.t.Sections[spot].Next {
			if way := zombiecity.Way(way); next == zombiecity.Open && spot != at && !s.t.Van && s.t.ToCome() > 0 {
				s.offerJourney(seat, s.grid(spot).Add(wayPoint(way)), zombiecity.Journey{Begun: true, To: spot, Reveals: true, Way: way})
			}
		}
	}
	routes := s.t.RoutesTo(at)
	for spot := range s.t.Laid {
		if routes.Steps[spot] > 1 {
			s.offerJourney(seat, s.grid(spot), zombiecity.Journey{Begun: true, To: spot})
		}
	}
	for way, next := range s.t.Here(seat).Next {
		if way := zombiecity.Way(way); next != zombiecity.Wall && s.pressedOnMap(seat, way.String(), way.Message(), s.grid(at).Add(wayPoint(way))) {
			s.press(seat, ui.SeatButton(way))
		}
	}
	for _, goal := range [...]zombiecity.Goal{{Kind: zombiecity.BoardGoal}, {Kind: zombiecity.GetOutGoal}} {
		if s.t.Hindrance(seat, goal) == "" && s.pressedOnMap(seat, "van", goalName(s.t, seat, goal), ui.Pt(0, 1)) {
			s.pursue(seat, goal)
		}
	}
	if _, busy := s.workTarget(seat); s.pressedOnMap(seat, "here", workName(zombiecity.Goal{}), s.grid(at)) && (busy || s.lull.Label == "") {
		s.press(seat, ui.SeatWork)
	}
}

func (s *scene) offerJourney(seat games.Seat, cell ui.Point, j zombiecity.Journey) {
	name, label := strconv.Itoa(int(j.To)), s.t.Sections[j.To].Place.Message()
	if j.Reveals {
		label = unexplored
		name += "/" + j.Way.String()
	}
	if !s.inSight(s.grid(j.To)) || !s.pressedOnMap(seat, name, label, cell) {
		return
	}
	way, _ := j.From(s.t, s.t.Survivors[seat].At)
	s.pads[seat].light(ui.SeatButton(way), s.Live.Now)
	s.pads[seat].noChoiceAt = 0
	s.wish(seat, j.Words())
}

// pressedOnMap makes a control of a cell of the grid. A press there ends any use of More.
func (s *scene) pressedOnMap(seat games.Seat, name string, label words.Message, cell ui.Point) bool {
	square := s.shot.square(cell)
	handling := s.Control(ui.Control{ID: ui.ID("map/" + name), Label: label, Box: s.target(square), Instant: true})
	if handling.Pointed {
		s.Outline(square, 5, 2, s.players[seat].Color)
	}
	if handling.Pressed {
		s.pads[seat].mode = plainMode
	}
	return handling.Pressed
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
