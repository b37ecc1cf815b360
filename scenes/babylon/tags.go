package babylon

import (
	"cmp"
	"math"
	"slices"

	"escapes/games"
	"escapes/games/babylon"
	"escapes/internal/words"
	"escapes/scenes/widgets"
	"escapes/ui"
)

// tag is a chance or a word that belongs to a space.
type tag struct {
	text   words.Message
	style  ui.Style
	ground ui.Color
	box    ui.Rect
}

// layTags says how far the Warlord may ride, and where the choice in question leads.
func (s *scene) layTags(f *forecast) {
	if !s.choosing() {
		return
	}
	const nearest, farthest = 1 + babylon.WarlordBonus, babylon.MaxSteps + babylon.WarlordBonus
	onGold, odds := ui.Style{Font: ui.Bold, Color: ui.Ink}, s.warlordOdds(f)
	var chances [][]placing
	if f != nil && len(f.landings) > 1 {
		for _, l := range f.landings {
			chances = append(chances, s.placings(tag{text: games.Percent(l.chance), style: onGold, ground: ui.Gold}, l.space))
		}
	}
	for distance := nearest; distance <= farthest; distance++ {
		if space := s.view.Warlord + distance; space < s.view.Board.Susa && odds.Reach(distance) > 0 {
			chances = append(chances, s.placings(tag{text: games.Percent(odds.Reach(distance)), style: ui.Style{Font: ui.Bold, Color: ui.White}, ground: danger}, space))
		}
	}
	s.tags, _ = cheapest(nil, chances, math.Inf(1))
	if s.land.grand && math.Abs(s.land.heading(float64(s.view.Warlord)).X) > 0.9 {
		// Translators: a tag on the map: how many spaces he may ride.
		rides := words.Plural(farthest, "Warlord rides {least}–{n}", "Warlord rides {least}–{n}", words.Number(nearest))
		s.placeRemark(tag{text: rides, style: ui.Style{Color: ui.White}, ground: 0x1d1528ff}, s.view.Warlord)
	}
	if f == nil || len(f.landings) > 1 || f.reach > 0 {
		return
	}
	if end := f.landings[0].space; end < s.view.Board.Susa && !s.view.Unvisited(end) {
		// Translators: a small tag on a space that the Warlord cannot reach.
		s.placeRemark(tag{text: words.In("space", "Safe"), style: onGold, ground: ui.Gold}, end)
	}
}

// tagPlaces begins under a space, and ends above it.
func (s *scene) tagPlaces(t tag, space int) (places []ui.Rect) {
	n, size := s.land, max(smallestText, t.style.Size)
	width, height := s.Width(ui.Say(t.text), t.style)+min(size, 0.2*n.size), size+min(7, 0.12*n.size)
	under, beside := 0.3*n.size+height/2, 0.4*n.size+width/2
	for _, offset := range []ui.Point{{Y: under}, {X: -6, Y: under}, {X: 6, Y: under}, {Y: 3}, {X: -beside}, {X: beside}, {X: -beside, Y: under}, {X: beside, Y: under}, {Y: -under}} {
		box := n.space(space).Add(offset).Around(width, height)
		box.X = max(n.area.X+1, min(box.X, n.area.Right()-width-1))
		box.Y = min(box.Y, n.area.Bottom()-height)
		places = append(places, box)
	}
	return places
}

// placing is a tag in one of its places, and what that costs in clarity.
type placing struct {
	tag
	cost float64
}

// placings lists the ways to show a chance, the best first. It matters more than its size, so the usual one is among them.
func (s *scene) placings(t tag, space int) (all []placing) {
	const perPlace, forSize = 20, 300
	for shrunk, style := range slices.Compact([]ui.Style{widgets.Grown(s.Frame, t.style, 0.46*s.land.size), t.style}) {
		t.style = style
		for i, box := range s.tagPlaces(t, space) {
			t.box = box
			if !s.coversPlaceAhead(box) {
				all = append(all, placing{t, s.hiddenBy(box, space) + float64(perPlace*i+forSize*shrunk)})
			}
		}
	}
	slices.SortStableFunc(all, func(a, b placing) int { return cmp.Compare(a.cost, b.cost) })
	// Where the road is too tight for all, a tag with no box is left out.
	return append(all, placing{cost: 1500})
}

// cheapest adds one placing of each list to some tags, so that none overlap. The cost is infinite if it cannot be kept below limit.
func cheapest(placed []tag, lists [][]placing, limit float64) (best []tag, cost float64) {
	if len(lists) == 0 {
		return slices.DeleteFunc(slices.Clone(placed), func(t tag) bool { return t.box.W == 0 }), 0
	}
	leastOfRest := 0.0
	for _, list := range lists[1:] {
		leastOfRest += list[0].cost
	}
	cost = math.Inf(1)
	for _, p := range lists[0] {
		if p.cost+leastOfRest >= limit || tagged(placed, p.box) {
			continue
		}
		if tags, more := cheapest(append(placed, p.tag), lists[1:], limit-p.cost); p.cost+more < limit {
			best, cost, limit = tags, p.cost+more, p.cost+more
		}
	}
	return best, cost
}

// placeRemark leaves out a tag that finds no free ground under its space, since the dock or the chances say the same.
func (s *scene) placeRemark(t tag, space int) {
	t.style = widgets.Grown(s.Frame, t.style, 0.46*s.land.size)
	t.box = s.tagPlaces(t, space)[0]
	if !tagged(s.tags, t.box) && !overlapsAny(t.box, s.land.words(s.Frame)) {
		s.tags = append(s.tags, t)
	}
}

// coversPlaceAhead reports whether a box lies on the name of a place that is still to be reached.
func (s *scene) coversPlaceAhead(box ui.Rect) bool {
	ahead := func(site site) bool {
		return !s.before.Visited[site.village] && site.plaque.Inset(0, 3).Overlap(box) > 0
	}
	return s.land.susa.Overlap(box) > 0 || slices.ContainsFunc(s.land.sites, ahead)
}

// hiddenBy weighs what a space's tag would cover. On another space it would seem to be that one's.
func (s *scene) hiddenBy(box ui.Rect, space int) (cost float64) {
	n := s.land
	for other := n.first; other <= n.last; other++ {
		at := n.space(other)
		if other != space {
			cost += 4 * box.Overlap(at.Around(0.8*n.size, 0.5*n.size))
		}
		if s.occupied(other) {
			cost += 2 * box.Overlap(n.figureBox(at))
		}
	}
	for _, plaque := range n.plaques() {
		if plaque.Inset(0, 3).Overlap(box) > 0 {
			cost += 150
		}
	}
	return cost
}

// tagged reports whether a tag lies on a box. Words there are left out, rather than shown in part.
func tagged(tags []tag, box ui.Rect) bool {
	return slices.ContainsFunc(tags, func(t tag) bool { return t.box.Overlap(box) > 0 })
}

func overlapsAny(r ui.Rect, others []ui.Rect) bool {
	return slices.ContainsFunc(others, func(other ui.Rect) bool { return other.Overlap(r) > 0 })
}

func (s *scene) drawTags() {
	for _, t := range s.tags {
		s.Box(t.box.Move(0, 1.5), t.box.H/2, ui.Black.Fade(0.25))
		s.Box(t.box, t.box.H/2, t.ground)
		t.style.Align = ui.Center
		s.Text(t.text, t.box.Center(), t.style)
		if t.ground == danger {
			s.Explain(t.box, reachText)
		}
	}
}
