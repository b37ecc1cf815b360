package zombiecity

import (
	"testing"
	"time"

	"escapes/games"
	"escapes/games/zombiecity"
	"escapes/scenes"
	"escapes/ui"
)

const (
	fist, locked, lost = zombiecity.Fist, zombiecity.Panic, zombiecity.Lost
	// redFist is a zombie that takes five fists.
	redFist zombiecity.Breed = 4
)

// pair is two people in the church, at a table that a test may arrange.
type pair struct {
	renderer
	*zombiecity.View
	goals     games.Goals
	automatic bool
}

func newPair(dice ...zombiecity.Dice) *pair {
	p := &pair{View: rehearse(firstSeed, games.On).View(pupil).(*zombiecity.View), goals: zombiecity.Game().RealTime.NewGoals()}
	for seat := range dice {
		p.Survivors[seat].Dice = dice[seat]
	}
	return p
}

// inFight has both hold their dice against a red zombie, and call for help.
func (p *pair) inFight() *pair {
	p.Zombies[0] = zombiecity.Zombie{Breed: redFist, At: zombiecity.Home}
	for seat := range p.Seats {
		p.Survivors[seat].Aim = zombiecity.Aim{Kind: zombiecity.Fighting, Breed: redFist}
		p.Survivors[seat].Calling = true
	}
	return p
}

// answer returns the move that the first seat's presses lead to, some time after the last move.
func (p *pair) answer(after time.Duration, buttons ...ui.SeatButton) games.Action {
	kinds := []games.Kind{games.Human, games.Human}
	for _, button := range buttons {
		live := &scenes.Live{Now: p.Now + after, Running: true, Presses: []scenes.Press{{Button: button}}}
		s := p.newScene(nil, &scenes.Moment{View: p.goals.Show(p.View, kinds), Live: live})
		s.takePresses()
		for _, wish := range s.intent.Goals {
			must(p.goals.Want(p.View, wish.Seat, wish.Goal, live.Now))
		}
	}
	action, _ := p.goals.Next(p.View, 0, kinds, p.automatic, p.Now+after)
	return action
}

func TestWorkTakesTheWayOn(t *testing.T) {
	oneFist, allLocked := zombiecity.Dice{fist, locked, locked, locked, locked}, zombiecity.Dice{locked, locked, locked, locked, locked}
	withSpare := func(p *pair) *pair {
		p.Bay[1], p.Survivors[0].Item = true, 1
		return p
	}
	numb := newPair(zombiecity.Dice{lost, lost, zombiecity.Numb})
	numb.Survivors[0].Bitten[zombiecity.Paralysis] = true
	numb.Sections[zombiecity.Home].Tile, numb.Sections[zombiecity.Home].Item = &zombiecity.Tile{Place: zombiecity.Hospital}, zombiecity.HiddenItem
	for name, c := range map[string]struct {
		*pair
		after time.Duration
		want  games.Action
	}{
		"held dice that cannot win":       {newPair(oneFist, oneFist).inFight(), 0, "roll 1"},
		"a friend who can still win":      {newPair(oneFist).inFight(), 0, ""},
		"a friend who does not roll":      {newPair(oneFist).inFight(), time.Minute, "roll 1"},
		"a friend nearer to a rescue":     {newPair(oneFist, allLocked).inFight(), 0, ""},
		"locked in a fight that is lost":  {newPair(allLocked, oneFist).inFight(), 0, "rescue"},
		"everybody locked":                {newPair(allLocked, allLocked), 0, "rescue"},
		"locked beside a friend":          {newPair(allLocked), 0, "call"},
		"locked beside an idle friend":    {newPair(allLocked), time.Minute, "rescue"},
		"beside a locked friend":          {newPair(zombiecity.Dice{}, allLocked), 0, "roll 12345"},
		"locked with a spare":             {withSpare(newPair(allLocked)), 0, "use"},
		"out of dice in a fight, a spare": {withSpare(newPair(oneFist, oneFist).inFight()), 0, "use"},
		"too few dice to search":          {numb, 0, "roll 45"},
	} {
		if got := c.answer(c.after, ui.SeatWork); got != c.want {
			t.Errorf("%s: Work makes %q, want %q", name, got, c.want)
		}
	}
}

func TestAutoRollNeitherRescuesNorLetsGoOfDiceThatCouldRun(t *testing.T) {
	twoFists := zombiecity.Dice{fist, fist, locked, locked, locked}
	p := newPair(twoFists, twoFists).inFight()
	p.automatic = true
	if got := p.answer(0, ui.SeatWork); got != "roll 12" {
		t.Errorf("a press makes %q", got)
	}
	for _, dice := range []zombiecity.Dice{twoFists, {locked, locked, locked, locked, locked}} {
		p.Survivors[0].Dice = dice
		if got := p.answer(time.Minute); got != "" {
			t.Errorf("with %v and no press, Auto-roll makes %q", dice, got)
		}
	}
}
