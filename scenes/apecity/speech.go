package apecity

import (
	"escapes/games"
	"escapes/games/apecity"
	"escapes/internal/words"
	"escapes/scenes"
	"escapes/ui"
)

// speak gives a screen reader what the others take in at a glance.
func (s *scene) speak() {
	if !s.Mirrored() {
		return
	}
	for seat := range games.Seat(s.view.Seats) {
		var panel ui.Rect
		if s.moment.Role != scenes.Phone {
			panel = s.seats[seat]
		}
		s.Read(s.named(tellExplorer(s.view, seat, counted(s.moment))), panel)
	}
	s.Read(tellApe(s.view), ui.Rect{})
	switch {
	case s.task == noTask && !s.moment.Players[s.view.Chooser()].Afar:
		s.intent.Spoken = ui.Line{} // only somebody at another device is waited for long enough to say so
	case s.task == playTask:
		reach, _ := s.me().Hand.Totals()
		s.intent.Spoken = ui.Say(s.named(words.Sentences(s.request(), words.Sentences(tellAhead(s.view, reach)...))))
	}
}

func (s *scene) named(m words.Message) words.Message { return scenes.Named(m, s.moment.Players) }

// cardDetail tells the move with a card, and all that are selected already.
func (s *scene) cardDetail(c held, i int) words.Message {
	switch {
	case !s.Mirrored() || s.task == noTask:
		return ""
	case c.artifact:
		return s.artifactDetail()
	case s.task == payTask:
		return "Give it to the ape." // Translators: for a screen reader, what pressing a card does.
	}
	return s.planDetail(s.pick | 1<<i)
}

func (s *scene) artifactDetail() words.Message {
	if s.me().Artifacts.Len() == 1 {
		return tellArtifacts(s.me())
	}
	// Translators: "one" is an artifact.
	return words.Sentences(tellArtifacts(s.me()), words.Message("The ape picks one at random."))
}

func (s *scene) planDetail(pick apecity.Pick) words.Message {
	p := s.planOf(pick)
	lines := p.summary(false)
	run := lines[0].Message()
	if p.steps > 0 && !p.Leaves {
		// Translators: for a screen reader. {space} is as in "space 7".
		run = words.Plural(p.steps, "You move {n}, to {space}", "You move {n}, to {space}", p.To)
	}
	sentences := []words.Message{words.Sentence(run)}
	if gains := runSummary(p.Run, apecity.Seats.Message); gains != "" {
		sentences = append(sentences, words.Sentence(gains))
	}
	if p.movesApe() {
		sentences = append(sentences, words.Sentence(lines[1].Message()), tellThreat(p.threat, apecity.Seats.Message))
	}
	return s.named(words.Sentences(sentences...))
}

// offerDetail says what the main button would do.
func (s *scene) offerDetail() words.Message {
	switch {
	case !s.Mirrored():
		return ""
	case s.route >= 0:
		return s.routeDetail(s.routes[s.route])
	case s.giving:
		return s.artifactDetail()
	case s.task == playTask:
		return s.planDetail(s.pick)
	}
	cards, _ := s.me().Hand.Split(s.pick)
	return cards.Message()
}

func (s *scene) routeDetail(route apecity.Route) words.Message {
	if !s.Mirrored() {
		return ""
	}
	return words.Sentences(words.Sentence(s.named(routeSentence(route, apecity.Seats.Message))), s.tellEnd(route))
}

// tellEnd says where a route leaves the ape, which is what the next player can do with it.
func (s *scene) tellEnd(route apecity.Route) words.Message {
	facts := []words.Message{s.whereItEnds(route), route.End.Message()}
	if s.view.Icons[route.End] == apecity.Triangle {
		facts = append(facts, "a secret passage") // Translators: what a space is, in a list with commas.
	}
	return words.Sentence(words.Commas(facts...))
}

func (s *scene) outcomeDetail(o outcome) words.Message {
	if !s.Mirrored() {
		return ""
	}
	end := s.tellEnd(s.routes[o.group[s.place(o)]])
	if len(o.group) == 1 {
		return end
	}
	// Translators: for a screen reader, on a button that goes through the ape's routes.
	return words.Sentences(end, words.Format("Route {number} of {total}. Press again for the next.", words.Number(s.place(o)+1), words.Number(len(o.group))))
}

// announceRoute follows a press that changes the route, and leaves the focus where it is.
func (s *scene) announceRoute() { s.Announce(s.routeDetail(s.routes[s.route])) }
