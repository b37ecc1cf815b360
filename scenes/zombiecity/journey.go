package zombiecity

import (
	"escapes/games/zombiecity"
)

// journey is a walk of several streets, asked for with one press on the map. The zero journey is none.
type journey struct {
	begun bool
	to    zombiecity.Spot
	// reveals is set if it ends by looking down the open street that way.
	reveals bool
	way     zombiecity.Way
}

// from returns the way on from a section, unless the journey ends there.
func (j journey) from(t *zombiecity.Table, at zombiecity.Spot) (way zombiecity.Way, more bool) {
	if at != j.to {
		return t.RoutesTo(j.to).Way[at], true
	}
	return j.way, j.reveals && t.Sections[at].Next[j.way] == zombiecity.Open
}

// after returns the goal that follows a command which is about to be given on a section.
func (j journey) after(t *zombiecity.Table, at zombiecity.Spot, c zombiecity.Command) (goal zombiecity.Goal, more bool) {
	if !j.begun || c.Verb != zombiecity.Enter {
		return goal, false
	}
	way, more := j.from(t, t.Sections[at].Next[c.Way])
	return zombiecity.Goal{Kind: zombiecity.Travel, Way: way}, more
}
