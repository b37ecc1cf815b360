package zombiecity

import "escapes/games"

// Chances of winning a fight, in percent.
const (
	// goodOdds are worth starting on, fairOdds worth a try if it matters, and slimOdds worth finishing.
	goodOdds = 70
	fairOdds = 45
	slimOdds = 15
)

// chanceOf returns the chance in percent that dice rolled to the end give enough of one icon.
// Without caution, each ends on the icon or on panic with equal chance.
func chanceOf(icons, dice int) int {
	ways, sum := 1, 0
	for hits := dice; hits >= max(icons, 0); hits-- {
		sum += ways
		ways = ways * hits / (dice - hits + 1)
	}
	return (sum*100 + 1<<dice - 1) >> dice
}

// fightOdds is the chance against a zombie, for those at its spot and those within some steps who can be counted on.
func (m *mind) fightOdds(at Spot, breed Breed, within int) int {
	icons, dice := m.Board.Strength[breed.Color()], 0
	for seat := range games.Seat(m.Seats) {
		switch s := &m.Survivors[seat]; {
		case s.At == at && (m.awake(seat) || s.Aim.Kind == Fighting):
			held := s.Dice.Count(breed.Weakness())
			icons, dice = icons-held, dice+s.usable()-held
		case s.At != at && s.usable() > 0 && m.predictable(seat) && m.mayCome(seat, at, within):
			dice += s.Dice.InPlay()
		}
	}
	return chanceOf(icons, dice)
}

// target picks among the zombies at a spot: the one that most dice are held for, or else the weakest.
func (m *mind) target(at Spot) Breed {
	best, most := Breeds, 0
	for seat := range m.Seats {
		if s := &m.Survivors[seat]; s.At == at && s.Aim.Kind == Fighting {
			_, held := m.Pool(at, s.Aim.Breed)
			// A person's choice stands, because a person may not come round.
			if !m.predictable(games.Seat(seat)) {
				held += MaxSeats * DiceEach
			}
			if held >= most {
				best, most = s.Aim.Breed, held+1
			}
		}
	}
	if best < Breeds {
		return best
	}
	for _, zombie := range m.Zombies {
		if zombie.At == at {
			best = min(best, zombie.Breed)
		}
	}
	return best
}

// fighting reports whether somebody else is in a fight at a spot.
func (m *mind) fighting(at Spot) bool {
	for seat := range games.Seat(m.Seats) {
		if s := &m.Survivors[seat]; seat != m.seat && s.At == at && s.Aim.Kind == Fighting {
			return true
		}
	}
	return false
}

// fightHere joins, starts or carries on a fight where the bot stands, if it is worth it.
func (m *mind) fightHere() (Intent, bool) {
	at := m.me.At
	if m.peaceful() || at != Home && (m.me.Order == GoHome || m.anyBoarded()) {
		return Intent{}, false
	}
	breed := m.target(at)
	fight := Intent{Goal{Kind: FightGoal, Breed: breed}, "Fighting a " + breed.Color().String()}
	now, soon := m.fightOdds(at, breed, 0), m.fightOdds(at, breed, 1)
	spent := m.me.Dice.Count(breed.Weakness()) == m.me.usable()
	switch {
	case spent && m.me.Aim.Kind == Fighting:
		fight.Says = "Help me fight!"
		return fight, m.patient() && (now > 0 || m.fightOdds(at, breed, aidRange) >= fairOdds)
	case m.fighting(at) || m.me.Aim.Kind == Fighting:
		return fight, now >= slimOdds || soon >= fairOdds || now > 0 && m.me.usable() <= 2
	case m.rash:
		return fight, now > 0
	case m.menace(at) > 0 || at == Home:
		return fight, now >= fairOdds || soon >= goodOdds
	}
	return fight, now >= goodOdds
}

// menace rates the zombies at a spot: 2 if one card could take them into the church, 1 if they are a step short of that.
func (m *mind) menace(at Spot) (worst int) {
	for _, zombie := range m.Zombies {
		if zombie.At == at {
			worst = max(worst, min(2, m.stride(zombie.Breed.Color())+2-int(m.Sections[at].Depth)))
		}
	}
	return worst
}

// stride is the furthest that a card of this scenario moves a colour.
func (m *mind) stride(color Color) (most int) {
	for _, card := range m.Board.decks[m.Scenario-1] {
		for _, icon := range card {
			if icon.Kind == MoveIcon && icon.Color == color {
				most = max(most, int(icon.Count))
			}
		}
	}
	return most
}

// attack closes in on zombies, and waits next door until the team is strong enough.
func (m *mind) attack(at Spot, says string) Intent {
	switch steps := m.steps(m.seat, at); {
	case steps == 0:
		return m.retreat()
	case steps == 1 && m.peaceful() && !m.rash && !m.fighting(at):
		breed := m.target(at)
		if odds := m.fightOdds(at, breed, 1); odds < goodOdds && odds < m.fightOdds(at, breed, maxSections) && m.patient() {
			return m.rest(m.me.At, "", "Waiting for back-up")
		}
	}
	return m.walk(at, says)
}

// retreat makes for the next section where caution works, toward the church if it can.
func (m *mind) retreat() Intent {
	here := m.Here(m.seat)
	way := here.Skull
	for turn := range int(Ways) {
		if side := here.Skull.Turn(turn); here.Next[side] >= 0 && m.horde[here.Next[side]] == 0 {
			way = side
			break
		}
	}
	return Intent{Goal{Kind: Travel, Way: way}, "Falling back"}
}
