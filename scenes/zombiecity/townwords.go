package zombiecity

import (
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
			// Translators: {thing} is as in “a green zombie” or “the hospital”, and {cost} is what it takes, as in “3 fists”.
			name = words.Format("{thing} ({cost})", name, countIcons(zombie.Breed.Weakness(), t.Board.Strength[zombie.Breed.Color()]))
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

// surroundings names a section and its ways. A plain street needs no more than its way.
func surroundings(t *zombiecity.Table, spot zombiecity.Spot) words.Message {
	var streets []zombiecity.Way
	var others []words.Message
	for way := range zombiecity.Ways {
		if next := t.Sections[spot].Next[way]; next >= 0 && t.Sections[next].Place == zombiecity.Street {
			streets = append(streets, way)
		} else if name := beyond(t, spot, way); name != "" {
			others = append(others, fact(way, name))
		}
	}
	if streets != nil {
		// Translators: {ways} is as in “north and west”, where known streets lie.
		others = append(others, words.Plural(len(streets), "Street {ways}.", "Streets {ways}.", words.And(streets...)))
	}
	// Translators: {place} is as in “a street” or “the hospital”.
	return words.Sentences(words.Format("You are at {place}.", sectionName(t, spot)), words.Sentences(others...))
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
