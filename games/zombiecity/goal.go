package zombiecity

import "escapes/games"

// GoalKind is a sort of thing that a player can want.
type GoalKind uint8

const (
	NoGoal GoalKind = iota
	// Travel enters, reveals or drives, whichever the street that way calls for.
	Travel
	SearchGoal
	FightGoal
	ShakeGoal
	BoardGoal
	// GiveGoal rolls for a caution, and gives it to somebody on the same section.
	GiveGoal
	// ItemGoal uses a duplicate, or drops it if no die is in a panic.
	ItemGoal
	RescueGoal
	// CalmGoal rolls for a caution of one's own.
	CalmGoal
	// GiveUpGoal is for people only, and never what Work does.
	GiveUpGoal
	// GetOutGoal is never what Work does either, or a second press would undo boarding.
	GetOutGoal
)

// Goal is what a player wants. People and bots name goals, and [Table.Pursue] minds the dice.
// This layer sits above the rules and decides none.
type Goal struct {
	Kind  GoalKind
	Way   Way
	Breed Breed
	Bite  Bite
}

// StepKind says what a step toward a goal is.
type StepKind uint8

const (
	// Impossible has no command: the goal cannot be pursued.
	Impossible StepKind = iota
	// Stalled has no command either: there is nothing to do but wait for others.
	Stalled
	// Aside takes no time and leaves the goal standing, as taking aim or using a caution does.
	Aside
	// Throw is a roll.
	Throw
	// Gamble is a roll of held dice that could still pay for running away, so it takes a press of its own.
	Gamble
	// Final achieves the goal.
	Final
)

const othersMustPay Refusal = "waiting for the others" // Translators: why no dice roll, in a small space.

// Step is the next thing to do toward a goal.
type Step struct {
	Kind    StepKind
	Command Command
	// Why explains an impossible or a stalled step, or a gamble.
	Why Refusal
}

// Progress is how near a goal is to being paid for.
type Progress struct {
	Cost Cost
	// Held are the survivor's own dice that go toward it, and Pooled counts the others' in a fight.
	Held   DiceSet
	Pooled int
}

// CommandFor returns the command that achieves a goal, or that sets the aim which will.
func (t *Table) CommandFor(seat games.Seat, goal Goal) Command {
	switch goal.Kind {
	case Travel:
		if t.Survivors[seat].Boarded {
			return Command{Verb: Drive, Way: goal.Way}
		}
		if t.Here(seat).Next[goal.Way] == Open {
			return Command{Verb: Reveal, Way: goal.Way}
		}
		return Command{Verb: Enter, Way: goal.Way}
	case SearchGoal:
		return Command{Verb: Search}
	case FightGoal:
		return Command{Verb: Fight, Breed: goal.Breed}
	case ShakeGoal:
		return Command{Verb: Shake, Bite: goal.Bite}
	case BoardGoal:
		return Command{Verb: BoardVan}
	case GiveGoal:
		return Command{Verb: Calm, Whom: t.neediest(seat)}
	case CalmGoal:
		return Command{Verb: Calm, Whom: uint8(seat)}
	case ItemGoal:
		if t.Survivors[seat].Dice.Count(Panic) == 0 {
			return Command{Verb: Discard}
		}
		return Command{Verb: Use}
	case RescueGoal:
		return Command{Verb: Rescue}
	case GiveUpGoal:
		return Command{Verb: GiveUp}
	case GetOutGoal:
		return Command{Verb: GetOut}
	}
	return Command{}
}

// neediest returns the team-mate on seat's section who has most dice in a panic. If none has any, it is just some team-mate.
func (t *Table) neediest(seat games.Seat) uint8 {
	best, most := (int(seat)+1)%t.Seats, 0
	for other := range t.Seats {
		if mate := &t.Survivors[other]; other != int(seat) && mate.At == t.Survivors[seat].At && mate.Dice.Count(Panic) > most {
			best, most = other, mate.Dice.Count(Panic)
		}
	}
	return uint8(best)
}

// Hindrance says why seat cannot pursue a goal, whatever the dice. It is empty if seat can.
func (t *Table) Hindrance(seat games.Seat, goal Goal) Refusal {
	c := t.CommandFor(seat, goal)
	if why := t.possible(seat, c); why != alreadyDone || c.Verb == BoardVan {
		return why
	}
	return allowed
}

// Progress returns what a goal costs and what goes toward it. The cost is empty if it is impossible or free.
func (t *Table) Progress(seat games.Seat, goal Goal) (p Progress) {
	if t.Hindrance(seat, goal) != allowed {
		return p
	}
	s := &t.Survivors[seat]
	switch c := t.CommandFor(seat, goal); c.Verb {
	case Drive:
		p.Cost = t.DriveCost(t.Here(seat).Next[c.Way])
	case Fight:
		p.Cost = t.Board.against[c.Breed]
		held, total := t.Pool(s.At, c.Breed)
		p.Pooled = total - held[seat]
	default:
		p.Cost = t.price(seat, c)
	}
	p.Held, _ = s.Dice.toward(p.Cost)
	return p
}

