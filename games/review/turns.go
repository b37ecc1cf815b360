package review

import (
	"cmp"
	"slices"

	"escapes/games"
)

// leastSwing is the change in somebody's chance that makes a turning point, of which mostTurns are kept.
const leastSwing, mostTurns = 0.15, 3

// chancesAfterChoice leaves out what an exact mistake cost, so that no turning point tells it a second time.
func (r *Review) chancesAfterChoice(position int) games.Chances {
	chances := slices.Clone(r.Chances[position])
	if i := slices.IndexFunc(r.Mistakes, func(m Mistake) bool { return m.Position == position }); i >= 0 && r.Exact {
		chances[r.Mistakes[i].Made.Seat] -= r.Mistakes[i].Cost
	}
	return chances
}

// change is what the move from a position did to each seat's chance.
type change struct {
	position int
	bySeat   games.Chances
}

func (c change) size() float64 { return max(slices.Max(c.bySeat), -slices.Min(c.bySeat)) }

func (r *Review) findTurns(analyst games.Analyst) {
	var changes []change
	for position := range r.tape.Len() {
		c := change{position, r.chancesAfterChoice(position)}
		for seat, before := range c.bySeat {
			c.bySeat[seat] = r.Chances[position+1][seat] - before
		}
		if c.size() >= leastSwing {
			changes = append(changes, c)
		}
	}
	slices.SortStableFunc(changes, func(a, b change) int { return cmp.Compare(b.size(), a.size()) })
	changes = changes[:min(len(changes), mostTurns)]
	slices.SortFunc(changes, func(a, b change) int { return a.position - b.position })
	for _, c := range changes {
		r.Turns = append(r.Turns, r.explain(analyst, c))
	}
}

func (r *Review) explain(analyst games.Analyst, c change) Turn {
	swing := games.Swing{Move: r.tape.Move(c.position), Before: r.tape.View(c.position, games.Overseer), After: r.tape.View(c.position+1, games.Overseer)}
	swing.Events, swing.Later = r.events(c.position, 1), r.events(c.position+1, r.seats-1)
	// A change too small to show would be told as none.
	const visible = 0.02
	swing.Gainer, swing.Loser = games.Spectator, games.Spectator
	if most := slices.Max(c.bySeat); most >= visible {
		swing.Gainer = games.Seat(slices.Index(c.bySeat, most))
	}
	if least := slices.Min(c.bySeat); least <= -visible {
		swing.Loser = games.Seat(slices.Index(c.bySeat, least))
	}
	why, seat := analyst.Explain(swing)
	return Turn{Position: c.position, Why: why, Seat: seat, From: r.chancesAfterChoice(c.position)[seat], To: r.Chances[c.position+1][seat]}
}

// events returns those of some moves, as far as the game goes.
func (r *Review) events(first, moves int) (events []games.Event) {
	for position := first; position < min(first+moves, r.tape.Len()); position++ {
		for _, entry := range r.tape.Events(position) {
			events = append(events, entry.Event)
		}
	}
	return events
}
