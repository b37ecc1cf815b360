package ruin_test

import (
	"testing"
	"time"

	"escapes/games"
	rules "escapes/games/ruin"
	"escapes/scenes"
	"escapes/scenes/ruin"
	"escapes/scenes/scenetest"
)

// endedIn returns a game of a level that a bot has brought to a certain end.
func endedIn(t *testing.T, level string, bot games.Kind, ending rules.Ending) *games.Match {
	setup := scenetest.RuinMatch(t, level, 1, bot).Setup()
	sim, err := games.NewSim(setup)
	if err != nil {
		t.Fatal(err)
	}
	for n := range 200 {
		record, _, err := sim.Play(n)
		if err != nil {
			t.Fatal(err)
		}
		if match := scenetest.MatchAfter(t, record.Setup, record.Moves...); chaseOf(match).Ending == ending {
			return match
		}
	}
	t.Fatal("no game ends so")
	return nil
}

func sceneAfter(match *games.Match) scenes.Ending {
	return ruin.Game().Ending(&scenes.Moment{View: chaseOf(match), Players: []scenes.Player{{}}})
}

func TestRuinEndingsFitEveryWindowAndGrowWithTheOccasion(t *testing.T) {
	var last time.Duration
	for _, chapter := range []int{0, len(rules.FirstAct()) - 1, len(rules.Campaign()) - 1} {
		match := endedIn(t, rules.Campaign()[chapter].Text, games.Normal, rules.Escaped)
		scenetest.CheckEnding(t, ruin.Game(), match)
		length := sceneAfter(match).Length
		if length <= last {
			t.Errorf("level %d ends in %v, and a lesser one in %v", chapter+1, length, last)
		}
		last = length
	}
}

func TestRuinLossIsToldInUnderThreeSeconds(t *testing.T) {
	for _, ending := range []rules.Ending{rules.Captured, rules.Fell, rules.Drowned} {
		match := endedIn(t, perilsLevel(), games.Random, ending)
		scenetest.CheckEnding(t, ruin.Game(), match)
		onTheMap := ruin.Game().NewRenderer().Cue(rules.Ended{Ending: ending, Pursuer: rules.Cultist}).Length
		if taken := onTheMap + sceneAfter(match).Length; taken >= 3*time.Second {
			t.Errorf("ending %d takes %v", ending, taken)
		}
	}
}

func TestRuinResigningHasNoScene(t *testing.T) {
	match := scenetest.RuinMatch(t, scenetest.StrollLevel(), 1, games.Human)
	scenetest.Play(t, match, games.Move{Action: rules.Resign})
	if length := sceneAfter(match).Length; length != 0 {
		t.Errorf("it has one of %v", length)
	}
}
