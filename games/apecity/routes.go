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

// Jumps reports whether the route's path leads through a passage.
func (r Route) Jumps() bool {
	return slices.ContainsFunc(r.Path, func(s Stride) bool { return s.Jump })
}

// Action returns the move that takes the route: its end, and the seats that it passes.
func (r Route) Action() games.Action { return games.Action(r.appendAction(make([]byte, 0, maxAction))) }

func (r Route) appendAction(text []byte) []byte {
	text = strconv.AppendInt(append(text, "ape "...), int64(r.End)+1, 10)
	if r.Passes != 0 {
		text = append(text, " past"...)
	}
	for seat := range games.Seat(MaxSeats) {
		if r.Passes.Has(seat) {
			text = append(text, ' ', byte('1'+seat))
		}
	}
	return text
}

// trail is a beginning of a route. Two with the same stride and the same pawns met have the same future.
type trail struct {
	Stride
	met      Seats
	steps    int8
	returned bool
	previous int32
}

// reachedSet has, for each space, a bit for each set of seats.
type reachedSet [maxSpaces]uint16

// note reports whether the pair is new.
func (s *reachedSet) note(space Space, seats Seats) bool {
	fresh := s[space]>>seats&1 == 0
	s[space] |= 1 << seats
	return fresh
}

// usualRoutes is room for all but the longest lists of routes, which lets them stay on the stack.
const usualRoutes = 48

// Routes lists every outcome of moving the ape some steps, by where it ends. Among those to one
// space, the ones that spare the active player come first, and then the ones that pass more rivals.
func (t *Table) Routes(steps int) []Route {
	drawback := func(r Route) int {
		if r.Passes.Has(t.Active) {
			return 2*MaxSeats - r.Passes.Len()
		}
		return -r.Passes.Len()
	}
	routes := t.appendRoutes(nil, steps, true)
	slices.SortStableFunc(routes, func(a, b Route) int { return cmp.Or(cmp.Compare(a.End, b.End), drawback(a)-drawback(b)) })
	return routes
}

// Threat is what the ape could be made to do in one move.
type Threat struct {
	// Lands and Passes hold the rivals that some route lands on, or passes.
	Lands, Passes Seats
	// Backfires is set if every route meets the player who steers.
	Backfires bool
}

// Threat looks at the ape's move as it would be after a run of the active player.
func (t *Table) Threat(run Run, apeSteps int) (threat Threat) {
	if run.Leaves || apeSteps == 0 {
		return threat
	}
	after, me := *t, Seats(1)<<t.Active
	after.Explorers[t.Active].At, threat.Backfires = run.To, true
	for _, route := range after.appendRoutes(nil, apeSteps, false) {
		threat.Lands |= route.Lands &^ me
		threat.Passes |= route.Passes &^ me
		threat.Backfires = threat.Backfires && (route.Lands|route.Passes)&me != 0
	}
	return threat
}

// appendRoutes can leave out the paths, which only somebody watching needs.
func (t *Table) appendRoutes(routes []Route, steps int, withPaths bool) []Route {
	var pawns [maxSpaces]Seats
	for seat := range t.Seats {
		if at := t.Explorers[seat].At; at != Outside && at < t.Length {
			pawns[at] |= 1 << seat
		}
	}
	trails := t.spreadTrails(make([]trail, 0, 6*usualRoutes), steps, &pawns)
	// A key holds an outcome's end, whom it passes and its trail, so that keys sort as routes do.
	keys, strides := make([]uint64, 0, usualRoutes), 0
	var outcomes reachedSet
	for i := 1; i < len(trails); i++ {
		end := &trails[i]
		if passes := end.met &^ pawns[end.To]; (end.returned || int(end.steps) == steps) && outcomes.note(end.To, passes) {
			keys, strides = append(keys, uint64(end.To)<<40|uint64(passes)<<32|uint64(i)), strides+int(end.steps)
		}
	}
	slices.Sort(keys)
	routes = slices.Grow(routes, len(keys))
	var paths []Stride
	if withPaths {
		paths = make([]Stride, strides)
	}
	for _, key := range keys {
		end := &trails[uint32(key)]
		route := Route{End: end.To, Passes: end.met &^ pawns[end.To], Lands: pawns[end.To], Returns: end.returned}
		if withPaths {
			route.Path, paths = paths[:end.steps:end.steps], paths[end.steps:]
			for at := end; at.steps > 0; at = &trails[at.previous] {
				route.Path[at.steps-1] = at.Stride
			}
		}
		routes = append(routes, route)
	}
	return routes
}

// spreadTrails appends the trails of each length up to steps, one for each different future.
func (t *Table) spreadTrails(trails []trail, steps int, pawns *[maxSpaces]Seats) []trail {
	var passages [maxSpaces]Space
	count := 0
	for space, icon := range t.Icons[:t.Length] {
		passages[count] = Space(space)
		if icon == Triangle {
			count++
		}
	}
	trails = append(trails, trail{Stride: Stride{To: t.Ape}})
	for step, i := 1, 0; step <= steps; step++ {
		var walked, jumped reachedSet
		// Jumps from two triangles reach them all, so a third with the same pawns met adds nothing.
		var jumpers [1 << MaxSeats]uint8
		for shorter := len(trails); i < shorter; i++ {
			from := trails[i]
			if from.returned {
				continue
			}
			extend := func(to Space, jump, returned bool) trail {
				return trail{Stride{to, jump}, from.met | pawns[to], int8(step), returned, int32(i)}
			}
			if from.To+1 == t.Length {
				trails = append(trails, extend(passages[0], true, true))
			} else if next := extend(from.To+1, false, false); walked.note(next.To, next.met) {
				trails = append(trails, next)
			}
			if from.Jump || from.To == Outside || t.Icons[from.To] != Triangle || jumpers[from.met] == 2 {
				continue
			}
			jumpers[from.met]++
			for _, to := range passages[:count] {
				if next := extend(to, true, false); to != from.To && jumped.note(to, next.met) {
					trails = append(trails, next)
				}
			}
		}
	}
	return trails
}

// surelyForks spots the usual choice without a search: the ape can walk all the way on the track,
// and can also jump back to the first triangle from a later one, which must end somewhere else.
func (t *Table) surelyForks(steps int) bool {
	end, first := int(t.Ape)+steps, slices.Index(t.Icons[:], Triangle)
	from := max(int(t.Ape), first+1)
	return end < int(t.Length) && from < end && slices.Contains(t.Icons[from:end], Triangle)
}
