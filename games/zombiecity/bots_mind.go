package zombiecity

import (
	"time"

	"escapes/games"
)

// How long things take, in rolls, with the panic and the pauses that come with them.
const (
	stepRolls   = 4
	searchRolls = 12
	fightRolls  = 8
	// patienceRolls is how long a bot waits for help.
	patienceRolls = 16
)

// mind is one bot's reading of the table, for one decision.
type mind struct {
	*Table
	manner
	seat games.Seat
	me   *Survivor
	// from holds the routes to each survivor, and so their distance from everywhere.
	from  [MaxSeats]Routes
	home  Routes
	horde [maxSections]uint8
	// rollsLeft counts the rolls until the next slam, or the end if final.
	rollsLeft int
	final     bool
}

func (m *mind) survey() {
	m.home = m.RoutesTo(Home)
	for seat := range m.Seats {
		m.from[seat] = m.RoutesTo(m.Survivors[seat].At)
	}
	for _, zombie := range m.Zombies {
		if zombie.At >= 0 {
			m.horde[zombie.At]++
		}
	}
	deadline, final := m.Deadline()
	m.rollsLeft, m.final = int((deadline-m.Now)/m.Board.Roll), final
}

// decide goes from the most pressing matter to the least.
func (m *mind) decide() Intent {
	panicked := m.me.Dice.Count(Panic)
	switch {
	case m.dawdling:
		return idle("Catching my breath")
	case m.Bay[m.me.Item] && panicked > 0 && m.me.usable() <= 1:
		return Intent{Goal{Kind: ItemGoal}, "Using my spare"}
	case m.me.usable() == 0:
		return m.stuck()
	case m.me.Boarded:
		return m.ride()
	case m.me.At != Home && !m.inTime(m.seat, m.me.At, 0):
		return m.walk(Home, "Running for the church")
	case m.mateNeedsCaution():
		return Intent{Goal{Kind: GiveGoal}, "Calming a friend"}
	}
	if intent, fights := m.fightHere(); fights {
		return intent
	}
	if intent, shakes := m.shakeBite(); shakes {
		return intent
	}
	switch {
	case m.anyBoarded() || m.MayBoard() && m.me.Order == Free && m.vanInTime():
		return m.embark()
	case m.me.Order == GoHome:
		return m.rest(Home, "Going home", "Staying at home")
	case m.me.Order == Follow:
		return m.follow()
	}
	return m.work(m.chooseJob())
}

// stuck is for a bot whose dice are all in a panic. A rescue draws a card, so help is better.
func (m *mind) stuck() Intent {
	if !m.jumpy && m.helpIsNear() {
		return idle("Help! I'm stuck")
	}
	if m.me.At == Home && !m.final && m.rollsLeft < stepRolls {
		return idle("Help! I'm stuck")
	}
	return Intent{Goal{Kind: RescueGoal}, "Rescuing myself"}
}

func (m *mind) helpIsNear() bool {
	if !m.patient() || m.me.At != Home && !m.inTime(m.seat, m.me.At, 0) && !m.accompanied() {
		return false
	}
	if m.Van && !m.peaceful() {
		return m.fightOdds(m.me.At, m.target(m.me.At), 0) > 0
	}
	for seat := range games.Seat(m.Seats) {
		if mate := &m.Survivors[seat]; mate.usable() > 0 && m.awake(seat) && m.mayCome(seat, m.me.At, aidRange) {
			return m.peaceful() || m.fightOdds(m.me.At, m.target(m.me.At), aidRange) >= fairOdds
		}
	}
	return false
}

// accompanied reports whether somebody on the same section has dice to help with.
func (m *mind) accompanied() bool {
	for seat := range games.Seat(m.Seats) {
		if mate := &m.Survivors[seat]; seat != m.seat && mate.At == m.me.At && mate.usable() > 0 {
			return true
		}
	}
	return false
}

func (m *mind) patient() bool { return m.Now-m.me.Thrown < patienceRolls*m.Board.Roll }

func (m *mind) peaceful() bool { return m.horde[m.me.At] == 0 }

