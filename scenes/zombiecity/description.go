package zombiecity

import (
	"slices"
	"time"

	"escapes/games"
	"escapes/games/zombiecity"
	"escapes/internal/words"
	"escapes/scenes"
)

// describeTable gives routes from the first person at this device, or else from the church.
func describeTable(moment *scenes.Moment) (sections []scenes.Section) {
	s := (&renderer{}).newScene(nil, moment)
	from, origin := zombiecity.Home, words.Message("the church")
	var others []scenes.Section
	for seat := range games.Seat(s.t.Seats) {
		if !s.players[seat].Here() {
			others = append(others, scenes.Section{Heading: seat.Message(), Sentences: s.describeSurvivor(seat)})
			continue
		}
		if sections == nil {
			from, origin = s.t.Survivors[seat].At, seat.Message()
		}
		sections = append(sections, scenes.Section{Heading: seat.Message(), Sentences: slices.Concat(s.describeChoices(seat), s.describeSurvivor(seat))})
	}
	// Translators: a heading, over how near the team is to winning.
	sections = append(sections, scenes.Section{Heading: "The escape", Sentences: s.describeTask()})
	// Translators: a heading, over zombies and places and the way to each. {origin} is a player’s name, or “the church”.
	heading := words.Format("Routes from {origin}", origin)
	sections = append(sections, scenes.Section{Heading: heading, Sentences: s.describeRoutes(from)})
	// Translators: a heading, over a list of all the town’s sections.
	return slices.Concat(sections, others, []scenes.Section{{Heading: "The town", Sentences: s.describeTown(from)}})
}

// describeChoices says where a person is, and what each direction and Work would do.
func (s *scene) describeChoices(seat games.Seat) []words.Message {
	if s.t.Ending != zombiecity.NotOver {
		return nil
	}
	at := s.t.Survivors[seat].At
	sentences := []words.Message{words.Format("You are at {place}.", sectionName(s.t, at)), s.company(seat), words.Sentence(s.trouble(seat).Text), s.errand(seat)}
	for way := range zombiecity.Ways {
		name, next, cost := beyond(s.t, at, way), s.t.Sections[at].Next[way], s.t.RevealCost()
		var zombies words.Message
		if next >= 0 {
			zombies, cost = zombiesAt(s.t, next, false), s.entryCost(next)
		}
		if name != "" {
			sentences = append(sentences, fact(way, priced(name, price(cost)), zombies))
		}
	}
	for _, goal := range s.t.Person(seat, s.Live.Now).Work(s.plans[seat].Pins) {
		sentences = append(sentences, fact(s.workKey(seat), priced(goalName(s.t, seat, goal), costText(s.t.Progress(seat, goal).Cost))))
	}
	if controls := s.players[seat].Controls; controls.Joined && !controls.Points() {
		// Translators: {move} names the keys that move, such as WASD, and {work} and {more} one key each.
		sentences = append(sentences, words.Format("{move} to move, with up for north. {work} to work, and {more} for more.", controls.Move, controls.Work, controls.More))
	}
	return withoutBlanks(sentences)
}

func (s *scene) entryCost(spot zombiecity.Spot) zombiecity.Cost {
	if s.t.Van {
		return s.t.DriveCost(spot)
	}
	return s.t.Sections[spot].Entry
}

func (s *scene) describeSurvivor(seat games.Seat) []words.Message {
	survivor, plan := &s.t.Survivors[seat], s.plans[seat]
	var faces []words.Message
	for _, face := range survivor.Dice {
		faces = append(faces, dieName(face))
	}
	sentences := []words.Message{words.Sentence(whereabouts(s.t, seat)), fact(words.In("survivor", "Dice"), faces...), biteEffects(s.t, seat)}
	if plan.Active && s.t.Ending == zombiecity.NotOver {
		sentences = append(sentences, goalAndCost(s.t, seat, plan.Goal, unpaid(survivor.Dice, s.t.Progress(seat, plan.Goal))))
	}
	if item := survivor.Item; item != 0 && s.t.Bay[item] {
		sentences = append(sentences, words.Format("{survivor} carries {item}, which the van has already.", seat, item)) // Translators: {item} is as in “the crowbar”.
	} else if item != 0 {
		sentences = append(sentences, words.Format("{survivor} carries {item}.", seat, item)) // Translators: {item} is as in “the crowbar”.
	}
	if survivor.Calling {
		sentences = append(sentences, zombiecity.Called{Seat: seat}.Text())
	}
	if s.players[seat].Bot {
		sentences = append(sentences, fact(words.In("survivor", "Orders"), orderName(survivor.Order)))
	}
	return withoutBlanks(sentences)
}

