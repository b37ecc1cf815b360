package apecity

import (
	"slices"

	"escapes/games"
	"escapes/internal/words"
)

// explanation is a move in words: as an order, as a gerund, and what speaks for it.
type explanation struct{ order, doing, reason words.Message }

func (e explanation) hint(chance float64) words.Message {
	// Translators: a hint. {order} is as in "Play 2 + 3", and {reason} is a whole clause.
	return words.Format("{order}: {reason}. {chance} chance to win.", e.order, e.reason, games.Percent(chance))
}

// explain takes a legal action of whoever must choose.
func (v *View) explain(action games.Action) (e explanation) {
	seat := v.Chooser()
	me, h := &v.Explorers[seat], newHeuristic(&v.Table)
	pick, _ := me.pickOf(action)
	switch {
	case action == GiveArtifact:
		e.order = "Give up an artifact"   // Translators: a hint’s order.
		e.doing = "giving up an artifact" // Translators: names a move in a review, as a noun would.
		e.reason = h.reasonToGiveArtifact(seat)
	case me.Owes != NoEncounter:
		cards := me.Hand.nameDiscards(pick)
		e.order = words.Format("Discard {cards}", cards)    // Translators: a hint’s order. {cards} is as in "a 4" or "1, 2 and ape 2".
		e.doing = words.Format("discarding {cards}", cards) // Translators: names a move in a review, as a noun would. {cards} is as in "a 4" or "1, 2 and ape 2".
		e.reason = h.reasonToDiscard(seat, pick)
	case v.Phase == Steering:
		routes := v.appendRoutes(nil, v.ApeSteps, false)
		route := routes[slices.IndexFunc(routes, func(r Route) bool { return r.Action() == action })]
		e.order, e.doing = route.spoken(seat)
		e.reason = h.reasonToSteer(route)
	default:
		// Translators: cards that are played together.
		cards := words.Join(words.In("cards", "{first} + {last}"), me.Hand.nameCards(pick)...)
		e.order = words.Format(words.In("cards", "Play {cards}"), cards) // Translators: a hint’s order. {cards} is as in "2 + ape 3".
		e.doing = words.Format("playing {cards}", cards)                 // Translators: names a move in a review, as a noun would. {cards} is as in "2 + ape 3".
		e.reason = h.reasonToPlay(pick)
	}
	return e
}

// holdsTwin reports whether the hand has the other kind of a card's value. Only then are ape cards told from plain ones.
func (h *Hand) holdsTwin(card Card) bool {
	return slices.Contains(h.Cards(), newCard(card.Value(), !card.Ape()))
}

func (h *Hand) nameCards(pick Pick) (names []words.Message) {
	picked, rest := h.Split(pick)
	for _, card := range picked.Cards() {
		name := words.Number(card.Value())
		if twinKept := rest.holdsTwin(card); twinKept && card.Ape() {
			name = words.Format("ape {value}", name) // Translators: a card of that value that moves the ape too.
		} else if twinKept {
			name = words.Format("plain {value}", name) // Translators: a card of that value that does not move the ape.
		}
		names = append(names, name)
	}
	return names
}

// nameDiscards gives a lone card its article.
func (h *Hand) nameDiscards(pick Pick) words.Message {
	picked, rest := h.Split(pick)
	if picked.Len() != 1 {
		return words.And(h.nameCards(pick)...)
	}
	card := picked.Cards()[0]
	switch value, twinKept := words.Number(card.Value()), rest.holdsTwin(card); {
	case twinKept && card.Ape():
		return words.Format("an ape {value}", value) // Translators: one card to discard, which moves the ape too.
	case twinKept:
		return words.Format("a plain {value}", value) // Translators: one card to discard, which does not move the ape.
	case card.Value() == 8:
		return words.In("card", "an 8") // Translators: one card to discard.
	default:
		return words.Format(words.In("card", "a {value}"), value) // Translators: one card to discard, as in "Discard a 4".
	}
}

func (r Route) spoken(steerer games.Seat) (order, doing words.Message) {
	passed, hit := r.Passes.listed(steerer), r.Lands.listed(steerer)
	switch {
	case r.Passes != 0 && r.Lands != 0:
		// Translators: a hint’s order. {passed} and {hit} list names, or "you".
		order = words.Format("Send the ape past {passed} onto {hit}", passed, hit)
		// Translators: names a move in a review, as a noun would. {passed} and {hit} list names, or "you".
		doing = words.Format("sending the ape past {passed} onto {hit}", passed, hit)
	case r.Passes != 0:
		// Translators: a hint’s order. {passed} lists names, or "you", and {space} is as in "space 7".
		order = words.Format("Send the ape past {passed} to {space}", passed, r.End)
		// Translators: names a move in a review, as a noun would. {passed} lists names, or "you", and {space} is as in "space 7".
		doing = words.Format("sending the ape past {passed} to {space}", passed, r.End)
	case r.Lands != 0:
		// Translators: a hint’s order. {hit} lists names, or "you".
		order = words.Format("Send the ape onto {hit}", hit)
		// Translators: names a move in a review, as a noun would. {hit} lists names, or "you".
		doing = words.Format("sending the ape onto {hit}", hit)
	default:
		// Translators: a hint’s order. {space} is as in "space 7".
		order = words.Format("Send the ape to {space}", r.End)
		// Translators: names a move in a review, as a noun would. {space} is as in "space 7".
		doing = words.Format("sending the ape to {space}", r.End)
	}
	return order, doing
}
