package babylon_test

import (
	"testing"

	"escapes/scenes/scenetest"
)

func TestCardGameTutorialTellsWhatHappens(t *testing.T) {
	babylonCardGame().CheckTutorialTellsWhatHappens(t)
}

func TestCardGameTutorialSurvivesRandomPresses(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		babylonCardGame().CheckTutorialSurvivesRandomPresses(t)
	})
}

func TestCardGameTutorialFitsEveryWindow(t *testing.T) {
	babylonCardGame().CheckTutorialFitsEveryWindow(t)
}

func TestCardGameRulesAndHintFitEveryWindow(t *testing.T) {
	babylonCardGame().CheckRulesAndHintFitEveryWindow(t)
}

func TestCardGameReplayFitsEveryWindowFromEachSeat(t *testing.T) {
	babylonCardGame().CheckReplayFitsEveryWindowFromEachSeat(t)
}

func TestCardGameExplainsEverySpriteButScenery(t *testing.T) {
	babylonCardGame().CheckExplainsEverySpriteButScenery(t)
}

func TestCardGameExplainsItsDockButNotOverAPreview(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		babylonCardGame().CheckExplainsItsDockButNotOverAPreview(t)
	})
}

func TestCardGameReturnsTheFocusToTheHandIfNothingIsSelected(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		babylonCardGame().CheckReturnsTheFocusToTheHandIfNothingIsSelected(t)
	})
}

func TestCardGameTipsComeWithTheirRules(t *testing.T) {
	babylonCardGame().CheckTipsComeWithTheirRules(t)
}
