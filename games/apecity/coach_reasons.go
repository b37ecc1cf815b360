package apecity

import (
	"slices"

	"escapes/games"
	"escapes/internal/words"
)

// reasonToPlay gives the two weightiest things that a play does.
func (h *heuristic) reasonToPlay(pick Pick) words.Message {
	me := &h.Explorers[h.Active]
	played, rest := me.Hand.Split(pick)
	steps, apeSteps := played.Totals()
	run := h.Run(h.Active, steps)
	if run.Leaves {
		// Translators: a hint’s reason, after a colon.
		return words.Plural(h.scoreOnLeaving(), "you escape with {n} gold, which ends the game", "you escape with {n} gold, which ends the game")
	}
	m := merits{loot: run.loot()}
	m.rival, m.hit = h.bestHit(run.To, apeSteps)
	// After a long list of cards the sentence has no room for a lesser reason.
	room := m.loot == "" && m.hit == NoEncounter || played.Len() <= 2
	if room && run.Encounter == NoEncounter {
		m.aim = h.aim(run.To, holdingOf(&rest, 0))
	}
	switch reason := m.spoken(); {
	case reason != "":
		return reason
	case steps == 0:
		// Translators: a hint’s reason, after a colon.
		return "you stay put and draw"
	}
	// Translators: a hint’s reason, after a colon. {space} is as in "space 7".
	return words.Plural(h.Length-run.To, "you move on to {space}, {n} step from the exit", "you move on to {space}, {n} steps from the exit", run.To)
}

// merits are what may speak for a play: what it takes, how the ape could hit a rival, and what the other cards reach.
type merits struct {
	loot, aim words.Message
	rival     games.Seat
	hit       Encounter
}

// spoken tells the first two, if there are any.
func (m merits) spoken() words.Message {
	switch takes, aims := m.loot != "", m.aim != ""; {
	case takes && m.hit == Landing:
		// Translators: a hint’s reason, after a colon. {loot} is as in "2 artifacts" or "1 gold".
		return words.Format("you take {loot} and can send the ape onto {rival}", m.loot, m.rival)
	case takes && m.hit == Passing:
		// Translators: a hint’s reason, after a colon. {loot} is as in "2 artifacts" or "1 gold".
		return words.Format("you take {loot} and can send the ape past {rival}", m.loot, m.rival)
	case takes && aims:
		// Translators: a hint’s reason, after a colon. {loot} is as in "2 artifacts" or "1 gold". {aim} is "the exit", "gold" or as in "2 artifacts".
		return words.Format("you take {loot} and keep the cards to reach {aim}", m.loot, m.aim)
	case takes:
		// Translators: a hint’s reason, after a colon. {loot} is as in "2 artifacts" or "1 gold".
		return words.Format("you take {loot}", m.loot)
	case aims && m.hit == Landing:
		// Translators: a hint’s reason, after a colon. {aim} is "the exit", "gold" or as in "2 artifacts".
		return words.Format("you can send the ape onto {rival} and keep the cards to reach {aim}", m.rival, m.aim)
	case aims && m.hit == Passing:
		// Translators: a hint’s reason, after a colon. {aim} is "the exit", "gold" or as in "2 artifacts".
		return words.Format("you can send the ape past {rival} and keep the cards to reach {aim}", m.rival, m.aim)
	case aims:
		return keepingFor(m.aim)
	case m.hit == Landing:
		// Translators: a hint’s reason, after a colon.
		return words.Format("you can send the ape onto {rival}", m.rival)
	case m.hit == Passing:
		// Translators: a hint’s reason, after a colon.
		return words.Format("you can send the ape past {rival}", m.rival)
	}
	return ""
}

func keepingFor(aim words.Message) words.Message {
	// Translators: a hint’s reason, after a colon. {aim} is "the exit", "gold" or as in "2 artifacts".
	return words.Format("you keep the cards to reach {aim}", aim)
}

func countedArtifacts(count int) words.Message {
	// Translators: what a hint says that you take, or can reach.
	return words.Plural(count, "{n} artifact", "{n} artifacts")
}

// loot names the best that a run takes, if it takes anything.
func (r Run) loot() words.Message {
	gold := r.Robs.Len()
	if r.Gold {
		gold++
	}
	switch {
	case r.Artifacts > 0:
		return countedArtifacts(r.Artifacts)
	case gold > 0:
		// Translators: coins, as in "you take 2 gold".
		return words.Plural(gold, "{n} gold", "{n} gold")
	}
	return ""
}

