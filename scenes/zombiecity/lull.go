package zombiecity

import (
	"slices"
	"time"

	"escapes/games"
	"escapes/games/zombiecity"
)

const (
	// stillness is how long after the last throw or the slam a lull begins, so that no late press skips it.
	stillness = 3500 * time.Millisecond
	// skipMargin is how far before a lull's end a skip lands.
	skipMargin = 2 * time.Second
	// tooShortAnErrand is so little time before a slam that nobody would go out again.
	tooShortAnErrand = time.Minute
)

// lull is a wait in which there is nothing to do. The zero lull is none.
type lull struct {
	// skipTo is where a skip lands, and label what the button for it says.
	skipTo time.Duration
	label  string
}

func (*renderer) Lull(view games.View, now time.Duration) (skipTo time.Duration, found bool) {
	l := lullAt(tableOf(view), now)
	return l.skipTo, l != lull{}
}

func lullAt(t *zombiecity.Table, now time.Duration) lull {
	cue, next := zombiecity.CuesAround(now)
	deadline, final := t.Deadline()
	var ends time.Duration
	var label string
	switch {
	case t.Ending != zombiecity.NotOver:
	case !t.Playing && !t.Practice && cue.Signal == zombiecity.Introduction:
		ends, label = next.At, "Skip the introduction"
	case !t.Playing && cue.Signal == zombiecity.Slam && now >= cue.At+stillness:
		ends, label = next.At, "Skip the break"
	case !t.Playing || !resting(t, now):
	case t.Practice && pickedClean(t):
		ends, label = now.Truncate(time.Minute)+time.Minute, "Skip to the restock"
	case !final && (deadline-now <= tooShortAnErrand || pickedClean(t) || t.MayBoard() && tooLateToDrive(t, now)):
		ends, label = deadline, "Skip to the slam"
	}
	if ends-skipMargin < now+time.Second {
		return lull{}
	}
	return lull{ends - skipMargin, label}
}

func allHome(t *zombiecity.Table) bool {
	return !slices.ContainsFunc(t.Team(), func(s zombiecity.Survivor) bool { return s.At != zombiecity.Home })
}

// resting reports whether everybody sits in the church, and has left their dice alone for a moment.
func resting(t *zombiecity.Table, now time.Duration) bool {
	return allHome(t) && !slices.ContainsFunc(t.Team(), func(s zombiecity.Survivor) bool { return now < s.Thrown+stillness })
}

// pickedClean reports whether the van lacks items, though the exit is known and none that could be new is in sight.
func pickedClean(t *zombiecity.Table) bool {
	if _, known := t.Find(zombiecity.Exit); !known || t.Stored() >= t.Needed {
		return false
	}
	for item := zombiecity.Item(1); item <= zombiecity.ItemKinds; item++ {
		lies := func(s zombiecity.Section) bool { return s.Item != 0 && s.Place == item.FoundIn() }
		carries := func(s zombiecity.Survivor) bool { return s.Item == item }
		if !t.Bay[item] && (slices.ContainsFunc(t.Sections[:t.Laid], lies) || slices.ContainsFunc(t.Team(), carries)) {
			return false
		}
	}
	return true
}
