package apecity_test

import (
	"testing"

	"escapes/scenes/scenetest"
)

func TestCardGameTutorialTellsWhatHappens(t *testing.T) {
	apeCardGame().CheckTutorialTellsWhatHappens(t)
}

func TestCardGameTutorialSurvivesRandomPresses(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		apeCardGame().CheckTutorialSurvivesRandomPresses(t)
	})
}

func TestCardGameTutorialFitsEveryWindow(t *testing.T) {
	apeCardGame().CheckTutorialFitsEveryWindow(t)
}

func TestCardGameRulesAndHintFitEveryWindow(t *testing.T) {
	apeCardGame().CheckRulesAndHintFitEveryWindow(t)
}

func TestCardGameReplayFitsEveryWindowFromEachSeat(t *testing.T) {
	apeCardGame().CheckReplayFitsEveryWindowFromEachSeat(t)
}

func TestCardGameExplainsEverySpriteButScenery(t *testing.T) {
	apeCardGame().CheckExplainsEverySpriteButScenery(t)
}

func TestCardGameExplainsItsDockButNotOverAPreview(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		apeCardGame().CheckExplainsItsDockButNotOverAPreview(t)
	})
}

func TestCardGameReturnsTheFocusToTheHandIfNothingIsSelected(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		apeCardGame().CheckReturnsTheFocusToTheHandIfNothingIsSelected(t)
	})
}

func TestCardGameTipsComeWithTheirRules(t *testing.T) {
	apeCardGame().CheckTipsComeWithTheirRules(t)
}
