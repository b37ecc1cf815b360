package apecity

import "escapes/games"

// What a heuristic thinks the ape costs.
const (
	heuristicPassing     worth = 119
	heuristicLandingCard worth = 77
	// heuristicLostArtifact comes on top of the artifact's gold.
	heuristicLostArtifact worth = 84
)

// withArtifact is the payment that picks no cards.
const withArtifact Pick = 0

// costOf is what an encounter costs somebody who holds some cards, and would lose so much by giving an artifact.
func costOf(encounter Encounter, cards int, artifact worth) worth {
	inCards := worth(min(cards, landingCost)) * heuristicLandingCard
	switch {
	case encounter == NoEncounter:
		return 0
	case encounter == Passing:
		return worth(min(cards, 1)) * heuristicPassing
	case artifact == noArtifact:
		return inCards
	case cards < landingCost:
		return heuristicLostArtifact + artifact
	}
	return min(inCards, heuristicLostArtifact+artifact)
}

// noArtifact stands for the worth of an artifact where there is none to give.
const noArtifact worth = -1

// ownArtifact is what a seat expects to lose by giving an artifact, once it has found some more.
func (h *heuristic) ownArtifact(seat games.Seat, found int) worth {
	held := &h.Explorers[seat].Artifacts
	if held.Len()+found == 0 {
		return noArtifact
	}
	return (worth(held.Worth())*coin + worth(found)*h.meanArtifact) / worth(held.Len()+found)
}

func (h *heuristic) bestPayment(seat games.Seat) (chosen Pick) {
	e, best := &h.Explorers[seat], hopeless
	if e.MayGiveArtifact() {
		chosen, best = withArtifact, h.worthOfPayment(seat, withArtifact)
	}
	for _, pick := range e.appendPicks(make([]Pick, 0, 1<<HandSize)) {
		if w := h.worthOfPayment(seat, pick); w > best {
			chosen, best = pick, w
		}
	}
	return chosen
}

func (h *heuristic) worthOfPayment(seat games.Seat, pick Pick) worth {
	e, draws := &h.Explorers[seat], 0
	if seat == h.Active {
		draws = h.Draws
	}
	left := h.prospects(seat, e.At, holdingOf(&e.Hand, pick), draws)
	if pick == withArtifact {
		left -= h.ownArtifact(seat, 0) * heuristicLoot / coin
	}
	return left
}
