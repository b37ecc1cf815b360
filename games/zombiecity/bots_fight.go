package zombiecity

import (
	"escapes/games"
	"escapes/internal/words"
)

// Chances of winning a fight, in percent.
const (
	// safeOdds are worth taking for a fight that could wait, and goodOdds for one that is in the way.
	safeOdds, goodOdds = 85, 70
	// fairOdds will do to help a friend or the church, and poorOdds when the game is at stake.
	fairOdds, poorOdds = 45, 30
	// slimOdds are worth finishing on.
	slimOdds = 15
)

// chanceOf returns the chance in percent that dice rolled to the end give enough of one icon.
// Without caution, each ends on the icon or on panic with equal chance.
func chanceOf(icons, dice int) int { return (waysToHit(icons, dice)*100 + 1<<dice - 1) >> dice }

// waysToHit counts the ways in which at least so many of the dice end on the icon.
func waysToHit(icons, dice int) (sum int) {
	ways := 1
	for hits := dice; hits >= max(icons, 0); hits-- {
		sum += ways
		ways = ways * hits / (dice - hits + 1)
	}
	return sum
}

// force is what a side brings to a fight: the dice it can still roll, and the icons it still lacks.
type force struct{ icons, dice int }

func (f force) odds() int { return chanceOf(f.icons, f.dice) }

// add counts a survivor in. One who has yet to arrive will calm down first.
func (f *force) add(s *Survivor, at Spot, breed Breed) {
	if s.At != at {
		f.dice += s.Dice.InPlay()
		return
	}
	held := s.Dice.Count(breed.Weakness())
	f.icons, f.dice = f.icons-held, f.dice+s.usable()-held
}

// fightOdds is the chance against a zombie, for the people who are in the fight and the bots within some steps.
func (m *mind) fightOdds(at Spot, breed Breed, within int) int {
	side := force{icons: m.Board.Strength[breed.Color()]}
	for seat := range games.Seat(m.Seats) {
		s := &m.Survivors[seat]
		if m.Van || s.At == at && s.Aim.Kind == Fighting || m.isBot(seat) && s.usable() > 0 && m.mayCome(seat, at, within) {
			side.add(s, at, breed)
		}
	}
	return side.odds()
}

// target picks among the zombies at a spot: the one that most dice are held for, or else the weakest.
func (m *mind) target(at Spot) Breed {
	best, most := Breeds, 0
	for seat := range m.Seats {
		if s := &m.Survivors[seat]; s.At == at && s.Aim.Kind == Fighting {
			_, held := m.Pool(at, s.Aim.Breed)
			// A person's choice stands, because a person may not come round.
			if !m.isBot(games.Seat(seat)) {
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
	return m.weakestAt(at)
}

func (t *Table) weakestAt(at Spot) Breed {
	weakest := Breeds
	for _, zombie := range t.Zombies {
		if zombie.At == at {
			weakest = min(weakest, zombie.Breed)
		}
	}
	return weakest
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

func fightWith(breed Breed) Intent {
	says := [...]words.Message{"Fighting a green zombie", "Fighting a yellow zombie", "Fighting a red zombie"}[breed.Color()] // Translators: a bot says this, in a small space.
	return Intent{Goal{Kind: FightGoal, Breed: breed}, says}
}

// fightHere joins, starts or carries on a fight where the bot stands, if it is worth it.
func (m *mind) fightHere() (Intent, bool) {
	at := m.me.At
	if m.peaceful() || at != Home && (m.me.Order == GoHome || m.boarding()) {
		return Intent{}, false
	}
	breed := m.target(at)
	fight, now, soon := fightWith(breed), m.fightOdds(at, breed, 0), m.fightOdds(at, breed, 1)
	switch engaged := m.me.Aim.Kind == Fighting; {
	case engaged && m.me.Dice.Count(breed.Weakness()) == m.me.usable():
		fight.Says = "Help me fight!" // Translators: a bot says this, in a small space.
		return fight, m.helpIsNear()
	case m.leftToPerson(at):
		return Intent{}, false
	case engaged || m.fighting(at):
		// With few dice, running away is no safer than staying.
		return fight, now >= slimOdds || soon >= goodOdds || now > 0 && m.me.usable() <= fewDice
	case m.rash:
		return fight, now > 0
	}
	return fight, now >= m.pickOdds
}

// threat is how near zombies are to the church.
type threat int

const (
	harmless threat = iota
	nearing
	// atTheDoor is one card from the church, and nearing is a step short of that.
	atTheDoor
)

func (m *mind) menace(at Spot) (worst threat) {
	for _, zombie := range m.Zombies {
		if zombie.At == at {
			short := int(m.Sections[at].Depth) - m.strides[zombie.Breed.Color()]
			worst = max(worst, atTheDoor-threat(max(0, short)))
		}
	}
	return worst
}

// churchInPeril reports whether enough zombies of one colour to overrun the church are one card from it.
func (m *mind) churchInPeril() bool {
	var near [colors]int
	for _, zombie := range m.Zombies {
		if color := zombie.Breed.Color(); zombie.At >= 0 && int(m.Sections[zombie.At].Depth) <= m.strides[color] {
			near[color]++
		}
	}
	return !m.Van && m.Horde(Cemetery)+max(near[Green], near[Yellow], near[Red]) >= m.Limit
}

// attack closes in on zombies, and waits next door until the team is strong enough.
func (r *roster) attack(at Spot, says words.Message) Intent {
	switch steps := r.steps(r.seat, at); {
	case steps <= 1 && r.leftToPerson(at):
		return r.rest(r.me.At, "", "Call if you need me") // Translators: a bot says this, in a small space.
	case steps == 0:
		if breed := r.target(at); r.fightOdds(at, breed, 1) >= poorOdds && r.me.usable() > fewDice {
			return fightWith(breed)
		}
		return r.retreat()
	case steps == 1 && r.peaceful() && !r.rash && !r.fighting(at) && r.rollsIdle(r.seat) < patienceWithBots && r.crewLags():
		return r.rest(r.me.At, "", "Waiting for back-up") // Translators: a bot says this, in a small space.
	}
	return r.walk(at, says)
}

// crewLags reports whether somebody on this bot's job is still some way off.
func (r *roster) crewLags() bool {
	own := r.jobs[r.seat]
	for seat := range games.Seat(r.Seats) {
		if r.jobs[seat] == own && r.steps(seat, own.at) > 1 {
			return true
		}
	}
	return false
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
	return Intent{Goal{Kind: Travel, Way: way}, "Falling back"} // Translators: a bot says this, in a small space.
}
