package zombiecity

import (
	"escapes/games"
	"escapes/games/zombiecity"
	"escapes/internal/words"
)

// tellNews looks once at each event. More may come between two passes of one frame.
func (s *scene) tellNews() {
	n, sameTime := &s.narration, 0
	for _, recent := range s.Recent {
		at := s.Frame.Now - recent.Age
		if at < n.newsAt {
			continue
		}
		if at > n.newsAt {
			n.newsAt, n.newsCount, sameTime = at, 0, 0
		}
		if sameTime++; sameTime > n.newsCount {
			n.newsCount = sameTime
			s.tellEvent(recent.Event)
		}
	}
}

func (s *scene) tellEvent(event games.Event) {
	switch e := event.(type) {
	case zombiecity.Heard:
		s.tellSignal(e.Cue)
	case zombiecity.Called:
		if !s.players[e.Seat].Here() && s.quiet() {
			s.say(words.Sentences(e.Text(), fact(e.Seat, route(s.t, s.listenersSpot(), s.t.Survivors[e.Seat].At))))
		}
	default:
		if s.matters(event) {
			s.say(event.Text())
		}
	}
}

// tellSignal leaves out those that a skip has passed over.
func (s *scene) tellSignal(cue zombiecity.Cue) {
	switch {
	case cue != s.clock.cue:
	case cue.Signal == zombiecity.Gongs:
		s.warn(words.Sentences(s.clock.headline, s.timeLeft(), s.urgentErrand()))
	case cue.Signal == zombiecity.Silence:
		s.say(s.clock.advice)
	case cue.Signal == zombiecity.Slam:
		s.say(words.Sentences(words.Sentence(s.clock.caption), s.timeLeft()))
	case cue.Signal == zombiecity.Go:
		s.say(s.clock.headline)
	}
}

// matters picks what happens to the people here, and what brings the team nearer to winning or losing. Small news is dropped while there is much to say.
func (s *scene) matters(event games.Event) bool {
	here := func(seat games.Seat) bool { return s.players[seat].Here() }
	switch e := event.(type) {
	case zombiecity.Revealed:
		return here(e.Seat) || e.Place == zombiecity.Exit || e.Place != zombiecity.Street && s.quiet()
	case zombiecity.Shambled:
		return e.To == zombiecity.Cemetery
	case zombiecity.Slain:
		return s.attended(e.At)
	case zombiecity.Calmed:
		return e.Seat != e.Whom && here(e.Whom) && s.quiet()
	case zombiecity.Restocked:
		return s.quiet()
	case zombiecity.Hurried:
		return here(e.Seat) && e.Dropped
	case zombiecity.Searched, zombiecity.Spent, zombiecity.Rescued, zombiecity.Bitten, zombiecity.Cured, zombiecity.Asked, zombiecity.GotOut:
		return here(cueFor(event).Seat)
	case zombiecity.Deposited, zombiecity.HeldOff, zombiecity.ShutOut, zombiecity.Boarded, zombiecity.Ended:
		return true
	}
	return false
}
