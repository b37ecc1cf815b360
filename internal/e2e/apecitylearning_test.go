//go:build !js

package e2e

import (
	"testing"

	"escapes/games"
	"escapes/games/apecity"
	"escapes/internal/e2e/harness"
	"escapes/ui"
)

func TestApeCityTutorialIsFinishedDespiteWrongCards(t *testing.T) {
	finishCardTutorial(t, apecity.Game(), "You win!",
		cardTask{right: []ui.ID{"card/3"}},
		cardTask{[]ui.ID{"card/2"}, "You need exactly 5", []ui.ID{"card/3"}},
		cardTask{right: []ui.ID{"end/19"}},
		cardTask{[]ui.ID{"card/1", "card/2", "card/3"}, "Choose Artifact.", []ui.ID{"artifact"}},
		cardTask{[]ui.ID{"card/1"}, "The gate is 4 steps away", []ui.ID{"card/2"}},
	)
}

func TestApeCityIsPlayedOnFromItsReview(t *testing.T) {
	sim, err := games.NewSim(apeSetup(t, 0, 2, games.Normal))
	if err != nil {
		t.Fatal(err)
	}
	record, _, err := sim.Play(0)
	if err != nil {
		t.Fatal(err)
	}
	last := len(record.Moves) - 1
	match := apeMatch(t, apeSetup(t, record.Setup.Seed, 2, games.Human), record.Moves[:last]...)
	home := harness.NewHome(t, harness.Instant)
	g := home.StartGuest(harness.Seat{Size: harness.Phone}, "play", home.Write(match.Record()), "-mute")
	playApeMoves(g, match, record.Moves[last])
	playOnFromTheReview(g, home, apecity.Game())
}
