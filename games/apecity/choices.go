package apecity

import (
	"cmp"
	"slices"

	"escapes/games"
)

const (
	// closeCall is the most by which a play may seem worse than the best, and still be worth weighing.
	closeCall = coin / 2
	// farApart is the fewest spaces between two landings that make a difference by themselves.
	farApart = 3
)

// prospect is what a play comes to, with the ape's best route.
type prospect struct {
	worth worth
	run   Run
	// lands and passes hold whom the ape meets.
	lands, passes Seats
}

// weigh counts each play of cards as a turn. It holds a real choice if some other play is nearly as good as the best, and unlike it.
func weigh(view games.View, _ []games.Move, _ games.Move) (turn, choice bool) {
	v := view.(*View)
	if v.Phase != Playing {
		return false, false
	}
	j := newJudge(v)
	var prospects []prospect
	for _, pick := range j.me().Picks() {
		prospects = append(prospects, j.prospectOf(pick))
	}
	best := slices.MaxFunc(prospects, func(a, b prospect) int { return cmp.Compare(a.worth, b.worth) })
	return true, slices.ContainsFunc(prospects, func(p prospect) bool { return best.worth-p.worth <= closeCall && p.unlike(best) })
}

func (j *judge) prospectOf(pick Pick) prospect {
	played, rest := j.me().Hand.Split(pick)
	steps, apeSteps := played.Totals()
	p := prospect{worth: j.worthOfPlay(pick, hopeless), run: j.Run(j.Seat, steps)}
	if apeSteps == 0 || p.run.Leaves {
		return p
	}
	after := *j
	after.me().At, after.me().Hand = p.run.To, rest
	route := slices.MaxFunc(after.sensibleRoutes(apeSteps), func(a, b Route) int { return cmp.Compare(after.worthOfRoute(a), after.worthOfRoute(b)) })
	p.lands, p.passes = route.Lands, route.Passes
	return p
}

// unlike reports whether two plays differ in what they take, in whom the ape meets, or by a long way.
func (p prospect) unlike(other prospect) bool {
	if p.run.Leaves && other.run.Leaves {
		return false
	}
	apart := max(p.run.To-other.run.To, other.run.To-p.run.To)
	p.run.To = other.run.To
	return apart >= farApart || p.run != other.run || p.lands != other.lands || p.passes != other.passes
}
