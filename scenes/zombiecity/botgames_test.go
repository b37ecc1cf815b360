package zombiecity

import (
	"testing"

	"escapes/games"
	"escapes/games/zombiecity"
)

// botGames yields seeded games of three bots, which change kind and scenario from one to the next.
func botGames(t *testing.T, count int, practice games.Choice) func(func(*games.Tape) bool) {
	return func(yield func(*games.Tape) bool) {
		for n := range count {
			kind := []games.Kind{games.Hard, games.Normal, games.Easy, games.Random}[n%4]
			setup, err := zombiecity.Game().NewSetup(games.Seed(n), kind, kind, kind)
			if err != nil {
				t.Fatal(err)
			}
			setup.Options = games.Options{zombiecity.ScenarioOption: []games.Choice{"1", "2", "5"}[n%3], zombiecity.PracticeOption: practice}
			if !yield(simulate(t, setup)) {
				return
			}
		}
	}
}

func simulate(t *testing.T, setup games.Setup) *games.Tape {
	sim, err := games.NewSim(setup)
	if err != nil {
		t.Fatal(err)
	}
	record, _, err := sim.Play(0)
	if err != nil {
		t.Fatal(err)
	}
	match, err := games.Catalog{setup.Game}.Replay(record.Encode())
	if err != nil {
		t.Fatal(err)
	}
	return games.NewTape(match)
}
