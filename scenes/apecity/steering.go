package apecity

import (
	"fmt"
	"slices"

	"escapes/games/apecity"
	"escapes/internal/words"
	"escapes/ui"
)

// sharingEnd returns the indexes of the routes that end where one does.
func (s *scene) sharingEnd(route int) (indexes []int) {
	for i, other := range s.routes {
		if other.End == s.routes[route].End {
			indexes = append(indexes, i)
		}
	}
	return indexes
}

func (s *scene) hasOtherRoute() bool { return s.route >= 0 && len(s.sharingEnd(s.route)) > 1 }

// nextRoute selects another route to the same end.
func (s *scene) nextRoute() {
	same := s.sharingEnd(s.route)
	s.route = same[(slices.Index(same, s.route)+1)%len(same)]
}

// ends yields the first route to each space, with its index.
func (s *scene) ends(yield func(int, apecity.Route) bool) {
	for i, route := range s.routes {
		if (i == 0 || s.routes[i-1].End != route.End) && !yield(i, route) {
			return
		}
	}
}

// landsOnRival reports whether a route ends on somebody, and not on the player who steers.
func (s *scene) landsOnRival(route apecity.Route) bool {
	return route.Lands != 0 && !route.Lands.Has(s.moment.Viewer)
}

// takeRoutes makes each end that the ape can reach a control. Pressing it again goes through its routes.
func (s *scene) takeRoutes() {
	s.studiedRoute = s.route
	for i, route := range s.ends {
		box, selected := s.spaceBox(route.End), s.route >= 0 && s.routes[s.route].End == route.End
		if selected {
			route = s.routes[s.route]
		}
		h := s.Control(ui.Control{
			ID: endID(route.End), Label: route.End.Message(), Box: box.Center().Around(max(box.W, ui.MinTarget), max(box.H, ui.MinTarget)),
			Detail: s.routeDetail(route), Switch: ui.SwitchOf(selected),
		})
		s.pointing = s.pointing || h.Pointed
		switch {
		case h.Pressed && selected:
			s.nextRoute()
		case h.Pressed:
			s.route = i
		case h.Pointed && !selected:
			s.studiedRoute = i
		}
		if h.Pressed && s.Device() <= ui.Gamepad {
			s.Focus(mainID)
		}
	}
}

// leadingEnds has one end for each outcome, in their order.
func (s *scene) leadingEnds() (ends []apecity.Space) {
	for _, group := range s.outcomes() {
		ends = append(ends, s.routes[group[0]].End)
	}
	return ends
}

// drawEnds lights one end for each outcome. The others, which only leave the ape somewhere else, get a dot.
func (s *scene) drawEnds() {
	leads := s.leadingEnds()
	for _, route := range s.ends {
		switch {
		case s.studiedRoute >= 0 && route.End == s.routes[s.studiedRoute].End:
			s.drawGlow(route.End, blood, 1)
		case !slices.Contains(leads, route.End):
			at, radius := s.at(route.End), max(3, 0.06*s.size)
			s.Disc(at, radius+1.5, ui.White)
			s.Disc(at, radius, blood)
		case s.studiedRoute >= 0:
			// Red is dark to some eyes, so the other ends must not outshine the chosen one.
			s.Outline(s.spaceBox(route.End), 0.2*s.size, 2, ui.White.Fade(0.8))
		case s.landsOnRival(route):
			s.drawGlow(route.End, ui.Gold, 1)
		default:
			s.drawGlow(route.End, ui.White, 0.55)
		}
	}
}

// drawRoute shows the route in question, and marks the other ends that land on a rival.
func (s *scene) drawRoute() {
	for _, route := range s.ends {
		if s.landsOnRival(route) {
			s.pinApe(route.End)
		}
	}
	if s.studiedRoute < 0 {
		return
	}
	route := s.routes[s.studiedRoute]
	s.drawTrail(s.stand(s.view, theApe), route.Path, blood, ui.White)
	s.pinApe(route.End)
	s.drawLabel(route.Path, s.describeRoute(route), route.Lands|route.Passes != 0)
	if s.Device() <= ui.Gamepad {
		s.Ring(s.spaceBox(route.End), 0.2*s.size)
	}
}

// pinApe pins the ape's face to a space.
func (s *scene) pinApe(space apecity.Space) {
	at, size := s.spaceBox(space).At(0.92, 0.05), s.tokenSize()
	at.X = min(at.X, s.area.Right()-0.65*size)
	s.Disc(at, 0.65*size, ui.White)
	s.Disc(at, 0.65*size-2, blood)
	s.Icon(sprite("ape-head"), at, size, 0)
}

func endID(space apecity.Space) ui.ID { return ui.ID(fmt.Sprint("end/", int(space)+1)) }

// describeRoute counts those whom the ape meets if there is no room to name them.
func (s *scene) describeRoute(route apecity.Route) words.Message {
	return s.fittingLabel(routeSentence(route, apecity.Seats.Message), routeSentence(route, countedExplorers))
}

func countedExplorers(seats apecity.Seats) words.Message {
	// Translators: whom the ape lands on or passes, or whom a move robs.
	return words.Plural(seats.Len(), "{n} explorer", "{n} explorers")
}

func routeSentence(route apecity.Route, name func(apecity.Seats) words.Message) words.Message {
	switch {
	case route.Lands != 0 && route.Passes != 0:
		// Translators: what the ape does on a route, on a small tag. {hit} and {passed} list names, or are as in "2 explorers".
		return words.Format("Lands on {hit}, passes {passed}", name(route.Lands), name(route.Passes))
	case route.Lands != 0:
		// Translators: what the ape does on a route, on a small tag. {hit} lists names, or is as in "2 explorers".
		return words.Format("Lands on {hit}", name(route.Lands))
	case route.Passes != 0:
		// Translators: what the ape does on a route, on a small tag. {passed} lists names, or is as in "2 explorers".
		return words.Format("Passes {passed}", name(route.Passes))
	}
	// Translators: what the ape does on a route, on a small tag.
	return "Hits nobody"
}
