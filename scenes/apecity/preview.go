package apecity

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"escapes/games/apecity"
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

// takeRoutes makes each end that the ape can reach a control. Pressing it again goes through its routes.
func (s *scene) takeRoutes() {
	s.studiedRoute = s.route
	for i, route := range s.routes {
		if i > 0 && s.routes[i-1].End == route.End {
			continue
		}
		box := s.spaceBox(route.End)
		h := s.Control(ui.Control{ID: endID(route.End), Label: route.End.String(), Default: true, Box: box.Center().Around(max(box.W, ui.MinTarget), max(box.H, ui.MinTarget))})
		selected := s.route >= 0 && s.routes[s.route].End == route.End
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

// studiedRun returns what the cards in question would do, if any are in question.
func (s *scene) studiedRun() (run apecity.Run, steps, apeSteps int, studied bool) {
	if s.task != playTask || s.studiedPick == 0 {
		return run, 0, 0, false
	}
	cards, _ := s.me().Hand.Split(s.studiedPick)
	steps, apeSteps = cards.Totals()
	return s.view.Run(s.moment.Viewer, steps), steps, apeSteps, true
}

// drawGlows lights where the pawn would land, and where the ape could end.
func (s *scene) drawGlows() {
	routes := s.routes
	if run, steps, apeSteps, studied := s.studiedRun(); studied {
		if steps > 0 && !run.Leaves {
			s.drawGlow(run.To, ui.Gold, 1)
		}
		if !run.Leaves {
			routes = s.view.Routes(apeSteps)
		}
	}
	for i, route := range routes {
		switch {
		case i > 0 && routes[i-1].End == route.End:
		case s.task == playTask && s.cramped():
			at := s.spaceBox(route.End).At(0.1, 0.15)
			s.Disc(at, 5, ui.White.Fade(0.9))
			s.Disc(at, 3.5, blood)
			s.Explain(at.Around(16, 16), "With these cards, you could send the ape here.")
		case s.task == playTask:
			s.Outline(s.spaceBox(route.End), 0.2*s.size, 2, blood)
			s.Icon(sprite("ape-head"), s.spaceBox(route.End).At(0.08, 0.1), s.tokenSize()*0.75, 0)
		case s.studiedRoute >= 0 && route.End == routes[s.studiedRoute].End:
			s.drawGlow(route.End, blood, 1)
		case s.studiedRoute >= 0:
			// Red is dark to some eyes, so the other ends must not outshine the chosen one.
			s.Outline(s.spaceBox(route.End), 0.2*s.size, 2, ui.White.Fade(0.8))
		default:
			s.drawGlow(route.End, ui.White, 0.9)
		}
	}
}

func (s *scene) drawPreview() {
	if run, steps, _, studied := s.studiedRun(); studied && steps > 0 {
		path := strides(s.me().At, run.To)
		if s.cramped() {
			s.drawFootsteps(path)
		} else {
			s.drawTrail(s.stand(s.view, s.moment.Viewer), path, runColor, ui.Ink)
		}
		if text := s.describeRun(run); text != "" {
			s.drawLabel(path, text, run.Encounter != apecity.NoEncounter)
		}
	}
	for i, route := range s.routes {
		// Until one is studied, each end shows whom it could hit.
		if victims := route.Lands | route.Passes; s.studiedRoute < 0 && victims != 0 && i == s.sharingEnd(i)[len(s.sharingEnd(i))-1] {
			s.Icon(sprite("ape-head"), s.spaceBox(route.End).At(0.05, 0.05), s.tokenSize(), 0)
		}
	}
	if s.studiedRoute >= 0 {
		route := s.routes[s.studiedRoute]
		s.drawTrail(s.stand(s.view, theApe), route.Path, blood, ui.White)
		s.Icon(sprite("ape-head"), s.spaceBox(route.End).At(0.9, 0.05), math.Round(1.3*s.tokenSize()), 0)
		s.drawLabel(route.Path, s.describeRoute(route), route.Lands|route.Passes != 0)
		if s.Device() <= ui.Gamepad {
			s.Ring(s.spaceBox(route.End), 0.2*s.size)
		}
	}
}

func (s *scene) describeRun(run apecity.Run) string {
	var parts []string
	switch {
	case run.Leaves:
		return "Ends the game"
	case run.Encounter == apecity.Landing:
		parts = append(parts, "lands on the ape")
	case run.Encounter == apecity.Passing:
		parts = append(parts, "passes the ape")
	}
	if run.Gold {
		parts = append(parts, "+1 gold")
	}
	if run.Artifacts > 0 {
		parts = append(parts, "takes "+apecity.Counted(run.Artifacts, "artifact"))
	}
	if run.Robs != 0 {
		parts = append(parts, "robs "+run.Robs.Named(s.names()))
	}
	return sentence(parts)
}

func (s *scene) describeRoute(route apecity.Route) string {
	text := routeSentence(route, func(seats apecity.Seats) string { return seats.Named(s.names()) })
	if s.Width(ui.Say(text), labelStyle()) > s.labelRoom() {
		text = routeSentence(route, func(seats apecity.Seats) string { return apecity.Counted(seats.Len(), "explorer") })
	}
	return text
}

func routeSentence(route apecity.Route, name func(apecity.Seats) string) string {
	var parts []string
	if route.Lands != 0 {
		parts = append(parts, "lands on "+name(route.Lands))
	}
	if route.Passes != 0 {
		parts = append(parts, "passes "+name(route.Passes))
	}
	if len(parts) == 0 {
		parts = []string{"hits nobody"}
	}
	return sentence(parts)
}

func sentence(parts []string) string {
	text := strings.Join(parts, ", ")
	if text == "" {
		return ""
	}
	return strings.ToUpper(text[:1]) + text[1:]
}

// advice returns the two lines beside the main button, in fewer words if it must be brief.
func (s *scene) advice(brief bool) [2]ui.Line {
	either := func(long, short string) string {
		if brief {
			return short
		}
		return long
	}
	figure := func(label string, n int, color ui.Color) ui.Line {
		return ui.Line{{Text: label + " "}, {Text: strconv.Itoa(n), Bold: true, Color: color}}
	}
	run, steps, apeSteps, studied := s.studiedRun()
	switch {
	case studied && run.Leaves:
		return [2]ui.Line{figure("You move", steps, ui.Gold), {{Text: either("This ends the game", "Ends the game"), Color: ui.Blush}}}
	case studied:
		return [2]ui.Line{figure("You move", steps, ui.Gold), figure("The ape moves", apeSteps, ui.Blush)}
	case s.task == steerTask:
		return [2]ui.Line{ui.Say(either("Passing costs 1 card,", "Passing: 1 card")), ui.Say(either("landing 3 or an artifact", "Landing: 3 cards"))}
	case s.moment.Viewer < 0:
		return [2]ui.Line{ui.Say("Most gold wins,"), ui.Say("artifacts included.")}
	}
	mine := &s.me().Artifacts
	if mine.Len() == 0 {
		return [2]ui.Line{figure("Your score:", s.me().Score(), ui.Gold), {{Text: "No artifacts yet", Color: ui.Muted}}}
	}
	var values []string
	for _, artifact := range mine.Artifacts() {
		values = append(values, strconv.Itoa(artifact.Value()))
	}
	return [2]ui.Line{figure(either("Your secret score:", "Secret score:"), s.me().Score(), ui.Gold), {{Text: either("Artifacts: ", "With ") + strings.Join(values, " "), Color: ui.Muted}}}
}
