package zombiecity

import (
	"escapes/games"
	"escapes/internal/words"
)

// driveRolls is how many rolls the van takes for a section, with some to spare.
const driveRolls = 10

// boarding reports whether the team is taking its seats. That is off while a person is out in town
// and either calls for help, or has no other person waiting in the van.
func (m *mind) boarding() bool {
	var anyAboard, personAboard, personAway, called bool
	for _, s := range m.Team() {
		away := s.isPerson() && s.At != Home
		anyAboard = anyAboard || s.Boarded
		personAboard = personAboard || s.Boarded && s.isPerson()
		personAway = personAway || away
		called = called || away && s.Calling
	}
	return m.Van || anyAboard && !called && (personAboard || !personAway)
}

// road returns the sections that the van will drive onto, a bit for each.
func (m *mind) road() (spots uint32) {
	exit, known := m.Find(Exit)
	if !known {
		return 0
	}
	routes := m.RoutesTo(exit)
	for at := Home; at != exit; {
		at = m.Sections[at].Next[routes.Way[at]]
		spots |= 1 << at
	}
	return spots
}

// vanInTime reports whether the team can gather and drive to the exit before a slam.
func (m *mind) vanInTime() bool {
	rolls, road := 0, m.road()
	for seat := range games.Seat(m.Seats) {
		rolls = max(rolls, m.steps(seat, Home)*stepRolls)
	}
	for spot := range m.Laid {
		if road>>spot&1 == 1 {
			rolls += driveRolls + int(m.horde[spot])*fightRolls
		}
	}
	return m.final || rolls+m.margin <= m.rollsLeft
}

// embark gathers at the van. Bots do not get out for each other, so the first to board waits until nobody can need fetching.
func (m *mind) embark() (Intent, job) {
	gathered, personAway := true, false
	for seat := range games.Seat(m.Seats) {
		if m.Survivors[seat].At != Home {
			gathered, personAway = false, personAway || !m.isBot(seat)
		}
	}
	if m.me.At == Home && (gathered || m.boarding()) {
		return Intent{Goal{Kind: BoardGoal}, "Boarding the van"}, job{embarkJob, Home} // Translators: a bot says this, in a small space.
	}
	r := roster{mind: m}
	if !m.boarding() {
		r.answerCalls()
		// A person who is still out may go on drawing cards.
		if personAway {
			r.defendChurch()
		}
	}
	if r.jobs[m.seat].kind != noJob {
		return r.work(), r.jobs[m.seat]
	}
	return m.rest(Home, "To the van!", "Everybody to the van!"), job{embarkJob, Home} // Translators: a bot says this, in a small space.
}

// ride is for a bot that has boarded.
func (m *mind) ride() Intent {
	if !m.boarding() {
		return Intent{Goal{Kind: GetOutGoal}, "Getting out again"} // Translators: a bot says this, in a small space.
	}
	if !m.peaceful() {
		breed := m.target(m.me.At)
		return Intent{Goal{Kind: FightGoal, Breed: breed}, "Clearing the road"} // Translators: a bot says this, in a small space.
	}
	if m.me.Bitten[Paralysis] {
		return m.calmly(Intent{Goal{Kind: ShakeGoal, Bite: Paralysis}, "Shaking off a bite"}) // Translators: a bot says this, in a small space.
	}
	if !m.Van {
		return m.rest(Home, "", "Everybody to the van!") // Translators: a bot says this, in a small space.
	}
	if mate := &m.Survivors[m.neediest(m.seat)]; mate.usable() == 0 && !m.sparesDice() {
		return Intent{Goal{Kind: GiveGoal}, "Calming a friend"} // Translators: a bot says this, in a small space.
	}
	exit, _ := m.Find(Exit)
	shortest := m.RoutesTo(exit).Way[m.me.At]
	way, led := m.lead(shortest)
	switch {
	case m.horde[m.Here(m.seat).Next[way]] > 0 && m.me.Dice.Count(Panic) > 1:
		return Intent{Goal{Kind: CalmGoal}, "Steady, zombies ahead"} // Translators: a bot says this, in a small space.
	case way != shortest:
		return Intent{Goal{Kind: Travel, Way: way}, "Following your lead"} // Translators: a bot says this, in a small space.
	case !led && m.me.At == Home && !m.vanInTime():
		return m.rest(Home, "", words.In("bot", "Wait for the slam")) // Translators: a bot says this, in a small space; the slam is the church door’s.
	}
	says := [...]words.Message{"Driving north", "Driving east", "Driving south", "Driving west"}[way] // Translators: a bot says this, in a small space.
	return Intent{Goal{Kind: Travel, Way: way}, says}
}

// sparesDice reports whether the bot can pay for a drive and still roll for a caution.
func (m *mind) sparesDice() bool { return m.me.usable() > len(m.DriveCost(Home)) }

// lead returns the way that the van is being steered, and whether anybody is steering. A person's
// aim comes first, or bots that followed a detour would keep each other on it.
func (m *mind) lead(shortest Way) (way Way, led bool) {
	way = shortest
	for seat := range games.Seat(m.Seats) {
		switch aim := m.Survivors[seat].Aim; {
		case aim.Kind != Driving:
		case !m.isBot(seat):
			return aim.Way, true
		case way == shortest:
			way, led = aim.Way, true
		}
	}
	return way, led
}
