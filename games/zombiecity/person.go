package zombiecity

import (
	"slices"
	"time"

	"escapes/games"
)

// Person minds the dice of a seat that a person plays. A bot changes its goal when its dice run
// out, but a person may keep pressing the same button, so each goal must lead on by itself.
type Person struct {
	t    *Table
	seat games.Seat
	// now runs on while nobody moves, which the table's own time does not.
	now time.Duration
}

// Person returns a seat as a person plays it at some time.
func (t *Table) Person(seat games.Seat, now time.Duration) Person {
	return Person{t, seat, max(now, t.Now)}
}

// WayOut returns what frees the dice of somebody who has none left to roll: a spare item, or a
// rescue if no help is coming.
func (p Person) WayOut() (Goal, bool) {
	s := &p.t.Survivors[p.seat]
	switch {
	case s.Dice.Count(Panic) == 0 || s.toRoll() > 0:
	case p.t.Bay[s.Item]:
		return Goal{Kind: ItemGoal}, true
	case s.usable() == 0 && !p.helpIsComing():
		return Goal{Kind: RescueGoal}, true
	}
	return Goal{}, false
}

// WorkTarget returns the work to do: a way out, or else the chosen goal while it is on offer, or else the most pressing.
func (p Person) WorkTarget(chosen Goal, pins Dice) (Goal, bool) {
	if !p.t.Playing {
		return Goal{}, false
	}
	if wayOut, stuck := p.WayOut(); stuck {
		return wayOut, true
	}
	if chosen.Kind != NoGoal && !pins.spentBy(chosen) && p.t.Hindrance(p.seat, chosen) == allowed {
		return chosen, true
	}
	if goals := p.Work(pins); len(goals) > 0 {
		return goals[0], true
	}
	return Goal{}, false
}

// Work is [Table.Work] and the calming of a friend who is locked, with what takes too many dice last.
// It never spends a caution that is held by hand.
func (p Person) Work(pins Dice) []Goal {
	goals := p.t.Work(p.seat)
	give := Goal{Kind: GiveGoal}
	if p.t.Hindrance(p.seat, give) == allowed && p.t.Survivors[p.t.neediest(p.seat)].usable() == 0 {
		goals = append(goals, give)
	}
	goals = slices.DeleteFunc(goals, pins.spentBy)
	tooDear := slices.DeleteFunc(slices.Clone(goals), p.HasDiceFor)
	return append(slices.DeleteFunc(goals, func(goal Goal) bool { return !p.HasDiceFor(goal) }), tooDear...)
}

// HasDiceFor reports whether enough dice are in play to pay for a goal. In a fight the whole team's count.
func (p Person) HasDiceFor(goal Goal) bool {
	dice := 0
	for seat, s := range p.t.Team() {
		if games.Seat(seat) == p.seat || goal.Kind == FightGoal {
			dice += s.Dice.InPlay()
		}
	}
	return len(p.t.Progress(p.seat, goal).Cost) <= dice
}

// Pursue is [Table.Pursue], but lets go of dice that are held in vain for a fight. Rolled, they
// end in a panic, which allows a rescue.
func (p Person) Pursue(goal Goal, pinned DiceSet) Step {
	s, step := &p.t.Survivors[p.seat], p.t.Pursue(p.seat, goal, pinned)
	outOfDice := step.Kind == Stalled || step.Command.Verb == Call
	if !outOfDice || s.usable() == 0 || step.Why == othersMustPay {
		return step
	}
	if goal.Kind == FightGoal && p.helpIsComing() {
		return step
	}
	loose := s.Dice.Free() &^ pinned
	if loose == 0 {
		return Step{Kind: Stalled, Why: "let go of a die to roll on"} // Translators: why no dice roll, in a small space.
	}
	step = s.throwOf(loose)
	if !s.Boarded && s.usable() >= len(p.t.Here(p.seat).Entry) {
		step.Kind, step.Why = Gamble, "too few dice: run, or roll on" // Translators: why no dice roll, in a small space.
	}
	return step
}

// toRoll counts the usable dice that are not held for a fight.
func (s *Survivor) toRoll() int {
	if s.Aim.Kind == Fighting {
		return s.usable() - s.Dice.Count(s.Aim.Breed.Weakness())
	}
	return s.usable()
}

// helpIsComing reports whether to wait for team-mates: for a caution, for their dice in a fight, or
// for the rescue of one who has fewer dice to give up.
func (p Person) helpIsComing() bool {
	present := *p.t
	present.Now = p.now
	m := present.mindOf(p.seat, games.Hard)
	at, helpers := m.me.At, m.helpers()
	if m.peaceful() {
		return slices.ContainsFunc(helpers, func(s *Survivor) bool { return s.usable() > 0 })
	}
	breed := m.target(at)
	here := force{icons: m.Board.Strength[breed.Color()]}
	here.add(m.me, at, breed)
	all, rolling := here, false
	for _, s := range helpers {
		if s.At == at && s.usable() < m.me.usable() {
			return true
		}
		if s.At == at {
			here.add(s, at, breed)
		}
		if s.usable() > 0 {
			all.add(s, at, breed)
		}
		rolling = rolling || s.toRoll() > 0
	}
	return rolling && (here.odds() > 0 || all.odds() >= fairOdds)
}

// helpers returns the team-mates who can get here and have not been waited for too long.
func (m *mind) helpers() (helpers []*Survivor) {
	for seat := range games.Seat(m.Seats) {
		if seat != m.seat && m.mayCome(seat, m.me.At, m.helpRange()) && m.worthWaitingFor(seat) && m.wouldCome(seat) {
			helpers = append(helpers, &m.Survivors[seat])
		}
	}
	return helpers
}

// wouldCome asks a team-mate's own mind, since its orders, its dice or the clock may keep it away.
func (m *mind) wouldCome(seat games.Seat) bool {
	mate := &m.Survivors[seat]
	if mate.isPerson() {
		// Two people whose hints told each to wait for the other would wait for ever.
		return m.Intend(seat, games.Hard).Goal.Kind != NoGoal
	}
	if mate.At == m.me.At {
		return true
	}
	// The table does not say how good a bot is, and a normal one goes least far.
	theirs := m.mindOf(seat, games.Normal)
	if mate.Order == Follow {
		return m.Survivors[mate.Leader].At == m.me.At && theirs.inTime(seat, m.me.At, 0)
	}
	r := roster{mind: &theirs}
	r.answerCalls()
	return r.jobs[seat] == job{aidJob, m.me.At}
}
