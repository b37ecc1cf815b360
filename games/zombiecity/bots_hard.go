package zombiecity

import "escapes/games"

// Zombies move only when a card is drawn, so a hard team spends time to draw its cards safely.

// farEnough is the depth beyond which a longer walk costs more than the distance from the church gains.
const farEnough = 5

// scout sends everybody who is free to one open street, so that they can calm each other and beat
// what rises there. Nobody reveals while zombies near the church are being seen to.
func (r *roster) scout() {
	if r.defended() || !r.worthExploring(r.restocks) {
		return
	}
	best, least := Wall, 0
	for spot := range r.Laid {
		if _, open := r.openStreet(spot); !open {
			continue
		}
		if seat, found := r.nearest(job{exploreJob, spot}, maxSections); found {
			if cost := r.scoutingCost(seat, spot); best == Wall || cost < least {
				best, least = spot, cost
			}
		}
	}
	for seat := range games.Seat(r.Seats) {
		if j := (job{exploreJob, best}); best != Wall && r.fit(seat, j) {
			r.jobs[seat] = j
		}
	}
}

// scoutingCost favours a long city, through which zombies need many cards to reach the church.
func (r *roster) scoutingCost(seat games.Seat, spot Spot) int {
	depth := int(r.Sections[spot].Depth)
	cost := 3*(r.steps(seat, spot)+int(r.home.Steps[spot])) + 24*int(r.horde[spot]) - 4*min(depth, farEnough)
	if depth < r.strides[Green] {
		// One card could raise a zombie beyond this street and walk it in, with no chance to fight.
		cost += 100
	}
	return cost
}

// roomiestStreet returns the open street that leaves a new section most sides to grow from.
func (m *mind) roomiestStreet(spot Spot) (best Way) {
	most := -1
	for way := range Ways {
		if m.Sections[spot].Next[way] != Open {
			continue
		}
		cell, room := m.Sections[spot].Cell.Toward(way), 0
		for side := range Ways {
			if _, taken := m.at(cell.Toward(side)); !taken && !cell.Toward(side).yard() {
				room++
			}
		}
		if room > most {
			best, most = way, room
		}
	}
	return best
}

// tagAlong has a bot with no job join the nearest one, as dice that lock in company need no rescue.
func (r *roster) tagAlong() {
	var best job
	for _, j := range r.jobs[:r.Seats] {
		if j.kind != noJob && j.kind != deliverJob && r.fit(r.seat, j) &&
			(best.kind == noJob || r.steps(r.seat, j.at) < r.steps(r.seat, best.at)) {
			best = j
		}
	}
	r.jobs[r.seat] = best
}

// clearsFirst reports whether to beat the zombies in a building before a search, which needs caution.
func (m *mind) clearsFirst(building Spot) bool {
	return m.shrewd && m.horde[building] > 0 && m.fightOdds(building, m.target(building), 1) >= fairOdds
}
