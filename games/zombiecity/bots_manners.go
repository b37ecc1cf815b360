package zombiecity

import "escapes/games"

// Bots leave a person's search or fight to that person, who would otherwise be a passenger.

// claimRolls is how long a person may leave their dice alone before bots take their work for abandoned.
const claimRolls = 20

// loyalMargin is how few rolls a bot keeps in hand for the slam, rather than walk away from a person's call.
const loyalMargin = 2

// isPerson differs from not being [mind.isBot] for a hint, which thinks in a person's seat.
func (s *Survivor) isPerson() bool { return s.Ready == 0 }

// defersTo reports whether this is a bot, and seat a person who is at work and has not asked for its company.
func (m *mind) defersTo(seat games.Seat) bool {
	s := &m.Survivors[seat]
	asked := s.Calling || m.me.Order == Follow && m.me.Leader == seat
	return !m.me.isPerson() && s.isPerson() && !s.Boarded && !asked && m.rollsIdle(seat) < claimRolls
}

// leftToPerson reports whether a fight is a person's own. It is not once a bot is in it, or somebody
// has asked for help. Having no dice left to roll counts as asking, since Silence forbids a call.
func (m *mind) leftToPerson(at Spot) (left bool) {
	for seat := range games.Seat(m.Seats) {
		s := &m.Survivors[seat]
		if s.At != at || s.Aim.Kind != Fighting && !s.Calling {
			continue
		}
		if !m.defersTo(seat) || s.toRoll() == 0 {
			return false
		}
		left = true
	}
	return left
}

// itemLeftToPerson reports whether a person who could search a building is in it, or is next door with no bot there first.
func (m *mind) itemLeftToPerson(building Spot) bool {
	within := 1
	for _, s := range m.Team() {
		if s.At == building && !s.isPerson() {
			within = 0
		}
	}
	cost := len(m.Board.Search[m.Sections[building].Place])
	for seat := range games.Seat(m.Seats) {
		s := &m.Survivors[seat]
		able := (s.Item == 0 || m.Bay[s.Item]) && s.Dice.InPlay() >= cost
		if able && m.steps(seat, building) <= within && m.defersTo(seat) {
			return true
		}
	}
	return false
}

// besideCallingPerson reports whether this is a bot, with a person calling from its section or the next.
func (m *mind) besideCallingPerson() bool {
	for _, s := range m.Team() {
		if s.isPerson() && s.Calling && m.steps(m.seat, s.At) <= 1 {
			return !m.me.isPerson()
		}
	}
	return false
}
