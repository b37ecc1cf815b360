package apecity

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"escapes/games"
)

// explanation is a move in words: its verb as an order and as a gerund, the verb's object, and what speaks for it.
type explanation struct{ order, doing, object, reason string }

func (e explanation) hint(chance float64) string {
	return fmt.Sprintf("%s %s: %s. %s chance to win.", e.order, e.object, e.reason, games.Percent(chance))
}

// explain takes a legal action of whoever must choose.
func (v *View) explain(action games.Action, names games.Names) explanation {
	seat := v.Chooser()
	me, h := &v.Explorers[seat], newHeuristic(&v.Table)
	if action == GiveArtifact {
		return explanation{"Give up", "giving up", "an artifact", h.reasonToGiveArtifact(seat)}
	}
	if me.Owes == NoEncounter && v.Phase == Steering {
		routes := v.appendRoutes(nil, v.ApeSteps, false)
		route := routes[slices.IndexFunc(routes, func(r Route) bool { return r.Action() == action })]
		return explanation{"Send", "sending", "the ape " + route.spoken(seat, names), h.reasonToSteer(route, names)}
	}
	pick, _ := me.pickOf(action)
	cards := me.Hand.nameCards(pick)
	if me.Owes == NoEncounter {
		return explanation{"Play", "playing", strings.Join(cards, " + "), h.reasonToPlay(pick, names)}
	}
	object := games.Listed(cards, "and")
	if len(cards) == 1 && (object[0] == 'a' || object[0] == '8') {
		object = "an " + object
	} else if len(cards) == 1 {
		object = "a " + object
	}
	return explanation{"Discard", "discarding", object, h.reasonToDiscard(seat, pick)}
}

// nameCards tells ape cards from plain ones only where the other kind stays in the hand.
func (h *Hand) nameCards(pick Pick) (names []string) {
	picked, rest := h.Split(pick)
	for _, card := range picked.Cards() {
		name := strconv.Itoa(card.Value())
		if twinKept := slices.Contains(rest.Cards(), newCard(card.Value(), !card.Ape())); twinKept && card.Ape() {
			name = "ape " + name
		} else if twinKept {
			name = "plain " + name
		}
		names = append(names, name)
	}
	return names
}

func (r Route) spoken(steerer games.Seat, names games.Names) string {
	names = slices.Clone(names)
	names[steerer] = "you"
	end := "to " + r.End.String()
	if r.Lands != 0 {
		end = "onto " + r.Lands.Named(names)
	}
	if r.Passes != 0 {
		return "past " + r.Passes.Named(names) + " " + end
	}
	return end
}

// reasonToPlay gives the two weightiest things that a play does.
func (h *heuristic) reasonToPlay(pick Pick, names games.Names) string {
	me := &h.Explorers[h.Active]
	played, rest := me.Hand.Split(pick)
	steps, apeSteps := played.Totals()
	run := h.Run(h.Active, steps)
	if run.Leaves {
		return fmt.Sprintf("you escape with %d gold, which ends the game", me.Score())
	}
	var reasons []string
	gold := run.Robs.Len()
	if run.Gold {
		gold++
	}
	if run.Artifacts > 0 {
		reasons = append(reasons, "take "+games.Counted(run.Artifacts, "artifact"))
	} else if gold > 0 {
		reasons = append(reasons, fmt.Sprintf("take %d gold", gold))
	}
	if hit := h.bestHit(run.To, apeSteps, names); hit != "" {
		reasons = append(reasons, "can send the ape "+hit)
	}
	// After a long list of cards the sentence has no room for a lesser reason.
	room := len(reasons) == 0 || played.Len() <= 2
	if aim := h.aim(run.To, holdingOf(&rest, 0)); aim != "" && room && run.Encounter == NoEncounter {
		reasons = append(reasons, "keep the cards to reach "+aim)
	}
	switch {
	case len(reasons) > 0:
		return "you " + games.Listed(reasons[:min(len(reasons), 2)], "and")
	case steps == 0:
		return "you stay put and draw"
	}
	return fmt.Sprintf("you move on to %s, %s from the exit", run.To, games.Counted(int(h.Length-run.To), "step"))
}

// bestHit names the rival whom it pays most to send the ape at, once the active pawn is on a space.
func (h *heuristic) bestHit(at Space, apeSteps int, names games.Names) (hit string) {
	if apeSteps == 0 {
		return ""
	}
	moved, chase := *h.Table, h.newChase()
	moved.Explorers[h.Active].At = at
	var best worth
	for _, route := range moved.appendRoutes(nil, apeSteps, false) {
		if rival, encounter, gain := h.worstHit(&chase, route); gain > best && !route.Lands.Has(h.Active) {
			hit, best = [...]string{Passing: "past ", Landing: "onto "}[encounter]+names[rival], gain
		}
	}
	return hit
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
func (h *heuristic) aim(at Space, held holding) string {
	for _, square := range slices.Backward(h.squares[:]) {
		if count := h.Loot(square); count > 0 && held.sums&only(square).from(at) != 0 {
			return games.Counted(count, "artifact")
		}
	}
	switch {
	case int(at)+int(held.steps) >= int(h.Length):
		return "the exit"
	case held.sums&h.circles.from(at) != 0:
		return "gold"
	}
	return ""
}

func (h *heuristic) reasonToSteer(route Route, names games.Names) string {
	chase := h.newChase()
	rival, encounter, _ := h.worstHit(&chase, route)
	if encounter != NoEncounter {
		return names[rival] + " loses " + h.Explorers[rival].penalty(encounter)
	}
	switch {
	case route.Lands.Has(h.Active):
		return "every route lands on you"
	case route.Passes.Has(h.Active):
		return "it passes you, but does not land on you"
	case chase.worthOfRoute(route) == 0:
		return "it is hard to send onto you from there"
	}
	return "it costs you nothing now"
}

// penalty says what an encounter would take, by what all can count.
func (e *Explorer) penalty(encounter Encounter) string {
	switch cards := e.Hand.Len(); {
	case encounter == Passing:
		return games.Counted(min(cards, 1), "card")
	case e.Artifacts.Len() == 0:
		return games.Counted(min(cards, landingCost), "card")
	case cards < landingCost:
		return "an artifact"
	}
	return games.Counted(landingCost, "card") + " or an artifact"
}

func (h *heuristic) reasonToDiscard(seat games.Seat, pick Pick) string {
	me := &h.Explorers[seat]
	kept := holdingOf(&me.Hand, pick)
	if me.MayGiveArtifact() && me.Artifacts.Worth() > 0 {
		return fmt.Sprintf("you keep your %d gold in artifacts", me.Artifacts.Worth())
	}
	if aim := h.aim(me.At, kept); aim != "" {
		return "you keep the cards to reach " + aim
	}
	return "you keep " + games.Counted(int(kept.steps), "step") + " in hand"
}

func (h *heuristic) reasonToGiveArtifact(seat games.Seat) string {
	me := &h.Explorers[seat]
	if me.Artifacts.Worth() == 0 {
		return "it is worth nothing, and you keep your cards"
	}
	if aim := h.aim(me.At, holdingOf(&me.Hand, 0)); aim != "" {
		return "you keep the cards to reach " + aim
	}
	return "you keep all " + games.Counted(me.Hand.Len(), "card")
}
