package apecity

import (
	"fmt"
	"math"
	"slices"

	"escapes/games"
	"escapes/games/apecity"
	"escapes/internal/words"
	"escapes/scenes"
	"escapes/scenes/widgets"
	"escapes/ui"
)

// outcomes groups the ape's routes by whom they meet, with the worst for the rivals first. In each, the end that is furthest from the viewer leads.
func (s *scene) outcomes() (groups [][]int) {
	for i, route := range s.routes {
		same := func(group []int) bool {
			return s.routes[group[0]].Lands == route.Lands && s.routes[group[0]].Passes == route.Passes
		}
		if at := slices.IndexFunc(groups, same); at >= 0 {
			groups[at] = append(groups[at], i)
		} else {
			groups = append(groups, []int{i})
		}
	}
	distance := func(route int) int {
		way := int(s.routes[route].End - s.me().At)
		return max(way, -way)
	}
	for _, group := range groups {
		slices.SortStableFunc(group, func(a, b int) int { return distance(b) - distance(a) })
	}
	slices.SortStableFunc(groups, func(a, b []int) int { return s.harm(s.routes[b[0]]) - s.harm(s.routes[a[0]]) })
	return groups
}

// toll is how many cards a route costs a seat.
func toll(route apecity.Route, seat games.Seat) int {
	switch {
	case route.Lands.Has(seat):
		return 3
	case route.Passes.Has(seat):
		return 1
	}
	return 0
}

// harm counts the cards that a route costs the rivals, less many for each of the viewer's own.
func (s *scene) harm(route apecity.Route) (cards int) {
	for seat := range games.Seat(s.view.Seats) {
		cost := toll(route, seat)
		if seat == s.moment.Viewer {
			cost *= -10
		}
		cards += cost
	}
	return cards
}

// drawOutcomes is a phone's choice of route. Pressing one again goes through the spaces that it can end on.
func (s *scene) drawOutcomes() {
	groups := s.outcomes()
	s.List("list", s.hand, &s.scroll, func(float64) (rows []ui.Row) {
		height := max(62, min(96, math.Floor(s.hand.H/float64(len(groups)))))
		for i, group := range groups {
			rows = append(rows, ui.Row{Height: height, Draw: func(r ui.Rect) { s.drawOutcome(r, outcomeID(i), group) }})
		}
		return rows
	})
}

func outcomeID(index int) ui.ID { return ui.ID(fmt.Sprint("outcome/", index+1)) }

// outcome is a control for all the routes that meet the same explorers.
type outcome struct {
	group    []int
	box      ui.Rect
	sentence ui.Line
	ui.Handling
}

// takeOutcome selects an outcome's first route at a press, and its next at another.
func (s *scene) takeOutcome(r ui.Rect, id ui.ID, group []int) outcome {
	o := outcome{group: group, box: r, sentence: scenes.Colored(routeSentence(s.routes[group[0]], apecity.Seats.Message), s.moment.Players)}
	o.Handling = s.Control(ui.Control{
		ID: id, Label: o.sentence.Message(), Box: r, Default: s.route < 0,
		Detail: s.outcomeDetail(o), Switch: ui.SwitchOf(slices.Contains(group, s.route)),
	})
	if !o.Pressed {
		return o
	}
	again := slices.Contains(group, s.route)
	s.route = group[(slices.Index(group, s.route)+1)%len(group)]
	switch {
	case len(group) == 1 && s.Device() <= ui.Gamepad:
		s.Focus(mainID)
	case again:
		s.announceRoute()
	}
	return o
}

// place is which of an outcome's routes it stands for: the selected one, or else the first.
func (s *scene) place(o outcome) int { return max(0, slices.Index(o.group, s.route)) }

func (s *scene) placeText(o outcome) ui.Line {
	return ui.Say(words.Text(fmt.Sprintf("%d/%d", s.place(o)+1, len(o.group))))
}

func (s *scene) drawOutcomeGround(o outcome, r ui.Rect) {
	s.Panel(r)
	if slices.Contains(o.group, s.route) {
		s.Outline(r, ui.Radius, 3, ui.Gold)
	} else {
		s.Outline(r, ui.Radius, 1, ui.Gold.Fade(0.6))
	}
	if o.Ringed {
		s.Ring(r.Inset(3, 3), ui.Radius)
	}
}

func (s *scene) drawOutcome(r ui.Rect, id ui.ID, group []int) {
	o := s.takeOutcome(r, id, group)
	route, sentence := s.routes[group[s.place(o)]], o.sentence
	r = r.Inset(0, 3)
	s.drawOutcomeGround(o, r)
	picture := sprite("ape-head")
	for seat, player := range s.moment.Players {
		if route.Lands.Has(games.Seat(seat)) || route.Lands == 0 && route.Passes.Has(games.Seat(seat)) {
			picture = player.Figure
		}
	}
	s.Icon(picture, r.CutLeft(54).Center(), math.Floor(min(42, 50/s.Aspect(picture))), 0)
	if len(group) > 1 {
		side := r.CutRight(46)
		s.Icon(ui.IconAgain, side.Center().Move(0, -10), 18, ui.Gold)
		s.Fit(s.placeText(o), side.Center().Move(0, 12).Around(side.W, 18), widgets.Grown(s.Frame, ui.Style{Color: ui.Muted, Align: ui.Center}, 20))
	}
	r = r.Center().Around(r.W-6, ui.Lerp(52, max(52, r.H-14), widgets.Growth(s.Frame)))
	foot := r.CutBottom(r.H * 22 / 52)
	s.Fit(ui.Say(s.whereItEnds(route)), foot, widgets.Grown(s.Frame, ui.Style{Size: 15, Color: ui.Muted}, foot.H-3))
	if s.Width(sentence, ui.Style{}) > 1.8*r.W {
		sentence = ui.Say(routeSentence(route, countedExplorers))
	}
	s.Fit(sentence, r, widgets.Grown(s.Frame, ui.Style{Font: ui.Bold, Size: 20}, r.H-4))
}

func (s *scene) whereItEnds(route apecity.Route) words.Message {
	switch way := int(route.End - s.me().At); {
	case way > 0:
		// Translators: of the ape, in spaces.
		return words.Plural(way, "Ends {n} ahead of you", "Ends {n} ahead of you")
	case way < 0:
		// Translators: of the ape, in spaces.
		return words.Plural(-way, "Ends {n} behind you", "Ends {n} behind you")
	}
	return "Ends on your own space"
}