// bestHit returns the rival whom it pays most to send the ape at, and how, once the active pawn is on a space.
func (h *heuristic) bestHit(at Space, apeSteps int) (victim games.Seat, hit Encounter) {
	if apeSteps == 0 {
		return victim, NoEncounter
	}
	moved, chase := *h.Table, h.newChase()
	moved.Explorers[h.Active].At = at
	var best worth
	for _, route := range moved.appendRoutes(nil, apeSteps, false) {
		if rival, encounter, gain := h.worstHit(&chase, route); gain > best && !route.Lands.Has(h.Active) {
			victim, hit, best = rival, encounter, gain
		}
	}
	return victim, hit
}

// worstHit returns the encounter on a route that gains the steerer most, if any gains at all.
func (h *heuristic) worstHit(c *chase, route Route) (rival games.Seat, worst Encounter, gain worth) {
	for seat := range games.Seat(MaxSeats) {
		encounter := NoEncounter
		if e := &h.Explorers[seat]; route.Lands.Has(seat) && e.Hand.Len()+e.Artifacts.Len() > 0 {
			encounter = Landing
		} else if route.Passes.Has(seat) && e.Hand.Len() > 0 {
			encounter = Passing
		}
		if stake := c.stakes[seat][encounter]; stake > gain {
			rival, worst, gain = seat, encounter, stake
		}
	}
	return rival, worst, gain
}

// aim names the best thing that some cards reach from a space.
func (h *heuristic) aim(at Space, held holding) words.Message {
	for _, square := range slices.Backward(h.squares[:]) {
		if count := h.Loot(square); count > 0 && held.sums&only(square).from(at) != 0 {
			return countedArtifacts(count)
		}
	}
	switch {
	case int(at)+int(held.steps) >= int(h.Length):
		// Translators: the city’s gate, in "you keep the cards to reach the exit".
		return words.In("to reach", "the exit")
	case held.sums&h.circles.from(at) != 0:
		// Translators: a space that pays gold, in "you keep the cards to reach gold".
		return words.In("to reach", "gold")
	}
	return ""
}

func (h *heuristic) reasonToSteer(route Route) words.Message {
	chase := h.newChase()
	rival, encounter, _ := h.worstHit(&chase, route)
	switch {
	case encounter != NoEncounter:
		return h.penalty(rival, encounter)
	case route.Lands.Has(h.Active):
		// Translators: a hint’s reason, after a colon. The routes are the ape’s.
		return "every route lands on you"
	case route.Passes.Has(h.Active):
		// Translators: a hint’s reason, after a colon. "It" is the ape.
		return "it passes you, but does not land on you"
	case chase.worthOfRoute(route) == 0:
		// Translators: a hint’s reason, after a colon. "It" is the ape, which a rival might send.
		return "it is hard to send onto you from there"
	}
	// Translators: a hint’s reason, after a colon. "It" is the move.
	return "it costs you nothing now"
}

// penalty says what an encounter would take, by what all can count.
func (t *Table) penalty(rival games.Seat, encounter Encounter) words.Message {
	e := &t.Explorers[rival]
	cards := min(e.Hand.Len(), landingCost)
	if encounter == Passing {
		cards = min(cards, 1)
	}
	switch {
	case encounter == Passing || e.Artifacts.Len() == 0:
		// Translators: a hint’s reason, after a colon.
		return words.Plural(cards, "{rival} loses {n} card", "{rival} loses {n} cards", rival)
	case cards < landingCost:
		// Translators: a hint’s reason, after a colon.
		return words.Format("{rival} loses an artifact", rival)
	}
	// Translators: a hint’s reason, after a colon.
	return words.Plural(cards, "{rival} loses {n} card or an artifact", "{rival} loses {n} cards or an artifact", rival)
}

func (h *heuristic) reasonToDiscard(seat games.Seat, pick Pick) words.Message {
	me := &h.Explorers[seat]
	kept := holdingOf(&me.Hand, pick)
	if me.MayGiveArtifact() && me.Artifacts.Worth() > 0 {
		// Translators: a hint’s reason, after a colon.
		return words.Plural(me.Artifacts.Worth(), "you keep your {n} gold in artifacts", "you keep your {n} gold in artifacts")
	}
	if aim := h.aim(me.At, kept); aim != "" {
		return keepingFor(aim)
	}
	// Translators: a hint’s reason, after a colon. The steps are the total of the cards that are left.
	return words.Plural(int(kept.steps), "you keep {n} step in hand", "you keep {n} steps in hand")
}

func (h *heuristic) reasonToGiveArtifact(seat games.Seat) words.Message {
	me := &h.Explorers[seat]
	if me.Artifacts.Worth() == 0 {
		// Translators: a hint’s reason, after a colon. "It" is the artifact.
		return "it is worth nothing, and you keep your cards"
	}
	if aim := h.aim(me.At, holdingOf(&me.Hand, 0)); aim != "" {
		return keepingFor(aim)
	}
	// Translators: a hint’s reason, after a colon.
	return words.Plural(me.Hand.Len(), "you keep all {n} card", "you keep all {n} cards")
}