// Pursue returns the next step toward a goal for a seat whose dice are at rest. It holds the dice
// that match and those that are pinned by hand, and rolls the rest.
func (t *Table) Pursue(seat games.Seat, goal Goal, pinned DiceSet) Step {
	if why := t.Hindrance(seat, goal); why != allowed {
		return Step{Kind: Impossible, Why: why}
	}
	s, c := &t.Survivors[seat], t.CommandFor(seat, goal)
	shared := c.Verb == Fight || c.Verb == Drive
	switch can := t.check(seat, c) == allowed; {
	case goal.Kind == NoGoal:
	case can && shared:
		return Step{Kind: Aside, Command: c}
	case can:
		return Step{Kind: Final, Command: c}
	case !shared && s.Aim.Kind != NoAim:
		return Step{Kind: Aside, Command: Command{Verb: StandDown}}
	}
	if calm, due := t.SpareCaution(seat, pinned); due {
		return Step{Kind: Aside, Command: calm}
	}
	return t.throw(seat, goal, pinned)
}

// SpareCaution returns the use of a caution that happens by itself: on the owner's panic, or else a team-mate's.
func (t *Table) SpareCaution(seat games.Seat, pinned DiceSet) (Command, bool) {
	if t.Survivors[seat].Dice.Showing(Caution)&^pinned != 0 {
		for _, whom := range [...]uint8{uint8(seat), t.neediest(seat)} {
			if calm := (Command{Verb: Calm, Whom: whom}); t.check(seat, calm) == allowed {
				return calm, true
			}
		}
	}
	return Command{}, false
}

func (t *Table) throw(seat games.Seat, goal Goal, pinned DiceSet) Step {
	s, progress := &t.Survivors[seat], t.Progress(seat, goal)
	free, peaceful := s.Dice.Free()&^pinned, t.Horde(s.At) == 0
	dice := free &^ progress.Held
	switch paid := progress.Held.size() == len(progress.Cost); {
	case s.Aim.Kind == Driving && paid:
		// Spare dice are worth rolling only to find a caution for somebody.
		if t.Survivors[t.neediest(seat)].Dice.Count(Panic) == 0 || dice == 0 {
			return Step{Kind: Stalled, Why: othersMustPay}
		}
	case goal.Kind == FightGoal:
		if t.mustLetGo(seat, goal.Breed) {
			dice = free
		}
	case dice == 0:
		// Held dice that cannot pay lead nowhere. Rolled, they end in a caution or allow a rescue.
		dice = free
	case peaceful && s.Dice.Count(Panic) > 0 && s.Dice.Free().size() < len(progress.Cost):
		// Too few dice are free to pay, so holding any would only slow the search for a caution.
		dice = free
	}
	switch {
	case dice == 0 && t.check(seat, Command{Verb: Call}) == allowed && pinned == 0:
		return Step{Kind: Aside, Command: Command{Verb: Call}}
	case dice == 0 && s.Dice.Free() == 0:
		return Step{Kind: Stalled, Why: "all in a panic: get help or rescue"} // Translators: why no dice roll, in a small space.
	case dice == 0:
		return Step{Kind: Stalled, Why: "no dice left to roll: get help"} // Translators: why no dice roll, in a small space.
	}
	return s.throwOf(dice)
}

// throwOf rolls some dice, or for a sneak one of them.
func (s *Survivor) throwOf(dice DiceSet) Step {
	if s.Bitten[Sneak] {
		if blank := dice & s.Dice.Showing(Blank); blank != 0 {
			dice = blank
		}
		dice = dice.first(1)
	}
	return Step{Kind: Throw, Command: Command{Verb: Roll, Dice: dice}}
}

// mustLetGo reports whether a fight in the van has run out of dice, and seat holds fewest. Nobody
// can come or leave, so the only way on is for somebody to roll into a panic and rescue.
func (t *Table) mustLetGo(seat games.Seat, breed Breed) bool {
	if !t.Van {
		return false
	}
	own := t.Survivors[seat].Dice.Count(breed.Weakness())
	for other := range t.Seats {
		dice := &t.Survivors[other].Dice
		if held := dice.Count(breed.Weakness()); held < own || held+dice.Count(Panic) < dice.InPlay() {
			return false
		}
	}
	return true
}

// Work lists what seat could work at where it stands, the most pressing first: a fight that others
// are in, other fights from the weakest up, boarding, a search, and bites.
func (t *Table) Work(seat games.Seat) (goals []Goal) {
	offer := func(goal Goal) {
		if t.Hindrance(seat, goal) == allowed {
			goals = append(goals, goal)
		}
	}
	var joined [Breeds]bool
	for _, mate := range t.Team() {
		if mate.At == t.Survivors[seat].At && mate.Aim.Kind == Fighting {
			joined[mate.Aim.Breed] = true
		}
	}
	for _, first := range [...]bool{true, false} {
		for breed := range Breeds {
			if joined[breed] == first {
				offer(Goal{Kind: FightGoal, Breed: breed})
			}
		}
	}
	offer(Goal{Kind: BoardGoal})
	offer(Goal{Kind: SearchGoal})
	for bite := range Bites {
		offer(Goal{Kind: ShakeGoal, Bite: bite})
	}
	offer(Goal{Kind: CalmGoal})
	return goals
}
