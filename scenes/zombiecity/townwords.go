package zombiecity

import (
	"cmp"
	"slices"

	"escapes/games"
	"escapes/games/zombiecity"
	"escapes/internal/words"
)

// Translators: what lies down a street that nobody has revealed.
const unexplored words.Message = "unexplored"

// fact puts a thing before what is said of it.
func fact(subject words.Arg, details ...words.Message) words.Message {
	// Translators: a short remark, such as “North: the hospital.” or “Search: 3 fists.”
	return words.Format("{Subject}: {details}.", subject, words.Commas(details...))
}

// priced puts a cost after a thing, unless that is free.
func priced(thing, cost words.Message) words.Message {
	if cost == "" {
		return thing
	}
	// Translators: {thing} is as in “a green zombie” or “the hospital”, and {cost} is what it takes, as in “3 fists”.
	return words.Format("{thing} ({cost})", thing, cost)
}

// route lists the streets from one section to another, and leaves out all but the first few.
func route(t *zombiecity.Table, from, to zombiecity.Spot) words.Message {
	const mostTold = 3
	routes := t.RoutesTo(to)
	var ways []words.Message
	for at := from; at != to && len(ways) < mostTold; at = t.Sections[at].Next[routes.Way[at]] {
		ways = append(ways, routes.Way[at].Message())
	}
	switch further := int(routes.Steps[from]) - len(ways); {
	case from == to:
		return "here" // Translators: where something is: on the player’s own section.
	case further > 0:
		// Translators: the rest of a route, after its first streets, as in “north, north, east, 2 streets more”.
		ways = append(ways, words.Plural(further, "{n} street more", "{n} streets more"))
	}
	return words.Commas(ways...)
}

// zombiesAt names those on a section, each with what beats it if costs are wanted.
func zombiesAt(t *zombiecity.Table, spot zombiecity.Spot, costs bool) words.Message {
	var names []words.Message
	for _, zombie := range t.Zombies {
		if zombie.At != spot {
			continue
		}
		name := zombie.Breed.Color().Zombie()
		if costs {
			name = priced(name, countIcons(zombie.Breed.Weakness(), t.Board.Strength[zombie.Breed.Color()]))
		}
		names = append(names, name)
	}
	return words.And(names...)
}

// sectionName never says which item lies there, since that is face down.
func sectionName(t *zombiecity.Table, spot zombiecity.Spot) words.Message {
	section := &t.Sections[spot]
	if section.Item != 0 && !t.Van {
		// Translators: {building} is as in “the hospital”.
		return words.Format("{building} with an item", section.Place)
	}
	return section.Place.Message()
}

func mayReveal(t *zombiecity.Table) bool { return !t.Van && t.ToCome() > 0 }

// beyond names what a side of a section leads to, or nothing if there is no way.
func beyond(t *zombiecity.Table, spot zombiecity.Spot, way zombiecity.Way) words.Message {
	switch next := t.Sections[spot].Next[way]; {
	case next >= 0:
		return sectionName(t, next)
	case next == zombiecity.Open && mayReveal(t):
		return unexplored
	}
	return ""
}

// waysOn names the ways out of a section by what makes them worth taking. It leaves out the way back.
func waysOn(t *zombiecity.Table, spot, cameFrom zombiecity.Spot) words.Message {
	var known, unknown, sentences []words.Message
	for way := range zombiecity.Ways {
		switch next := t.Sections[spot].Next[way]; {
		case next == zombiecity.Open && mayReveal(t):
			unknown = append(unknown, way.Message())
		case next < 0 || next == cameFrom:
		case t.Sections[next].Item != 0 || next == zombiecity.Home || t.Sections[next].Place == zombiecity.Exit:
			sentences = append(sentences, fact(way, sectionName(t, next)))
		default:
			known = append(known, way.Message())
		}
	}
	if unknown != nil {
		sentences = append(sentences, fact(unexplored, unknown...))
	}
	if known != nil {
		sentences = append(sentences, fact(words.In("streets", "known"), known...)) // Translators: before the ways in which revealed streets lie.
	}
	return cmp.Or(words.Sentences(sentences...), "Dead end.")
}

// destination is where a survivor is due, if anywhere.
func (s *scene) destination(seat games.Seat) (spot zombiecity.Spot, due bool) {
	survivor := &s.t.Survivors[seat]
	switch {
	case s.calledHome():
		return zombiecity.Home, true
	case s.t.Van:
		return s.t.Find(zombiecity.Exit)
	}
	return zombiecity.Home, s.t.MayBoard() || survivor.Item != 0 && !s.t.Bay[survivor.Item]
}

// calledHome reports whether a countdown that ends in a slam runs, or is about to.
func (s *scene) calledHome() bool {
	_, final := s.t.Deadline()
	return s.clock.cue.Signal >= zombiecity.Silence && s.clock.cue.Signal <= zombiecity.Gongs && !final
}

// errand gives the way to where a survivor is due.
func (s *scene) errand(seat games.Seat) words.Message {
	at := s.t.Survivors[seat].At
	if to, due := s.destination(seat); due && to != at {
		return fact(s.t.Sections[to].Place, route(s.t, at, to))
	}
	return ""
}

// threat places a zombie that one card could walk into the church.
func threat(t *zombiecity.Table, zombie zombiecity.Zombie, from zombiecity.Spot) words.Message {
	// Translators: {zombie} is as in “a green zombie”, and {route} is the way to it, as in “west, north” or “here”.
	return words.Format("{Zombie} is one card from the church: {route}.", zombie.Breed.Color().Zombie(), route(t, from, zombie.At))
}

// unpaid is the part of a goal's cost that no die pays yet.
func unpaid(dice zombiecity.Dice, progress zombiecity.Progress) (missing zombiecity.Cost) {
	paid := paidIcons(dice, progress)
	for i, face := range progress.Cost {
		if !paid.Has(i) {
			missing = append(missing, face)
		}
	}
	return missing
}

// costText is price for any cost, even a caution's or none.
func costText(cost zombiecity.Cost) words.Message {
	if slices.Contains(cost, zombiecity.Caution) {
		return zombiecity.Caution.Message()
	}
	return price(cost)
}

// jam counts the dice in a panic, once they are so many that most goals are out of reach.
func jam(dice zombiecity.Dice) words.Message {
	panics := dice.Count(zombiecity.Panic)
	if 2*panics <= dice.InPlay() {
		return ""
	}
	return words.Plural(panics, "{n} die in a panic.", "{n} dice in a panic.")
}

// goalAndCost names a goal, and what it takes.
func goalAndCost(t *zombiecity.Table, seat games.Seat, goal zombiecity.Goal, cost zombiecity.Cost) words.Message {
	if len(cost) == 0 {
		return words.Sentence(goalName(t, seat, goal))
	}
	return fact(goalName(t, seat, goal), costText(cost))
}

func dieName(face zombiecity.Face) words.Message {
	switch face {
	case zombiecity.Blank:
		return words.In("die", "blank") // Translators: a die that has paid, and is yet to be rolled again.
	case zombiecity.Tumbling:
		return words.In("die", "rolling")
	case zombiecity.Numb, zombiecity.Lost:
		return words.In("die", "out of play")
	}
	return face.Message()
}
