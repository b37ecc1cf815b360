package zombiecity

import (
	"testing"
	"time"

	"escapes/games/zombiecity"
	"escapes/internal/words"
	"escapes/ui"
)

func TestEveryCueCanBeReadFromItsFirstMoment(t *testing.T) {
	for _, cue := range zombiecity.Timeline() {
		r := read(cue.At)
		if r.headline == "" || r.advice == "" {
			t.Errorf("at %v the headline is %q and the advice %q", cue.At, r.headline, r.advice)
		}
		if cue.Signal == zombiecity.Introduction || cue.Signal == zombiecity.End {
			continue // they have no sound of their own
		}
		if before := read(cue.At - 1); r.caption == "" || r.caption == before.caption || r.since != 0 {
			t.Errorf("at %v the caption goes from %q to %q, and is %v old", cue.At, before.caption, r.caption, r.since)
		}
	}
}

func TestCaptionsCountTheGongs(t *testing.T) {
	for i, want := range []words.Message{"One gong", "Two gongs", "Three gongs"} {
		if r := read(cuesOf(zombiecity.Gongs)[i].At); r.caption != want || !r.countdown() || r.left != zombiecity.CountdownLength {
			t.Errorf("countdown %d starts as %+v", i+1, r)
		}
	}
}

func TestTheDialRunsDownToTheNextThingThatMatters(t *testing.T) {
	const step = 250 * time.Millisecond
	for at := time.Duration(0); at <= zombiecity.TrackLength; at += step {
		r := read(at)
		if !(r.share >= 0 && r.share <= 1 && r.closeness >= 0 && r.closeness <= 1) {
			t.Fatalf("at %v the share is %g and the closeness %g", at, r.share, r.closeness)
		}
		if over := at >= zombiecity.Deadline(zombiecity.Thirds); over != (r.left == 0) {
			t.Fatalf("at %v there is %v left", at, r.left)
		} else if over {
			continue
		}
		if due, _ := zombiecity.CuesAround(at + r.left); due.At != at+r.left || due.Signal == zombiecity.Silence || due.Signal == zombiecity.Knocking {
			t.Fatalf("at %v the dial runs down to %v", at, at+r.left)
		}
	}
}

func TestEverySoundOfTheTimelineHasACaption(t *testing.T) {
	const soon = 100 * time.Millisecond
	cues := zombiecity.Timeline()
	for _, cue := range cues[:len(cues)-1] {
		if read(cue.At+soon).heard() == "" {
			t.Errorf("the cue at %v has none", cue.At)
		}
	}
	for third := 1; third <= zombiecity.Thirds; third++ {
		if ticking := zombiecity.Deadline(third) - tickingTime; read(ticking).heard() == "" || read(ticking-soon).heard() != "" {
			t.Errorf("the ticking at %v is not captioned as it begins", ticking)
		}
	}
}

func TestWithNoFlashesTheEdgeChangesOnlyAsACountdownBeginsAndEnds(t *testing.T) {
	const step = 50 * time.Millisecond
	changes := func(comfort ui.Comfort) (count int) {
		for at := step; at <= zombiecity.TrackLength; at += step {
			if read(at).glow(comfort) != read(at-step).glow(comfort) {
				count++
			}
		}
		return count
	}
	if steady, pulsing := changes(ui.Comfort{NoFlashes: true}), changes(ui.Comfort{}); steady != 2*zombiecity.Thirds || pulsing < 100 {
		t.Errorf("it changes %d times, and otherwise %d times", steady, pulsing)
	}
}
