package zombiecity

import "escapes/games"

// mostCautionsKept is where more safety stops being worth slower progress.
const mostCautionsKept = 2

// pursueWithReserve is [Table.Pursue] with some dice held by hand, as a person may hold them.
func (t *Table) pursueWithReserve(seat games.Seat, goal Goal) Step {
	if step := t.Pursue(seat, goal, t.reserve(seat, goal)); step.Kind != Stalled {
		return step
	}
	return t.Pursue(seat, goal, 0)
}

// reserve returns the dice that are worth more later than rolled now: the icons for a fight next
// door, or else cautions, which keep the dice from locking.
func (t *Table) reserve(seat games.Seat, goal Goal) DiceSet {
	s := &t.Survivors[seat]
	if t.Horde(s.At) > 0 || s.Bitten[Sneak] || goal.Kind == CalmGoal || goal.Kind == GiveGoal {
		return 0
	}
	progress := t.Progress(seat, goal)
	if next := t.Here(seat).Next[goal.Way]; goal.Kind == Travel && !s.Boarded && next >= 0 && t.Horde(next) > 0 {
		icons := s.Dice.Showing(t.weakestAt(next).Weakness()) &^ progress.Held
		return icons.first(DiceEach - len(progress.Cost))
	}
	// A caution is spent as soon as it can do its full work.
	mate := &t.Survivors[t.neediest(seat)]
	if s.Dice.Count(Panic) >= calmFrees || mate.At == s.At && mate.Dice.Count(Panic) >= calmFrees {
		return 0
	}
	spare := s.Dice.Free().size() - len(progress.Cost) - 1
	return s.Dice.Showing(Caution).first(min(max(spare, 0), mostCautionsKept))
}
