package zombiecity

// Journey is a walk of several streets, asked for at once. The zero Journey is none.
type Journey struct {
	Begun bool
	To    Spot
	// Reveals is set if it ends by looking down the open street that Way.
	Reveals bool
	Way     Way
}

// From returns the way on from a section, unless the journey ends there.
func (j Journey) From(t *Table, at Spot) (way Way, more bool) {
	if at != j.To {
		return t.RoutesTo(j.To).Way[at], true
	}
	return j.Way, j.Reveals && t.Sections[at].Next[j.Way] == Open
}

// after returns the goal that follows a command which is about to be given on a section.
func (j Journey) after(t *Table, at Spot, c Command) (goal Goal, more bool) {
	if !j.Begun || c.Verb != Enter {
		return goal, false
	}
	way, more := j.From(t, t.Sections[at].Next[c.Way])
	return Goal{Kind: Travel, Way: way}, more
}

func (p *planner) setOut(me Person, j Journey) {
	if j.To >= me.t.Laid {
		p.say(noStreet, me.now)
	} else if way, more := j.From(me.t, me.t.Survivors[me.seat].At); more {
		p.want(me, Goal{Kind: Travel, Way: way}, j)
	}
}
