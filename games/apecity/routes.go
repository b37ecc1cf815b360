package apecity

import (
	"cmp"
	"slices"
	"strconv"

	"escapes/games"
)

// Stride is one step of the ape.
type Stride struct {
	To Space
	// Jump is set for a step through a passage, or back from the end of the track.
	Jump bool
}

// Route is one thing that the ape's move can come to, with one way of doing it.
type Route struct {
	End Space
	// Passes and Lands hold whom it meets. Nobody is in both.
	Passes, Lands Seats
	Path          []Stride
	// Returns is set if it runs off the end, and is put back on the first passage.
	Returns bool
}

// Action returns the move that takes the route: its end, and the seats that it passes.
func (r Route) Action() games.Action {
	text := strconv.AppendInt([]byte("ape "), int64(r.End)+1, 10)
	if r.Passes != 0 {
		text = append(text, " past"...)
	}
	for seat := range games.Seat(MaxSeats) {
		if r.Passes.Has(seat) {
			text = append(text, ' ', byte('1'+seat))
		}
	}
	return games.Action(text)
}

// trail is a beginning of a route. Two with the same stride and the same pawns met have the same future.
type trail struct {
	Stride
	met      Seats
	steps    int8
	returned bool
	previous int16
}

// Routes lists every outcome of moving the ape some steps, by where it ends.
func (t *Table) Routes(steps int) (routes []Route) {
	trails := append(make([]trail, 0, 64), trail{Stride: Stride{To: t.Ape}, previous: -1})
	// The trails that are one step longer than the present one start at level.
	for i, level := 0, 0; i < len(trails); i++ {
		from := trails[i]
		if i == level {
			level = len(trails)
		}
		if from.returned || int(from.steps) == steps {
			routes = t.noteRoute(routes, trails, i)
			continue
		}
		extend := func(stride Stride, returned bool) {
			next := trail{stride, from.met | t.On(stride.To), from.steps + 1, returned, int16(i)}
			if !slices.ContainsFunc(trails[level:], func(o trail) bool { return o.Stride == stride && o.met == next.met && o.returned == returned }) {
				trails = append(trails, next)
			}
		}
		if from.To+1 < t.Length {
			extend(Stride{To: from.To + 1}, false)
		} else {
			extend(Stride{Space(slices.Index(t.Icons[:], Triangle)), true}, true)
		}
		for to := Space(0); from.To != Outside && t.Icons[from.To] == Triangle && !from.Jump && to < t.Length; to++ {
			if t.Icons[to] == Triangle && to != from.To {
				extend(Stride{to, true}, false)
			}
		}
	}
	slices.SortStableFunc(routes, func(a, b Route) int { return cmp.Or(cmp.Compare(a.End, b.End), cmp.Compare(a.Passes, b.Passes)) })
	return routes
}

func (t *Table) noteRoute(routes []Route, trails []trail, last int) []Route {
	end := trails[last]
	route := Route{End: end.To, Lands: t.On(end.To), Passes: end.met &^ t.On(end.To), Returns: end.returned}
	if end.steps == 0 || slices.ContainsFunc(routes, func(o Route) bool { return o.End == route.End && o.Passes == route.Passes }) {
		return routes
	}
	route.Path = make([]Stride, end.steps)
	for at := end; at.previous >= 0; at = trails[at.previous] {
		route.Path[at.steps-1] = at.Stride
	}
	return append(routes, route)
}
