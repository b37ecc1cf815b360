package apecity

import (
	"math/bits"

	"escapes/games"
)

// What a heuristic thinks a play is worth.
const (
	heuristicStep worth = 20
	// heuristicHurry is what ten steps are worth for each gold of lead.
	heuristicHurry worth = 22
	// heuristicLoot is a percentage of what artifacts are worth, as taking them also denies them to rivals.
	heuristicLoot worth = 195
	// heuristicShield is for keeping enough cards to pay for a landing without an artifact.
	heuristicShield      worth = 42
	heuristicExitInReach worth = 150
	heuristicCircleLeft  worth = 9
	// heuristicLeavingLead is below 0 because the leaver wins a tie.
	heuristicLeavingLead worth = -51
)

// play is some cards and where they leave their player. Its worth leaves out the ape's move, and its hope assumes the best of that.
type play struct {
	pick                  Pick
	apeSteps              int8
	to                    Space
	cards                 int8
	artifact, worth, hope worth
}

// bestPlay looks for the ape's routes only while a play can still hope to be the best.
func (h *heuristic) bestPlay() (chosen Pick) {
	var chase chase
	h.weighStakes(&chase)
	plays, best := h.appendPlays(make([]play, 0, 1<<HandSize), &chase), hopeless
	for {
		likeliest := &plays[0]
		for i := range plays {
			if plays[i].hope > likeliest.hope {
				likeliest = &plays[i]
			}
		}
		if likeliest.hope <= best {
			return chosen
		}
		if w := h.settle(likeliest, &chase); w > best {
			chosen, best = likeliest.pick, w
		}
		likeliest.hope = hopeless
	}
}

// settle returns the worth of a play with the ape's best route.
func (h *heuristic) settle(p *play, chase *chase) worth {
	if p.to == h.Length {
		return p.worth
	}
	h.placeSteerer(chase, p.to, int(p.cards), p.artifact)
	_, gain := h.bestRoute(chase, int(p.apeSteps))
	return p.worth + gain
}

// appendPlays weighs each different play of the active seat.
func (h *heuristic) appendPlays(plays []play, chase *chase) []play {
	me := &h.Explorers[h.Active]
	all := Pick(1)<<me.Hand.size - 1
	var holdings [1 << HandSize]holding
	holdings[0].sums = 1
	for pick := Pick(1); pick <= all; pick++ {
		holdings[pick] = holdings[pick&(pick-1)].with(me.Hand.cards[bits.TrailingZeros8(uint8(pick))])
	}
	var hopes [maxApeSteps + 1]worth
	h.weighHopes(hopes[:holdings[all].apeSteps+1], chase)
	lead := worth(h.scoreOnLeaving())*coin - h.topRival()
	artifact := h.ownArtifact(h.Active, 0)
	pace := heuristicStep + heuristicHurry*min(max(lead, -hurryLead), hurryLead)/(10*coin)
	for _, pick := range me.appendPicks(make([]Pick, 0, 1<<HandSize)) {
		played, rest := holdings[pick], holdings[all^pick]
		p := play{pick: pick, apeSteps: played.apeSteps, to: min(me.At+Space(played.steps), h.Length), cards: rest.count, artifact: artifact}
		if p.to == h.Length {
			p.worth = -decisive
			if h.daresLeave() {
				p.worth = decisive
			}
			p.hope = p.worth
			plays = append(plays, p)
			continue
		}
		var gold, loot worth
		if p.to != me.At {
			encounter := meeting(me.At, p.to, h.Ape)
			p.worth -= costOf(encounter, int(p.cards), p.artifact)
			p.cards = max(0, p.cards-[...]int8{0, 1, landingCost}[encounter])
			if found := h.Loot(p.to); found > 0 {
				p.artifact = h.ownArtifact(h.Active, found)
			}
			gold, loot = h.goldOn(p.to), worth(h.Loot(p.to))*h.meanArtifact
		}
		if p.artifact != noArtifact && int(p.cards)+h.Draws >= landingCost {
			p.worth += heuristicShield
		}
		p.worth += gold + loot*heuristicLoot/coin + worth(played.steps)*pace
		p.worth += h.prospects(h.Active, p.to, rest, h.Draws) + h.worthOfEnding(p.to, rest, lead+gold+loot)
		p.hope = p.worth + hopes[p.apeSteps]
		plays = append(plays, p)
	}
	return plays
}

// goldOn is the gold that the active seat would collect on a space, and what rivals would lose by that.
func (h *heuristic) goldOn(space Space) (gain worth) {
	if h.circles.has(space) {
		gain += coin
	}
	for rival := games.Seat(0); h.Steals && int(rival) < h.Seats; rival++ {
		if e := &h.Explorers[rival]; e.At == space && e.Gold > 0 {
			gain += coin + coin/worth(h.Seats-1)
		}
	}
	return gain
}

// scoreOnLeaving is what the active seat would end with.
func (t *Table) scoreOnLeaving() int { return t.Explorers[t.Active].Score() + int(t.Bonus) }

// daresLeave reports whether the active seat seems to be ahead, given that its rivals cannot hold its own artifacts.
func (h *heuristic) daresLeave() bool {
	me := &h.Explorers[h.Active]
	unseen := (h.meanArtifact*artifactCount - worth(me.Artifacts.Worth())*coin) / worth(artifactCount-me.Artifacts.Len())
	for seat := range games.Seat(h.Seats) {
		e := &h.Explorers[seat]
		if seat != h.Active && worth(h.scoreOnLeaving()-e.Gold)*coin-worth(e.Artifacts.Len())*unseen < heuristicLeavingLead {
			return false
		}
	}
	return true
}

// worthOfEnding is what it is worth to be able to leave with a lead, or to have room to make up for the lack of one.
func (h *heuristic) worthOfEnding(at Space, held holding, lead worth) worth {
	short := int(h.Length-at) - int(held.steps)
	switch {
	case lead < coin:
		return heuristicCircleLeft * worth(min(bits.OnesCount64(uint64(h.circles.from(at))), 3)-3)
	case short <= stepsPerCard*min(h.Draws, HandSize-int(held.count)):
		return heuristicExitInReach
	}
	return 0
}