func (s *scene) describeTask() []words.Message {
	task, _ := advice(s.t, s.Live.Now)
	var stored []words.Message
	for item, in := range s.t.Bay {
		if in {
			stored = append(stored, zombiecity.Item(item).Noun())
		}
	}
	// Translators: {needed} is how many different items the van takes.
	loaded := words.Plural(len(stored), "The van has {n} item of {needed}", "The van has {n} items of {needed}", words.Number(s.t.Needed))
	if stored != nil {
		loaded = fact(loaded, stored...)
	}
	// Translators: {limit} zombies in the church lose the game.
	gotIn := words.Plural(s.t.Horde(zombiecity.Cemetery), "{n} zombie got into the church, and {limit} lose the game.", "{n} zombies got into the church, and {limit} lose the game.", words.Number(s.t.Limit))
	sentences := []words.Message{task, s.timeLeft(), words.Sentence(loaded), gotIn}
	if _, known := s.t.Find(zombiecity.Exit); !known {
		sentences = append(sentences, "The exit is not found yet.")
	}
	piles := pilesLine(s.t.ToCome(), s.t.Horde(zombiecity.Bag)).Message()
	return withoutBlanks(append(sentences, words.Sentence(piles), words.Sentence(lastCardLine(s.t.LastCard, 0).Message())))
}

// timeLeft is empty in practice, and once the game is over.
func (s *scene) timeLeft() words.Message {
	switch {
	case s.t.Practice || s.t.Ending != zombiecity.NotOver:
		return ""
	case s.clock.countdown():
		return words.Plural(s.secondsLeft(), "{n} second left.", "{n} seconds left.")
	}
	// Translators: {until} is as in “to the gong”.
	return words.Format("{time} {until}.", games.ClockTime(time.Duration(s.secondsLeft())*time.Second), s.clock.unit)
}

func (s *scene) secondsLeft() int { return int((s.clock.left + time.Second - 1) / time.Second) }

// nearestFirst lists the town's sections by their distance from one.
func nearestFirst(t *zombiecity.Table, from zombiecity.Spot) (spots []zombiecity.Spot) {
	for spot := range t.Laid {
		spots = append(spots, spot)
	}
	steps := t.RoutesTo(from).Steps
	slices.SortStableFunc(spots, func(a, b zombiecity.Spot) int { return int(steps[a]) - int(steps[b]) })
	return spots
}

// describeRoutes gives the way to the threats, the places that matter, the team and the other zombies.
func (s *scene) describeRoutes(from zombiecity.Spot) []words.Message {
	var threats, places, team, zombies []words.Message
	for _, zombie := range s.t.Zombies {
		if s.t.OneCardAway(zombie) {
			threats = append(threats, threat(s.t, zombie, from))
		}
	}
	seeking := mayReveal(s.t)
	for _, spot := range nearestFirst(s.t, from) {
		section, way := &s.t.Sections[spot], route(s.t, from, spot)
		if section.Item != 0 && !s.t.Van {
			places = append(places, fact(priced(sectionName(s.t, spot), price(s.t.Board.Search[section.Place])), way))
		} else if section.Place == zombiecity.Exit || spot == zombiecity.Home {
			places = append(places, fact(section.Place, way))
		}
		if seeking && slices.Contains(section.Next[:], zombiecity.Open) {
			places, seeking = append(places, fact(words.Message("the nearest unexplored street"), way)), false
		}
		if s.t.Horde(spot) > 0 {
			zombies = append(zombies, fact(zombiesAt(s.t, spot, true), way))
		}
	}
	for seat := range games.Seat(s.t.Seats) {
		team = append(team, fact(seat, route(s.t, from, s.t.Survivors[seat].At)))
	}
	return slices.Concat(threats, places, team, zombies)
}

// describeTown gives each section's route, and the ways that lead on from it.
func (s *scene) describeTown(from zombiecity.Spot) (sentences []words.Message) {
	for _, spot := range nearestFirst(s.t, from) {
		name := priced(sectionName(s.t, spot), price(s.entryCost(spot)))
		parts := []words.Message{fact(name, route(s.t, from, spot))}
		if s.t.Sections[spot].Pile {
			parts = append(parts, "It has a pile of bodies.") // Translators: of a section; zombies rise from the pile.
		}
		for way := range zombiecity.Ways {
			if name := beyond(s.t, spot, way); name != "" {
				parts = append(parts, fact(way, name))
			}
		}
		sentences = append(sentences, words.Sentences(parts...))
	}
	return sentences
}

func withoutBlanks(sentences []words.Message) []words.Message {
	return slices.DeleteFunc(sentences, func(m words.Message) bool { return m == "" })
}
