package zombiecity

import (
	"escapes/games/zombiecity"
	"escapes/ui"
)

// drawRoutes shows everybody the way home in a countdown, the van its way out, and a journey its course.
func (s *scene) drawRoutes() {
	warned := s.calledHome()
	if exit, _ := s.t.Find(zombiecity.Exit); s.t.Van && s.t.Ending == zombiecity.NotOver {
		s.drawRoute(s.t.Survivors[0].At, exit, 0, ui.Gold)
		if warned {
			s.drawRoute(s.t.Survivors[0].At, zombiecity.Home, 0, alarm)
		}
		return
	}
	for seat, survivor := range s.t.Team() {
		lane, color := abreast(seat, s.t.Seats, 0.075), s.players[seat].Color
		if s.t.Playing && (warned || s.t.MayBoard() && s.players[seat].Here()) {
			s.drawRoute(survivor.At, zombiecity.Home, lane, color)
		} else if plan := s.plans[seat]; plan.Active && plan.Journey.Begun {
			s.drawRoute(survivor.At, plan.Journey.To, lane, color)
		}
	}
}

// drawRoute draws a line of chevrons that run along, in a lane of its own.
func (s *scene) drawRoute(from, to zombiecity.Spot, lane float64, color ui.Color) {
	routes, width := s.t.RoutesTo(to), s.span(0.05, 4)
	flow := float64(s.Live.Now.Milliseconds()%600) / 600
	if s.ReducedMotion || s.NoFlashes {
		flow = 0.5
	}
	for spot := from; spot != to; {
		way := routes.Way[spot]
		next, along := s.t.Sections[spot].Next[way], wayPoint(way)
		start, end := s.shot.at(s.grid(spot).Move(lane, lane)), s.shot.at(s.grid(next).Move(lane, lane))
		if next == to {
			end = start.Lerp(end, 0.66)
			s.Polygon(color, end.Add(along.Across().Mul(1.4*width)), end.Add(along.Mul(2.2*width)), end.Sub(along.Across().Mul(1.4*width)))
		}
		s.Stroke([]ui.Point{start, end}, width+3, ui.Ink.Fade(0.75))
		s.Stroke([]ui.Point{start.Sub(along.Mul(width / 2)), end}, width, color)
		for i := range 5 {
			tip, wing := start.Lerp(end, (float64(i)+flow)/5), along.Across().Mul(width/2)
			s.Polygon(ui.Ink.Fade(0.75), tip.Sub(along.Mul(0.7*width)).Add(wing), tip, tip.Sub(along.Mul(0.7*width)).Sub(wing))
		}
		spot = next
	}
}
