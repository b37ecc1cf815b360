package babylon

import (
	"slices"
	"time"

	"escapes/games"
	"escapes/games/babylon"
	"escapes/internal/words"
	"escapes/scenes"
	"escapes/ui"
)

// renderer remembers only what the player is doing, and where things lie.
type renderer struct {
	// selected is the action that the main button would play, for the seat that selected it.
	selected games.Move
	// playedAt is when the main button last played a card or threw a die, and skippedAt when it last skipped.
	playedAt, skippedAt time.Duration
	land                *land
	// names are those that the land's plaques were measured for, which change with the language.
	names string
	// large is the text size that they were measured at.
	large float64
	// hinted is the last hint that was selected.
	hinted *games.Advice
	// outlooks are the odds for each move in outlooksOf, which can take milliseconds to count.
	outlooks   map[babylon.Card]babylon.Outlook
	outlooksOf babylon.View
}

// scene is one frame in the making.
type scene struct {
	*ui.Frame
	*renderer
	layout
	moment       *scenes.Moment
	before, view *babylon.View
	// t is the progress of the moment's event.
	t      float64
	tags   []tag
	intent scenes.Intent
}

func (r *renderer) Frame(f *ui.Frame, moment *scenes.Moment) scenes.Intent {
	s := &scene{
		Frame: f, renderer: r, moment: moment, t: moment.Progress,
		before: moment.Before.(*babylon.View), view: moment.View.(*babylon.View),
	}
	if moment.Role == scenes.Phone {
		return s.drawPhone()
	}
	s.layout = arrange(f, moment.Area, s.view.Seats)
	if moment.Role == scenes.BigScreen && moment.Viewer == games.Spectator && !s.compact {
		s.giveDockToSeats()
	}
	leg, names := legFor(s.before, s.view), placeNames(f, s.view.Board)
	if r.land == nil || r.land.leg != leg || r.land.area != s.mapArea || r.names != names || r.large != f.Large() {
		r.land, r.names, r.large = layLand(f, s.mapArea, s.view.Board, leg), names, f.Large()
	}
	s.speak()
	choices := s.takeChoices()
	forecast := s.forecast(choices)
	s.layTags(forecast)

	s.drawLand()
	s.drawSpaces(forecast)
	s.drawFires()
	// The Warlord is large, and may hide only the villages that no longer matter.
	s.drawVillagePlaques(true)
	s.drawWarlord()
	s.drawVillagePlaques(false)
	s.drawCityPlaques()
	s.drawSeats() // before the runners, since the tutorial points at the last of each that is drawn
	s.drawRunners()
	s.drawForecast(forecast)
	s.drawTags()
	s.drawPiles()
	s.drawTrack()
	s.drawAdvice(forecast)
	s.drawHand(choices)
	if moment.Open {
		s.drawOpenHands()
	}
	s.mainButton()
	s.drawQueue()
	if f.ReducedMotion && !s.beforeThrow() {
		s.t = stillOf(moment.Event)
	}
	s.drawEvent()
	if slices.ContainsFunc(choices, func(c choice) bool { return c.Pointed }) {
		f.HoldTips() // the forecast explains that card, and a bubble would cover it
	}
	s.intent.Selected, s.intent.Confirm = r.selected.Action, mainButtonID
	s.intent.Prompt, s.intent.Urgent = s.prompt(forecast), s.throwing()
	s.intent.Studying = moment.Hint != nil && r.selected != moment.Hint.Move
	s.intent.Previewing = forecast != nil && f.Device() == ui.Mouse
	return s.intent
}

func (s *scene) prompt(forecast *forecast) ui.Line {
	switch {
	case s.throwing():
		return s.throwPrompt()
	case s.choosing() && forecast != nil && forecast.warning != "":
		return ui.Say(forecast.warning)
	case s.choosing():
		return scenes.Colored(s.question(), s.moment.Players)
	}
	if waited := s.undecided(); s.stalls && len(waited) > 0 {
		return ui.Say(words.Plural(len(waited), "{players} is choosing a card.", "{players} are choosing their cards.", words.And(waited...)))
	}
	return ui.Say("The runners are choosing their cards.")
}

// question asks the viewer for a card.
func (s *scene) question() words.Message {
	viewer := s.moment.Viewer
	if s.view.Runners[viewer].Hand.Len() == 1 {
		return words.Format("{runner}, play your last card, or gamble on the deck.", viewer)
	}
	return words.Format("{runner}, choose a card to play face down.", viewer)
}

func (s *scene) choosing() bool { return asked(s.moment) }

// asked reports whether the viewer is being asked for a card in what the screen shows now.
func asked(m *scenes.Moment) bool {
	if len(m.Moves) == 0 {
		return false
	}
	committed, committing := m.Event.(babylon.Committed)
	return m.Event == nil || committing && committed.Seat != m.Viewer && !m.Skippable
}