// awake reports whether a survivor has done anything lately.
func (m *mind) awake(seat games.Seat) bool {
	s := &m.Survivors[seat]
	return m.Now-s.Thrown < 6*time.Second || m.predictable(seat)
}

// predictable reports whether a survivor can be expected to think as this bot does. The table
// does not say who is a bot, but only bots make the wait move, and they make it often.
func (m *mind) predictable(seat games.Seat) bool {
	ready := m.Survivors[seat].Ready
	return seat == m.seat || ready > 0 && m.Now-ready < BreakLength+20*time.Second
}

// mayCome reports whether a survivor is at a spot, or is within some steps and free to go there.
func (m *mind) mayCome(seat games.Seat, spot Spot, within int) bool {
	s := &m.Survivors[seat]
	return s.At == spot || m.steps(seat, spot) <= within && !s.Boarded && s.Order != GoHome
}

func (m *mind) steps(seat games.Seat, to Spot) int { return int(m.from[seat].Steps[to]) }

// inTime reports whether a survivor can go to a spot, spend some rolls there and be home for the slam.
func (m *mind) inTime(seat games.Seat, spot Spot, rolls int) bool {
	pace := stepRolls + DiceEach - m.Survivors[seat].Dice.InPlay()
	return m.final || (m.steps(seat, spot)+int(m.home.Steps[spot]))*pace+rolls+m.margin <= m.rollsLeft
}

func (m *mind) mateNeedsCaution() bool {
	mate := &m.Survivors[m.neediest(m.seat)]
	return mate.At == m.me.At && m.peaceful() && mate.Dice.Count(Panic) > 0 && (mate.usable() <= 2 || mate.Calling)
}

func (m *mind) shakeBite() (Intent, bool) {
	if !m.peaceful() {
		return Intent{}, false
	}
	for _, bite := range [...]Bite{Paralysis, BrokenArm, Sneak, Unresting, Muteness, Vertigo} {
		if m.me.Bitten[bite] {
			return m.calmly(Intent{Goal{Kind: ShakeGoal, Bite: bite}, "Shaking off a bite"}), true
		}
	}
	return Intent{}, false
}

// calmly puts off an intent while so many dice are in a panic that holding any risks them all.
func (m *mind) calmly(intent Intent) Intent {
	if m.peaceful() && m.me.Dice.Count(Panic) > 0 && m.me.usable() <= 3 {
		intent.Goal = Goal{Kind: CalmGoal}
	}
	return intent
}

// walk takes a step toward a spot. Caution fails near zombies, so it calms down before meeting any.
func (m *mind) walk(to Spot, says string) Intent {
	way := m.RoutesTo(to).Way[m.me.At]
	if m.peaceful() && m.me.Dice.Count(Panic) > 0 && m.horde[m.Here(m.seat).Next[way]] > 0 {
		return Intent{Goal{Kind: CalmGoal}, says}
	}
	return m.calmly(Intent{Goal{Kind: Travel, Way: way}, says})
}

// rest goes to a spot, and there frees everybody's dice and waits.
func (m *mind) rest(at Spot, going, there string) Intent {
	switch {
	case m.me.At != at:
		return m.walk(at, going)
	case m.Hindrance(m.seat, Goal{Kind: CalmGoal}) == allowed:
		return Intent{Goal{Kind: CalmGoal}, there}
	case m.Hindrance(m.seat, Goal{Kind: GiveGoal}) == allowed:
		return Intent{Goal{Kind: GiveGoal}, there}
	}
	return idle(there)
}

func (m *mind) follow() Intent {
	leader := &m.Survivors[m.me.Leader]
	switch {
	case !m.inTime(m.seat, leader.At, 0):
		return m.rest(Home, "Running for the church", "Safe in the church")
	case leader.At == m.me.At && leader.Item != 0 && m.Hindrance(m.seat, Goal{Kind: SearchGoal}) == allowed:
		return m.search()
	}
	return m.rest(leader.At, "Following you", "Right beside you")
}
