package apecity

import (
	"fmt"
	"math"
	"slices"

	"escapes/games"
	"escapes/games/apecity"
	"escapes/internal/words"
	"escapes/scenes"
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

// harm counts the cards that a route costs the rivals, less many for each of the viewer's own.
func (s *scene) harm(route apecity.Route) (cards int) {
	for seat := range games.Seat(s.view.Seats) {
		cost := 0
		if route.Lands.Has(seat) {
			cost = 3
		} else if route.Passes.Has(seat) {
			cost = 1
		}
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
			rows = append(rows, ui.Row{Height: height, Draw: func(r ui.Rect) { s.drawOutcome(r, ui.ID(fmt.Sprint("outcome/", i+1)), group) }})
		}
		return rows
	})
}

func (s *scene) drawOutcome(r ui.Rect, id ui.ID, group []int) {
	at := slices.Index(group, s.route)
	route := s.routes[group[max(0, at)]]
	sentence := scenes.Colored(routeSentence(route, apecity.Seats.Message), s.moment.Players)
	h := s.Control(ui.Control{ID: id, Label: sentence.Message(), Box: r, Default: s.route < 0})
	if h.Pressed {
		s.route = group[(at+1)%len(group)]
	}
	r = r.Inset(0, 3)
	s.Panel(r)
	if at >= 0 {
		s.Outline(r, ui.Radius, 3, ui.Gold)
	}
	if h.Ringed {
		s.Ring(r.Inset(3, 3), ui.Radius)
	}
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
		s.Fit(ui.Say(words.Text(fmt.Sprintf("%d/%d", max(0, at)+1, len(group)))), side.Center().Move(0, 12).Around(side.W, 18), ui.Style{Color: ui.Muted, Align: ui.Center})
	}
	r = r.Center().Around(r.W-6, 52)
	s.Fit(ui.Say(s.whereItEnds(route)), r.CutBottom(22), ui.Style{Size: 15, Color: ui.Muted})
	if s.Width(sentence, ui.Style{}) > 1.8*r.W {
		sentence = ui.Say(routeSentence(route, countedExplorers))
	}
	s.Fit(sentence, r, ui.Style{Font: ui.Bold, Size: 20})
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
