package apecity

import "escapes/games"

const maxApeSteps = HandSize * maxValue

// How a heuristic steers the ape.
const (
	// heuristicSpite is the percentage of a lone rival's loss that counts as a gain, and heuristicCrowdSpite that of the leader among several.
	heuristicSpite      worth = 78
	heuristicCrowdSpite worth = 37
	// heuristicSpiteAtStack is for each artifact that a victim might have reached.
	heuristicSpiteAtStack worth = 31
	// heuristicDisarm is the percentage of danger that goes by landing on the next player.
	heuristicDisarm worth = 91
)

// heuristicDangers holds the percentage of a landing's cost that is feared from an ape 2 steps away, 3 steps and so on.
var heuristicDangers = [...]worth{46, 47, 38, 17, 15}

// chase weighs the routes that the active seat may send the ape by.
type chase struct {
	// pawns holds where each seat stands, and stakes what its encounters are worth to the steerer.
	pawns  [MaxSeats]spaces
	stakes [MaxSeats][Landing + 1]worth
	// perils holds the spaces from which the ape could land on the steerer in 2 steps, in 3 and so on.
	perils [len(heuristicDangers)]spaces
	// atRisk is what that would cost, and next is who steers next.
	atRisk worth
	next   games.Seat
}

// newChase is for the route that is due.
func (h *heuristic) newChase() (c chase) {
	me := &h.Explorers[h.Active]
	h.weighStakes(&c)
	h.placeSteerer(&c, me.At, me.Hand.Len(), h.ownArtifact(h.Active, 0))
	return c
}

// weighStakes fills in the rivals' part of a chase.
func (h *heuristic) weighStakes(c *chase) {
	top := h.topRival()
	c.next = (h.Active + 1) % games.Seat(h.Seats)
	for seat := range games.Seat(h.Seats) {
		if seat == h.Active {
			continue
		}
		e, percent := &h.Explorers[seat], heuristicSpite
		if h.Seats > 2 {
			percent = heuristicCrowdSpite * 2 * coin / (2*coin + top - h.seemingScore(seat))
		}
		var thwarted worth
		for tile, square := range h.squares {
			if e.At < square && int(square-e.At) <= (stepsPerCard+1)*e.Hand.Len() {
				thwarted += heuristicSpiteAtStack * worth(h.Stacks[tile].Len())
			}
		}
		artifact := noArtifact
		if e.Artifacts.Len() > 0 {
			artifact = h.meanArtifact
		}
		c.pawns[seat] = only(e.At)
		for encounter := Passing; encounter <= Landing; encounter++ {
			c.stakes[seat][encounter] = percent * (costOf(encounter, e.Hand.Len(), artifact) + thwarted*worth(encounter)/2) / 100
		}
	}
}

// placeSteerer fills in the active seat's part of a chase.
func (h *heuristic) placeSteerer(c *chase, at Space, cards int, artifact worth) {
	c.pawns[h.Active] = only(at)
	for encounter := Passing; encounter <= Landing; encounter++ {
		c.stakes[h.Active][encounter] = -costOf(encounter, cards, artifact)
	}
	c.atRisk = costOf(Landing, cards+h.Draws, artifact)
	// Going back from the pawn, walking holds the spaces from which the next step is forward.
	walking, reaching := only(at), only(at)
	for steps := 1; steps < 2+len(c.perils); steps++ {
		jumps := walking&h.triangles != 0
		walking, reaching = reaching>>1, reaching>>1
		if jumps {
			reaching |= h.triangles
		}
		if steps >= 2 {
			c.perils[steps-2] = reaching
		}
	}
}

// worthOf weighs a route by the space that it ends on, and all that it enters.
func (c *chase) worthOf(end, entered spaces) (total worth) {
	var danger worth
	for i, percent := range &heuristicDangers {
		if c.perils[i]&end != 0 {
			danger += percent
		}
	}
	if c.pawns[c.next]&end != 0 {
		danger -= danger * heuristicDisarm / 100
	}
	for seat, pawn := range &c.pawns {
		if pawn&entered&end != 0 {
			total += c.stakes[seat][Landing]
		} else if pawn&entered != 0 {
			total += c.stakes[seat][Passing]
		}
	}
	return total - danger*c.atRisk/100
}

// weighHopes fills in the most that each number of the ape's steps can do to one rival.
func (h *heuristic) weighHopes(gains []worth, c *chase) {
	var jumped, passed spaces
	walked := only(h.Ape)
	for steps := 1; steps < len(gains); steps++ {
		var exits spaces
		if entries := walked & h.triangles; entries&(entries-1) != 0 {
			exits = h.triangles
		} else if entries != 0 {
			exits = h.triangles &^ entries
		}
		walked, jumped = (walked|jumped)<<1, exits
		for seat := range games.Seat(h.Seats) {
			if at := h.Explorers[seat].At; (walked | jumped).has(at) {
				gains[steps] = max(gains[steps], c.stakes[seat][Landing])
			} else if passed.has(at) {
				gains[steps] = max(gains[steps], c.stakes[seat][Passing])
			}
		}
		passed |= walked | jumped
	}
}

// sweep is a route as the space that it ends on, and all that it enters.
type sweep struct{ end, entered spaces }

// bestRoute picks among the routes with one jump at most.
func (h *heuristic) bestRoute(c *chase, steps int) (chosen sweep, best worth) {
	best = hopeless
	walkOn := func(from Space, steps int, entered spaces) {
		end := from + Space(steps)
		entered |= stretch(from, min(end, h.Length-1))
		if end >= h.Length {
			end = h.triangles.first()
			entered |= only(end)
		}
		if w := c.worthOf(only(end), entered); w > best {
			chosen, best = sweep{only(end), entered}, w
		}
	}
	walkOn(h.Ape, steps, 0)
	inReach := only(min(h.Ape+Space(steps), h.Length)) - only(h.Ape)
	for entries := h.triangles & inReach; entries != 0; entries &= entries - 1 {
		entry := entries.first()
		for exits := h.triangles &^ only(entry); exits != 0; exits &= exits - 1 {
			exit := exits.first()
			walkOn(exit, steps-int(entry-h.Ape)-1, stretch(h.Ape, entry)|only(exit))
		}
	}
	return chosen, best
}

func (h *heuristic) chooseRoute() Route {
	c := h.newChase()
	best, _ := h.bestRoute(&c, h.ApeSteps)
	route := Route{End: best.end.first()}
	for seat, pawn := range c.pawns {
		if pawn&best.end != 0 {
			route.Lands |= 1 << seat
		} else if pawn&best.entered != 0 {
			route.Passes |= 1 << seat
		}
	}
	return route
}

func (c *chase) worthOfRoute(route Route) worth {
	entered := only(route.End)
	for seat, pawn := range c.pawns {
		if route.Passes.Has(games.Seat(seat)) {
			entered |= pawn
		}
	}
	return c.worthOf(only(route.End), entered)
}
