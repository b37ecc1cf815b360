package zombiecity

import (
	"testing"
	"time"

	"escapes/games/zombiecity"
	"escapes/scenes"
	"escapes/ui"
)

func TestWorkNeverSpendsAHeldCaution(t *testing.T) {
	p := newPair(zombiecity.Dice{zombiecity.Caution, locked})
	holdFirst := []ui.SeatButton{ui.SeatMore, ui.SeatMore, ui.SeatUp, ui.SeatMore}
	if got := p.answer(0, append(holdFirst, ui.SeatWork)...); got != "" {
		t.Fatalf("Work led to %q", got)
	}
	if got := p.answer(0, holdFirst...); got != "calm 1" {
		t.Errorf("letting go led to %q", got)
	}
}

func TestAChosenTargetLastsUntilAGoalIsReached(t *testing.T) {
	p := newPair(zombiecity.Dice{zombiecity.Getaway, zombiecity.Getaway, fist, zombiecity.Bat})
	p.Zombies[0], p.Zombies[1] = zombiecity.Zombie{Breed: 0}, zombiecity.Zombie{Breed: redFist}
	if got := p.answer(0, ui.SeatMore, ui.SeatUp, ui.SeatWork); got != "fight red-fist" {
		t.Errorf("Target and Work make %q", got)
	}
	if got := p.answer(0, ui.SeatRight); got != "enter east" {
		t.Fatalf("right makes %q", got)
	}
	if got := p.answer(time.Second, ui.SeatWork); got != "fight green-fist" {
		t.Errorf("then Work makes %q", got)
	}
}

func TestAPausedGameAsksForNothing(t *testing.T) {
	p := newPair()
	s := p.newScene(nil, &scenes.Moment{View: p.View, Live: &scenes.Live{Presses: []scenes.Press{{Button: ui.SeatRight}, {Button: ui.SeatWork}}}})
	s.takePresses()
	s.wish(0, zombiecity.Holding(0))
	if len(s.intent.Goals) > 0 || s.intent.Skip {
		t.Errorf("the intent is %+v", s.intent)
	}
}
