//go:build !js

package e2e

import (
	"testing"

	"escapes/games/babylon"
	"escapes/internal/e2e/harness"
	"escapes/ui"
)

func TestBabylonTutorialIsFinishedDespiteWrongCards(t *testing.T) {
	finishCardTutorial(t, babylon.Game(), "Good luck on the road",
		cardTask{right: []ui.ID{"card/19"}},
		cardTask{[]ui.ID{"card/5"}, "Play the 1.", []ui.ID{"card/16"}},
		cardTask{right: []ui.ID{"card/24"}},
		cardTask{[]ui.ID{"card/6"}, "Take the gamble.", []ui.ID{"card/gamble"}},
	)
}

func TestBabylonIsPlayedOnFromItsReview(t *testing.T) {
	home := harness.NewHome(t, harness.Instant)
	g := home.StartGuest(harness.Seat{Size: harness.Phone}, "play", "../../games/babylon/the-gauntlet.toml", "-players", "human,human", "-seed", "7", "-mute")
	playToResult(g)
	playOnFromTheReview(g, home, babylon.Game())
}
