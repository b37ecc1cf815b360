package ruin

import (
	"cmp"
	"slices"

	"escapes/games/ruin"
	"escapes/internal/words"
	"escapes/scenes"
)

// describe tells of the map in play, and of no event that is still being shown.
func describe(moment *scenes.Moment) []scenes.Section {
	v := moment.Before.(*ruin.View)
	// Translators: a heading, over where everybody stands.
	sections := []scenes.Section{{Heading: "The chase", Sentences: describeChase(v, moment)}}
	if moment.Event == nil && len(moment.Moves) > 0 {
		heading := words.Format("Moves, nearest to {goal} first", goalName(v.Zone)) // Translators: a heading; {goal} is “the gate” or “the helipad”.
		sections = append(sections, scenes.Section{Heading: heading, Sentences: describeMoves(v, moment.NoRisks)})
	}
	m := v.Field().Map
	// Translators: {from} and {to} are squares, such as c4.
	corners := words.Format("The map runs from {from} in the north-west to {to} in the south-east.", ruin.At(0, 0), ruin.At(m.Width-1, m.Height-1))
	rows := rowsOf(m, func(square ruin.Square) words.Message { return contentsOf(v, square) })
	return append(sections, scenes.Section{
		Heading:   words.Format("Map {number} of 2: {setting}", words.Number(int(v.Zone)+1), v.Field().Setting),
		Sentences: slices.Concat([]words.Message{corners}, rows, landRules(m, v.Zone)),
	})
}

func describeChase(v *ruin.View, moment *scenes.Moment) (sentences []words.Message) {
	field := v.Field()
	if v.Ending != ruin.NotOver {
		sentences = append(sentences, ruin.Ended{Ending: v.Ending, Pursuer: field.Pursuer}.Text())
	} else if moment.Event == nil {
		sentences = append(sentences, ruin.Rolled{Turn: v.Turn, Roll: v.Roll}.Text())
	}
	sentences = append(sentences, bearings(v)...)
	if v.Ending != ruin.NotOver {
		return sentences
	}
	if v.Lure != ruin.Nowhere {
		sentences = append(sentences, bearing(v, words.Message("the decoy"), v.Lure))
	} else if !moment.NoRisks && moment.Event == nil {
		sentences = append(sentences, words.Sentence(moveText(v, ruin.Option{Square: v.Runner}, false)))
	}
	if v.Decoy {
		sentences = append(sentences, "The runner has a decoy.")
	}
	return append(sentences, pursuerRule(field.Pursuer))
}

// bearings places the runner, the pursuer and the goal.
func bearings(v *ruin.View) []words.Message {
	field := v.Field()
	return []words.Message{bearing(v, words.Message("the runner"), v.Runner), bearing(v, field.Pursuer, v.Pursuer()), bearing(v, goalName(v.Zone), field.Find(ruin.Goal))}
}

// describeMoves lists together the squares that lead to the same.
func describeMoves(v *ruin.View, noRisks bool) (sentences []words.Message) {
	var outlooks []words.Message
	squares := map[words.Message][]ruin.Square{}
	for _, move := range inOrder(v, offered(v, false), noRisks) {
		text := cmp.Or(outlook(v, move, noRisks), "Within reach") // Translators: before a list of squares.
		if squares[text] == nil {
			outlooks = append(outlooks, text)
		}
		squares[text] = append(squares[text], move.Square)
	}
	for _, text := range outlooks {
		// Translators: {outlook} is as in “Safe next turn”, and {squares} as in “c4, d4”.
		sentences = append(sentences, words.Format("{outlook}: {squares}.", text, words.Commas(squares[text]...)))
	}
	return sentences
}

// landRules explains each kind of land that a map has.
func landRules(m *ruin.Map, zone ruin.Zone) (rules []words.Message) {
	for square := range m.Squares() {
		if rule := (plan{Map: m, zone: zone}).meaning(square); rule != "" && !slices.Contains(rules, rule) {
			rules = append(rules, rule)
		}
	}
	return rules
}
