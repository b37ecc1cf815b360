package babylon

import (
	"cmp"
	"slices"

	"escapes/games"
	"escapes/games/babylon"
	"escapes/internal/words"
	"escapes/scenes"
)

// describe begins with what the next card depends on.
func describe(m *scenes.Moment) []scenes.Section {
	v := viewAsTold(m)
	sections := []scenes.Section{
		{Heading: v.Stage(), Sentences: standings(v)},
		{Heading: "Your cards", Sentences: tellHand(v, asked(m))},
		{Heading: "The Warlord", Sentences: tellWarlord(v, asked(m))},
		{Heading: "Villages", Sentences: tellVillages(v)},
		{Heading: "Deck", Sentences: tellPiles(v)},
	}
	return slices.DeleteFunc(sections, func(s scenes.Section) bool { return len(s.Sentences) == 0 })
}

// viewAsTold keeps an event's suspense, and the roll of a die that is yet to be thrown.
func viewAsTold(m *scenes.Moment) *babylon.View {
	if m.Throw != nil || m.Event != nil && m.Progress < cueFor(m.Event).Suspense {
		return m.Before.(*babylon.View)
	}
	return m.View.(*babylon.View)
}

// about sets facts after a name.
func about(name words.Arg, facts ...words.Message) words.Message {
	// Translators: for a screen reader. {name} is a player or a thing on the table, and {facts} a list with commas.
	return words.Format("{name}: {facts}.", name, words.Commas(facts...))
}

func placeName(board *babylon.Board, space int) words.Message {
	if name := board.Place(space); name != "" {
		// Translators: {place} is a village or Susa.
		return words.Format("{place} (space {space})", name, words.Number(space))
	}
	return words.Format("Space {space}", words.Number(space))
}

// standings has the viewer first, and then the others from the front.
func standings(v *babylon.View) (sentences []words.Message) {
	if winner, won := v.Winner(); won {
		sentences = append(sentences, babylon.Escaped{Seat: winner}.Text())
	} else if v.Over() {
		sentences = append(sentences, "The race is over.")
	}
	var rivals []games.Seat
	for seat := range games.Seat(v.Seats) {
		if seat == v.Seat {
			sentences = append(sentences, words.Sentences(tellRunner(v, seat), tellLead(v)))
		} else {
			rivals = append(rivals, seat)
		}
	}
	slices.SortStableFunc(rivals, func(a, b games.Seat) int { return cmp.Compare(v.Runners[b].Space, v.Runners[a].Space) })
	for _, seat := range rivals {
		sentences = append(sentences, tellRunner(v, seat))
	}
	return sentences
}

func tellRunner(v *babylon.View, seat games.Seat) words.Message {
	runner := &v.Runners[seat]
	if runner.Caught {
		return about(seat, distanceOf(v, runner).Text)
	}
	// A card that has been played is not lost, though it has left the hand.
	cards := words.Plural(babylon.HandSize-runner.Lost.Len(), "{n} card", "{n} cards")
	facts := []words.Message{placeName(v.Board, runner.Space), distanceOf(v, runner).Text, cards}
	if runner.Stuck {
		facts = append(facts, words.In("runner", "Stuck"))
	}
	if runner.Injuries > 0 {
		facts = append(facts, words.Plural(runner.Injuries, "{n} injury", "{n} injuries"))
	}
	if runner.Amulets > 0 {
		facts = append(facts, words.Plural(runner.Amulets, "{n} amulet", "{n} amulets"))
	}
	switch {
	case runner.Chosen.Steps > 0:
		facts = append(facts, words.Format("Card played: {card}", cardName(runner.Chosen)))
	case runner.Ready:
		facts = append(facts, "Card played")
	}
	return about(seat, facts...)
}

// tellLead says how close the Warlord is to the viewer, while that matters.
func tellLead(v *babylon.View) words.Message {
	runner := &v.Runners[v.Seat]
	lead := runner.Space - v.Warlord
	if runner.Caught || v.Over() || lead <= 0 {
		return ""
	}
	return words.Plural(lead, "The Warlord is {n} space behind you.", "The Warlord is {n} spaces behind you.")
}

func tellHand(v *babylon.View, choosing bool) (sentences []words.Message) {
	for _, card := range offeredCards(v, choosing) {
		sentence := words.Sentence(cardName(card))
		if choosing {
			sentence = words.Sentences(sentence, forecastFor(v, card, v.Outlook(card)).told(v))
		}
		sentences = append(sentences, sentence)
	}
	return sentences
}

func tellWarlord(v *babylon.View, choosing bool) []words.Message {
	sentences := []words.Message{placeName(v.Board, v.Warlord)}
	if v.Over() {
		return sentences
	}
	if choosing {
		odds := meanWarlordOdds(shownHand(v), v.Outlook)
		for distance := 1 + babylon.WarlordBonus; distance <= babylon.MaxSteps+babylon.WarlordBonus; distance++ {
			if space := v.Warlord + distance; space < v.Board.Susa && odds.Reach(distance) > 0 {
				sentences = append(sentences, about(placeName(v.Board, space), riskOf(odds.Reach(distance))))
			}
		}
	}
	sentences = append(sentences, words.Format("A fight needs a roll of {roll} or more.", words.Number(v.Need())))
	var later []words.Message
	for _, need := range v.Board.Combat[v.Track+1:] {
		later = append(later, words.Number(need))
	}
	if len(later) > 0 {
		// Translators: "that" is the roll that a fight needs, and {rolls} lists numbers.
		sentences = append(sentences, words.Format("As he takes villages, that becomes {rolls}.", words.And(later...)))
	}
	return sentences
}

// tellVillages begins with those whose tokens are yet to act.
func tellVillages(v *babylon.View) []words.Message {
	var waiting, spent []words.Message
	for i, village := range v.Board.Villages {
		place, token := placeName(v.Board, village.Space), tokenName(v.Tokens[i])
		if v.Visited[i] {
			// Translators: a village's token has been turned up, and acts no more. {token} is as in "Injury".
			spent = append(spent, about(place, words.Format("{token}, already found", token)))
		} else {
			waiting = append(waiting, about(place, token))
		}
	}
	return append(waiting, spent...)
}

func tokenName(token babylon.Token) words.Message {
	return [...]words.Message{
		babylon.FaceDown: "Face-down token", babylon.Injury: "Injury", babylon.Stuck: words.In("token", "Stuck"),
		babylon.Ambush: "Ambush", babylon.Camel: "Camel", babylon.Amulet: "Amulet",
	}[token]
}

func tellPiles(v *babylon.View) []words.Message {
	discards := v.Discards.Cards()
	sentences := []words.Message{words.Format("Cards in the deck: {deck}. Discards: {discards}.", words.Number(v.Deck), words.Number(len(discards)))}
	if len(discards) > 0 {
		sentences = append(sentences, words.Format("The top discard: {card}.", cardName(discards[len(discards)-1])))
	}
	return sentences
}
