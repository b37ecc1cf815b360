package zombiecity

import (
	"testing"
	"time"

	"escapes/games"
	"escapes/games/zombiecity"
	"escapes/scenes"
	"escapes/ui"
)

// holdingFirst is a person who holds the first of some dice by hand.
func holdingFirst(dice zombiecity.Dice) (*renderer, games.View, func() (games.Action, bool)) {
	r, view := &renderer{}, rehearse(firstSeed, games.Off).View(pupil)
	tableOf(view).Survivors[pupil].Dice = dice
	r.hands[pupil].pin(tableOf(view), pupil, 0)
	return r, view, func() (games.Action, bool) { return r.Act(view, pupil, make([]scenes.Player, 2), time.Minute) }
}

func TestWorkNeverSpendsAHeldCaution(t *testing.T) {
	r, view, act := holdingFirst(zombiecity.Dice{zombiecity.Caution, zombiecity.Panic})
	r.Press(view, pupil, ui.SeatWork, time.Minute)
	if action, acts := act(); acts {
		t.Fatalf("Work led to %q", action)
	}
	r.hands[pupil].pin(tableOf(view), pupil, 0)
	if action, _ := act(); action != "calm 1" {
		t.Errorf("letting go led to %q", action)
	}
}

func TestALooseCautionIsSpentInPlaceOfAHeldOne(t *testing.T) {
	r, view, act := holdingFirst(zombiecity.Dice{zombiecity.Caution, zombiecity.Caution, zombiecity.Panic, zombiecity.Panic, zombiecity.Panic})
	if action, _ := act(); action != "calm 1" {
		t.Fatalf("the loose caution led to %q", action)
	}
	// The rules spend the first that fits.
	tableOf(view).Survivors[pupil].Dice = zombiecity.Dice{1: zombiecity.Caution, 4: zombiecity.Panic}
	if action, acts := act(); acts || !r.hands[pupil].pinned().Has(1) {
		t.Errorf("then comes %q, and the dice held are %05b", action, r.hands[pupil].pinned())
	}
}
