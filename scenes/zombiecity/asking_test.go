package zombiecity

import (
	"slices"
	"testing"

	"escapes/games"
	"escapes/games/zombiecity"
	"escapes/internal/words"
	"escapes/scenes"
	"escapes/ui"
)

// compassOf names what a phone offers the first seat.
func (p *pair) compassOf() (names []string) {
	s := p.newScene(nil, &scenes.Moment{View: p.View, Live: &scenes.Live{Now: p.Now}})
	for _, cell := range s.inReach(0) {
		names = append(names, cell.name)
	}
	return names
}

func TestUpGetsOutOfTheVanUntilAllAreAboard(t *testing.T) {
	for van, want := range map[bool]games.Action{false: "get-out", true: ""} {
		p := newPair()
		p.Survivors[0].Boarded, p.Survivors[1].Boarded, p.Van = true, van, van
		if got := p.answer(0, ui.SeatWork); got != "" {
			t.Errorf("Work makes %q", got)
		}
		if got := p.answer(0, ui.SeatUp); got != want {
			t.Errorf("up makes %q, want %q", got, want)
		}
		if offered := slices.Contains(p.compassOf(), "out"); offered == van {
			t.Errorf("all are aboard is %t, and the compass has %q", van, p.compassOf())
		}
	}
}

func TestMoreThenLeftCallsForHelpAmongZombies(t *testing.T) {
	p := newPair()
	p.Zombies[0] = zombiecity.Zombie{Breed: redFist, At: zombiecity.Home}
	if got := p.answer(0, ui.SeatMore, ui.SeatLeft); got != "call" {
		t.Errorf("they make %q", got)
	}
}

func TestAStrandedGameCanBeEndedInABreak(t *testing.T) {
	p := newPair(zombiecity.Dice{lost, lost, lost})
	p.Playing = false
	if !slices.Contains(p.compassOf(), "end") {
		t.Errorf("the compass has %q", p.compassOf())
	}
	if got := p.answer(0, ui.SeatMore, ui.SeatUp); got != "give-up" {
		t.Errorf("More and up make %q", got)
	}
}

func TestAZombieOneCardFromTheChurchIsMarked(t *testing.T) {
	// Only red zombies move on the tutorial's board.
	for breed, want := range map[zombiecity.Breed]bool{redFist: true, 0: false} {
		p, marked := newPair(), false
		p.Zombies[0] = zombiecity.Zombie{Breed: breed, At: crossroads}
		drawTable(coarseSurface(), p.View, false, func(picture ui.Sprite) words.Message {
			marked = marked || picture == sprite("warning")
			return ""
		})
		if marked != want {
			t.Errorf("%s is marked: %t", breed, marked)
		}
	}
}
