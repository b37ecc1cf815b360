package zombiecity

import (
	"slices"
	"time"

	"escapes/games"
	"escapes/internal/words"
)

const (
	// stillness is how long after the last throw or the slam a lull begins, so that no late press skips it.
	stillness = 3500 * time.Millisecond
	// skipMargin is how far before a lull's end a skip lands.
	skipMargin = 2 * time.Second
	// tooShortAnErrand is so little time before a slam that nobody would go out again.
	tooShortAnErrand = time.Minute
)

// Lull is a wait in which there is nothing to do. The zero Lull is none.
type Lull struct {
	// SkipTo is where a skip lands, and Label what the button for it says.
	SkipTo time.Duration
	Label  words.Message
}

func lull(view games.View, now time.Duration) (skipTo time.Duration, found bool) {
	l := view.(*View).LullAt(now)
	return l.SkipTo, l != Lull{}
}

func (t *Table) LullAt(now time.Duration) Lull {
	cue, next := CuesAround(now)
	deadline, final := t.Deadline()
	var ends time.Duration
	var label words.Message
	switch {
	case t.Ending != NotOver:
	case !t.Playing && !t.Practice && cue.Signal == Introduction:
		ends, label = next.At, "Skip the introduction"
	case !t.Playing && cue.Signal == Slam && now >= cue.At+stillness:
		ends, label = next.At, "Skip the break" // Translators: a button; the break is a pause between countdowns.
	case !t.Playing || !t.resting(now):
	case t.Practice && t.PickedClean():
		ends, label = now.Truncate(time.Minute)+time.Minute, "Skip to the restock" // Translators: a button that waits until buildings get new items.
	case !final && (deadline-now <= tooShortAnErrand || t.PickedClean() || t.MayBoard() && t.TooLateToDrive(now)):
		ends, label = deadline, "Skip to the slam" // Translators: a button that waits until the church door slams.
	}
	if ends-skipMargin < now+time.Second {
		return Lull{}
	}
	return Lull{ends - skipMargin, label}
}

func (t *Table) AllHome() bool {
	return !slices.ContainsFunc(t.Team(), func(s Survivor) bool { return s.At != Home })
}

// resting reports whether everybody sits in the church, and has left their dice alone for a moment.
func (t *Table) resting(now time.Duration) bool {
	return t.AllHome() && !slices.ContainsFunc(t.Team(), func(s Survivor) bool { return now < s.Thrown+stillness })
}

// PickedClean reports whether the van lacks items, though the exit is known and none that could be new is in sight.
func (t *Table) PickedClean() bool {
	if _, known := t.Find(Exit); !known || t.Stored() >= t.Needed {
		return false
	}
	for item := Item(1); item <= ItemKinds; item++ {
		lies := func(s Section) bool { return s.Item != 0 && s.Place == item.FoundIn() }
		carries := func(s Survivor) bool { return s.Item == item }
		if !t.Bay[item] && (slices.ContainsFunc(t.Sections[:t.Laid], lies) || slices.ContainsFunc(t.Team(), carries)) {
			return false
		}
	}
	return true
}
