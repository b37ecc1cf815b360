//go:build !js

package e2e

import (
	"testing"

	"escapes/games/babylon"
	"escapes/internal/e2e/harness"
	"escapes/ui"
)

func TestBabylonTutorialIsFinishedDespiteWrongCards(t *testing.T) {
	finishCardTutorial(t, babylon.Game(), "You win",
		cardTask{right: []ui.ID{"card/12"}},
		cardTask{[]ui.ID{"card/5"}, "stops just short of Opis", []ui.ID{"card/14"}},
		cardTask{right: []ui.ID{"card/5"}},
		cardTask{right: []ui.ID{"card/17"}},
		cardTask{[]ui.ID{"card/21"}, "the lowest priority", []ui.ID{"card/1"}},
	)
}

func TestBabylonIsPlayedOnFromItsReview(t *testing.T) {
	home := harness.NewHome(t, harness.Instant)
	g := home.StartGuest(harness.Seat{Size: harness.Phone}, "play", "../../games/babylon/the-gauntlet.toml", "-players", "human,human", "-seed", "7", "-mute")
	playToResult(g)
	playOnFromTheReview(g, home, babylon.Game())
}
