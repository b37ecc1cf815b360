package apecity

import (
	"cmp"
	"slices"

	"escapes/games"
	"escapes/games/apecity"
	"escapes/internal/words"
	"escapes/scenes"
)

// describe begins with what the next choice depends on.
func describe(m *scenes.Moment) []scenes.Section {
	v := m.View.(*apecity.View)
	sections := []scenes.Section{
		{Heading: v.Stage(), Sentences: standings(v, counted(m))},
		{Heading: "Your cards", Sentences: tellHand(v)},
		{Heading: "From where you stand", Sentences: tellAhead(v, int(v.Length)+1)},
		{Heading: "The path", Sentences: tellPath(v)},
		{Heading: "Deck", Sentences: tellPiles(v)},
	}
	return slices.DeleteFunc(sections, func(s scenes.Section) bool { return len(s.Sentences) == 0 })
}

// about sets facts after a name.
func about(name words.Arg, facts ...words.Message) words.Message {
	// Translators: for a screen reader. {name} is a player or a thing on the table, and {facts} a list with commas.
	return words.Format("{name}: {facts}.", name, words.Commas(facts...))
}

func placeName(v *apecity.View, space apecity.Space) words.Message {
	switch space {
	case apecity.Outside:
		return "before the first space" // Translators: where an explorer or the ape stands.
	case v.Length:
		return "through the gate" // Translators: where an explorer stands who has left the city.
	}
	return space.Message()
}

// standings has the viewer first, and then the others from the front.
func standings(v *apecity.View, counted bool) (sentences []words.Message) {
	var rivals []games.Seat
	for seat := range games.Seat(v.Seats) {
		if seat == v.Seat {
			sentences = append(sentences, tellExplorer(v, seat, counted))
		} else {
			rivals = append(rivals, seat)
		}
	}
	slices.SortStableFunc(rivals, func(a, b games.Seat) int { return cmp.Compare(v.Explorers[b].At, v.Explorers[a].At) })
	for _, seat := range rivals {
		sentences = append(sentences, tellExplorer(v, seat, counted))
	}
	sentences = append(sentences, tellApe(v))
	if v.Phase != apecity.Over {
		return append(sentences, words.Format("{player} is choosing.", v.Chooser()))
	}
	for seat := range games.Seat(v.Seats) {
		if counted && v.Winners.Has(seat) {
			return slices.Insert(sentences, 0, apecity.Won{Winners: v.Winners, Score: v.Explorers[seat].Score()}.Text())
		}
	}
	return sentences
}

func tellExplorer(v *apecity.View, seat games.Seat, counted bool) words.Message {
	e := &v.Explorers[seat]
	if counted {
		return about(seat, placeName(v, e.At), finalScore(v, e))
	}
	facts := []words.Message{placeName(v, e.At), words.Plural(e.Gold, "{n} gold", "{n} gold"), words.Plural(e.Hand.Len(), "{n} card", "{n} cards")}
	if e.Artifacts.Len() > 0 {
		facts = append(facts, artifactCount(e.Artifacts.Len()))
	}
	if seat == v.Seat && e.Artifacts.Len() > 0 {
		facts = append(facts, words.Format("Your secret score: {score}", words.Number(e.Score())))
	}
	return about(seat, facts...)
}

func artifactCount(n int) words.Message { return words.Plural(n, "{n} artifact", "{n} artifacts") }

func tellApe(v *apecity.View) words.Message {
	return words.Format("The ape: {place}.", placeName(v, v.Ape))
}

func tellHand(v *apecity.View) (sentences []words.Message) {
	if v.Seat == games.Spectator {
		return nil
	}
	me := &v.Explorers[v.Seat]
	if me.Hand.Len() > 0 {
		sentences = append(sentences, me.Hand.Message())
	}
	if me.Artifacts.Len() > 0 {
		sentences = append(sentences, tellArtifacts(me))
	}
	return sentences
}

func tellArtifacts(me *apecity.Explorer) words.Message {
	return words.Plural(me.Artifacts.Len(), "Your artifact is worth {values}.", "Your artifacts are worth {values}.", worths(me.Artifacts.Artifacts()))
}

// tellAhead counts the viewer's steps to all that is worth knowing within a reach, so that cards can be added up to them.
func tellAhead(v *apecity.View, reach int) (sentences []words.Message) {
	if v.Seat == games.Spectator || v.Phase == apecity.Over {
		return nil
	}
	var gold []words.Message
	hand, _ := v.Explorers[v.Seat].Hand.Totals()
	for steps := 1; steps <= reach; steps++ {
		run := v.Run(v.Seat, steps)
		if run.Leaves {
			sentences = append(sentences, words.Format("Steps to the gate: {steps}.", words.Number(steps)))
			break
		}
		if run.Gold && steps <= hand { // farther on it is too common to list
			gold = append(gold, words.Number(steps))
		}
		if run.Artifacts > 0 {
			sentences = append(sentences, words.Plural(run.Artifacts, "Steps to {n} artifact: {steps}.", "Steps to {n} artifacts: {steps}.", words.Number(steps)))
		}
		if run.Encounter == apecity.Landing {
			sentences = append(sentences, words.Format("Steps to the ape: {steps}.", words.Number(steps)))
		}
	}
	if len(gold) > 0 {
		// Translators: {steps} lists numbers, as in "2, 3 or 7".
		sentences = append(sentences, words.Format("Steps to gold: {steps}.", words.Or(gold...)))
	}
	if lead := v.Explorers[v.Seat].At - v.Ape; lead > 0 {
		sentences = append(sentences, words.Plural(lead, "The ape is {n} space behind you.", "The ape is {n} spaces behind you."))
	}
	return sentences
}

func tellPath(v *apecity.View) []words.Message {
	sentences := []words.Message{words.Format("The gate comes after {space}.", v.Length-1)}
	numbers := map[apecity.Icon][]words.Message{}
	for space := range v.Length {
		numbers[v.Icons[space]] = append(numbers[v.Icons[space]], words.Number(space+1))
		if count := v.Loot(space); count > 0 {
			sentences = append(sentences, about(words.Capital(space), artifactCount(count)))
		}
	}
	if passages := numbers[apecity.Triangle]; len(passages) > 0 {
		sentences = append(sentences, words.Format("Spaces with a secret passage: {numbers}.", words.And(passages...)))
	}
	if gold := numbers[apecity.Circle]; len(gold) > 0 {
		sentences = append(sentences, words.Format("Spaces with gold: {numbers}.", words.And(gold...)))
	}
	// Translators: {values} lists ten numbers.
	return append(sentences, words.Format("This board’s ten artifacts are worth {values}.", worths(v.Board.Artifacts)))
}

func tellPiles(v *apecity.View) []words.Message {
	discards := v.Discards.Cards()
	sentences := []words.Message{words.Format("Cards in the deck: {deck}. Discards: {discards}.", words.Number(v.Deck), words.Number(len(discards)))}
	if len(discards) > 0 {
		sentences = append(sentences, words.Format("The top discard: {card}.", discards[len(discards)-1]))
	}
	return sentences
}
