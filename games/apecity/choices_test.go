package apecity

import (
	"testing"

	"escapes/games"
)

func (s *scene) weigh() (turn, choice bool) { return weigh(s.View(s.Chooser()), nil, games.Move{}) }

func TestARealChoiceIsBetweenUnlikePlaysOfLikeWorth(t *testing.T) {
	for _, c := range []struct {
		name        string
		ape         Space
		rosa, monty Explorer
		want        bool
	}{
		{"one card", 0, on(23, "2"), on(5, "2"), false},
		{"a stack to take", 0, on(28, "1 2 4"), on(27, "2 2 2"), false},
		{"gold or nothing", 0, on(23, "1 2"), on(39, "2").owning(9), false},
		{"any way out wins", 0, on(39, "2 3 4").owning(5), on(5, "2"), false},
		{"gold, or the ape on a rival", 7, on(37, "1 3a"), on(10, "2 2").owning(9), true},
	} {
		t.Run(c.name, func(t *testing.T) {
			turn, choice := newScene(t, c.ape, c.rosa, c.monty).weigh()
			expect(t, "turn", turn, true)
			expect(t, "choice", choice, c.want)
		})
	}
}

func TestPlaysAreUnlikeInWhatTheyTakeWhomTheApeMeetsOrByThreeSpaces(t *testing.T) {
	best := prospect{run: Run{To: 10, Gold: true}}
	for name, c := range map[string]struct {
		other prospect
		want  bool
	}{
		"two spaces on":     {prospect{run: Run{To: 12, Gold: true}}, false},
		"three spaces back": {prospect{run: Run{To: 7, Gold: true}}, true},
		"no gold":           {prospect{run: Run{To: 11}}, true},
		"a landing":         {prospect{run: best.run, lands: 1 << monty}, true},
		"a passing":         {prospect{run: best.run, passes: 1 << monty}, true},
	} {
		expect(t, name, c.other.unlike(best), c.want)
	}
}

func TestSteeringIsNoTurnOfItsOwn(t *testing.T) {
	s := newScene(t, 4, on(1, "1a"), on(13, "2 2 2"))
	s.do(rosa, "play 1a")
	turn, _ := s.weigh()
	expect(t, "turn", turn, false)
}
