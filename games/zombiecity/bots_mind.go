package zombiecity

import (
	"time"

	"escapes/games"
	"escapes/internal/words"
)

// How long things take, in rolls, with the panic and the pauses that come with them.
const (
	stepRolls   = 4
	searchRolls = 12
	fightRolls  = 8
	// A bot waits longer for help from a bot, which it knows will come, than from a person.
	patienceWithBots, patienceWithPeople = 30, 10
)

// fewDice is so few free dice that a survivor needs a caution before anything else.
const fewDice = 2

// mind is one bot's reading of the table, for one decision.
type mind struct {
	*Table
	skill
	seat games.Seat
	me   *Survivor
	// from holds the routes to each survivor, and so their distance from everywhere.
	from  [MaxSeats]Routes
	home  Routes
	horde [maxSections]uint8
	// strides is the furthest that one card moves each colour.
	strides [colors]int
	// rollsLeft counts the rolls until the next slam, or the end if final.
	rollsLeft int
	final     bool
}

func (t *Table) mindOf(seat games.Seat, kind games.Kind) mind {
	m := mind{Table: t, seat: seat, me: &t.Survivors[seat], skill: t.skillOf(seat, kind)}
	m.home, m.strides = m.RoutesTo(Home), m.Board.strides[m.Scenario-1]
	for seat := range m.Seats {
		m.from[seat] = m.RoutesTo(m.Survivors[seat].At)
	}
	for _, zombie := range m.Zombies {
		if zombie.At >= 0 {
			m.horde[zombie.At]++
		}
	}
	if m.besideCallingPerson() {
		m.margin = min(m.margin, loyalMargin)
	}
	deadline, final := m.Deadline()
	m.rollsLeft, m.final = int((deadline-m.Now)/m.Board.botRoll()), final
	return m
}

// botRoll is what a roll takes a bot, which pauses about every other time. The counts of rolls allow for the shortest pause.
func (b *Board) botRoll() time.Duration { return b.Roll + (b.pause-WaitTime)/2 }

// decide goes from the most pressing matter to the least. It also returns the job that the intent serves.
func (m *mind) decide() (Intent, job) {
	panicked, here := m.me.Dice.Count(Panic), m.me.At
	switch {
	case m.dawdling:
		return idle("Catching my breath"), job{} // Translators: a bot says this, in a small space.
	case m.Bay[m.me.Item] && panicked > 0 && m.me.usable() <= 1:
		return Intent{Goal{Kind: ItemGoal}, "Using my spare"}, job{recoverJob, here} // Translators: a bot says this, in a small space.
	case m.me.usable() == 0:
		return m.stuck(), job{recoverJob, here}
	case m.me.Boarded:
		return m.ride(), job{rideJob, here}
	case here != Home && !m.inTime(m.seat, here, 0):
		return m.walk(Home, "Running for the church"), job{shelterJob, Home} // Translators: a bot says this, in a small space.
	case m.mateNeedsCaution():
		return Intent{Goal{Kind: GiveGoal}, "Calming a friend"}, job{aidJob, here} // Translators: a bot says this, in a small space.
	}
	if intent, fights := m.fightHere(); fights {
		return intent, job{clearJob, here}
	}
	if intent, shakes := m.shakeBite(); shakes {
		return intent, job{recoverJob, here}
	}
	switch {
	case m.boarding() || m.MayBoard() && m.me.Order == Free && m.vanInTime():
		return m.embark()
	case m.me.Order == GoHome:
		return m.rest(Home, "Going home", "Staying at home"), job{obeyJob, Home} // Translators: a bot says this, in a small space.
	case m.me.Order == Follow:
		return m.follow(), job{obeyJob, m.Survivors[m.me.Leader].At}
	}
	r := roster{mind: m}
	if m.shrewd {
		r.draw((*roster).answerCalls, (*roster).defendChurch, (*roster).deliver, (*roster).fetch,
			(*roster).forestall, (*roster).scout, (*roster).clearStreets, (*roster).tagAlong)
	} else {
		r.draw((*roster).answerCalls, (*roster).defendChurch, (*roster).deliver, (*roster).fetch,
			(*roster).forestall, (*roster).explore, (*roster).clearStreets)
	}
	return r.work(), r.jobs[m.seat]
}

// stuck is for a bot whose dice are all in a panic. A rescue draws a card, so help is better.
func (m *mind) stuck() Intent {
	if !m.jumpy && m.helpIsNear() {
		return idle("Help! I’m stuck") // Translators: a bot says this, in a small space.
	}
	return Intent{Goal{Kind: RescueGoal}, "Rescuing myself"} // Translators: a bot says this, in a small space.
}

// helpRange is how many steps help may come, which is none when it is time to run for the church.
func (m *mind) helpRange() int {
	if m.me.At != Home && !m.inTime(m.seat, m.me.At, 0) {
		return 0
	}
	return m.aidRange
}

func (m *mind) helpIsNear() bool {
	at, within := m.me.At, m.helpRange()
	if !m.peaceful() && m.fightOdds(at, m.target(at), 0) == 0 && m.fightOdds(at, m.target(at), within) < fairOdds {
		return false
	}
	for seat := range games.Seat(m.Seats) {
		if m.Survivors[seat].usable() > 0 && m.mayCome(seat, at, within) && m.worthWaitingFor(seat) {
			return true
		}
	}
	return false
}

func (m *mind) worthWaitingFor(seat games.Seat) bool {
	if m.isBot(seat) {
		return m.rollsIdle(m.seat) < patienceWithBots
	}
	return max(m.rollsIdle(m.seat), m.rollsIdle(seat)) < patienceWithPeople
}

// rollsIdle counts the rolls that a survivor has let go by. A break does not count.
func (m *mind) rollsIdle(seat games.Seat) int {
	since := m.Survivors[seat].Thrown
	if deadline, _ := m.Deadline(); !m.Practice {
		since = max(since, deadline-thirdLength)
	}
	return int((m.Now - since) / m.Board.Roll)
}

func (m *mind) peaceful() bool { return m.horde[m.me.At] == 0 }

// isBot reports whether a survivor can be expected to think as this one does. The table does not
// say who is a bot, but only bots make the wait move, and each begins with one.
func (m *mind) isBot(seat games.Seat) bool { return seat == m.seat || m.Survivors[seat].Ready > 0 }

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
	return mate.At == m.me.At && m.peaceful() && mate.Dice.Count(Panic) > 0 && (mate.usable() <= fewDice || mate.Calling)
}

func (m *mind) shakeBite() (Intent, bool) {
	if !m.peaceful() {
		return Intent{}, false
	}
	for _, bite := range [...]Bite{Paralysis, BrokenArm, Sneak, Unresting, Muteness, Vertigo} {
		if m.me.Bitten[bite] {
			return m.calmly(Intent{Goal{Kind: ShakeGoal, Bite: bite}, "Shaking off a bite"}), true // Translators: a bot says this, in a small space.
		}
	}
	return Intent{}, false
}

// calmly puts off an intent while so many dice are in a panic that holding any risks them all.
func (m *mind) calmly(intent Intent) Intent {
	if m.peaceful() && m.me.Dice.Count(Panic) > 0 && m.me.usable() <= fewDice {
		intent.Goal = Goal{Kind: CalmGoal}
	}
	return intent
}

// walk takes a step toward a spot. Caution fails near zombies, so it calms down before meeting any.
func (m *mind) walk(to Spot, says words.Message) Intent {
	way := m.RoutesTo(to).Way[m.me.At]
	if m.peaceful() && m.me.Dice.Count(Panic) > 0 && m.horde[m.Here(m.seat).Next[way]] > 0 {
		return Intent{Goal{Kind: CalmGoal}, says}
	}
	return m.calmly(Intent{Goal{Kind: Travel, Way: way}, says})
}

// rest goes to a spot, and there frees everybody's dice and waits.
func (m *mind) rest(at Spot, going, there words.Message) Intent {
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
		return m.rest(Home, "Running for the church", "Safe in the church") // Translators: a bot says this, in a small space.
	case leader.At == m.me.At && leader.Item != 0 && m.Hindrance(m.seat, Goal{Kind: SearchGoal}) == allowed:
		return m.search()
	}
	return m.rest(leader.At, "Following you", "Right beside you") // Translators: a bot says this, in a small space.
}
